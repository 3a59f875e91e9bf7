//! The line beside the paw, and what the first tool says.

use tercet::assets::{Language, Strings, Text};
use tercet::modes::journey::JourneyLevel;
use tercet::rules::Record;
use tercet::save::GameName;
use tercet::screen::Route;

use crate::stack_screen::{settle, tap};
use crate::support::{PHONE, Player, ROW, launch_in, ms, play};

#[test]
fn every_lesson_of_the_journeys_has_a_line_of_its_own() {
    let mut lessons = 0;
    for (game, folder) in [(GameName::Swap, "swap"), (GameName::Stack, "stack")] {
        let folder = format!("{}/assets/levels/{folder}", env!("CARGO_MANIFEST_DIR"));
        let mut files =
            Vec::from_iter(std::fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()));
        files.sort();
        for (level, file) in JourneyLevel::all(game).zip(files) {
            let taught = match Record::read(&std::fs::read(file).unwrap()).unwrap() {
                Record::Swap(game) => game.level().teach(),
                Record::Stack(game) => game.level().teach(),
                _ => unreachable!(),
            };
            let name = level.name().unwrap();
            for strings in Language::ALL.map(Strings::new) {
                let line = |name| strings.fill(Text::LessonLine, &[("level", name), ("step", "")]);
                assert_eq!(line(name) != line(""), taught > 0, "{name}");
            }
            lessons += usize::from(taught > 0);
        }
    }
    assert!(lessons >= 24);
}

#[test]
fn a_lesson_is_read_out() {
    let first = JourneyLevel::nearest(GameName::Stack, 0).origin();
    let mut game = launch_in(Route::Home, PHONE, Language::English);
    game.run(ms(500));
    game.app.go_to(Route::deal(GameName::Stack, first));
    game.wait_for("stack");
    settle(&mut game);
    assert!(game.words().contains("Tap three alike, and they clear."));
}

#[test]
fn the_first_tool_says_what_it_costs() {
    let mut game = play(ROW);
    tap(&mut game, &[0]);
    assert!(!game.was_told("costs a star"));
    game.press("Undo");
    assert!(game.was_told("Each tool costs a star"));
}
