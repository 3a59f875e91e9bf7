//! One level or pack of the library, and how two copies of it are joined.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::pack::Pack;
use crate::rules::{Label, Record};
use crate::save::{CopyId, GameName, LevelId, join_maps, json};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LibraryEntry {
    /// A draft's level file, or the share code of a received level or a pack. It is empty once the
    /// entry has been deleted.
    #[serde(skip_serializing_if = "is_default")]
    pub text: String,
    /// A pack has none.
    #[serde(skip_serializing_if = "is_default")]
    pub game: Option<GameName>,
    #[serde(rename = "mine", skip_serializing_if = "is_default")]
    pub is_mine: bool,
    /// These stand in for any label in `text`.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) title: String,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) author: String,
    /// What the origin of a game of it holds.
    #[serde(skip_serializing_if = "is_default")]
    pub level: LevelId,
    /// One for each level.
    #[serde(skip_serializing_if = "is_default")]
    pub stars: Vec<u8>,
    /// A score, or a time in ms.
    #[serde(skip_serializing_if = "is_default")]
    pub best: Option<u64>,
    /// Whether any level of a pack lacks a proof.
    #[serde(skip_serializing_if = "is_default")]
    pub lacks_proof: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub changed_ms: u64,
    /// How often each run of the game has changed it. A win is no change.
    pub(super) edits: BTreeMap<CopyId, u32>,
    #[serde(flatten)]
    pub(super) unknown: json::Object,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl LibraryEntry {
    pub(super) fn new(game: Option<GameName>, label: &Label, text: String) -> Self {
        let level = LevelId::of_text(&text);
        Self { text, game, level, stars: vec![0], ..Self::default() }.with_label(label)
    }

    pub(super) fn of_pack(pack: &Pack) -> Self {
        let lacks_proof = pack.levels().iter().any(Record::lacks_proof);
        let entry = Self::new(None, pack.label(), pack.to_code());
        Self { stars: vec![0; pack.levels().len()], lacks_proof, ..entry }
    }

    /// The level, with the entry's label. A pack has none, and nor has a draft that is not finished.
    pub fn record(&self) -> Option<Record> {
        Some(Record::unchecked_level(&self.text)?.labelled(self.label()))
    }

    /// The pack, with the entry's label.
    pub fn pack(&self) -> Option<Pack> {
        Pack::new(self.label(), Pack::unchecked_levels(&self.text)?).ok()
    }

    pub fn label(&self) -> Label {
        Label::new(&self.title, &self.author)
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub(super) fn with_label(self, label: &Label) -> Self {
        Self { title: label.title().to_owned(), author: label.author().to_owned(), ..self }
    }

    pub fn is_pack(&self) -> bool {
        self.game.is_none()
    }

    pub(super) fn is_deleted(&self) -> bool {
        self.text.is_empty()
    }

    /// The index of the first level that has no star.
    pub fn first_unwon(&self) -> Option<usize> {
        self.stars.iter().position(|&stars| stars == 0)
    }

    pub(super) fn submit(&mut self, index: usize, stars: u8, figure: Option<u64>) {
        if let Some(best) = self.stars.get_mut(index) {
            *best = stars.max(*best);
        }
        if let Some(game) = self.game {
            self.best = self.best.into_iter().chain(figure).reduce(game.better());
        }
    }

    fn has_seen(&self, other: &Self) -> bool {
        other.edits.iter().all(|(copy, count)| self.edits.get(copy) >= Some(count))
    }

    /// Which of two copies holds, if each has a change that the other has not seen.
    fn rank(&self) -> impl Ord {
        (!self.is_deleted(), self.changed_ms, &self.text, &self.title, &self.author)
    }

    /// Takes in another copy. If each had a different text that the other had not seen, the older
    /// one is given back, to be kept as well.
    pub(super) fn join(&mut self, mut other: Self) -> Option<Self> {
        let (is_ahead, is_behind) = (self.has_seen(&other), other.has_seen(self));
        let is_conflict = is_ahead == is_behind;
        if if is_conflict { other.rank() > self.rank() } else { is_behind } {
            std::mem::swap(self, &mut other);
        }
        join_maps(&mut self.edits, other.edits.clone(), u32::max);
        if self.text != other.text {
            return (is_conflict && !other.is_deleted()).then_some(other);
        }
        for (index, &stars) in other.stars.iter().enumerate() {
            self.submit(index, stars, other.best);
        }
        None
    }
}
