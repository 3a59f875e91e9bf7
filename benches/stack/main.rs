//! Measures Stack's solver, dealer, bots and coach on one thread, and prints a plain report.
//!
//!     cargo bench --no-default-features --bench stack -- [SECTION]... [--count N] [--folder DIR]

mod beam;
#[path = "../common/clock.rs"]
mod clock;
mod coach;
mod dealing;
mod folder;
mod memory;
mod solver;
#[path = "../common/timing.rs"]
mod timing;
#[path = "../common/towers.rs"]
mod towers;

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

type Outcome = Result<(), Box<dyn Error>>;
type Section = fn(&Settings) -> Outcome;

const SECTIONS: [(&str, Section); 5] = [
    ("solver", solver::report),
    ("dealing", dealing::report_times),
    ("bots", dealing::report_bots),
    ("coach", coach::report),
    ("sweep", dealing::sweep),
];

#[derive(Default)]
struct Settings {
    /// How many deals a section takes, in place of its own number.
    count: Option<u64>,
    /// Level files for the solver, in place of its own shuffled towers.
    folder: Option<PathBuf>,
}

fn main() -> ExitCode {
    // `cargo test --all-targets` runs benchmarks too, unoptimised and without this flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return ExitCode::SUCCESS;
    }
    run().inspect_err(|error| eprintln!("error: {error}")).map_or(ExitCode::FAILURE, |()| 0.into())
}

fn run() -> Outcome {
    let mut settings = Settings::default();
    let mut chosen = Vec::new();
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    while let Some(argument) = arguments.next() {
        let mut value = || arguments.next().ok_or(format!("{argument} needs a value"));
        match argument.as_str() {
            "--count" => settings.count = Some(value()?.parse::<std::num::NonZero<u64>>()?.get()),
            "--folder" => settings.folder = Some(value()?.into()),
            name => chosen.push(section(name)?),
        }
    }
    if chosen.is_empty() {
        chosen.extend(SECTIONS.map(|(_, report)| report));
    }
    chosen.iter().try_for_each(|report| report(&settings).inspect(|()| println!()))
}

fn section(wanted: &str) -> Result<Section, String> {
    let found = SECTIONS.iter().find(|(name, _)| *name == wanted);
    let names = SECTIONS.map(|(name, _)| name).join(", ");
    found.map(|&(_, report)| report).ok_or(format!("`{wanted}` is not one of {names}"))
}
