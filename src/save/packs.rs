//! The packs that have been opened, so that a level of one can lead on to the next in a later run.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::LevelId;
use crate::rules::Record;
use crate::rules::pack::Pack;

/// The save is written at every move, so past this the oldest packs keep only their stars.
const MOST_CODE_BYTES: usize = 256 << 10;

/// A place in a pack, as an origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackLevel {
    pub pack: LevelId,
    pub index: usize,
    /// How many levels the pack has.
    pub count: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedPack {
    pub title: String,
    /// Its share code, or nothing if that has made room for later packs.
    pub code: String,
    /// By level.
    pub stars: Vec<u8>,
    /// Whether any level lacks a proof.
    pub lacks_proof: bool,
    opened_ms: u64,
}

impl SavedPack {
    /// The index of the first level that has no star.
    pub fn first_unwon(&self) -> Option<usize> {
        self.stars.iter().position(|&stars| stars == 0)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Packs(BTreeMap<LevelId, SavedPack>);

impl Packs {
    /// A pack that can still be played.
    pub fn get(&self, id: LevelId) -> Option<&SavedPack> {
        self.0.get(&id).filter(|pack| !pack.code.is_empty())
    }

    /// The pack that was opened last.
    pub fn latest(&self) -> Option<(LevelId, &SavedPack)> {
        let (&id, _) = self.0.iter().min_by_key(|(_, pack)| Reverse(pack.opened_ms))?;
        Some((id, self.get(id)?))
    }

    /// Keeps a pack as the latest, with any stars that it already has.
    pub fn open(&mut self, pack: &Pack, now_ms: u64) -> LevelId {
        let last_ms = self.0.values().map(|pack| pack.opened_ms).max().unwrap_or(0);
        let saved = SavedPack {
            title: pack.label().title().to_owned(),
            code: pack.to_code(),
            stars: vec![0; pack.levels().len()],
            lacks_proof: pack.levels().iter().any(Record::lacks_proof),
            opened_ms: now_ms.max(last_ms.saturating_add(1)),
        };
        let id = LevelId::of_text(&pack.to_toml());
        self.join(Self([(id, saved)].into()));
        id
    }

    pub fn submit(&mut self, level: PackLevel, stars: u8) {
        if let Some(best) = self.0.get_mut(&level.pack).and_then(|it| it.stars.get_mut(level.index))
        {
            *best = stars.max(*best);
        }
    }

    pub(super) fn join(&mut self, other: Self) {
        for (id, theirs) in other.0 {
            let own = self.0.entry(id).or_default();
            own.stars.resize(own.stars.len().max(theirs.stars.len()), 0);
            own.stars
                .iter_mut()
                .zip(theirs.stars)
                .for_each(|(own, theirs)| *own = theirs.max(*own));
            own.title = std::mem::take(&mut own.title).max(theirs.title);
            own.code = std::mem::take(&mut own.code).max(theirs.code);
            own.lacks_proof |= theirs.lacks_proof;
            own.opened_ms = own.opened_ms.max(theirs.opened_ms);
        }
        let mut latest_first = Vec::from_iter(self.0.values_mut());
        latest_first.sort_by_key(|pack| Reverse(pack.opened_ms));
        let mut bytes = 0;
        for (index, pack) in latest_first.into_iter().enumerate() {
            bytes += pack.code.len();
            if index > 0 && bytes > MOST_CODE_BYTES {
                pack.code = String::new();
            }
        }
    }
}
