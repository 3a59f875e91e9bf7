//! The Workshop's library: the player's own levels, those received, and packs.
//!
//! It is part of a [`Profile`](super::Profile) that is loaded, exported or imported. A running game
//! holds it apart and stores only the entries that change, so it costs the save of a move nothing.

mod changes;
mod entry;
mod keeper;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

pub use entry::LibraryEntry;
pub(super) use keeper::LibraryKeeper;

use super::LevelId;

/// A deleted entry stays as a mark, so that an older copy cannot bring it back.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LevelLibrary(BTreeMap<LevelId, LibraryEntry>);

impl LevelLibrary {
    pub fn get(&self, id: LevelId) -> Option<&LibraryEntry> {
        self.0.get(&id).filter(|entry| !entry.is_deleted())
    }

    pub fn iter(&self) -> impl Iterator<Item = (LevelId, &LibraryEntry)> {
        self.0.iter().map(|(&id, entry)| (id, entry)).filter(|(_, entry)| !entry.is_deleted())
    }

    /// Those that `is_wanted` picks, from the one changed last.
    pub fn latest_first(&self, is_wanted: &dyn Fn(&LibraryEntry) -> bool) -> Vec<LevelId> {
        let wanted = self.iter().filter(|(_, entry)| is_wanted(entry));
        let mut dated = Vec::from_iter(wanted.map(|(id, entry)| (Reverse(entry.changed_ms), id)));
        dated.sort_unstable();
        dated.into_iter().map(|(_, id)| id).collect()
    }

    /// The entry that a game with this checksum in its origin is of.
    pub fn holding(&self, level: LevelId) -> Option<LevelId> {
        let holders = self.iter().filter(|(_, entry)| entry.level == level && !entry.is_pack());
        holders.min_by_key(|(_, entry)| entry.changed_ms).map(|(id, _)| id)
    }

    /// Whether it holds nothing, not even the mark of a deletion.
    pub fn is_blank(&self) -> bool {
        self.0.is_empty()
    }

    /// Takes in another library, and returns the ids of the entries that this has changed.
    pub fn join(&mut self, other: Self) -> Vec<LevelId> {
        let (mut changed, mut waiting) = (Vec::new(), Vec::from_iter(other.0));
        while let Some((id, theirs)) = waiting.pop() {
            let Some(own) = self.0.get_mut(&id) else {
                self.0.insert(id, theirs);
                changed.push(id);
                continue;
            };
            if *own != theirs {
                let before = own.clone();
                // Every copy of the game gives the older text the same new id.
                let spare_id = |older: &LibraryEntry| format!("{id:?}{}", older.text);
                waiting.extend(own.join(theirs).map(|it| (LevelId::of_text(&spare_id(&it)), it)));
                changed.extend((*own != before).then_some(id));
            }
        }
        changed
    }

    /// A copy of these entries alone.
    pub(super) fn part(&self, ids: impl IntoIterator<Item = LevelId>) -> Self {
        let mut part = Self::default();
        part.0.extend(ids.into_iter().filter_map(|id| Some((id, self.0.get(&id)?.clone()))));
        part
    }

    /// Entries that cannot be read are left out, and their paths are added to `bad_parts`.
    pub(super) fn from_json(value: Value, bad_parts: &mut Vec<String>) -> Self {
        let mut library = Self::default();
        let Value::Object(entries) = value else {
            bad_parts.push("/library".to_owned());
            return library;
        };
        for (key, entry) in entries {
            match (key.parse().map(LevelId), LibraryEntry::deserialize(&entry)) {
                (Ok(id), Ok(entry)) => _ = library.0.insert(id, entry),
                _ => bad_parts.push(format!("/library/{key}")),
            }
        }
        library
    }

    pub(super) fn to_json(&self) -> Value {
        serde_json::to_value(&self.0).unwrap_or_default()
    }
}
