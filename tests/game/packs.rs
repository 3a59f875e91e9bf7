//! Packs, on the command line and as a player meets them.

use std::fs;

use tercet::platform::native::Headless;
use tercet::rules::pack::{Files, Pack};
use tercet::rules::{Label, Record};
use tercet::screen::{PlatformRequest, Route};
use tercet::theme::are_levels;
use tercet::ui::Input;

use crate::commands::{assert_refused, object, run, text};
use crate::stack_screen::tap;
use crate::support::{Player, launch, ms, record, relaunch};

fn level(title: &str) -> String {
    format!(
        "format = 2\ngame = 'stack'\ntitle = '{title}'\ntiles = [[0,0,0,1], [8,0,0,1], [16,0,0,1]]\nsolution = [0, 1, 2]"
    )
}

fn pack() -> Pack {
    Pack::new(Label::new("Warm-up", "Mei"), ["One", "Two"].map(|title| record(&level(title))))
        .unwrap()
}

fn title(game: &mut Headless) -> String {
    game.wait_for("stack");
    game.run(ms(1000));
    game.app.game().unwrap().label().title().to_owned()
}

#[test]
fn pack_takes_files_codes_and_folders_and_export_takes_the_pack() {
    let folder = tempfile::tempdir().unwrap();
    let (levels, out) = (folder.path().join("Tea"), folder.path().join("pack.toml"));
    fs::create_dir(&levels).unwrap();
    for (name, file) in
        [("10.toml", level("Ten")), ("2.toml", level("Two")), ("notes.txt", "Hi".into())]
    {
        fs::write(levels.join(name), file).unwrap();
    }
    let (levels, out, code) = (levels.display(), out.display(), record(&level("Code")).to_code());
    let titles = |file: &str| {
        let pack = Pack::open(file.as_bytes()).unwrap();
        let labels = [pack.label()].into_iter().chain(pack.levels().iter().map(Record::label));
        Vec::from_iter(labels.map(Label::title)).join(" ")
    };
    assert_eq!(
        object(&format!("pack {code} {levels} - --title Mix -o {out}"), &level("Piped"))["levels"],
        4
    );
    assert_eq!(titles(&text(&format!("export {out} --code"), "")), "Mix Code Two Ten Piped");
    let again = run(&format!("pack {levels} -o {out}"), "");
    assert!(String::from_utf8_lossy(&again.stderr).contains("notes.txt: it is no level"));
    assert_eq!(titles(&text(&format!("export {out}"), "")), "Tea Two Ten");

    assert_refused(&run(&format!("solve {out}"), ""), 1, &["is a pack"]);
    assert_refused(
        &run(&format!("pack {code} -o {levels}/2.toml"), ""),
        1,
        &["no pack", "not replaced"],
    );
    assert_refused(&run(&format!("pack - -o {out}"), "format = 9"), 1, &["line 1: `format`"]);
    assert_refused(
        &run(&format!("pack {code} --title {} -o {out}", "a".repeat(61)), ""),
        2,
        &["61"],
    );
}

#[test]
fn a_pack_is_played_level_after_level_also_across_launches() {
    let mut game = launch(Route::Home);
    game.app.open("", pack().to_code().as_bytes());
    assert!(game.was_told("Warm-up, by Mei · A pack of 2 levels"));
    assert_eq!(title(&mut game), "One");
    tap(&mut game, &[0]);

    let mut game = relaunch(&mut game);
    let route = Route::resume(game.app.profile().latest_game().unwrap());
    game.app.go_to(route);
    assert_eq!(title(&mut game), "One");
    tap(&mut game, &[1, 2]);
    game.outcome();
    game.press("Next level");
    assert_eq!(title(&mut game), "Two");

    let mut game = relaunch(&mut game);
    game.app.open("pack.toml", pack().to_toml().as_bytes());
    assert_eq!(title(&mut game), "Two");
    tap(&mut game, &[0, 1, 2]);
    game.outcome();
    game.press("All levels");
    game.wait_for("pack");
    assert_eq!(game.words().matches("3 of 3 stars").count(), 2);
    game.press("Share");
    game.press("Copy code");
    let Some(PlatformRequest::Copy(code)) = game.app.take_requests().pop() else {
        panic!("a copy")
    };
    assert_eq!(Pack::open(code.as_bytes()), Ok(pack()));

    (0..2).for_each(|_| game.app.input(Input::Back));
    game.wait_for("workshop");
    game.press("Warm-up");
    game.press("Play");
    game.wait_for("pack");
    game.press("Level 1");
    assert_eq!(title(&mut game), "One");
}

#[test]
fn a_folder_of_levels_opens_as_a_pack_and_a_bad_file_is_named() {
    let names = |names: &str| Vec::from_iter(names.split(' ').map(String::from));
    assert!(are_levels(&names("a.lay b.lay a.svg b.svg")));
    assert!(
        !["a.png b.png c.png x.json y.json", "theme.toml a.toml b.toml"]
            .iter()
            .any(|it| are_levels(&names(it)))
    );

    let (mut game, mut files) = (launch(Route::Home), Files::default());
    files.add_found("a.toml", b"title = 'Drawn'\ncasual = 100\ngrid = '121'".into());
    game.app.open_folder("Tea".into(), files.clone());
    assert_eq!(title(&mut game), "Drawn");
    assert!(game.was_told("1 of the levels"));
    files.add_found("b.toml", b"grid = 'z'".into());
    game.app.open_folder("Tea".into(), files);
    assert!(game.was_told("Tea, b.toml: line 1"), "{:?}", Vec::from_iter(game.app.notices()));
}
