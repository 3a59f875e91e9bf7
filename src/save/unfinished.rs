//! The games of one kind that can be continued.
//!
//! Each change to a game gives it a new [`Stamp`], and a save lists the stamps that it has seen.
//! A game that one save holds and the other has seen, but no longer holds, was played on or ended
//! there, so a join drops it. A game that was changed in both is kept twice. No clock decides.

use std::collections::{BTreeMap, BTreeSet};
use std::num::ParseIntError;

use serde::{Deserialize, Serialize};

use super::{GameId, Origin, join_maps, json};

/// How many are kept of each game.
pub const MOST_UNFINISHED: usize = 30;
/// The most that their level files take together, so that an export can always be imported.
const MOST_BYTES: usize = 24 << 20;

/// One run of the game: a window, a tab or a command.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct CopyId(u64);

impl From<CopyId> for String {
    fn from(id: CopyId) -> Self {
        format!("{:x}", id.0)
    }
}

impl TryFrom<String> for CopyId {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, ParseIntError> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}

impl CopyId {
    /// It has 48 bits. Ids of 32 bits are left for format 1.
    pub fn from_entropy(entropy: u64) -> Self {
        Self(entropy & ((1 << 47) - 1) | 1 << 47)
    }

    /// Stands for the copy that made the change `text` after `earlier`.
    pub(super) fn of_format_1(earlier: Self, text: &str) -> Self {
        Self(crc32fast::hash(format!("{} {text}", earlier.0).as_bytes()).into())
    }

    pub(super) fn is_of_format_1(self) -> bool {
        self.0 <= u32::MAX.into()
    }
}

/// Names one change to a game: the copy that made it, and that copy's count of changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stamp(pub CopyId, pub u64);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedGame {
    pub id: GameId,
    pub origin: Origin,
    /// A level file, with the moves and the clock.
    pub level: String,
    pub assisted: bool,
    pub saw_solution: bool,
    pub earlier_tries: u32,
    /// Whether the statistics have counted it, as they do a loss that a tool can still turn.
    pub counted: bool,
    pub tile_size: Option<u16>,
    pub stamp: Stamp,
    /// When it was last on screen. This orders the list, and never decides between two changes.
    pub changed_ms: u64,
    #[serde(flatten)]
    pub(super) unknown: json::Object,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Unfinished {
    /// In the order of their stamps.
    games: Vec<SavedGame>,
    /// Each copy's highest count among the stamps that this save has held.
    seen: BTreeMap<CopyId, u64>,
}

impl Unfinished {
    pub fn iter(&self) -> impl Iterator<Item = &SavedGame> {
        self.games.iter()
    }

    pub fn get(&self, stamp: Stamp) -> Option<&SavedGame> {
        self.games.iter().find(|game| game.stamp == stamp)
    }

    pub fn remove(&mut self, stamp: Stamp) -> Option<SavedGame> {
        let index = self.games.iter().position(|game| game.stamp == stamp)?;
        Some(self.games.remove(index))
    }

    pub(super) fn retain(&mut self, keep: impl FnMut(&SavedGame) -> bool) {
        self.games.retain(keep);
    }

    pub(super) fn next_stamp(&self, copy: CopyId) -> Stamp {
        Stamp(copy, self.seen.get(&copy).map_or(1, |count| count.saturating_add(1)))
    }

    pub(super) fn insert(&mut self, game: SavedGame) {
        self.games.push(game);
        self.tidy();
    }

    /// From now on a join drops any game with this stamp that this save does not hold.
    pub(super) fn supersede(&mut self, Stamp(copy, count): Stamp) {
        join_maps(&mut self.seen, [(copy, count)].into(), u64::max);
    }

    /// If the list is at its limit, removes one game to make room for `bytes` more. That is the
    /// oldest try of a level that has a later try, or else the oldest game. A puzzle on which
    /// something rides goes last.
    pub(super) fn make_room(&mut self, bytes: usize) -> Option<SavedGame> {
        let taken: usize = self.games.iter().map(|game| game.level.len()).sum();
        if self.games.len() < MOST_UNFINISHED && taken + bytes <= MOST_BYTES {
            return None;
        }
        let is_latest_try = |game: &SavedGame| {
            self.iter().all(|it| it.origin != game.origin || it.changed_ms <= game.changed_ms)
        };
        let has_stake =
            |game: &SavedGame| game.origin.puzzle().is_some_and(|it| *it != it.unrated());
        let oldest = self
            .iter()
            .min_by_key(|game| (has_stake(game), is_latest_try(game), game.changed_ms))?;
        self.remove(oldest.stamp)
    }

    pub(super) fn join(&mut self, mut other: Self) {
        let [ours, theirs] = [&*self, &other].map(|it| it.iter().map(|game| game.stamp));
        let (ours, theirs) = (BTreeSet::from_iter(ours), BTreeSet::from_iter(theirs));
        let is_new = |Stamp(copy, count), seen: &BTreeMap<_, _>| seen.get(&copy) < Some(&count);
        self.games.retain(|game| theirs.contains(&game.stamp) || is_new(game.stamp, &other.seen));
        other.games.retain(|game| ours.contains(&game.stamp) || is_new(game.stamp, &self.seen));
        self.games.append(&mut other.games);
        join_maps(&mut self.seen, other.seen, u64::max);
        self.tidy();
    }

    /// Sorts the games. Of two with one stamp, which differ only in their clocks, the later stays.
    pub(super) fn tidy(&mut self) {
        self.games.retain(|game| !game.level.is_empty());
        // A game that was written by hand has no stamp.
        for game in self.games.iter_mut().filter(|game| game.stamp == Stamp::default()) {
            game.stamp = Stamp(CopyId::of_format_1(CopyId(game.id.0), &game.level), 1);
        }
        self.games.sort_by(|a, b| {
            let later_first = (b.changed_ms, &b.level).cmp(&(a.changed_ms, &a.level));
            (a.stamp, a.id).cmp(&(b.stamp, b.id)).then(later_first)
        });
        self.games.dedup_by_key(|game| (game.stamp, game.id));
        let stamps = self.games.iter().map(|game| (game.stamp.0, game.stamp.1));
        join_maps(&mut self.seen, stamps.collect(), u64::max);
    }
}
