//! How long deals take, how hard they are, and whether they all win.

use tercet::rules::stack::{Bot, Dealer, Job, Move, Options, Rater, Stack};
use tercet::rules::{Game, Mode, Status};

use crate::timing::{Samples, Timings};
use crate::{Outcome, Settings};

/// Every standard game, by name.
pub fn standard_games(seed: u64) -> Vec<(String, Options)> {
    let game = |mode: Mode, trap| {
        let mut options = Options::default();
        (options.mode, options.seed, options.trap) = (mode, seed, trap);
        (format!("{mode}{}", if trap { " trap" } else { "" }), options)
    };
    let plain = Mode::ALL.iter().map(|&mode| game(mode, false));
    let traps = [Mode::Normal, Mode::Hard].map(|mode| game(mode, true));
    let climb = (1..).map(|stage| format!("climb {stage}")).zip(Options::climb(seed));
    plain.chain(traps).chain(climb).collect()
}

fn seeded(options: &Options, count: u64) -> impl Iterator<Item = Options> {
    (0..count).map(|seed| {
        let mut options = options.clone();
        options.seed = seed;
        options
    })
}

pub fn report_times(settings: &Settings) -> Outcome {
    let count = settings.count.unwrap_or(200);
    println!("Dealing: {count} deals each (target: expert under 300 ms)");
    println!("game         {}  in band", Timings::HEADING);
    for (name, options) in standard_games(0) {
        let (mut timings, mut in_band) = (Timings::default(), 0);
        for options in seeded(&options, count) {
            in_band += u32::from(timings.run(&mut Dealer::new(&options)?).in_band);
        }
        println!("{name:12} {} {in_band:8}", timings.row());
    }
    Ok(())
}

/// Reports win rates. The bots use fresh seeds, so these are not the games that chose the deals.
pub fn report_bots(settings: &Settings) -> Outcome {
    let count = settings.count.unwrap_or(200);
    println!("Bots: {count} deals each; 1,000 casual and 5 skilled games a deal");
    println!("game          casual  lowest  highest        band  in band  skilled  target");
    for (name, options) in standard_games(0) {
        let (mut rates, mut in_band, mut casual_wins, mut skilled_wins) =
            (Samples::default(), 0, 0, 0);
        for options in seeded(&options, count) {
            let level = Dealer::new(&options)?.finish().level;
            let casual = Rater::new(&level, Bot::Casual, 1000, !options.seed).finish();
            rates.add(f64::from(casual.per_mille()) / 10.0);
            in_band += u32::from(options.band().contains(&casual.per_mille()));
            casual_wins += casual.wins;
            skilled_wins += Rater::new(&level, Bot::Skilled, 5, !options.seed).finish().wins;
        }
        let percent = |wins: u32, games: u64| 100.0 * f64::from(wins) / (games * count) as f64;
        let (casual, skilled) = (percent(casual_wins, 1000), percent(skilled_wins, 5));
        let (lowest, highest) = (rates.percentile(0), rates.percentile(100));
        let band = format!("{}-{}%", options.band().start() / 10, options.band().end() / 10);
        let target = if options.trap || options.mode == Mode::Expert { 20 } else { 50 };
        print!("{name:12} {casual:6.1}% {lowest:6.1}% {highest:7.1}% {band:>11} {in_band:8}");
        println!(" {skilled:7.1}% {target:6}%");
    }
    Ok(())
}

/// Replays each deal's solution through the real rules.
pub fn sweep(settings: &Settings) -> Outcome {
    let count = settings.count.unwrap_or(10_000);
    let mut in_band = 0;
    for (name, options) in (0..).flat_map(standard_games).take(count as usize) {
        let deal = Dealer::new(&options)?.finish();
        let picks = deal.level.solution().unwrap_or_default().iter().copied().map(Move::Pick);
        let status = Game::<Stack>::replay(deal.level.clone(), picks).map(|game| game.status());
        if status != Ok(Status::Won) {
            return Err(format!("{name}, seed {}: {status:?}", options.seed).into());
        }
        in_band += u32::from(deal.in_band);
    }
    println!("Sweep: all {count} solutions won, and {in_band} deals were in their bands");
    Ok(())
}
