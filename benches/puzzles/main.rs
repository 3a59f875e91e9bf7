//! Makes puzzles at each rating on one thread, and prints how long that takes and how the bots fare.
//! It fails if a planner's win rate rises with the rating, or a hard puzzle is too easy for its bot.
//!
//!     cargo bench --no-default-features --bench puzzles -- [swap|stack|levels]... [--count N]

mod bots;
#[path = "../common/clock.rs"]
mod clock;
mod levels;
mod ratings;
#[path = "../common/timing.rs"]
mod timing;

use std::error::Error;
use std::num::NonZero;
use std::process::ExitCode;

use tercet::rules::puzzle::Maker;

type Outcome = Result<(), Box<dyn Error>>;

/// The makers and the scale were tuned on seeds below 100.
const FIRST_SEED: u64 = 1_000_000;

fn main() -> ExitCode {
    // `cargo test --all-targets` runs benchmarks too, unoptimised and without this flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return ExitCode::SUCCESS;
    }
    run().inspect_err(|error| eprintln!("error: {error}")).map_or(ExitCode::FAILURE, |()| 0.into())
}

fn run() -> Outcome {
    let (mut count, mut sections) = (None, Vec::new());
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    while let Some(argument) = arguments.next() {
        if argument == "--count" {
            count = Some(arguments.next().ok_or("--count needs a value")?.parse::<NonZero<u64>>()?);
        } else {
            sections.push(argument);
        }
    }
    if sections.is_empty() {
        sections.extend(["swap", "stack", "levels"].map(String::from));
    }
    let seeds = |usual| FIRST_SEED..FIRST_SEED + count.map_or(usual, NonZero::get);
    for section in sections {
        match section.as_str() {
            "swap" => ratings::report("Swap", Maker::swap, seeds(100))?,
            "stack" => ratings::report("Stack", Maker::stack, seeds(100))?,
            "levels" => levels::report(seeds(20))?,
            _ => return Err(format!("`{section}` is not one of swap, stack, levels").into()),
        }
        println!();
    }
    Ok(())
}
