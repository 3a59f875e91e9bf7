//! How often each way of playing earns Swap's stars, and the rates that the marks are made from.

use tercet::rules::daily::{self, Date};
use tercet::rules::swap::{Bot, Event, Move, Options, Swap, Way};
use tercet::rules::{Mode, Rules};

use crate::Outcome;
use crate::timing::Samples;

/// A move every 1.2 seconds of the standard minute.
const TIMED_MOVES: u64 = 50;

/// With no bot, it always takes the smallest match.
fn play(options: &Options, bot: Option<Bot>, seed: u64) -> Outcome<Swap> {
    let mut options = options.clone();
    options.seed = seed;
    let mut position = Swap::start(&options.deal()?);
    for number in 0..TIMED_MOVES {
        let chosen = bot.map(|bot| bot.choose(&position, seed * TIMED_MOVES + number));
        let Some(next) = chosen.unwrap_or_else(|| smallest_match(&position)) else { break };
        position.apply(next)?;
    }
    Ok(position)
}

fn smallest_match(position: &Swap) -> Option<Move> {
    position.legal_moves().into_iter().min_by_key(|&next| {
        let events = position.clone().apply(next).unwrap_or_default();
        let first_round =
            events.iter().take_while(|it| !matches!(it, Event::Round { number: 2, .. }));
        first_round.map(Event::points).sum::<u64>()
    })
}

pub fn report(count: u64) -> Outcome {
    let mut games = Vec::new();
    for (name, way) in [("Timed", Way::TIMED), ("Moves", Way::MOVES)] {
        for &mode in Mode::ALL {
            let mut options = Options::default();
            (options.mode, options.way) = (mode, way);
            games.push((format!("{name}, {mode}"), options));
        }
    }
    let monday: Date = "2030-01-07".parse()?;
    let week = (0..7).filter_map(|days| monday.add_days(days));
    games.extend(week.map(|date| (format!("daily, {:?}", date.weekday()), daily::swap(date))));

    println!("Stars: percent of {count} games with at least one, two and three");
    println!("game              marks                   smallest match      casual      skilled");
    for (name, options) in games {
        let marks = options.deal()?.star_scores().unwrap_or_default();
        print!("{name:17} {:24}", format!("{marks:?}"));
        for bot in [None, Some(Bot::Casual), Some(Bot::Skilled)] {
            // Other seeds than those that the rates were measured on.
            let stars = (0..count).map(|seed| Ok(play(&options, bot, 1_000_000 + seed)?.stars()));
            let stars: Vec<_> = stars.collect::<Outcome<_>>()?;
            for least in 1..=3 {
                print!(
                    "{:4}",
                    100 * stars.iter().filter(|&&it| it >= least).count() as u64 / count
                );
            }
            print!(" ");
        }
        println!();
    }
    Ok(())
}

/// Prints the table `RATES` of `src/rules/swap/stars.rs`.
pub fn report_rates(count: u64) -> Outcome {
    println!(
        "Rates: the casual bot's mean score in 20 moves, and the score that one game in six beats"
    );
    for kinds in 3..=8 {
        let mut row = Vec::new();
        for (rows, columns) in [(4, 4), (7, 7), (9, 7), (9, 9), (12, 12), (16, 16)] {
            let mut options = Options::default();
            (options.kinds, options.rows, options.columns) = (Some(kinds), rows, columns);
            options.way = Way::MOVES;
            // Few kinds and large boards cascade for long.
            let games = if rows >= 12 || kinds == 3 { count.div_ceil(5) } else { count };
            let (mut scores, mut sum) = (Samples::default(), 0);
            for seed in 0..games {
                let score = play(&options, Some(Bot::Casual), seed)?.score();
                scores.add(score as f64);
                sum += score;
            }
            row.push((sum / games, scores.percentile(83) as u64));
        }
        println!("    {row:?},");
    }
    Ok(())
}
