//! What a save proves by itself.

use crate::assets::Campaign;
use crate::rules::Mode;
use crate::save::{Contest, GameName, PlayerData, Progress, StackWay, SwapWay};

const CHAPTER: usize = 10;

fn in_either_game(player: &PlayerData, test: fn(&Progress) -> bool) -> bool {
    GameName::ALL.into_iter().any(|game| test(player.profile().progress(game)))
}

/// The stars of each written level, for each game.
fn journeys(player: &PlayerData) -> [Vec<u8>; 2] {
    [(GameName::Swap, Campaign::Swap), (GameName::Stack, Campaign::Stack)].map(|(game, levels)| {
        let journey = &player.profile().progress(game).journey;
        levels.names().iter().map(|name| journey.stars(name)).collect()
    })
}

fn has_record(player: &PlayerData, way: StackWay, modes: &[Mode]) -> bool {
    modes.iter().any(|&mode| player.profile().best_time(Contest::Stack(way, mode)).is_some())
}

fn has_won_in_the_workshop(player: &PlayerData, is_mine: bool) -> bool {
    let mut entries = player.library().iter().map(|(_, entry)| entry);
    entries.any(|entry| entry.is_mine == is_mine && entry.stars.iter().any(|&stars| stars > 0))
}

pub fn hard_trap(player: &PlayerData) -> bool {
    has_record(player, StackWay::Trap, &[Mode::Hard, Mode::Expert])
}

pub fn climb(player: &PlayerData) -> bool {
    has_record(player, StackWay::Climb, &[Mode::Normal])
}

pub fn perfect_chapter(player: &PlayerData) -> bool {
    journeys(player).iter().any(|stars| stars.chunks(CHAPTER).any(|it| it == [3; CHAPTER]))
}

pub fn last_level(player: &PlayerData) -> bool {
    journeys(player).iter().any(|stars| stars.last() > Some(&0))
}

pub fn puzzle_streak(player: &PlayerData) -> bool {
    in_either_game(player, |progress| progress.puzzles.best_streak() >= 8)
}

pub fn puzzle_rating(player: &PlayerData) -> bool {
    in_either_game(player, |progress| {
        progress.puzzles.ratings.history().any(|it| it.points() >= 1500 && !it.is_provisional())
    })
}

pub fn missed_puzzle(player: &PlayerData) -> bool {
    in_either_game(player, |progress| progress.puzzles.missed.has_solved_any())
}

pub fn perfect_day(player: &PlayerData) -> bool {
    let [swap, stack] = GameName::ALL.map(|game| &player.profile().progress(game).daily);
    swap.dates()
        .any(|date| [swap, stack].iter().all(|it| it.on(date).is_some_and(|it| it.stars == 3)))
}

pub fn daily_week(player: &PlayerData) -> bool {
    in_either_game(player, |Progress { daily, .. }| {
        daily.dates().any(|date| daily.streak(date) >= 7)
    })
}

pub fn every_way(player: &PlayerData) -> bool {
    let has_score = |way| {
        Mode::ALL
            .iter()
            .any(|&mode| player.profile().best_score(Contest::Swap(way, mode)).is_some())
    };
    SwapWay::ALL.into_iter().all(has_score)
        && StackWay::ALL.into_iter().all(|way| has_record(player, way, Mode::ALL))
}

pub fn own_level(player: &PlayerData) -> bool {
    has_won_in_the_workshop(player, true)
}

pub fn received_level(player: &PlayerData) -> bool {
    has_won_in_the_workshop(player, false)
}

pub fn first_stall(player: &PlayerData) -> bool {
    player.profile().market().open_stalls() > 0
}

pub fn whole_market(player: &PlayerData) -> bool {
    player.profile().market().is_complete()
}
