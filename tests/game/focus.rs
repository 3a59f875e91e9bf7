//! The whole game by keys or a gamepad alone.

use std::time::Duration;

use tercet::app::Exhibit;
use tercet::assets::Language;
use tercet::modes::journey::map::Map;
use tercet::platform::native::Headless;
use tercet::rules::Record;
use tercet::rules::swap::Way;
use tercet::screen::Route;
use tercet::ui::Direction::{self, Down, Left, Right, Up};
use tercet::ui::{Focus, Input, Key, Node, Outline, Part, Phase, Shortcut};

use crate::reader::{Listener, listening};
use crate::stack_screen::stack;
use crate::support::{
    DESKTOP, PHONE, Player, ROW, SPECIALS, TWO_SIDES, exhibited, launch, ms, play, relaunch,
};
use crate::swap_screen::{self, played};

fn steps(game: &mut Headless, ways: &[Direction]) {
    ways.iter().for_each(|&way| game.app.input(Input::Step(way)));
}

/// All that these inputs lead to from where the focus starts.
fn reached(outline: &Outline, inputs: &[Input]) -> Vec<Key> {
    let mut focus = Focus::default();
    focus.follow(outline, Duration::ZERO);
    let (mut found, mut next) = (Vec::from_iter(focus.key()), 0);
    while let Some(&from) = found.get(next) {
        for &input in inputs {
            focus.go_to(outline.node(from).unwrap(), Duration::ZERO);
            focus.steer(input, outline, Duration::ZERO);
            found.extend(focus.key().filter(|key| !found.contains(key)));
        }
        next += 1;
    }
    found
}

fn assert_arrows_reach_all(outline: &Outline, place: &str) {
    let found = reached(outline, &Direction::ALL.map(Input::Step));
    for node in outline.nodes.iter().filter(|node| node.role.takes_focus()) {
        assert!(found.contains(&node.key), "no arrow leads to {} on {place}", node.spoken());
    }
}

#[test]
fn arrows_reach_everything_on_every_screen_and_tab_every_button() {
    for &exhibit in Exhibit::ALL {
        let mut game = listening(exhibited(exhibit, Language::English, Default::default()));
        for size in [PHONE, DESKTOP, (640, 360).into()] {
            game.app.resize(size, 1.0);
            let (outline, place) = (game.read().outline, format!("{} at {size}", exhibit.name));
            assert_arrows_reach_all(&outline, &place);
            let tabbed = reached(&outline, &[Input::Next]);
            let is_loose = |node: &&Node| node.role.takes_focus() && node.holder.is_none();
            assert!(
                outline.nodes.iter().filter(is_loose).all(|it| tabbed.contains(&it.key)),
                "{place}"
            );
        }
    }
}

#[test]
fn arrows_reach_every_free_tile_all_through_the_journey() {
    let levels = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/levels/stack"));
    let mut game = listening(launch(Route::Home));
    for path in levels.unwrap().map(|entry| entry.unwrap().path()) {
        let file = std::fs::read(&path).unwrap();
        let Ok(Record::Stack(level)) = Record::read(&file) else { panic!("{path:?}") };
        game.app.open("level", &file);
        game.wait_for("stack");
        for (number, tile) in level.level().solution().unwrap().iter().enumerate() {
            if number % 4 == 0 {
                assert_arrows_reach_all(
                    &game.read().outline,
                    &format!("{path:?} at pick {number}"),
                );
            }
            game.app.input(Input::Press(Part::Board.key(tile.index())));
        }
        game.wait_for("result");
    }
}

#[test]
fn a_game_of_swap_is_started_and_finished_by_keys() {
    let mut game = listening(launch(Route::Home));
    game.app.input(Input::Confirm);
    assert_eq!((game.screen(), game.focused().name.as_str()), ("home", "Swap"));
    game.app.input(Input::Confirm);
    assert_eq!(game.focused().name, "Play");
    steps(&mut game, &[Up, Up]);
    while game.focused().name != "Moves" {
        game.app.input(Input::Previous);
    }
    game.app.input(Input::Confirm);
    while game.focused().name != "Play" {
        game.app.input(Input::Next);
    }
    game.app.input(Input::Confirm);
    game.wait_for("swap");
    for _ in 0..20 {
        swap_screen::settle(&mut game);
        let before = played(&game).len();
        game.app.input(Input::Shortcut(Shortcut::Hint));
        // The hint takes the focus to one of its pieces. A swap that makes no run costs nothing.
        for way in Direction::ALL.map(Input::Step).into_iter().chain([Input::Confirm]) {
            if played(&game).len() == before {
                [Input::Confirm, way].into_iter().for_each(|input| game.app.input(input));
                game.run(ms(600));
            }
        }
        assert_eq!(played(&game).len(), before + 1);
    }
    game.wait_for("result");
    assert_eq!(game.focused().name, "Play again");
}

#[test]
fn a_special_is_chosen_first_and_then_swapped_or_fired() {
    for (then, expected) in [(Input::Step(Right), "5,3-5,4"), (Input::Confirm, "5,3")] {
        let mut game = play(SPECIALS);
        steps(&mut game, &[Down, Down]);
        game.app.input(Input::Confirm);
        assert!(played(&game).is_empty());
        game.app.input(then);
        assert_eq!(played(&game), [expected]);
    }
}

