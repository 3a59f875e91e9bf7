//! Times, errors and win rates for one game's puzzles, by the rating asked for.

use std::ops::Range;

use tercet::rules::puzzle::{Maker, Rating};

use crate::timing::{Samples, Timings};
use crate::{Outcome, bots};

const RATINGS: [i32; 6] = [600, 1_000, 1_400, 1_800, 2_200, 2_600];
/// From which rating on a bot may win how much of a puzzle, in percent.
const PROMISES: [(usize, u16, f64); 2] = [(bots::CASUAL, 1_500, 5.0), (bots::SKILLED, 2_200, 30.0)];

pub fn report(game: &str, maker: fn(Rating, u64) -> Maker, seeds: Range<u64>) -> Outcome {
    println!("{game}: {} puzzles at each rating; wins in %", seeds.end - seeds.start);
    println!("rating{}  off p50  off p99{}", Timings::HEADING, bots::heading());
    let (names, mut faults) = (bots::names(), Vec::new());
    let mut easier = vec![100.0; names.len()];
    for wanted in RATINGS.map(Rating::nearest) {
        let (mut timings, mut misses, mut all) = (Timings::default(), Samples::default(), vec![]);
        for seed in seeds.clone() {
            let puzzle = timings.run(&mut maker(wanted, seed));
            misses.add(puzzle.rating.get().abs_diff(wanted.get()).into());
            let rates = bots::win_rates(&puzzle.record, seed);
            for (bot, from, most) in PROMISES {
                if puzzle.rating.max(wanted).get() >= from && rates[bot] > most {
                    let (name, rate) = (&names[bot], rates[bot]);
                    faults.push(format!("{name} wins {rate}% at {wanted} with seed {seed}"));
                }
            }
            all.push(rates);
        }
        let (means, [usual, far]) = (bots::means(&all), [50, 99].map(|at| misses.percentile(at)));
        println!("{wanted:>6}{} {usual:8} {far:8}{}", timings.row(), bots::row(&means));
        // Where a planner wins next to nothing, one lucky puzzle is no trend.
        let one_puzzle = 100.0 / all.len() as f64;
        let risen =
            (bots::FIRST_PLANNER..names.len()).filter(|&bot| means[bot] > easier[bot] + one_puzzle);
        faults.extend(risen.map(|bot| format!("{} wins more at {wanted}", names[bot])));
        easier = means;
    }
    if faults.is_empty() { Ok(()) } else { Err(faults.join("; ").into()) }
}
