//! Obstacles and shaped boards on Swap's screen.

use glam::Vec2;
use proptest::prelude::*;
use tercet::assets::Sfx;
use tercet::games::swap::SwapView;
use tercet::platform::native::Headless;
use tercet::play::PlayScreen;
use tercet::rules::swap::{Cell, Face, Obstacle};
use tercet::rules::{Record, Status};
use tercet::screen::Route;

use crate::support::{Player, launch, ms, play, relaunch, seeded};
use crate::swap_screen::{assert_view_matches_rules, at, make, play_hint, played, settle, swap};
use crate::swap_timing::{Act, acts, run_cut};

pub const OBSTACLES: &str = include_str!("levels/obstacles.toml");

#[test]
fn each_obstacle_has_its_own_sound() {
    let moves: [(_, &[Sfx]); 5] = [
        ("1,1-2,1", &[Sfx::FrostCrack, Sfx::MistSpread]),
        ("1,5-2,5", &[Sfx::ChainSnap]),
        ("5,1-4,1", &[Sfx::CrateHit, Sfx::CrateBreak]),
        ("6,6-7,6", &[Sfx::MistClear]),
        ("7,2-7,3", &[Sfx::Mooncake, Sfx::Goal]),
    ];
    for (wanted, effects) in moves {
        let mut game = play(OBSTACLES);
        let before = game.heard();
        make(&mut game, wanted);
        settle(&mut game);
        let heard = game.heard();
        for effect in effects {
            assert!(heard.contains(effect) && !before.contains(effect), "{wanted}: {heard:?}");
        }
        assert_view_matches_rules(&game);
    }
}

#[test]
fn blockers_refuse_a_drag_with_a_shake() {
    // From a chain, a crate and mist, and then into each.
    for wanted in ["2,4-1,4", "3,0-4,0", "8,4-7,4", "1,4-2,4", "4,0-3,0", "7,4-8,4"] {
        let (mut game, mut untouched) = (play(OBSTACLES), play(OBSTACLES));
        make(&mut game, wanted);
        let mut same_after = |time| {
            game.run(time);
            untouched.run(time);
            game.app.draw_unfolded().instances() == untouched.app.draw_unfolded().instances()
        };
        assert!(!same_after(ms(40)) && same_after(ms(400)), "{wanted}");
        assert!(played(&game).is_empty() && game.heard().contains(&Sfx::Blocked), "{wanted}");
    }
}

