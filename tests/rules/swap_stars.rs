//! The star marks of Timed and Moves, held against the bots.

use tercet::rules::Rules;
use tercet::rules::swap::{Bot, Swap, Way};

use crate::swap_support::*;

/// A move every 1.2 seconds of the standard minute.
const TIMED_MOVES: u64 = 50;

/// The median score, and the percentage of games that earn three stars.
fn measure(bot: Bot, way: Way, kinds: u32, games: u64) -> (u64, u64) {
    let (mut scores, mut three_stars) = (Vec::new(), 0);
    for seed in 0..games {
        let options = options(|o| (o.seed, o.way, o.kinds) = (seed, way, Some(kinds)));
        let mut position = Swap::start(&options.deal().expect("options in range"));
        for number in 0..TIMED_MOVES {
            let Some(played) = bot.choose(&position, seed * TIMED_MOVES + number) else { break };
            position.apply(played).expect("a legal move");
        }
        scores.push(position.score());
        three_stars += u64::from(position.stars() == 3);
    }
    scores.sort_unstable();
    (scores[scores.len() / 2], 100 * three_stars / games)
}

#[test]
fn the_third_star_is_within_the_skilled_bots_reach_in_every_mode() {
    for (way, kinds) in
        [Way::TIMED, Way::MOVES].into_iter().flat_map(|way| (4..=8).map(move |k| (way, k)))
    {
        let (_, percent) = measure(Bot::Skilled, way, kinds, 12);
        assert!(percent >= 25, "{way:?} with {kinds} kinds: {percent}%");
    }
}

#[test]
#[ignore = "prints the table in docs/swap.md"]
fn third_stars_over_many_seeds() {
    for kinds in 4..=8 {
        let cells = [Way::TIMED, Way::MOVES].map(|way| {
            let figures = [Bot::Casual, Bot::Skilled].map(|bot| measure(bot, way, kinds, 300));
            figures.map(|(median, percent)| format!("{median} ({percent}%)")).join(" | ")
        });
        println!("| {kinds} | {} |", cells.join(" | "));
    }
}
