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
        Self::Winnable(spelled(line))
    }

    fn moves(&self) -> Option<&[String]> {
        if let Self::Winnable(moves) = self { Some(moves) } else { None }
    }
}

fn spelled(moves: &[impl ToString]) -> Vec<String> {
    moves.iter().map(ToString::to_string).collect()
}

impl Solve {
    pub fn run(self, global: &Global) -> Result<(), Failure> {
        let record = level::read_winnable(&self.level, "solve")?;
        let (progress, budget) =
            (Progress::new("solving", 1000), Duration::from_millis(self.budget_ms));
        let (answer, nodes) = search(&record, &progress, budget);
        let ms = progress.elapsed().as_millis() as u64;
        let solution = match (way_here(&record), answer.moves()) {
            (Some(played), Some(moves)) => Some([&played, moves].concat()),
            (Some(played), None) if played.is_empty() => None,
            _ => search(&record.without_moves(), &progress, budget).0.moves().map(Vec::from),
        };
        drop(progress);

        let (verdict, summary) = match (&answer, &record) {
            (Answer::Winnable(_), _) => ("winnable", "winnable"),
            (Answer::Unwinnable, Record::Swap(_)) => ("unwinnable", "unwinnable"),
            (Answer::Unwinnable, Record::Stack(_)) => ("unwinnable", "unwinnable without tools"),
            (Answer::Unknown, _) => ("unknown", "unknown"),
        };
        let moves = answer.moves().unwrap_or_default();
        if global.json {
            return print(json!({
                "verdict": verdict, "summary": summary, "moves": moves, "solution": solution,
                "nodes": nodes, "ms": ms,
            }));
        }
        let mut lines = vec![format!("{summary} ({nodes} positions in {ms} ms)")];
        lines.extend((!moves.is_empty()).then(|| spaced(moves)));
        let from_start = solution.filter(|solution| solution != moves);
        lines.extend(from_start.map(|all| format!("from the start: solution = {}", json!(all))));
        print(lines.join("\n"))
    }
}

/// The moves that lead to the record's position as a `solution` could list them, which it cannot if
/// they use a tool other than undo.
fn way_here(record: &Record) -> Option<Vec<String>> {
    match record {
        Record::Swap(game) => Some(spelled(game.played())),
        Record::Stack(game) => {
            let mut picks = Vec::new();
            for played in game.played() {
                match played {
                    stack::Move::Pick(tile) => picks.push(tile),
                    stack::Move::Use(stack::Tool::Undo) => _ = picks.pop(),
                    stack::Move::Use(_) | stack::Move::ShuffleTo(_) => return None,
                }
            }
            Some(spelled(&picks))
        }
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
