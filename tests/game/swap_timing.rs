//! Swaps made while a cascade is on screen, and the view's agreement with the rules however time
//! and input fall.

use std::time::Duration;

use glam::{UVec2, Vec2, vec2};
use proptest::prelude::*;
use tercet::assets::Sfx;
use tercet::platform::native::Headless;
use tercet::rules::swap::{Options, Way};
use tercet::save::GameName;
use tercet::screen::Route;

use crate::support::{Player, SPECIALS, TWO_SIDES, launch, ms, play, seeded};
use crate::swap_screen::{assert_view_matches_rules, at, make, played, settle, swap};

#[test]
fn a_swap_among_resting_pieces_starts_while_others_fall() {
    let mut game = play(TWO_SIDES);
    make(&mut game, "4,0-4,1");
    game.run(ms(350));
    make(&mut game, "7,5-7,6");
    assert_eq!(played(&game), ["4,0-4,1", "7,5-7,6"]);
    game.run(ms(100));
    let between =
        |(place, _): &(Vec2, _)| place.x > at(&game, 7, 5).x && place.x < at(&game, 7, 6).x;
    assert_eq!(swap(&game).pieces_shown().iter().filter(|piece| between(piece)).count(), 2);
    settle(&mut game);
    assert_view_matches_rules(&game);
}

/// 4,0-4,1 clears down the left edge. 6,2-6,1 makes a run too, two cells below where that slides.
const BESIDE_A_FALL: &str =
    "format = 1\ngame = 'swap'\nkinds = 8\nduration = 10\nrefill = [1, 2, 3, 1, 2, 3]\nboard = '''
5 6 7 8
7 8 5 6
1 6 7 8
1 8 5 6
3 1 7 8
4 6 5 6
4 8 6 8
6 6 5 4'''";

#[test]
fn a_swap_within_reach_of_a_fall_is_held_and_then_played() {
    let mut game = play(BESIDE_A_FALL);
    make(&mut game, "4,0-4,1");
    game.run(ms(50));
    make(&mut game, "6,2-6,1");
    assert_eq!(played(&game), ["4,0-4,1"]);
    settle(&mut game);
    assert_eq!(played(&game), ["4,0-4,1", "6,2-6,1"]);
    assert_view_matches_rules(&game);
}

#[test]
fn a_held_swap_is_refused_if_its_pieces_part_or_go() {
    // The first pair parts, as only one of them falls. One of the second is cleared.
    for doomed in ["1,0-1,1", "2,0-2,1"] {
        let mut game = play(TWO_SIDES);
        make(&mut game, "4,0-4,1");
        game.run(ms(50));
        make(&mut game, doomed);
        game.run(ms(100));
        assert!(
            !game.heard().contains(&Sfx::Refuse),
            "{doomed} is refused only once that can be seen"
        );
        settle(&mut game);
        assert!(game.heard().contains(&Sfx::Refuse), "{doomed}");
        assert_eq!(played(&game), ["4,0-4,1"]);
        assert_view_matches_rules(&game);
    }
}

#[test]
fn a_swap_still_held_when_time_is_up_is_dropped() {
    let mut game = play(BESIDE_A_FALL);
    game.run(swap(&game).time_left().unwrap() - ms(100));
    make(&mut game, "4,0-4,1");
    make(&mut game, "6,2-6,1");
    game.run(ms(1000));
    assert_eq!(played(&game), ["4,0-4,1", "time-up"]);
}

/// Lets `time` pass in frames of these lengths, over and over.
pub fn run_cut(game: &mut Headless, mut time: Duration, frames: &[u64]) {
    for &frame in frames.iter().cycle() {
        let frame = time.min(Duration::from_micros(frame));
        game.app.update(frame);
        time -= frame;
        if time.is_zero() {
            return;
        }
    }
}

#[derive(Clone, Debug)]
pub enum Act {
    Hint,
    Drag(u8, u8, Vec2),
    Click(u8, u8),
    Undo,
    Resize(UVec2),
}

impl Act {
    pub fn perform(self, game: &mut Headless) {
        let level = swap(game).game().level();
        let place = |row: u8, column: u8| at(game, row % level.rows(), column % level.columns());
        match self {
            Self::Hint => {
                if let Some(hint) = swap(game).game().position().hint() {
                    make(game, &hint.to_string());
                }
            }
            Self::Drag(row, column, way) => {
                game.drag(place(row, column), place(row, column) + way * 40.0 + vec2(1.0, 2.0))
            }
            Self::Click(row, column) => game.click(place(row, column)),
            Self::Undo => game.press("Undo"),
            Self::Resize(size) => game.app.resize(size, 1.0),
        }
    }
}

pub fn acts() -> impl Strategy<Value = Vec<(Act, u64)>> {
    let way = prop::sample::select(vec![Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]);
    let act = prop_oneof![
        5 => Just(Act::Hint),
        6 => (0..9_u8, 0..9_u8, way).prop_map(|(row, column, way)| Act::Drag(row, column, way)),
        3 => (0..9_u8, 0..9_u8).prop_map(|(row, column)| Act::Click(row, column)),
        1 => Just(Act::Undo),
        1 => (0..800_u32, 0..800_u32).prop_map(|size| Act::Resize(size.into())),
    ];
    prop::collection::vec((act, 0..400_u64), 60)
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn any_cutting_of_time_gives_the_same_sounds_and_picture(frames in prop::collection::vec(500..200_000_u64, 1..12)) {
        let film = |frames: &[u64]| {
            let mut game = play(SPECIALS);
            for (wanted, wait) in [("3,4-2,4", 130), ("1,3-1,2", 20), ("7,2-7,3", 700), ("0,0-0,1", 90), ("8,6-8,5", 9000)] {
                make(&mut game, wanted);
                run_cut(&mut game, ms(wait), frames);
            }
            (played(&game), game.app.take_sounds().collect::<Vec<_>>(), game.app.draw_unfolded().instances().to_vec())
        };
        let (cut, whole) = (film(&frames), film(&[u64::MAX]));
        prop_assert!(whole.0.len() >= 2);
        prop_assert_eq!(cut, whole);
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn after_random_input_the_sprites_match_the_board(
        acts in acts(), seed in 0..1000_u64, rows in 3..10_u32, columns in 3..10_u32, kinds in 3..7_u32, free_moves: bool, holes: bool,
    ) {
        let mut options = Options::default();
        (options.seed, options.rows, options.columns, options.kinds) = (seed, rows, columns, Some(kinds));
        (options.way, options.free_moves) = (Way::Zen, free_moves);
        let holed = format!("format = 1\ngame = 'swap'\nseed = {seed}\nkinds = {kinds}\nboard = '''\n# ? ? ? #\n? ? ? ? ?\n? ? # ? ?\n? * ? @ ?\n# ? ? ? ?'''");
        let mut game = if holes { play(&holed) } else { launch(Route::deal(GameName::Swap, options.into())) };
        for (act, wait) in acts {
            act.perform(&mut game);
            game.run(ms(wait));
        }
        settle(&mut game);
        prop_assert!(!played(&game).is_empty());
        assert_view_matches_rules(&game);
    }
}