#[test]
fn escape_lets_a_piece_go_before_it_pauses_and_an_edge_refuses() {
    let mut game = play(SPECIALS);
    steps(&mut game, &[Left, Left, Left, Left]);
    for input in [Input::Confirm, Input::Step(Left), Input::Confirm, Input::Back] {
        game.app.input(input);
    }
    assert_eq!((game.screen(), played(&game).len()), ("swap", 0));
    for expected in ["pause", "swap"] {
        game.app.input(Input::Shortcut(Shortcut::Pause));
        assert_eq!(game.screen(), expected);
    }
}

#[test]
fn no_key_brings_a_hint_early_against_the_clock() {
    let mut game = swap_screen::dealt(|options| options.way = Way::Timed { seconds: 60 });
    game.app.input(Input::Shortcut(Shortcut::Hint));
    assert_eq!(swap_screen::swap(&game).hinted(), None);
    assert!(game.app.notices().any(|notice| notice.starts_with("Against the clock")));

    let mut game = listening(game);
    let mut is_told = |wait| {
        game.run(ms(wait));
        game.read().outline.nodes.iter().any(|node| node.name.starts_with("Hint: "))
    };
    assert_eq!([is_told(100), is_told(6000)], [false, true]);
}

#[test]
fn in_stack_the_focus_goes_by_direction_and_stays_near_a_taken_tile() {
    let mut game = listening(play(ROW));
    steps(&mut game, &[Right, Right, Down]);
    assert_eq!(game.focused().key, Part::Board.key(5));
    game.app.input(Input::Confirm);
    assert_eq!(game.focused().key, Part::Board.key(4));
    game.app.input(Input::Shortcut(Shortcut::Undo));
    let played: Vec<_> = stack(&game).game().played().iter().map(ToString::to_string).collect();
    assert_eq!(played, ["5", "undo"]);
    steps(&mut game, &[Down, Down]);
    assert_eq!(game.focused().name, "Undo");
}

#[test]
fn arrows_set_a_slider_and_the_focus_returns_after_a_popup() {
    let mut game = listening(launch(Route::Home));
    game.activate("Settings");
    steps(&mut game, &[Down, Down, Left, Left, Right]);
    assert_eq!(
        (game.focused().name.as_str(), game.app.profile().settings.volume.music),
        ("Music", 80)
    );
    let music = game.focused().key;
    for (asked, given) in [(35, 35), (200, 100)] {
        game.app.input(Input::Set(music, asked));
        assert_eq!(game.app.profile().settings.volume.music, given);
    }
    game.app.input(Input::Back);
    assert_eq!(game.focused().name, "Settings");
}

#[test]
fn the_ring_shows_from_the_first_key_until_a_pointer_goes_down() {
    let mut game = launch(Route::Home);
    let mut drawn = |input: &dyn Fn(&mut Headless)| {
        input(&mut game);
        game.app.draw_unfolded().instances().len()
    };
    let plain = drawn(&|_| {});
    assert!(drawn(&|game| game.app.input(Input::Next)) > plain);
    assert!(drawn(&|game| game.mouse(Phase::Move, glam::Vec2::ONE)) > plain);
    assert_eq!(drawn(&|game| game.mouse(Phase::Down, glam::Vec2::ONE)), plain);
}

#[test]
fn a_map_scrolls_to_keep_the_focus_in_view() {
    let exhibit = Exhibit::named("swap-map").unwrap();
    let mut game = listening(exhibited(exhibit, Language::English, Default::default()));
    let start = game.front::<Map>().unwrap().scrolled();
    [Input::Next, Input::Next].into_iter().for_each(|input| game.app.input(input));
    steps(&mut game, &[Down; 12]);
    game.run(ms(3000));
    let level = game.focused();
    assert_eq!((level.spoken().as_str(), level.in_view), ("Level 2, 2 of 3 stars", true));
    assert!(game.front::<Map>().unwrap().scrolled() < start);
    game.app.input(Input::Confirm);
    assert_eq!(game.screen(), "swap-card");
}

#[test]
fn a_key_meant_for_the_board_does_not_answer_the_ending() {
    let mut game = listening(play(ROW));
    for tile in [0, 4, 8, 1, 5, 9, 2, 6, 10, 3, 7, 11, 12, 13, 14] {
        game.app.input(Input::Press(Part::Board.key(tile)));
    }
    game.wait_for("result");
    game.app.input(Input::Confirm);
    assert_eq!(game.screen(), "result");
    game.wait_for_entrance();
    game.app.input(Input::Confirm);
    game.wait_for("stack");
}

#[test]
fn a_hint_shows_the_focus_so_that_the_next_key_takes_it() {
    let mut game = play(ROW);
    game.app.input(Input::Shortcut(Shortcut::Hint));
    game.run(ms(1000));
    let hinted = stack(&game).marks().0.unwrap();
    game.app.input(Input::Confirm);
    assert_eq!(stack(&game).game().position().tray(), [hinted]);
}

#[test]
fn a_timed_game_that_opens_paused_resumes_at_the_first_key() {
    let mut game = play(TWO_SIDES);
    swap_screen::make(&mut game, "4,0-4,1");
    let mut game = relaunch(&mut game);
    game.press("Continue Swap");
    game.wait_for("pause");
    game.app.input(Input::Confirm);
    assert_eq!(game.screen(), "swap");
}
