//! The Workshop's library, as a player meets it.

use glam::{UVec2, Vec2};
use tercet::platform::native::Headless;
use tercet::rules::pack::Pack;
use tercet::rules::{Label, Record};
use tercet::save::{GameName, PlayerData, Profile};
use tercet::screen::{PlatformRequest, Route};
use tercet::ui::{Direction, Input, Shortcut, TextEdit};

use crate::reader::{Listener, listening};
use crate::stack_screen::tap;
use crate::support::{PHONE, Player, launch, launch_with, ms, record, relaunch};

pub const AWKWARD: &str = "Li's “月”！";

/// Three tiles, which lie further apart with each `number`.
pub fn level(title: &str, number: usize) -> String {
    let (x, y) = (16 + number % 40, number / 40);
    format!(
        "format = 2\ngame = 'stack'\ntitle = '{title}'\ntiles = [[0,0,0,1], [8,0,0,1], [{x},{y},0,1]]\nsolution = [0, 1, 2]"
    )
}

/// The Workshop, with drafts of these titles. The last is listed first.
pub fn workshop_with(titles: &[&str]) -> Headless {
    let mut player = PlayerData::new(Profile::default(), 99);
    for (number, title) in titles.iter().enumerate() {
        player.new_draft(GameName::Stack, &Label::new(title, ""), level("", number));
    }
    let mut game = launch_with(player.export(), Route::Workshop(None));
    game.run(ms(500));
    game
}

/// Each entry's title, from the latest.
pub fn titles(game: &Headless) -> Vec<String> {
    let library = game.app.export().library;
    let ids = library.latest_first(&|_| true);
    ids.into_iter().map(|id| library.get(id).unwrap().title().to_owned()).collect()
}

fn win(game: &mut Headless) -> String {
    game.wait_for("stack");
    game.run(ms(1000));
    let title = game.app.game().unwrap().label().title().to_owned();
    tap(game, &[0, 1, 2]);
    game.outcome();
    title
}

fn press_all(game: &mut Headless, labels: &[&str]) {
    labels.iter().for_each(|label| game.press(label));
}

