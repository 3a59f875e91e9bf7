//! What ice and locks wait for.

use super::{Lock, Mechanic};
use crate::rules::stack::held::TrayCounts;
use crate::rules::stack::{Kind, Place, Stack};

/// A key's state once its triple has cleared. Until then it is its kind's number while it is in the
/// tray, and 0 elsewhere.
const USED: u8 = u8::MAX;

/// How many triples have cleared, and where each key is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::rules::stack) struct Progress {
    /// It stops at 255, which is more than any ice takes.
    triples: u8,
    keys: [u8; Lock::ALL.len()],
}

impl Progress {
    pub fn of(position: &Stack) -> Self {
        let triples = (position.kinds.len() - position.tiles_left()) / 3;
        let mut progress = Self { triples: triples.min(u8::MAX.into()) as u8, ..Self::default() };
        for (tile, mechanic) in position.level.mechanics() {
            let Mechanic::Key(lock) = mechanic else { continue };
            progress.keys[lock as usize] = match position.places[tile.index()] {
                Place::Board | Place::Shelf => 0,
                Place::Tray => position.kinds[tile.index()].number(),
                Place::Gone => USED,
            };
        }
        progress
    }

    /// The progress after a tile joins a tray that `held` these before.
    pub fn with(mut self, held: TrayCounts, kind: Kind, mechanic: Option<Mechanic>) -> Self {
        if let Some(Mechanic::Key(lock)) = mechanic {
            self.keys[lock as usize] = kind.number();
        }
        if held.missing(kind) == 1 {
            self.triples = self.triples.saturating_add(1);
            self.keys = self.keys.map(|key| if key == kind.number() { USED } else { key });
        }
        self
    }

    /// What is left of a mechanic: ice has fewer triples to go, and a key and its locks may be gone.
    pub fn rest_of(self, mechanic: Mechanic) -> Option<Mechanic> {
        match mechanic {
            Mechanic::Ice(count) => {
                (count > self.triples).then(|| Mechanic::Ice(count - self.triples))
            }
            Mechanic::Lock(lock) | Mechanic::Key(lock) if self.keys[lock as usize] == USED => None,
            Mechanic::Lock(_) | Mechanic::Key(_) | Mechanic::Ribbon(_) => Some(mechanic),
        }
    }

    /// Whether a tile with this mechanic is still frozen or locked.
    pub fn bars(self, mechanic: Option<Mechanic>) -> bool {
        let rest = mechanic.and_then(|mechanic| self.rest_of(mechanic));
        matches!(rest, Some(Mechanic::Ice(_) | Mechanic::Lock(_)))
    }

    pub fn to_word(self) -> u64 {
        let [circle, square, heart] = self.keys;
        u32::from_le_bytes([self.triples, circle, square, heart]).into()
    }

    pub fn from_word(word: u64) -> Self {
        let [triples, keys @ ..] = (word as u32).to_le_bytes();
        Self { triples, keys }
    }
}
