//! One try at a level: all that is known of a game besides its moves.

use serde::{Deserialize, Serialize};

use super::{GameName, LevelId, Origin, Puzzle, SavedGame, Stake, Stamp};
use crate::rules::Record;

/// When a game was first saved, in milliseconds since 1970. It names the game from then on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameId(pub u64);

/// The most that the coach has given away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    #[default]
    None,
    /// A hint or a review.
    Coach,
    /// Show me.
    Solution,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub game: GameName,
    pub origin: Origin,
    pub help: Help,
    /// How many tries of this level led straight to it.
    pub earlier_tries: u32,
    /// The largest that Swap's cells may be, in logical pixels.
    pub tile_size: Option<u16>,
    /// Whether the save lacks a change to it. A game that is only looked at has none.
    pub is_changed: bool,
    pub(super) id: Option<GameId>,
    /// The saved game that it goes on from.
    pub(super) stamp: Option<Stamp>,
    pub(super) is_counted: bool,
}

impl Attempt {
    pub fn new(game: GameName, origin: Origin) -> Self {
        let (help, tile_size, is_changed, id, stamp, is_counted) = Default::default();
        Self { game, origin, help, earlier_tries: 0, tile_size, is_changed, id, stamp, is_counted }
    }

    /// At a level file or a share code. A puzzle that comes so is unrated.
    pub fn of_file(record: &Record) -> Self {
        let puzzle = Puzzle::of(record, Stake::Shared).map(Origin::Puzzle);
        Self::new(GameName::of(record), puzzle.unwrap_or_else(|| Origin::File(LevelId::of(record))))
    }

    /// Goes on with a saved game.
    pub fn resuming(game: GameName, saved: &SavedGame) -> Self {
        let help = match (saved.saw_solution, saved.assisted) {
            (true, _) => Help::Solution,
            (false, true) => Help::Coach,
            (false, false) => Help::None,
        };
        let (id, stamp, is_counted) = (Some(saved.id), Some(saved.stamp), saved.counted);
        let fresh =
            Self { earlier_tries: saved.earlier_tries, ..Self::new(game, saved.origin.clone()) };
        Self { help, tile_size: saved.tile_size, id, stamp, is_counted, ..fresh }
    }

    /// A new attempt, which keeps only how the board is shown.
    pub fn followed_by(&self, origin: Origin) -> Self {
        Self { tile_size: self.tile_size, ..Self::new(self.game, origin) }
    }

    /// Another try at the same level. One with no move does not count.
    pub fn retried(&self) -> Self {
        let earlier_tries = self.earlier_tries.saturating_add(self.is_begun().into());
        Self { earlier_tries, ..self.followed_by(self.origin.clone()) }
    }

    /// The same attempt, moved on to another deal or stage.
    pub fn moved_to(&self, origin: Origin) -> Self {
        Self { origin, is_changed: self.is_begun(), ..self.clone() }
    }

    pub fn id(&self) -> Option<GameId> {
        self.id
    }

    pub fn stamp(&self) -> Option<Stamp> {
        self.stamp
    }

    /// Whether it has ever been saved or counted.
    pub fn is_begun(&self) -> bool {
        self.id.is_some()
    }
}
