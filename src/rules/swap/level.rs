//! All that decides how a game of Swap starts and plays out.

use std::ops::RangeInclusive;

use super::Kind;
use super::layout::Layout;
use crate::rules::MOVE_LIMIT;

/// How many rows, and how many columns, a board may have.
pub(super) const SIDES: RangeInclusive<u32> = 3..=16;
pub(super) const KINDS: RangeInclusive<u32> = 3..=Kind::COUNT as u32;
pub(super) const SECONDS: RangeInclusive<u32> = 1..=86_400;
pub(super) const MOVE_LIMITS: RangeInclusive<u32> = 1..=MOVE_LIMIT as u32;
/// Leaves room in a file of the largest size for a game of the greatest length.
pub(super) const REFILL_LIMIT: usize = 200_000;

/// What ends a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Way {
    /// The clock. The front end keeps it, and plays [`Move::TimeUp`](super::Move::TimeUp).
    Timed {
        /// From 1 to 86,400.
        seconds: u32,
    },
    /// The last of so many moves.
    Moves {
        /// From 1 to 200,000.
        limit: u32,
    },
    /// Nothing. Moves can be undone.
    Zen,
}

impl Way {
    /// The standard timed game, and the default way.
    pub const TIMED: Self = Self::Timed { seconds: 60 };
    /// The standard game of counted moves.
    pub const MOVES: Self = Self::Moves { limit: 20 };
}

impl Default for Way {
    fn default() -> Self {
        Self::TIMED
    }
}

/// What a level carries in from the moves that were folded into it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Start {
    pub(super) score: u64,
    pub(super) moves: u32,
    /// The seed of the first move, where the level's own seed is not to decide it.
    pub(super) generator: Option<u64>,
}

impl Start {
    pub(super) const MOST_MOVES: u32 = 4_000_000_000;
}

/// A board and the terms it is played on.
///
/// Levels come from [`Options::deal`](super::Options::deal) and from a
/// [`Record`](crate::rules::Record), so every one can be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(super) seed: u64,
    pub(super) kinds: u8,
    pub(super) way: Way,
    pub(super) free_moves: bool,
    pub(super) layout: Layout,
    pub(super) refill: Vec<Kind>,
    pub(super) start: Start,
}

impl Level {
    /// What its random cells, refills and reshuffles are drawn from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How many kinds are in play, from 3 to 8.
    pub fn kinds(&self) -> u8 {
        self.kinds
    }

    /// What ends the game.
    pub fn way(&self) -> Way {
        self.way
    }

    /// Whether any two neighbours may be swapped, run or no run.
    pub fn free_moves(&self) -> bool {
        self.free_moves
    }

    /// From 3 to 16.
    pub fn rows(&self) -> u8 {
        self.layout.rows
    }

    /// From 3 to 16.
    pub fn columns(&self) -> u8 {
        self.layout.columns
    }
}
