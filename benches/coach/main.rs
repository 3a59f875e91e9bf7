//! Measures the review of both games and Swap's star marks on one thread, and prints plain tables.
//!
//!     cargo bench --no-default-features --bench coach -- [stack|swap|stars|rates]... [--count N]

#[path = "../common/clock.rs"]
mod clock;
mod stack;
mod stars;
mod swap;
mod tally;
#[path = "../common/timing.rs"]
mod timing;

use std::error::Error;
use std::num::NonZero;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;
/// It is given how many games to play of each kind.
type Section = fn(u64) -> Outcome;

const SECTIONS: [(&str, Section, u64); 4] = [
    ("stack", stack::report, 40),
    ("swap", swap::report, 60),
    ("stars", stars::report, 200),
    ("rates", stars::report_rates, 1000),
];

fn main() -> Outcome {
    // `cargo test --all-targets` runs benchmarks too, unoptimised and without this flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let (mut chosen, mut count) = (Vec::new(), None);
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    while let Some(argument) = arguments.next() {
        match SECTIONS.into_iter().find(|(name, ..)| *name == argument) {
            Some(section) => chosen.push(section),
            None if argument == "--count" => {
                count = Some(arguments.next().unwrap_or_default().parse::<NonZero<u64>>()?.get());
            }
            None => return Err(format!("`{argument}` is no section of this benchmark").into()),
        }
    }
    for (_, report, games) in if chosen.is_empty() { SECTIONS.to_vec() } else { chosen } {
        report(count.unwrap_or(games))?;
        println!();
    }
    Ok(())
}