/// One gap in a wall feeds all that lies below it.
const FUNNEL: &str = "format = 1\ngame = 'swap'\nseed = 1\nkinds = 8\nboard = '''
# ? ? ? ? ? #
? ? ? ? ? ? ?
c c c ? c c c
? ? ? ? ? ? ?
? ? ? ? ? ? ?
? ? ? - ? ? ?
? ? ? ? ? ? ?'''";

#[test]
fn pieces_slide_round_blockers_and_keep_their_distance() {
    let mut game = play(FUNNEL);
    let (origin, side) = (at(&game, 0, 0), at(&game, 0, 1).x - at(&game, 0, 0).x);
    make(&mut game, "5,3");
    let mut frames_with_a_slide = 0;
    while !swap(&game).is_ready() {
        game.run(ms(8));
        let shown = swap(&game).pieces_shown();
        let places: Vec<Vec2> = shown.iter().map(|(place, _)| (*place - origin) / side).collect();
        for (index, place) in places.iter().enumerate() {
            let nearest = places[..index].iter().map(|other| other.distance(*place));
            // A diagonal passes 0.707 cells from the pieces at its corners.
            assert!(nearest.fold(1.0, f32::min) > 0.6, "at {place}");
        }
        frames_with_a_slide += u32::from(places.iter().any(|at| (at.x - at.x.round()).abs() > 0.2));
    }
    assert!(frames_with_a_slide > 10, "{frames_with_a_slide}");
    assert_view_matches_rules(&game);
}

#[test]
fn a_resumed_level_and_a_restarted_one_show_their_own_obstacles() {
    let mut game = play(OBSTACLES);
    let whole = swap(&game).obstacles_shown();
    make(&mut game, "5,1-4,1");
    settle(&mut game);
    let goals = swap(&game).goals_shown();

    let mut game = relaunch(&mut game);
    game.run(ms(1000));
    game.press("Continue Swap");
    game.wait_for("swap");
    settle(&mut game);
    assert!(!swap(&game).obstacles_shown().contains(&(Cell::new(3, 2), Obstacle::Crate, 3)));
    assert_eq!(swap(&game).goals_shown(), goals);
    assert_view_matches_rules(&game);

    game.press("Pause");
    game.run(ms(500));
    game.press("Restart");
    game.run(ms(2000));
    assert_eq!(swap(&game).obstacles_shown(), whole);
    assert_view_matches_rules(&game);
}

#[test]
fn a_replay_plays_through_obstacles() {
    let level = format!("played = ['5,1-4,1']\n{OBSTACLES}");
    let mut game = launch(Route::code(crate::support::record(&level)));
    game.run(ms(3000));
    assert_eq!((game.screen(), swap(&game).game().played().len()), ("replay", 1));
    assert!(game.heard().contains(&Sfx::CrateBreak));
}

#[test]
fn a_mooncake_is_shown_until_it_has_left() {
    let mut game = play(OBSTACLES);
    let has_cake =
        |game: &Headless| swap(game).pieces_shown().iter().any(|(_, face)| *face == Face::Mooncake);
    make(&mut game, "7,2-7,3");
    while has_cake(&game) {
        assert_eq!(swap(&game).goals_shown()[3], 1);
        game.run(Headless::FRAME);
    }
    settle(&mut game);
    assert_eq!(swap(&game).goals_shown()[3], 0);
}

/// A cell's token, its frost, and whether it is chained.
type Written = (&'static str, &'static str, bool);

/// A level of any shape with every obstacle, in Zen or with goals, that the rules accept.
fn levels() -> impl Strategy<Value = String> {
    let token = prop_oneof![
        26 => Just("?"), 4 => Just("#"), 5 => prop::sample::select(vec!["a", "b", "c", "~", "o", "*", "-", "@"]),
    ];
    let cell = (token, prop::sample::select(vec![".", ".", "1", "2"]), prop::bool::weighted(0.08));
    let grid = (5..10_usize, 5..10_usize).prop_flat_map(move |(rows, columns)| {
        prop::collection::vec(prop::collection::vec(cell.clone(), columns), rows)
    });
    let write = |(grid, seed, zen): (Vec<Vec<Written>>, u16, bool)| {
        let layer = |pick: fn(Written) -> &'static str| {
            let rows =
                grid.iter().map(|row| row.iter().map(|&cell| pick(cell)).collect::<Vec<_>>());
            rows.map(|row| row.join(" ") + "\n").collect::<String>()
        };
        let board = layer(|(token, ..)| token);
        let frost = layer(|(token, frost, _)| if token == "#" { "." } else { frost });
        let chains = layer(|(token, _, chained)| if chained && token == "?" { "x" } else { "." });
        let mist = if board.contains('~') { ", mist = 'all'" } else { "" };
        let goals = format!(
            "move_limit = 99\ngoals = {{ kind1 = 500, frost = 'all', mooncakes = 4{mist} }}"
        );
        let terms = if zen { "" } else { &goals };
        format!(
            "format = 1\ngame = 'swap'\nseed = {seed}\nkinds = 5\n{terms}\nboard = '''\n{board}'''\n\
             frost = '''\n{frost}'''\nchains = '''\n{chains}'''"
        )
    };
    let levels = (grid, any::<u16>(), any::<bool>()).prop_map(write);
    levels.prop_filter("the rules refuse it", |level| Record::read(level.as_bytes()).is_ok())
}

pub fn is_playing(game: &Headless) -> bool {
    game.front::<PlayScreen<SwapView>>()
        .is_some_and(|screen| screen.game().status() == Status::Playing)
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn after_random_input_on_any_shape_the_view_matches_the_rules(level in levels(), acts in acts()) {
        let mut game = play(&level);
        play_hint(&mut game);
        for (act, wait) in acts {
            if is_playing(&game) && (!matches!(act, Act::Undo) || !level.contains("goals")) {
                act.perform(&mut game);
                game.run(ms(wait));
            }
        }
        settle(&mut game);
        assert_view_matches_rules(&game);
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn any_cutting_of_time_gives_the_same_obstacles(frames in prop::collection::vec(500..200_000_u64, 1..12)) {
        let film = |frames: &[u64]| {
            let mut game = play(OBSTACLES);
            for (wanted, wait) in [("6,6-7,6", 90), ("5,1-4,1", 130), ("1,5-2,5", 700), ("7,2-7,3", 9000)] {
                make(&mut game, wanted);
                run_cut(&mut game, ms(wait), frames);
            }
            (played(&game), game.app.take_sounds().collect::<Vec<_>>(), game.app.draw_unfolded().instances().to_vec())
        };
        let (cut, whole) = (film(&frames), film(&[u64::MAX]));
        prop_assert!(whole.0.len() >= 3);
        prop_assert_eq!(cut, whole);
    }
}
