//! The star marks of Timed and Moves. `benches/coach` measures them in full.

use tercet::rules::daily;
use tercet::rules::swap::{Bot, Options, Swap, Way};
use tercet::rules::{Game, Mode, Record};

use crate::daily_dates::date;
use crate::swap_support::*;

fn marks(change: impl FnOnce(&mut Options)) -> Option<[u64; 3]> {
    options(change).deal().expect("options in range").star_scores()
}

#[test]
fn three_stars_are_rare_for_the_casual_bot_and_usual_for_the_skilled() {
    let percent = |bot: Bot, games: u64| {
        let is_top = |&seed: &u64| {
            let mode = [Mode::Normal, Mode::Hard, Mode::Expert][seed as usize % 3];
            let level =
                options(|o| (o.seed, o.mode, o.way) = (seed, mode, Way::MOVES)).deal().unwrap();
            bot.play_as_written(&level, seed).score >= level.star_scores().unwrap()[2]
        };
        100 * (0..games).filter(is_top).count() as u64 / games
    };
    let (casual, skilled) = (percent(Bot::Casual, 150), percent(Bot::Skilled, 18));
    assert!((10..=25).contains(&casual) && skilled > 50, "{casual}% and {skilled}%");
}

#[test]
fn a_new_deal_writes_its_marks() {
    let game = Game::<Swap>::new(options(|o| o.way = Way::MOVES).deal().unwrap());
    assert!(written(&game).contains("stars = [610, 850, 1160]"), "{}", written(&game));
    assert_eq!([marks(|_| {}), marks(|o| o.way = Way::Zen)], [Some([560, 1450, 2650]), None]);
}

#[test]
fn the_marks_of_any_custom_game_can_be_read_back() {
    let ways = [Way::Timed { seconds: 1 }, Way::Timed { seconds: 86_400 }, Way::Moves { limit: 1 }];
    for way in ways.into_iter().chain([Way::Moves { limit: 200_000 }]) {
        for (kinds, side) in (3..=8).flat_map(|kinds| [3, 5, 13, 16].map(|side| (kinds, side))) {
            let options =
                options(|o| (o.way, o.kinds, o.rows, o.columns) = (way, Some(kinds), side, side));
            let game = Game::<Swap>::new(options.deal().unwrap());
            assert_eq!(read(written(&game)), game);
        }
    }
}

#[test]
fn a_game_that_the_last_release_stored_keeps_its_stars() {
    let stored = include_bytes!("replays/swap-dealt-by-0.1.0.toml");
    let Ok(Record::Swap(game)) = Record::read(stored) else { panic!("not a game of Swap") };
    assert_eq!((game.position().score(), game.position().stars()), (716, 3));
    assert_eq!(game.level().star_scores(), Some([161, 321, 561]));
}

#[test]
fn dailies_take_the_new_marks_only_from_the_second_generator_and_those_never_change() {
    let marks = |day| daily::swap(day).deal().unwrap().star_scores().unwrap();
    assert_eq!(["2027-03-31", "2027-04-01"].map(|day| daily::generator(date(day))), [1, 2]);
    assert_eq!(marks(date("2027-03-30")), [161, 321, 561]);
    let week = (0..7).map(|days| marks(date("2027-04-05").add_days(days).unwrap()));
    let pinned = [
        [800, 1120, 1560],
        [610, 850, 1160],
        [460, 650, 910],
        [320, 450, 610],
        [410, 570, 750],
        [290, 410, 530],
        [1060, 1470, 1940],
    ];
    assert_eq!(week.collect::<Vec<_>>(), pinned);
}
