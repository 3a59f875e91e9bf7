//! The games that have ended, for the statistics.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{CopyId, GameId, join_maps};

/// How many games are kept one by one.
const KEPT: usize = 1000;

/// Written as a short list, as there are many: the id, the score or tiles cleared, and a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ended(pub GameId, pub u64, pub bool);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub games: u64,
    pub wins: u64,
    /// Wins in a row, up to the last game.
    pub streak: u64,
    pub best_streak: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Log {
    /// The games and the wins that each copy of the game has counted. A copy raises only its own
    /// counts, so a join takes the higher and counts nothing twice.
    counts: BTreeMap<CopyId, (u64, u64)>,
    /// The latest games, by id.
    recent: Vec<Ended>,
    /// The last game before `recent`, and the streak that it ended on.
    before_recent: Option<(GameId, u64)>,
    best_streak: u64,
    format_1: Format1,
}

/// What saves of format 1 knew. It had no counts by copy, so games are told apart by their ids.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Format1 {
    /// Whether each game that is known by its id was won.
    won: BTreeMap<GameId, bool>,
    folded: BTreeSet<Folded>,
}

/// Format 1's totals of its games up to the one named by `until`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Folded {
    until: GameId,
    games: u64,
    wins: u64,
    streak: u64,
    best_streak: u64,
}

impl Format1 {
    /// The most that is proved. Totals may include any known game up to their last, but none after.
    fn count(&self, counts: fn(bool) -> bool, total: fn(&Folded) -> u64) -> u64 {
        let mut known = self.won.iter().filter(|(_, won)| counts(**won)).peekable();
        let mut proved = 0_u64;
        for folded in &self.folded {
            let before = std::iter::from_fn(|| known.next_if(|(id, _)| **id <= folded.until));
            proved = proved.saturating_add(before.count() as u64).max(total(folded));
        }
        proved.saturating_add(known.count() as u64)
    }
}

impl Log {
    pub(super) fn of_format_1(older: Folded, recent: Vec<Ended>) -> Self {
        let mut log = Self { best_streak: older.best_streak, ..Self::default() };
        for &Ended(id, _, won) in &recent {
            *log.format_1.won.entry(id).or_default() |= won;
        }
        if older.games > 0 {
            log.before_recent = Some((older.until, older.streak));
            log.format_1.won.insert(older.until, older.streak > 0);
            log.format_1.folded.insert(older);
        }
        log.recent = recent;
        log.tidy();
        log.best_streak = log.totals().best_streak;
        log
    }

    /// Whether a game that ended under format 1 was won.
    pub(super) fn format_1_outcome(&self, id: GameId) -> Option<bool> {
        self.format_1.won.get(&id).copied()
    }

    pub fn recent(&self) -> &[Ended] {
        &self.recent
    }

    pub fn totals(&self) -> Totals {
        let mut totals = Totals {
            games: self.format_1.count(|_| true, |folded| folded.games),
            wins: self.format_1.count(|won| won, |folded| folded.wins),
            streak: self.before_recent.map_or(0, |(_, streak)| streak),
            best_streak: self.best_streak,
        };
        for (games, wins) in self.counts.values() {
            totals.games = totals.games.saturating_add(*games);
            totals.wins = totals.wins.saturating_add(*wins);
        }
        for ended in &self.recent {
            totals.streak = streak_after(totals.streak, ended);
            totals.best_streak = totals.best_streak.max(totals.streak);
        }
        totals
    }

    /// A game that was lost, saved by a tool and ended again `is_counted` already. It stays one
    /// game, at its best.
    pub fn add(&mut self, copy: CopyId, ended: Ended, is_counted: bool) {
        let (games, wins) = self.counts.entry(copy).or_default();
        *games = games.saturating_add((!is_counted).into());
        *wins = wins.saturating_add(ended.2.into());
        self.recent.push(ended);
        self.tidy();
        self.best_streak = self.totals().best_streak;
        for oldest in self.recent.drain(..self.recent.len().saturating_sub(KEPT)) {
            let streak = self.before_recent.map_or(0, |(_, streak)| streak);
            self.before_recent = Some((oldest.0, streak_after(streak, &oldest)));
        }
    }

    pub(super) fn join(&mut self, other: Self) {
        join_maps(&mut self.counts, other.counts, |a, b| (a.0.max(b.0), a.1.max(b.1)));
        self.recent.extend(other.recent);
        self.before_recent = self.before_recent.max(other.before_recent);
        self.best_streak = self.best_streak.max(other.best_streak);
        join_maps(&mut self.format_1.won, other.format_1.won, bool::max);
        self.format_1.folded.extend(other.format_1.folded);
        self.tidy();
    }

    /// Leaves `recent` sorted, with the best outcome of each game.
    fn tidy(&mut self) {
        self.recent.retain(|ended| self.before_recent.is_none_or(|(last, _)| ended.0 > last));
        self.recent.sort_by_key(|&Ended(id, figure, won)| (id, std::cmp::Reverse((won, figure))));
        self.recent.dedup_by_key(|ended| ended.0);
    }
}

fn streak_after(streak: u64, &Ended(_, _, won): &Ended) -> u64 {
    if won { streak.saturating_add(1) } else { 0 }
}
