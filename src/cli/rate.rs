//! `tercet rate`.

use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use clap::Args;
use serde_json::json;

use super::output::{Progress, print};
use super::{Failure, Global, level};
use crate::rules::stack::{Bot, Level, Rater, Rating};

/// Games are shared out in batches of a fixed size, so the answer is the same on any number of cores.
const BATCH: u32 = 10;

#[derive(Args)]
pub struct Rate {
    /// Level files, share codes, or - for standard input
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// How many games each bot plays on each level, from its start
    #[arg(long, value_name = "N", default_value_t = 100, allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
}

/// The share of games won, from 0 to 1.
pub fn rate(rating: Rating) -> f64 {
    f64::from(rating.wins) / f64::from(rating.games.max(1))
}

impl Rate {
    pub fn run(self, global: &Global) -> Result<(), Failure> {
        let read = |path: &PathBuf| Ok(level::read_stack(path, "rate")?.level().clone());
        let levels = self.levels.iter().map(read).collect::<Result<Vec<_>, Failure>>()?;
        let rates = play(&levels, self.games);
        let rows = self.levels.iter().map(|path| path.to_string_lossy()).zip(rates);
        if global.json {
            let row = |(file, [casual, skilled]): (_, [f64; 2])| json!({ "file": file, "games": self.games, "casual": casual, "skilled": skilled });
            return print(json!({ "levels": rows.map(row).collect::<Vec<_>>() }));
        }
        print(format_args!("bots' wins in {} games\n casual  skilled  level", self.games))?;
        rows.into_iter().try_for_each(|(file, [casual, skilled])| {
            print(format_args!("{:6.1}%  {:6.1}%  {file}", 100.0 * casual, 100.0 * skilled))
        })
    }
}

/// The casual and the skilled bot's rates on each level, played on all cores.
fn play(levels: &[Level], games: u32) -> Vec<[f64; 2]> {
    let batches = games.div_ceil(BATCH) as usize;
    let wins: Vec<OnceLock<u32>> = vec![OnceLock::new(); levels.len() * 2 * batches];
    let (next, progress) = (AtomicUsize::new(0), Progress::new("rating", 1000 * wins.len() as u64));
    let work = || {
        loop {
            let task = next.fetch_add(1, Ordering::Relaxed);
            let Some(slot) = wins.get(task) else { return };
            let (level, bot, batch) =
                (task / batches / 2, task / batches % 2, (task % batches) as u32);
            let count = BATCH.min(games - batch * BATCH);
            let mut rater =
                Rater::new(&levels[level], [Bot::Casual, Bot::Skilled][bot], count, batch.into());
            slot.get_or_init(|| progress.run(&mut rater, None).map_or(0, |rating| rating.wins));
        }
    };
    thread::scope(|scope| {
        for _ in 1..thread::available_parallelism().map_or(1, usize::from) {
            // With fewer threads than cores it only takes longer.
            _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    let share = |wins: &[OnceLock<u32>]| {
        rate(Rating { games, wins: wins.iter().filter_map(OnceLock::get).sum() })
    };
    wins.chunks(2 * batches)
        .map(|level| [share(&level[..batches]), share(&level[batches..])])
        .collect()
}
