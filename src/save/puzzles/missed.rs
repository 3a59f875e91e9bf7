//! The puzzles to retry.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Puzzle;
use crate::rules::Record;
use crate::save::LevelId;

/// How many are remembered, with those that have since been solved.
const REMEMBERED: usize = 60;
/// The longest share code that is kept. Only a turning point of a very long game passes it.
const LONGEST_CODE: usize = 4000;

/// Of two entries for one puzzle the greater stays, so the order of the fields matters.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub struct Missed {
    missed_ms: u64,
    /// A solved one is remembered, or a join would bring it back.
    solved: bool,
    pub puzzle: Puzzle,
    /// Where the puzzle starts, as a share code.
    pub code: String,
}

/// The latest comes first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MissedList(Vec<Missed>);

impl MissedList {
    /// Those that have yet to be solved.
    pub fn iter(&self) -> impl Iterator<Item = &Missed> {
        self.0.iter().filter(|missed| !missed.solved)
    }

    pub fn has_solved_any(&self) -> bool {
        self.0.iter().any(|missed| missed.solved)
    }

    /// Says whether the puzzle is now waiting in the list.
    pub(super) fn add(&mut self, puzzle: Puzzle, start: &Record, now_ms: u64) -> bool {
        let level = puzzle.level;
        if self.0.iter().all(|missed| missed.puzzle.level != level) {
            let after_last = self.0.first().map_or(0, |last| last.missed_ms.saturating_add(1));
            let (missed_ms, code) = (now_ms.max(after_last), start.to_code());
            self.join(Self(vec![Missed { missed_ms, solved: false, puzzle, code }]));
        }
        self.iter().any(|missed| missed.puzzle.level == level)
    }

    pub(super) fn solve(&mut self, level: LevelId) {
        for missed in self.0.iter_mut().filter(|missed| missed.puzzle.level == level) {
            (missed.solved, missed.code) = (true, String::new());
        }
    }

    pub(super) fn join(&mut self, other: Self) {
        self.0.extend(other.0);
        self.0.retain(|missed| missed.code.len() <= LONGEST_CODE);
        self.0.sort_by(|a, b| a.puzzle.level.cmp(&b.puzzle.level).then(b.cmp(a)));
        self.0.dedup_by_key(|missed| missed.puzzle.level);
        self.0.sort_by_key(|missed| Reverse(missed.missed_ms));
        self.0.truncate(REMEMBERED);
    }
}
