//! `tercet solve`.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use serde_json::json;

use super::output::{Progress, print, spaced};
use super::{Failure, Global, level};
use crate::rules::stack::{Solver, Verdict};

#[derive(Args)]
pub struct Solve {
    /// A level file, a share code, or - for standard input
    level: PathBuf,
    /// Answer "unknown" after this long
    #[arg(long, value_name = "N", default_value_t = 10_000, allow_negative_numbers = true)]
    budget_ms: u64,
}

impl Solve {
    pub fn run(self, global: &Global) -> Result<(), Failure> {
        let game = level::read_stack(&self.level, "solve")?;
        let progress = Progress::new("solving", 1000);
        let mut solver = Solver::new(game.position()).with_limit(u64::MAX);
        let answer = progress.run(&mut solver, Some(Duration::from_millis(self.budget_ms)));
        let (nodes, ms) = (solver.nodes(), progress.elapsed().as_millis() as u64);
        drop(progress);

        let (verdict, line) = match answer {
            Some(Verdict::Winnable(line)) => ("winnable", line),
            Some(Verdict::Unwinnable) => ("unwinnable", Vec::new()),
            Some(Verdict::Unknown) | None => ("unknown", Vec::new()),
        };
        if global.json {
            // Strings, as in a level file, so that they can be pasted into `played`.
            let moves: Vec<_> = line.iter().map(ToString::to_string).collect();
            return print(json!({ "verdict": verdict, "moves": moves, "nodes": nodes, "ms": ms }));
        }
        print(format_args!("{verdict} ({nodes} positions in {ms} ms)"))?;
        if line.is_empty() { Ok(()) } else { print(spaced(line)) }
    }
}
