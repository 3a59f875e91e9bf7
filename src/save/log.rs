//! The games that have ended, for the statistics.

use serde::{Deserialize, Serialize};

use super::GameId;

/// Beyond this many, the oldest games are kept only as totals.
const KEPT: usize = 1000;

/// Written as a short list, as there are many: the id, the score or tiles cleared, and a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ended(pub GameId, pub u64, pub bool);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Totals {
    pub games: u64,
    pub wins: u64,
    /// Wins in a row, up to the last game.
    pub streak: u64,
    pub best_streak: u64,
    /// The last game counted.
    until: GameId,
}

impl Totals {
    fn and(self, &Ended(id, _, won): &Ended) -> Self {
        let streak = if won { self.streak.saturating_add(1) } else { 0 };
        let (games, wins) = (self.games.saturating_add(1), self.wins.saturating_add(won.into()));
        Self { games, wins, streak, best_streak: self.best_streak.max(streak), until: id }
    }
}

/// A list and not counters, so that two windows' copies can be joined with no game counted twice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Log {
    older: Totals,
    /// By id.
    recent: Vec<Ended>,
}

impl Log {
    pub fn recent(&self) -> &[Ended] {
        &self.recent
    }

    pub fn totals(&self) -> Totals {
        self.recent.iter().fold(self.older, Totals::and)
    }

    pub(super) fn has(&self, id: GameId) -> bool {
        self.recent.iter().any(|ended| ended.0 == id)
    }

    /// A game that was lost, revived and ended again counts once, at its best.
    pub fn add(&mut self, ended: Ended) {
        self.recent.push(ended);
        self.tidy();
    }

    pub(super) fn merge(&mut self, other: Self) {
        if other.older.games > self.older.games {
            self.older = other.older;
        }
        self.recent.extend(other.recent);
        self.tidy();
    }

    fn tidy(&mut self) {
        self.recent.retain(|ended| self.older.games == 0 || ended.0 > self.older.until);
        self.recent.sort_by_key(|ended| ended.0.0);
        self.recent.dedup_by(|later, kept| {
            let is_same = later.0 == kept.0;
            if is_same && (later.2, later.1) > (kept.2, kept.1) {
                *kept = *later;
            }
            is_same
        });
        let surplus = self.recent.len().saturating_sub(KEPT);
        self.older =
            self.recent.drain(..surplus).fold(self.older, |totals, ended| totals.and(&ended));
    }
}
