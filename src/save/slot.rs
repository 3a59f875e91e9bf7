//! The game in progress, and the one that it took the place of.

use serde::{Deserialize, Serialize};

use super::{LastChoice, StackWay, SwapWay};
use crate::rules::daily::Date;
use crate::rules::{FileError, Record};

/// When a game's first move was made, in milliseconds since 1970. It names the game from then on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameId(pub u64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    pub id: GameId,
    pub origin: Origin,
    pub assisted: bool,
    /// A level file, with the moves and the clock.
    pub level: String,
}

/// How a game was started, which decides what it counts towards and what follows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Swap(LastChoice<SwapWay>),
    Stack(LastChoice<StackWay>),
    Climb {
        seed: u64,
        stage: u8,
        earlier_ms: u64,
    },
    Daily(#[serde(with = "super::as_text")] Date),
    /// Holds the level's name.
    Journey(String),
    /// A custom game, a level file or a share code.
    Other,
}

impl SavedGame {
    pub fn record(&self) -> Result<Record, FileError> {
        Record::read(self.level.as_bytes())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Slot {
    pub current: Option<SavedGame>,
    replaced: Option<SavedGame>,
    /// Between two copies, the one that changed later wins.
    changed_ms: u64,
}

impl Slot {
    pub fn games(&self) -> impl Iterator<Item = &SavedGame> {
        self.current.iter().chain(&self.replaced)
    }

    pub fn changed_ms(&self) -> u64 {
        self.changed_ms
    }

    /// The game to go back to from this one.
    pub fn other_than(&self, id: Option<GameId>) -> Option<&SavedGame> {
        self.games().find(|game| Some(game.id) != id)
    }

    /// Makes this the game in progress. If another one was, it can still be gone back to.
    pub fn keep(&mut self, game: SavedGame, now_ms: u64) {
        let id = game.id;
        if let Some(displaced) = self.current.replace(game).filter(|old| old.id != id) {
            self.replaced = Some(displaced);
        }
        self.touch(now_ms);
    }

    /// Forgets a game that has ended. One that it had interrupted is in progress again.
    pub fn finish(&mut self, id: GameId, now_ms: u64) {
        self.replaced.take_if(|game| game.id == id);
        if self.current.take_if(|game| game.id == id).is_some() {
            self.current = self.replaced.take();
        }
        self.touch(now_ms);
    }

    /// Never earlier than before, even if the system's clock has been set back.
    fn touch(&mut self, now_ms: u64) {
        self.changed_ms = now_ms.max(self.changed_ms.saturating_add(1));
    }

    /// Keeps the later copy, and fills any room in it with games that only the other has.
    pub(super) fn merge(&mut self, mut other: Self, has_ended: impl Fn(GameId) -> bool) {
        if other.changed_ms > self.changed_ms {
            std::mem::swap(self, &mut other);
        }
        for game in other.current.into_iter().chain(other.replaced) {
            if !has_ended(game.id) && self.games().all(|own| own.id != game.id) {
                let room =
                    if self.current.is_none() { &mut self.current } else { &mut self.replaced };
                room.get_or_insert(game);
            }
        }
    }
}
