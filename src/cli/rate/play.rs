//! Has the bots play, on all cores.

use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use crate::cli::output::Progress;
use crate::rules::{Record, stack, swap};

pub const BOTS: [&str; 2] = ["casual", "skilled"];

/// Games are shared out in batches of a fixed size, so the answer is the same on any number of cores.
const BATCH: u32 = 10;
/// How far a batch moves the bar, which is as far as [`Progress::run`] does.
const BATCH_LENGTH: u64 = 1000;

/// How one bot fared on one level.
pub struct Results {
    pub wins: u32,
    pub swap: Option<swap::Rating>,
}

#[derive(Clone)]
struct Batch {
    wins: u32,
    /// Swap's only.
    outcomes: Vec<swap::Outcome>,
}

/// The results of [`BOTS`] on each level.
pub fn all(levels: &[Record], games: u32, other_seeds: bool) -> Vec<[Results; 2]> {
    let batches = games.div_ceil(BATCH) as usize;
    let done = vec![OnceLock::new(); levels.len() * BOTS.len() * batches];
    let progress = Progress::new("rating", BATCH_LENGTH * done.len() as u64);
    let next = AtomicUsize::new(0);
    let work = || {
        loop {
            let task = next.fetch_add(1, Ordering::Relaxed);
            let Some(slot) = done.get(task) else { return };
            let (level, bot) = (task / batches / BOTS.len(), task / batches % BOTS.len());
            let first = (task % batches) as u32 * BATCH;
            slot.get_or_init(|| {
                play(&levels[level], bot, first..games.min(first + BATCH), other_seeds, &progress)
            });
        }
    };
    thread::scope(|scope| {
        for _ in 1..thread::available_parallelism().map_or(1, usize::from) {
            // With fewer threads than cores it only takes longer.
            _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    let both = |level: &[_]| [sum(&level[..batches]), sum(&level[batches..])];
    done.chunks(BOTS.len() * batches).map(both).collect()
}

fn play(
    record: &Record,
    bot: usize,
    games: Range<u32>,
    other_seeds: bool,
    progress: &Progress,
) -> Batch {
    let count = games.end - games.start;
    match record {
        Record::Swap(game) => {
            let bot = [swap::Bot::Casual, swap::Bot::Skilled][bot];
            let play = if other_seeds { swap::Bot::play } else { swap::Bot::play_as_written };
            let outcomes = games.map(|number| play(bot, game.level(), number.into()));
            let outcomes: Vec<_> =
                outcomes.inspect(|_| progress.advance(BATCH_LENGTH / u64::from(count))).collect();
            Batch { wins: outcomes.iter().map(|outcome| u32::from(outcome.won)).sum(), outcomes }
        }
        Record::Stack(game) => {
            let bot = [stack::Bot::Casual, stack::Bot::Skilled][bot];
            let mut rater =
                stack::Rater::new(game.level(), bot, count, (games.start / BATCH).into());
            let wins = progress.run(&mut rater, None).map_or(0, |rating| rating.wins);
            Batch { wins, outcomes: Vec::new() }
        }
    }
}

fn sum(batches: &[OnceLock<Batch>]) -> Results {
    let batches = batches.iter().filter_map(OnceLock::get);
    let rating = swap::Rating::of(batches.clone().flat_map(|batch| &batch.outcomes).copied());
    Results {
        wins: batches.map(|batch| batch.wins).sum(),
        swap: (rating.games() > 0).then_some(rating),
    }
}
