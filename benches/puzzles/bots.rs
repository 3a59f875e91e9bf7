//! Has every bot play a level.

use tercet::rules::ladder::{Ladder, Planner};
use tercet::rules::{Job, Record, stack, swap};

const CASUAL_GAMES: u32 = 200;
const SKILLED_GAMES: u32 = 20;
const PLANNER_GAMES: u32 = 10;
/// The maker has the bots play games from number 0, so these are others.
const FIRST_GAME: u64 = 1_000;

pub const CASUAL: usize = 0;
pub const SKILLED: usize = 1;
pub const FIRST_PLANNER: usize = 2;

/// In the order of [`win_rates`].
pub fn names() -> Vec<String> {
    let planners = Planner::ALL.iter().map(|planner| format!("plan {}", planner.lookahead()));
    ["casual", "skilled"].map(String::from).into_iter().chain(planners).collect()
}

/// Each bot's wins, in percent.
pub fn win_rates(level: &Record, seed: u64) -> Vec<f64> {
    let percent = |wins: u32, games: u32| 100.0 * f64::from(wins) / f64::from(games);
    let old = [
        (swap::Bot::Casual, stack::Bot::Casual, CASUAL_GAMES),
        (swap::Bot::Skilled, stack::Bot::Skilled, SKILLED_GAMES),
    ];
    let old = old.map(|(of_swap, of_stack, games)| match level {
        Record::Swap(game) => {
            let play = |number| of_swap.play_as_written(game.level(), FIRST_GAME + number);
            percent(swap::Rating::of((0..games.into()).map(play)).wins(), games)
        }
        Record::Stack(game) => {
            percent(stack::Rater::new(game.level(), of_stack, games, seed).finish().wins, games)
        }
        _ => f64::NAN,
    });
    let standings = Ladder::new(level, PLANNER_GAMES, seed).finish();
    let planners = Planner::ALL.iter().map(|&it| percent(standings.wins(it), PLANNER_GAMES));
    old.into_iter().chain(planners).collect()
}

/// Each bot's mean over some levels.
pub fn means(levels: &[Vec<f64>]) -> Vec<f64> {
    let mean = |bot| levels.iter().map(|rates| rates[bot]).sum::<f64>() / levels.len() as f64;
    (0..names().len()).map(mean).collect()
}

pub fn heading() -> String {
    names().iter().map(|name| format!("{name:>8}")).collect()
}

pub fn row(rates: &[f64]) -> String {
    rates.iter().map(|rate| format!("{rate:8.1}")).collect()
}
