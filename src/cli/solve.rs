//! `tercet solve`.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use serde_json::json;

use super::output::{Progress, print, spaced};
use super::{Failure, Global, level};
use crate::rules::{Record, stack, swap};

#[derive(Args)]
pub struct Solve {
    /// A level file, a share code, or - for standard input
    level: PathBuf,
    /// Answer "unknown" after this long
    #[arg(long, value_name = "N", default_value_t = 10_000, allow_negative_numbers = true)]
    budget_ms: u64,
}

enum Answer {
    /// The moves as a level file spells them, so that they can be pasted into one.
    Winnable(Vec<String>),
    Unwinnable,
    Unknown,
}

impl Answer {
    fn winnable(line: &[impl ToString]) -> Self {
        Self::Winnable(line.iter().map(ToString::to_string).collect())
    }
}

impl Solve {
    pub fn run(self, global: &Global) -> Result<(), Failure> {
        let record = level::read_winnable(&self.level, "solve")?;
        let progress = Progress::new("solving", 1000);
        let (answer, nodes) = search(&record, &progress, Duration::from_millis(self.budget_ms));
        let ms = progress.elapsed().as_millis() as u64;
        drop(progress);

        let (verdict, moves) = match answer {
            Answer::Winnable(moves) => ("winnable", moves),
            Answer::Unwinnable => ("unwinnable", Vec::new()),
            Answer::Unknown => ("unknown", Vec::new()),
        };
        if global.json {
            return print(json!({ "verdict": verdict, "moves": moves, "nodes": nodes, "ms": ms }));
        }
        print(format_args!("{verdict} ({nodes} positions in {ms} ms)"))?;
        if moves.is_empty() { Ok(()) } else { print(spaced(moves)) }
    }
}

/// The answer, and the positions looked at.
fn search(record: &Record, progress: &Progress, budget: Duration) -> (Answer, u64) {
    match record {
        Record::Swap(game) => {
            let mut solver = swap::Solver::new(game.position()).with_limit(u64::MAX);
            let answer = match progress.run(&mut solver, Some(budget)) {
                Some(swap::Verdict::Winnable(line)) => Answer::winnable(&line),
                Some(swap::Verdict::Unwinnable) => Answer::Unwinnable,
                Some(swap::Verdict::Unknown) | None => Answer::Unknown,
            };
            (answer, solver.nodes())
        }
        Record::Stack(game) => {
            let mut solver = stack::Solver::new(game.position()).with_limit(u64::MAX);
            let answer = match progress.run(&mut solver, Some(budget)) {
                Some(stack::Verdict::Winnable(line)) => Answer::winnable(&line),
                Some(stack::Verdict::Unwinnable) => Answer::Unwinnable,
                Some(stack::Verdict::Unknown) | None => Answer::Unknown,
            };
            (answer, solver.nodes())
        }
    }
}
