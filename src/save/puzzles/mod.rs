//! What one game remembers of Puzzles: the rating, the streak and the puzzles to retry.

mod missed;
mod player;
mod puzzle;
mod ratings;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use missed::Missed;
pub use player::{PuzzleEffect, PuzzleResult, Series};
pub use puzzle::{Puzzle, Stake, TurningPoint};
pub use ratings::PlayerRating;

use super::{CopyId, join_maps};
use missed::MissedList;
use ratings::Ratings;

/// Of two streaks the greater stays, so the order of the fields matters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
struct Streak {
    begun_ms: u64,
    over: bool,
    solved: u32,
}

/// Puzzles that were played at first sight. No count ever falls, and retries add to none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleCounts {
    pub rated: u64,
    pub rated_solved: u64,
    pub streak_solved: u64,
}

impl PuzzleCounts {
    fn combined(self, other: Self, combine: fn(u64, u64) -> u64) -> Self {
        Self {
            rated: combine(self.rated, other.rated),
            rated_solved: combine(self.rated_solved, other.rated_solved),
            streak_solved: combine(self.streak_solved, other.streak_solved),
        }
    }

    pub fn solved(self) -> u64 {
        self.rated_solved.saturating_add(self.streak_solved)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Puzzles {
    pub ratings: Ratings,
    pub missed: MissedList,
    streak: Streak,
    best_streak: u32,
    /// A copy of the game raises only its own counts, so a join takes the higher.
    counts: BTreeMap<CopyId, PuzzleCounts>,
}

impl Puzzles {
    /// How many puzzles the streak that is under way has reached.
    pub fn streak(&self) -> u32 {
        if self.streak.over { 0 } else { self.streak.solved }
    }

    pub fn best_streak(&self) -> u32 {
        self.best_streak
    }

    pub fn counts(&self) -> PuzzleCounts {
        let add = |sum: PuzzleCounts, more: &_| sum.combined(*more, u64::saturating_add);
        self.counts.values().fold(PuzzleCounts::default(), add)
    }

    /// The series that a puzzle's result would go into. It has none once a result has been
    /// entered for it, here or in another copy of the game.
    pub fn series_of(&self, puzzle: &Puzzle) -> Option<Series> {
        match puzzle.stake {
            Stake::Rating { dealt_ms } => {
                (!self.ratings.has(dealt_ms, puzzle.level)).then_some(Series::Rated)
            }
            Stake::Streak { begun_ms, solved } => {
                (Streak { begun_ms, over: false, solved } >= self.streak).then_some(Series::Streak)
            }
            Stake::Retry | Stake::Shared => None,
        }
    }

    pub(super) fn join(&mut self, other: Self) {
        self.ratings.join(other.ratings);
        self.missed.join(other.missed);
        self.streak = self.streak.max(other.streak);
        self.best_streak = self.best_streak.max(other.best_streak);
        join_maps(&mut self.counts, other.counts, |a, b| a.combined(b, u64::max));
    }
}