fn given(game: &mut Headless) -> (String, String) {
    match game.app.take_requests().pop() {
        Some(PlatformRequest::Export { name, text }) => (name, text),
        Some(PlatformRequest::Copy(text)) => (String::new(), text),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_received_level_is_kept_once_with_its_stars_and_leads_on_to_the_next() {
    let mut game = launch(Route::Home);
    let (first, second) = (level("First", 0), level("Second", 1));
    for text in [first.clone(), record(&first).to_code(), second] {
        game.app.open("", text.as_bytes());
        game.run(ms(500));
    }
    assert_eq!(titles(&game), ["Second", "First"]);
    assert_eq!(win(&mut game), "Second");
    game.press("Next level");
    assert_eq!(win(&mut game), "First");
    game.press("Workshop");
    game.wait_for("workshop");
    assert!(game.words().contains("First, Stack, 3 of 3 stars, Best: 0:0"), "{}", game.words());

    let mut game = relaunch(&mut game);
    game.press("Workshop");
    game.wait_for("workshop");
    press_all(&mut game, &["Second", "Play"]);
    assert_eq!(win(&mut game), "Second");
    game.press("Next level");
    game.wait_for("stack");
    assert!(game.words().contains("Level 1"), "with none left to win, the Journey is next");
}

#[test]
fn a_new_title_comes_back_exactly_from_the_file_and_the_code() {
    let mut game = workshop_with(&["Old"]);
    press_all(&mut game, &["Old", "Rename"]);
    game.app.edit_text(None, TextEdit::Insert(AWKWARD.into()));
    game.app.input(Input::Next);
    game.app.edit_text(None, TextEdit::Insert("<b>\\\"".into()));
    game.app.input(Input::Confirm);
    game.press("Save file");
    let (name, file) = given(&mut game);
    assert_eq!(name, "tercet-Li-s-月.toml");
    press_all(&mut game, &["Share", "Copy code"]);
    for text in [file, given(&mut game).1] {
        assert_eq!(*Record::open(text.as_bytes()).unwrap().label(), Label::new(AWKWARD, "<b>\\\""));
    }
}

#[test]
fn an_unfinished_draft_is_neither_played_nor_packed_but_is_saved_with_its_title() {
    let (mut player, label) = (PlayerData::new(Profile::default(), 99), Label::new(AWKWARD, "Mei"));
    let one_tile = "format = 2\ngame = 'stack'\ntiles = [[0,0,0,0]]";
    player.new_draft(GameName::Stack, &label, one_tile.to_owned());
    let mut game = launch_with(player.export(), Route::Workshop(None));
    press_all(&mut game, &["Pack", AWKWARD]);
    assert!(game.was_told("cannot be played yet") && game.words().contains("0 chosen"));
    press_all(&mut game, &["Cancel", AWKWARD, "Play", "Save file"]);
    let head = format!("title = \"{AWKWARD}\"\nauthor = \"Mei\"\n");
    assert_eq!(given(&mut game).1, head + one_tile);
}

#[test]
fn editing_a_received_level_leaves_it_and_makes_a_draft() {
    let mut game = launch(Route::Home);
    game.app.open("", level("Gift", 0).as_bytes());
    game.app.go_to(Route::Workshop(None));
    game.wait_for("workshop");
    press_all(&mut game, &["Gift", "Edit"]);
    let library = game.app.export().library;
    let counts =
        [true, false].map(|is_mine| library.latest_first(&|it| it.is_mine == is_mine).len());
    assert_eq!(counts, [1, 1]);
}

#[test]
fn a_copy_is_a_level_of_its_own_and_deletions_are_undone_in_turn() {
    let mut game = workshop_with(&["A", "B"]);
    press_all(&mut game, &["A", "Copy"]);
    game.run(ms(1000));
    assert_eq!(titles(&game), ["A (copy)", "B", "A"]);
    press_all(&mut game, &["A", "Delete", "B", "Delete"]);
    assert_eq!(titles(&game), ["A (copy)"]);
    game.press("Undo");
    assert_eq!(titles(&game), ["A (copy)", "B"]);
    game.app.input(Input::Shortcut(Shortcut::Undo));
    assert_eq!(titles(&relaunch(&mut game)), ["A (copy)", "B", "A"]);
    assert!(!game.labels().contains(&"Undo".to_owned()));
}

#[test]
fn a_pack_has_its_levels_in_the_order_chosen_and_is_saved_and_played() {
    let mut game = workshop_with(&["A", "B", "C"]);
    press_all(&mut game, &["Pack", "B", "A", "C", "A", "Make pack"]);
    game.app.edit_text(None, TextEdit::Insert("Tea".into()));
    press_all(&mut game, &["Done", "Tea", "Save file"]);
    let pack = Pack::open(given(&mut game).1.as_bytes()).unwrap();
    let labels = [pack.label()].into_iter().chain(pack.levels().iter().map(Record::label));
    assert_eq!(Vec::from_iter(labels.map(Label::title)), ["Tea", "B", "C"]);
    press_all(&mut game, &["Play", "Level 1"]);
    assert_eq!(win(&mut game), "B");
    game.press("Next level");
    assert_eq!(win(&mut game), "C");
}

#[test]
fn a_long_list_is_laid_out_lazily_and_is_scrolled_walked_and_searched() {
    let names = Vec::from_iter((0..300).map(|number| format!("L{number}")));
    let mut game = listening(workshop_with(&Vec::from_iter(names.iter().map(String::as_str))));
    assert!(game.read().outline.nodes.len() < 30);
    let from = game.place_of("L295").centre();
    game.drag(from, from - Vec2::Y * 200.0);
    game.run(ms(1000));
    assert_eq!(game.screen(), "workshop", "a drag presses nothing");
    assert!(!game.labels().contains(&"L299".to_owned()));

    game.press("Mine");
    let first = game.app.buttons().into_iter().find(|it| it.name == "L299").unwrap();
    game.app.input(Input::Focus(first.key));
    (0..99).for_each(|_| game.app.input(Input::Step(Direction::Down)));
    game.app.input(Input::Confirm);
    assert!(game.words().contains("\nL2\n"), "{}", game.words());
    game.app.input(Input::Back);

    game.press("Search");
    game.app.edit_text(None, TextEdit::Insert("l123".into()));
    game.run(ms(100));
    assert!(game.words().contains("1 in the list") && game.labels().contains(&"L123".to_owned()));
    game.press("End search");
    press_all(&mut game, &["Pack", "All"]);
    assert!(game.was_told("up to 200") && game.words().contains("200 chosen"));
}

#[test]
fn the_qr_code_of_a_link_is_read_back_from_the_picture() {
    let mut game = workshop_with(&["A"]);
    press_all(&mut game, &["A", "Share"]);
    assert!(!game.labels().contains(&"QR code".to_owned()), "there is no link without a site");
    game.app.input(Input::Back);
    game.app.set_site(format!("https://example.org/{}/", "long".repeat(300)));
    game.press("Share");
    assert!(!game.labels().contains(&"QR code".to_owned()), "this link fits none");

    let mut capture = crate::pictures::capture();
    for (padding, size) in [(0, PHONE), (980, PHONE), (980, UVec2::new(568, 320))] {
        game.app.input(Input::Back);
        game.app.resize(size, 1.0);
        game.app.set_site(format!("https://example.org/{}/", "x".repeat(padding)));
        press_all(&mut game, &["Share", "Copy link"]);
        let (_, link) = given(&mut game);
        game.run(ms(6000));
        game.press("QR code");
        game.run(ms(500));
        let (list, atlas) = game.app.draw();
        let (picture, _) = capture.picture(list, atlas).unwrap();
        let grey = |x, y| picture.get_pixel(x as u32, y as u32)[1];
        let (width, height) = (size.x as usize, size.y as usize);
        let mut prepared = rqrr::PreparedImage::prepare_from_greyscale(width, height, grey);
        let read = prepared.detect_grids().iter().find_map(|grid| grid.decode().ok());
        assert_eq!(read.map(|(_, text)| text), Some(link), "at {size}");
        game.app.input(Input::Back);
    }
}
