//! What a screen reader is told, and games played from that alone.

use tercet::app::Exhibit;
use tercet::app::Reading;
use tercet::assets::Language;
use tercet::platform::native::Headless;
use tercet::screen::Route;
use tercet::ui::{Input, Node, Role, Shortcut};

use crate::support::{Player, ROW, SPECIALS, exhibited, launch, ms, play};

pub fn listening(mut game: Headless) -> Headless {
    game.app.set_listening(true);
    game
}

pub trait Listener {
    fn read(&mut self) -> Reading;
    fn focused(&mut self) -> Node;
    /// Presses the first thing whose words hold these.
    fn activate(&mut self, words: &str);
    /// What is spoken unasked.
    fn news(&mut self) -> String;
}

impl Listener for Headless {
    fn read(&mut self) -> Reading {
        self.app.input(Input::Shortcut(Shortcut::Read));
        self.app.take_reading().unwrap()
    }

    fn focused(&mut self) -> Node {
        let reading = self.read();
        reading.outline.node(reading.focus.unwrap()).unwrap().clone()
    }

    fn activate(&mut self, words: &str) {
        let nodes = self.read().outline.nodes;
        let found =
            nodes.iter().find(|node| node.role.is_pressed() && node.spoken().contains(words));
        self.app
            .input(Input::Press(found.unwrap_or_else(|| panic!("no {words} in {nodes:?}")).key));
    }

    fn news(&mut self) -> String {
        self.app.take_reading().map(|reading| reading.news).unwrap_or_default()
    }
}

fn spoken(game: &mut Headless) -> Vec<String> {
    game.read().outline.nodes.iter().map(Node::spoken).collect()
}

#[test]
fn everything_has_a_name_in_both_languages() {
    for (&exhibit, language) in
        Exhibit::ALL.iter().flat_map(|it| Language::ALL.map(|language| (it, language)))
    {
        let outline = listening(exhibited(exhibit, language, Default::default())).read().outline;
        let names = outline.nodes.iter().filter(|node| node.role != Role::Row).map(Node::spoken);
        for name in names.chain([outline.title.clone()]) {
            let is_whole = !name.is_empty() && !name.contains(['{', '$']) && !name.contains("say-");
            assert!(is_whole, "{name:?} on {}", exhibit.name);
        }
    }
}

#[test]
fn nothing_is_read_until_someone_listens_or_again_until_it_changes() {
    let mut game = launch(Route::Home);
    assert!(game.app.take_reading().is_none());
    game.app.set_listening(true);
    assert_eq!(game.news(), "Home.");
    for _ in 0..3 {
        game.run(ms(100));
        game.news();
    }
    game.run(ms(3000));
    assert!(game.app.take_reading().is_none());
}

#[test]
fn picks_the_tray_and_refusals_are_announced() {
    let mut game = listening(play(ROW));
    assert_eq!(game.news(), "Stack · Shared level. The tray is empty. 15 tiles still to clear.");
    let names = spoken(&mut game);
    assert_eq!(
        names[4..8],
        [
            "Carrot, uncovers Mooncake",
            "Lantern, uncovers Mooncake",
            "Teapot, uncovers a hidden tile",
            "Bamboo"
        ]
    );
    game.activate("Bamboo");
    assert_eq!(game.news(), "Took Bamboo. Tray, 1 of 7: Bamboo.");
    game.activate("Bamboo, 1 in the tray");
    game.activate("Bamboo, 2 in the tray");
    assert_eq!(
        game.news(),
        "Took Bamboo. Cleared Bamboo. The tray is empty. 12 tiles still to clear."
    );
    for _ in 0..2 {
        game.activate("Shelve, 1 left");
        assert_eq!(game.news(), "Shelving needs three tiles in the tray.");
    }
}

#[test]
fn swaps_and_obstacles_are_told() {
    let mut game = listening(play(SPECIALS));
    game.activate("Red heart, row 4, column 5");
    assert_eq!(game.news(), "Chosen. To swap, press an arrow or pick a neighbour.");
    game.activate("row 5, column 5");
    assert_eq!(game.news(), "No match.");
    game.run(ms(1000));
    game.activate("row 4, column 5");
    game.activate("row 3, column 5");
    let score = crate::swap_screen::swap(&game).game().position().score();
    assert_eq!(
        game.news(),
        format!("{score} points. Made: Column rocket. Score: {score}. 19 moves left.")
    );

    let mut game = listening(play(include_str!("levels/obstacles.toml")));
    let names = spoken(&mut game);
    for expected in [
        "Goals: Red heart 12, Frost 6, Crates 3, Mooncakes 1",
        "Purple triangle, on thick frost, row 2, column 3",
        "Yellow diamond, chained, row 3, column 5",
        "Crate, 2 hits left, row 4, column 2",
        "Mist, row 9, column 5",
    ] {
        assert!(names.iter().any(|name| name == expected), "no {expected} in {names:?}");
    }
    game.activate("chained");
    assert_eq!(game.news(), "That cannot be moved.");
}

#[test]
fn the_first_level_of_swap_is_won_from_words_alone() {
    let mut game = listening(launch(Route::Home));
    game.activate("Swap Journey");
    game.wait_for("swap-map");
    game.activate("Play level 1");
    assert!(game.news().starts_with("Level 1. Jewel Garden. Goals: "));
    game.activate("Play");
    game.wait_for("swap");
    game.run(ms(2000));
    while game.screen() == "swap" {
        let hint = spoken(&mut game)
            .into_iter()
            .find_map(|text| Some(text.strip_prefix("Hint: ")?.to_owned()));
        if let Some(hint) = hint {
            let places = hint.split_once(' ').unwrap().1;
            let (from, to) = places.split_once(" with ").unwrap_or((places, places));
            [from, to].into_iter().for_each(|place| game.activate(place));
        }
        game.run(ms(4000));
    }
    game.wait_for("level-result");
    let news = game.news();
    assert!(
        news.contains("! Level 1, 3 of 3 stars") && news.ends_with("Level 2 is open!"),
        "{news}"
    );
}

#[test]
fn a_deal_of_stack_is_won_from_words_alone() {
    let mut game = listening(launch(Route::Home));
    ["Stack", "Play"].into_iter().for_each(|name| game.activate(name));
    game.wait_for("stack");
    while !game.read().news.contains(". 0 tiles still to clear") {
        game.activate("Hint");
        while !game.news().starts_with("Hint: ") {
            game.run(Headless::FRAME);
        }
        assert!(game.focused().detail.starts_with("suggested"));
        game.app.input(Input::Confirm);
    }
    game.wait_for("result");
    assert!(game.news().starts_with("Cleared! Classic · Easy, 2 of 3 stars, Time: "));
}

#[test]
fn a_replay_is_told_and_the_pause_key_holds_it() {
    let level = format!("{ROW}played = ['3', '7']");
    let code = tercet::rules::Record::read(level.as_bytes()).unwrap().to_code();
    let mut game = listening(launch(Route::Home));
    game.app.open("", code.as_bytes());
    game.wait_for("replay");
    for tray in ["The tray is empty.", "Tray, 2 of 7: Bamboo, Bamboo."] {
        game.app.input(Input::Shortcut(Shortcut::Pause));
        game.run(ms(4000));
        let news = game.read().news;
        assert!(news.contains(tray), "{news}");
    }
}
