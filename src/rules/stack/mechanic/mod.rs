//! Ice, locks and ribbons: what may keep a free tile from being picked.

mod check;
mod lists;
mod progress;

use std::ops::RangeInclusive;

pub use check::MechanicError;
pub(super) use {lists::List, progress::Progress};

use super::TileId;

/// How many triples ice may take to thaw.
pub const ICE_COUNTS: RangeInclusive<u8> = 1..=99;

/// The design that a key shares with its locks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Lock {
    /// Number 1, in gold.
    Circle,
    /// Number 2, in jade.
    Square,
    /// Number 3, in rose.
    Heart,
}

impl Lock {
    /// Every design, by number.
    pub const ALL: &'static [Self] = &[Self::Circle, Self::Square, Self::Heart];

    /// Its number in files, from 1.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }
}

/// What a tile may have besides its face. It has one at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mechanic {
    /// It cannot be picked until so many triples have cleared.
    Ice(u8),
    /// It cannot be picked until the tile with the key of this design has cleared.
    Lock(Lock),
    /// It opens the locks of this design when its triple clears.
    Key(Lock),
    /// It is picked together with the other tile whose ribbon has this number.
    Ribbon(u16),
}

/// The mechanics of a level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Mechanics {
    /// Empty if the level has none.
    by_tile: Vec<Option<Mechanic>>,
    /// The two tiles of each ribbon, by its number.
    ribbons: Vec<[TileId; 2]>,
    /// By tile, a number that is higher than those of all the tiles that must be picked before it.
    /// The tiles of a ribbon have the same. It is empty if the level has no ribbon.
    tiers: Vec<u16>,
}

impl Mechanics {
    pub(super) fn is_empty(&self) -> bool {
        self.by_tile.is_empty()
    }

    pub(super) fn get(&self, tile: TileId) -> Option<Mechanic> {
        *self.by_tile.get(tile.index())?
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (TileId, Mechanic)> {
        TileId::first(self.by_tile.len()).filter_map(|tile| Some((tile, self.get(tile)?)))
    }

    pub(super) fn twin(&self, tile: TileId) -> Option<TileId> {
        let Mechanic::Ribbon(number) = self.get(tile)? else { return None };
        self.ribbons[usize::from(number)].into_iter().find(|&end| end != tile)
    }

    pub(super) fn tier(&self, tile: TileId) -> Option<u16> {
        self.tiers.get(tile.index()).copied()
    }
}
