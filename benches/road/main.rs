//! Makes levels of each game's endless road on one thread, replays their proofs, and rates them with
//! games other than those that tuned them. It fails if a level has no proof, if fewer than 95% are
//! in band, or if the 99th percentile is over two seconds.
//!
//!     cargo bench --no-default-features --bench road -- [swap|stack]... [--count N] [--from N]

#[path = "../common/clock.rs"]
mod clock;

use std::error::Error;
use std::num::NonZero;
use std::ops::Range;
use std::process::ExitCode;

use clock::Stopwatch;
use tercet::rules::road::{self, Maker};
use tercet::rules::{Game, Job, Record, Status, stack, swap};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// The generators were tuned on levels below this.
const FIRST: u32 = 10_001;
const SWAP_GAMES: u64 = 400;
const STACK_GAMES: u32 = 1000;
/// No game that tunes a level has a seed of 64 bits.
const OTHER_GAMES: u64 = 1 << 63;

fn main() -> ExitCode {
    // `cargo test --all-targets` runs benchmarks too, unoptimised and without this flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return ExitCode::SUCCESS;
    }
    run().inspect_err(|error| eprintln!("error: {error}")).map_or(ExitCode::FAILURE, |()| 0.into())
}

fn run() -> Outcome {
    let (mut count, mut first, mut games) = (1000, FIRST, Vec::new());
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    while let Some(argument) = arguments.next() {
        let mut value = || -> Outcome<u32> {
            let text = arguments.next().ok_or(format!("{argument} needs a value"))?;
            Ok(text.parse::<NonZero<u32>>()?.get().min(road::LAST))
        };
        match argument.as_str() {
            "--count" => count = value()?,
            "--from" => first = value()?,
            "swap" | "stack" => games.push(argument),
            _ => return Err(format!("`{argument}` is not one of swap, stack").into()),
        }
    }
    let makers = [("swap", Maker::swap as fn(u32) -> Maker), ("stack", Maker::stack)];
    let wanted =
        makers.iter().filter(|(name, _)| games.is_empty() || games.contains(&name.to_string()));
    let outcomes =
        Vec::from_iter(wanted.map(|&(name, make)| sweep(name, make, first..first + count)));
    outcomes.into_iter().collect()
}

fn sweep(name: &str, make: fn(u32) -> Maker, numbers: Range<u32>) -> Outcome {
    let (mut times, mut in_band) = (Vec::new(), [0; 2]);
    for number in numbers.clone() {
        let watch = Stopwatch::start();
        let level = make(number).finish();
        times.push(watch.ms());
        let record = Record::read(level.record.to_toml().as_bytes())?;
        let rates = rates(&record).map_err(|error| format!("{name} {number}: {error}"))?;
        for (count, rate) in in_band.iter_mut().zip(rates) {
            *count += usize::from(level.band.contains(&rate));
        }
    }
    times.sort_by(f64::total_cmp);
    let count = times.len();
    let [median, p99, most] = [50, 99, 100].map(|part| times[(count * part).div_ceil(100) - 1]);
    println!("{name}: levels {} to {}, all proved", numbers.start, numbers.end - 1);
    println!("  in band: {} first tries and {} retries of {count}", in_band[0], in_band[1]);
    println!("  ms of processor time: median {median:.0}, p99 {p99:.0}, most {most:.0}");
    match in_band.iter().all(|&within| 100 * within >= 95 * count) {
        true if p99 <= 2000.0 => Ok(()),
        true => Err(format!("{name} is too slow").into()),
        false => Err(format!("too few levels of {name} are in band").into()),
    }
}

/// The casual bot's wins in a thousand first tries and in a thousand retries, once the level's
/// solution has been seen to win. A retry of Stack is the same deal.
fn rates(record: &Record) -> Outcome<[u16; 2]> {
    let (status, rates) = match record {
        Record::Swap(game) => {
            let level = game.level();
            let line = level.solution().ok_or("it has no solution")?.iter().copied();
            let rates = [swap::Bot::play_as_written, swap::Bot::play].map(|play| {
                let games =
                    (0..SWAP_GAMES).map(|it| play(swap::Bot::Casual, level, OTHER_GAMES + it));
                (1000 * games.filter(|game| game.won).count() as u64 / SWAP_GAMES) as u16
            });
            (Game::<swap::Swap>::replay(level.clone(), line)?.status(), rates)
        }
        Record::Stack(game) => {
            let level = game.level();
            let line = level.solution().ok_or("it has no solution")?.iter().copied();
            let mut rater = stack::Rater::new(level, stack::Bot::Casual, STACK_GAMES, OTHER_GAMES);
            let game = Game::<stack::Stack>::replay(level.clone(), line.map(stack::Move::Pick))?;
            (game.status(), [rater.finish().per_mille(); 2])
        }
        _ => {
            return Err("it is of another game".into());
        }
    };
    if status == Status::Won { Ok(rates) } else { Err("its solution does not win".into()) }
}
