//! Text fields.

use tercet::engine::runner::FrameSource;
use tercet::engine::{Event, KeyCode, KeyPress};
use tercet::platform::native::Headless;
use tercet::ui::{Direction, Input, Part, TextEdit};

use crate::reader::{Listener, listening};
use crate::support::{Player, ms};
use crate::workshop::{AWKWARD, titles, workshop_with};

fn renaming(title: &str) -> Headless {
    let mut game = workshop_with(&[title]);
    game.press(title);
    game.press("Rename");
    game.run(ms(500));
    game
}

#[test]
fn letters_are_no_shortcuts_in_a_field_and_a_gamepad_leaves_it() {
    let mut game = renaming("Old");
    for code in [KeyCode::KeyS, KeyCode::Space, KeyCode::KeyP, KeyCode::ArrowRight] {
        FrameSource::input(&mut game.app, Event::Key(KeyPress::new(code)));
    }
    assert_eq!(game.app.active_field().unwrap().name, "Title");
    game.app.edit_text(None, TextEdit::Insert("New".into()));
    game.app.input(Input::Step(Direction::Down));
    assert_eq!(game.app.active_field().unwrap().name, "Author");
    game.app.input(Input::Step(Direction::Down));
    assert!(game.app.active_field().is_none());
    game.app.input(Input::Back);
    assert_eq!((game.screen(), titles(&game)), ("library-entry", vec!["Old".to_owned()]));
}

#[test]
fn the_pointer_places_the_caret_and_selects() {
    let mut game = renaming("Jade gate");
    game.app.draw();
    let field = game.app.active_field().unwrap().rect;
    game.click(field.at(0.01, 0.5));
    game.app.edit_text(None, TextEdit::Insert("A ".into()));
    game.app.draw();
    game.drag(field.at(0.9, 0.5), field.at(0.01, 0.5));
    assert_eq!(game.app.active_field().unwrap().selected(), "A Jade gate");
    (0..2).for_each(|_| game.click(field.at(0.17, 0.5)));
    assert_eq!(game.app.active_field().unwrap().selected(), "Jade");
}

#[test]
fn a_preedit_is_drawn_but_not_kept_and_too_much_text_is_said_to_be() {
    let mut game = renaming("Old");
    game.app.edit_text(None, TextEdit::Insert("x".into()));
    let mut caret_after = |edit| {
        game.app.edit_text(None, edit);
        game.app.draw();
        game.app.active_field().unwrap().caret_area().min.x
    };
    let plain = caret_after(TextEdit::Compose(String::new(), None));
    assert!(caret_after(TextEdit::Compose("yue".into(), Some(3))) > plain + 20.0);
    assert_eq!(game.app.active_field().unwrap().text(), "x");

    game.app.edit_text(None, TextEdit::Insert("月".repeat(70)));
    assert!(game.was_told("60 characters"));
    game.app.draw();
    let field = game.app.active_field().unwrap();
    assert!(field.rect.contains(field.caret_area().centre()), "the text slides to show the caret");
    game.app.input(Input::Confirm);
    assert_eq!(titles(&game), [format!("x{}", "月".repeat(59))]);
}

#[test]
fn a_screen_reader_meets_each_field_with_its_text_and_can_set_it() {
    let mut game = listening(renaming("Old"));
    game.app.edit_text(Some(Part::Field.key(1)), TextEdit::Replace(AWKWARD.into()));
    let spoken = Vec::from_iter(game.read().outline.nodes.iter().map(|node| node.spoken()));
    assert_eq!(spoken, ["Title, Old", &format!("Author, {AWKWARD}"), "Done", "Cancel"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_title_is_typed_edited_and_pasted_in_a_real_window_and_saved_at_once() {
    use tercet::platform::native::{Store, read_save};
    use tercet::screen::Route;

    use crate::desktop::{Desktop, wait_for};

    const OLD: &str = "“月”！";
    let (desktop, mut twin) = (Desktop::x11(), workshop_with(&[OLD]));
    Store::open(Some(desktop.home())).0.save(&twin.app.export());
    twin.app.go_to(Route::Home);
    twin.wait_for("home");
    let _game = desktop.start("--mute");
    desktop.arrange();
    desktop.wait_for_screen("home");
    desktop.follow(&mut twin, "Workshop", "workshop");
    desktop.follow(&mut twin, OLD, "library-entry");
    desktop.follow(&mut twin, "Rename", "naming");

    desktop.xdotool("key ctrl+x L i apostrophe s space ctrl+v").unwrap();
    let keys = "x BackSpace Home p Left Delete shift+End ctrl+c Tab ctrl+v ctrl+Left ctrl+BackSpace Return";
    desktop.xdotool(&format!("key --delay 60 {keys}")).unwrap();
    let label = wait_for("the new title", || {
        let library = read_save(desktop.home()).ok()?.0?.library;
        library.iter().map(|(_, entry)| entry.label()).find(|label| label.title() != OLD)
    });
    assert_eq!((label.title(), label.author()), (AWKWARD, "Li'月”！"));
}
