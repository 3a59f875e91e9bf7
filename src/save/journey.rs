//! How far one game's Journey has come.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Road, join_maps};

/// Each map is by a level's name, not its number, so that levels can be reordered or added.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Journey {
    stars: BTreeMap<String, u64>,
    /// Swap's score, or Stack's time in milliseconds.
    best: BTreeMap<String, u64>,
    /// Games in which a move was made.
    tries: BTreeMap<String, u64>,
    #[serde(skip_serializing_if = "Road::is_empty")]
    pub road: Road,
}

impl Journey {
    /// From 1 to 3 once the level has been won.
    pub fn stars(&self, level: &str) -> u8 {
        self.stars.get(level).map_or(0, |&stars| stars.min(3) as u8)
    }

    pub(super) fn total_stars(&self) -> u64 {
        let written = self.stars.values().map(|&stars| stars.min(3));
        written.chain(self.road.wins().map(|(_, stars)| stars.into())).sum()
    }

    pub fn best(&self, level: &str) -> Option<u64> {
        self.best.get(level).copied()
    }

    pub fn tries(&self, level: &str) -> u64 {
        self.tries.get(level).copied().unwrap_or(0)
    }

    pub fn count_try(&mut self, level: &str) {
        self.tries.insert(level.to_owned(), self.tries(level).saturating_add(1));
    }

    /// Stars and the figure are each kept if they are the best so far.
    pub(super) fn add(
        &mut self,
        level: &str,
        stars: u8,
        figure: Option<u64>,
        better: fn(u64, u64) -> u64,
    ) {
        let mut won = Self::default();
        won.stars.insert(level.to_owned(), stars.into());
        if let Some(figure) = figure {
            won.best.insert(level.to_owned(), figure);
        }
        self.join(won, better);
    }

    /// Tries are not summed, as two copies of one save would then double them.
    pub(super) fn join(&mut self, other: Self, better: fn(u64, u64) -> u64) {
        join_maps(&mut self.stars, other.stars, u64::max);
        join_maps(&mut self.best, other.best, better);
        join_maps(&mut self.tries, other.tries, u64::max);
        self.road.join(other.road, better);
    }
}
