//! Fireflies, moon gates, streams, jars and incense on Swap's screen.

use glam::Vec2;
use proptest::prelude::*;
use tercet::assets::Sfx;
use tercet::platform::native::Headless;
use tercet::rules::Status;
use tercet::rules::swap::{Cell, Obstacle};

use crate::reader::{Listener, listening};
use crate::support::{Player, ms, play, seeded};
use crate::swap_obstacles::is_playing;
use crate::swap_screen::{assert_view_matches_rules, at, make, play_hint, played, settle, swap};
use crate::swap_timing::{Act, acts, run_cut};

const ALL_FIVE: &str = include_str!("../../src/app/samples/swap-mechanics.toml");

/// Rows are separated by `/`.
fn level(keys: &str, grids: &[(&str, &str)]) -> String {
    let grid =
        |(key, rows): &(&str, &str)| format!("{key} = '''\n{}'''\n", rows.replace('/', "\n"));
    let grids: String = grids.iter().map(grid).collect();
    format!("format = 2\ngame = 'swap'\nseed = 1\nmove_limit = 20\n{keys}\n{grids}")
}

/// Lets time pass until the frame in which an effect is heard, and gives all that was.
fn until(game: &mut Headless, effect: Sfx) -> Vec<Sfx> {
    let mut heard = game.heard();
    while !heard.contains(&effect) {
        assert!(swap(game).is_moving(), "no {effect:?} in {heard:?}");
        game.run(Headless::FRAME);
        heard.extend(game.heard());
    }
    heard
}

/// `0,3-0,2` and `3,3-3,2` each clear three hearts. Nothing follows from the first.
const QUIET: &str = "1 1 2 1 5/3 4 5 3 4/4 5 3 4 5/1 1 2 1 3/2 3 4 5 2";
const QUIET_KEYS: &str = "goals = { kind1 = 900 }\nrefill = [2, 3, 4]";

#[test]
fn a_firefly_and_what_it_carries_strike_only_as_it_lands() {
    let board = "f - 3 4 5/3 4 5 1 2/5 1 2 3 4/2 3 4 5 1/4 5 1 2 a";
    let keys = "fireflies = true\ngoals = { crates = 'all', kind1 = 900 }";
    for (wanted, strike) in [("0,0-1,0", Sfx::CrateBreak), ("0,0-0,1", Sfx::Line)] {
        // Alone, it would set off the rocket beside it.
        let board = if strike == Sfx::Line { board.into() } else { board.replace('-', "2") };
        let mut game = listening(play(&level(keys, &[("board", &board)])));
        make(&mut game, wanted);
        until(&mut game, Sfx::Firefly);
        game.run(ms(400));
        assert!(!game.heard().contains(&strike));
        assert_eq!(swap(&game).obstacles_shown(), [(Cell::new(4, 4), Obstacle::Crate, 1)]);
        let heard = until(&mut game, strike);
        assert!(heard.contains(&Sfx::FireflyLand), "{heard:?}");
        settle(&mut game);
        assert_view_matches_rules(&game);
        assert!(game.news().contains("A firefly flew to row 5"));
    }
}

#[test]
fn a_piece_sinks_into_one_gate_as_it_comes_out_of_the_twin() {
    let board = "2 3 # 1 1/4 5 # 2 3/3 @ # 3 2/# # # 1 3/# # # | 5";
    let gates = ". . # a ./. . # . ./. 1 # . ./# # # . ./# # # . .";
    let mut game = play(&level("goals = { kind1 = 900 }", &[("board", board), ("gates", gates)]));
    assert!(game.words().contains("moon gate 1, leads to row 1, column 4"));
    let elixir = swap(&game).game().position().board().piece(Cell::new(2, 1)).unwrap().face;
    make(&mut game, "4,3");
    until(&mut game, Sfx::Gate);
    game.run(ms(100));
    let shown = swap(&game).pieces_shown().into_iter().filter(|&(_, face)| face == elixir);
    let mut places: Vec<Vec2> = shown.map(|(place, _)| place).collect();
    places.sort_by(|a, b| a.x.total_cmp(&b.x));
    let ([sinking, rising], way_in, way_out) =
        (places.try_into().unwrap(), at(&game, 2, 1), at(&game, 0, 3));
    assert!(sinking.x == way_in.x && sinking.y > way_in.y, "{sinking}");
    assert!(rising.x == way_out.x && rising.y < way_out.y, "{rising}");
    settle(&mut game);
    assert_view_matches_rules(&game);
}

