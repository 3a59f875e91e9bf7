//! Levels with goals on Swap's screen: lessons, counters, the last moves, the finale and the endings.

use std::time::Duration;

use proptest::prelude::*;
use tercet::assets::Sfx;
use tercet::games::swap::SwapView;
use tercet::platform::native::Headless;
use tercet::play::PlayScreen;
use tercet::rules::Status;

use crate::support::{Player, level_file, ms, play, seeded};
use crate::swap_screen::{assert_view_matches_rules, at, make, play_hint, played, settle, swap};
use crate::swap_timing::run_cut;

const LESSON: &str = include_str!("levels/lesson.toml");

fn taught(game: &Headless) -> Option<String> {
    swap(game).taught().map(|lesson| lesson.to_string())
}

/// The winning move has just been made.
fn winning() -> Headless {
    let mut game = play(LESSON);
    make(&mut game, "3,1-3,0");
    settle(&mut game);
    game.heard();
    make(&mut game, "5,5-5,6");
    assert_eq!(swap(&game).game().status(), Status::Won);
    game
}

/// The lesson's board with goals that its moves cannot meet.
fn hopeless(moves: u32) -> Headless {
    let board = &LESSON[LESSON.find("refill =").unwrap()..LESSON.find("solution =").unwrap()];
    play(&format!(
        "format = 1\ngame = 'swap'\nmove_limit = {moves}\ngoals = {{ kind1 = 900 }}\n{board}"
    ))
}

#[test]
fn a_lesson_points_at_each_taught_move_once_the_board_rests() {
    let mut game = play(LESSON);
    assert_eq!(taught(&game).as_deref(), Some("3,1-3,0"));
    game.click(at(&game, 0, 3));
    assert_eq!(taught(&game).as_deref(), Some("3,1-3,0"), "a stray touch does not end it");
    make(&mut game, "3,0-3,1");
    assert_eq!(taught(&game), None);
    game.run(ms(2000));
    assert_eq!(taught(&game).as_deref(), Some("5,5-5,6"), "either end of the swap will do");
}

#[test]
fn a_player_who_goes_another_way_gets_hints_and_no_more_lessons() {
    let mut game = play(LESSON);
    make(&mut game, "6,3-6,2");
    settle(&mut game);
    game.run(ms(6000));
    assert_eq!((played(&game).len(), taught(&game)), (1, None));
    assert!(swap(&game).hinted().is_some());
}

#[test]
fn a_counter_counts_each_thing_as_it_arrives() {
    let mut game = play(LESSON);
    make(&mut game, "3,1-3,0");
    assert_eq!(swap(&game).game().position().goal_left(0), 0, "the rules are ahead");
    let mut counts = vec![swap(&game).goals_shown()[0]];
    while !swap(&game).is_ready() {
        game.run(Headless::FRAME);
        counts.push(swap(&game).goals_shown()[0]);
    }
    counts.dedup();
    assert_eq!(counts, [3, 2, 1, 0]);
    assert_eq!(game.heard().iter().filter(|&&effect| effect == Sfx::Goal).count(), 1);
}

#[test]
fn the_finale_spends_the_moves_one_by_one_and_takes_no_more() {
    let mut game = winning();
    make(&mut game, "6,3-6,2");
    let mut counts = Vec::new();
    while swap(&game).is_moving() {
        counts.extend(swap(&game).moves_shown());
        game.run(Headless::FRAME);
    }
    counts.dedup();
    assert_eq!(counts, [8, 7, 6, 5, 4, 3, 2, 1, 0]);
    assert_eq!(played(&game).len(), 2);
    assert_view_matches_rules(&game);
    assert_eq!(game.heard().iter().filter(|&&effect| effect == Sfx::Bonus).count(), 8);
    game.wait_for("result");
}

#[test]
fn a_tap_hurries_the_finale() {
    let length = |tap: bool| {
        let (mut game, mut length) = (winning(), Duration::ZERO);
        while swap(&game).moves_shown() == Some(8) {
            game.run(Headless::FRAME);
        }
        if tap {
            game.click(at(&game, 3, 3));
        }
        while swap(&game).is_moving() {
            game.run(Headless::FRAME);
            length += Headless::FRAME;
        }
        assert_view_matches_rules(&game);
        length
    };
    assert!(2 * length(true) < length(false));
}

#[test]
fn the_last_five_moves_are_announced_and_running_out_loses() {
    let mut game = hopeless(7);
    let warned: Vec<bool> = (0..7)
        .map(|_| {
            play_hint(&mut game);
            game.heard().contains(&Sfx::Danger)
        })
        .collect();
    assert_eq!(warned, [false, true, false, false, false, false, false]);
    assert_eq!(swap(&game).game().status(), Status::Lost);
    assert_view_matches_rules(&game);
    game.wait_for("more-moves");
}

#[test]
fn a_swap_held_behind_the_last_move_is_dropped() {
    let mut game = hopeless(2);
    for wanted in ["6,3-6,2", "3,1-3,0", "5,5-5,6"] {
        make(&mut game, wanted);
    }
    settle(&mut game);
    assert_eq!(played(&game), ["6,3-6,2", "5,5-5,6"]);
    assert_view_matches_rules(&game);
}

#[test]
fn every_journey_level_is_won_on_screen_by_its_solution() {
    const STRIDE: Duration = Duration::from_millis(200);
    let rest = |game: &mut Headless| {
        while game.front::<PlayScreen<SwapView>>().is_none_or(|screen| !screen.is_at_rest()) {
            game.app.update(STRIDE);
        }
    };
    let mut game = play(LESSON);
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/levels/swap"));
    for path in folder.unwrap().map(|entry| entry.unwrap().path()) {
        game.app.go_to(level_file(&std::fs::read_to_string(&path).unwrap()));
        game.run(ms(1000));
        rest(&mut game);
        let level = swap(&game).game().level().clone();
        for (number, &wanted) in level.solution().unwrap().iter().enumerate() {
            (0..2).for_each(|_| game.app.update(STRIDE));
            assert_eq!(
                swap(&game).taught(),
                (number < level.teach()).then_some(wanted),
                "{path:?}"
            );
            make(&mut game, &wanted.to_string());
            rest(&mut game);
            assert_view_matches_rules(&game);
        }
        assert_eq!(swap(&game).game().status(), Status::Won, "{path:?}");
        game.heard();
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn any_cutting_of_time_gives_the_same_finale(frames in prop::collection::vec(500..200_000_u64, 1..12), time in 2500..4000_u64) {
        let film = |frames: &[u64]| {
            let mut game = winning();
            run_cut(&mut game, ms(time), frames);
            let screen = swap(&game);
            let shown = (screen.pieces_shown(), screen.score_shown(), screen.moves_shown());
            (shown, game.app.take_sounds().collect::<Vec<_>>())
        };
        prop_assert_eq!(film(&frames), film(&[200_000]));
    }
}