#[test]
fn a_swap_on_a_stream_waits_until_the_stream_has_moved() {
    let stream = ". . . . ./. . . . ./. . . . ./. . . . ./> > > > >";
    let mut game = listening(play(&level(QUIET_KEYS, &[("board", QUIET), ("stream", stream)])));
    assert!(game.words().contains("Stream, going right"));
    make(&mut game, "0,3-0,2");
    make(&mut game, "3,3-3,2");
    until(&mut game, Sfx::Stream);
    assert_eq!(played(&game).len(), 1);
    assert!(game.news().contains("The stream moved"));
    settle(&mut game);
    assert_eq!(played(&game).len(), 2);
    assert_view_matches_rules(&game);
}

#[test]
fn a_jar_gives_each_of_its_gifts_and_then_cracks_and_breaks() {
    let board = QUIET.replace("2 3 4 5 2", "2 k 4 5 2").replace("3 4 5 3 4", "3 4 5 3 j");
    for gift in ["crates", "mist", "chains", "frost", "incense", "mooncakes", "kind2"] {
        let keys = format!("{QUIET_KEYS}\njars = {{ gives = '{gift}', every = 1 }}");
        let mut game = listening(play(&level(&keys, &[("board", &board)])));
        assert!(game.words().contains("Jar, 2 hits left, gives"));
        make(&mut game, "0,3-0,2");
        until(&mut game, Sfx::JarGive);
        assert!(game.news().contains("A jar gave"), "{gift}");
        settle(&mut game);
        assert_view_matches_rules(&game);
    }
    for (jar, effect) in [("k", Sfx::JarHit), ("j", Sfx::JarBreak)] {
        let mut game = play(&level(QUIET_KEYS, &[("board", &board.replace('k', jar))]));
        make(&mut game, "3,3-3,2");
        until(&mut game, effect);
        settle(&mut game);
        assert_view_matches_rules(&game);
    }
}

#[test]
fn incense_counts_down_knocks_and_is_put_out_or_loses_the_game() {
    let lit = |count: u8| {
        let incense = format!(". . . . ./. . . . ./. . . . ./{count} . . . ./. . . . .");
        let mut game =
            listening(play(&level(QUIET_KEYS, &[("board", QUIET), ("incense", &incense)])));
        assert!(game.words().contains(&format!("Red heart, with incense, {count} move")));
        make(&mut game, "0,3-0,2");
        settle(&mut game);
        assert_eq!(
            swap(&game).obstacles_shown(),
            [(Cell::new(3, 0), Obstacle::Incense, count - 1)]
        );
        game
    };
    assert!(!lit(5).heard().contains(&Sfx::IncenseLow));
    let mut game = lit(4);
    assert!(game.heard().contains(&Sfx::IncenseLow));
    assert!(game.news().contains("Incense at row 4, column 1: 3 moves left"));
    make(&mut game, "3,3-3,2");
    until(&mut game, Sfx::IncenseDoused);

    let mut game = lit(1);
    assert!(game.heard().contains(&Sfx::IncenseBurnt));
    game.wait_for("more-moves");
    assert!(game.words().contains("Incense burnt out") && game.words().contains("incense too"));
    game.press("Five more moves");
    game.wait_for("swap");
    settle(&mut game);
    assert_eq!(swap(&game).game().status(), Status::Playing);
    assert_view_matches_rules(&game);

    let mut game = lit(1);
    crate::more_moves::decline(&mut game);
    assert!(game.words().contains("Incense burnt out"));
}

fn levels() -> impl Strategy<Value = String> {
    let gifts = vec!["crates", "mist", "chains", "frost", "incense", "mooncakes", "kind2"];
    (any::<u16>(), prop::sample::select(gifts)).prop_map(|(seed, gift)| {
        let terms = format!("seed = {seed}\nnew_incense = {{ every = 3, count = 40 }}");
        let level =
            ALL_FIVE.replace("seed = 3", &terms).replace("\"crates\"", &format!("'{gift}'"));
        level.replace("3 . . #", "30 . . #").replace("incense = 2", "incense = 90")
    })
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn after_quick_random_input_among_all_five_the_view_matches_the_rules(level in levels(), acts in acts()) {
        let mut game = play(&level);
        play_hint(&mut game);
        for (act, wait) in acts {
            if is_playing(&game) && !matches!(act, Act::Undo) {
                act.perform(&mut game);
                game.run(ms(wait));
            }
        }
        settle(&mut game);
        assert_view_matches_rules(&game);
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn any_cutting_of_time_gives_the_same_mechanics(frames in prop::collection::vec(500..200_000_u64, 1..12)) {
        let film = |frames: &[u64]| {
            let mut game = play(ALL_FIVE);
            make(&mut game, "1,1");
            run_cut(&mut game, ms(2500), frames);
            (game.app.take_sounds().collect::<Vec<_>>(), swap(&game).pieces_shown())
        };
        prop_assert_eq!(film(&frames), film(&[200_000]));
    }
}
