//! Tiles, their ids and their kinds.

use std::fmt;

/// The side of a tile, in the units of its `x` and `y`.
pub const TILE_SIZE: u8 = 8;

/// A tile's index in its level. It names the same tile for the whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TileId(u16);

impl TileId {
    /// The id of the tile at `index`.
    pub const fn new(index: u16) -> Self {
        Self(index)
    }

    /// Its place in [`Level::tiles`](super::Level::tiles).
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The ids of `count` tiles, ascending.
    pub(super) fn first(count: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..count as u16).map(Self)
    }
}

impl fmt::Display for TileId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The picture on a tile's face, numbered from 1 to [`Kind::COUNT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(u8);

impl Kind {
    /// How many kinds there are.
    pub const COUNT: u8 = 18;

    pub(super) const FIRST: Self = Self(1);

    /// The kind with this number, if there is one.
    pub const fn new(number: u8) -> Option<Self> {
        if number >= 1 && number <= Self::COUNT { Some(Self(number)) } else { None }
    }

    /// Its number, from 1.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Its number less one, for indexing a list of faces.
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    /// Every kind, ascending.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..=Self::COUNT).map(Self)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A value for each kind, at [`Kind::index`].
pub(super) type PerKind<T> = [T; Kind::COUNT as usize];

pub(super) fn count_kinds(kinds: impl IntoIterator<Item = Kind>) -> PerKind<usize> {
    let mut counts = PerKind::default();
    for kind in kinds {
        counts[kind.index()] += 1;
    }
    counts
}

/// Where a tile lies. Spots sort from the bottom layer up, then in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Spot {
    pub(super) layer: u8,
    pub(super) y: u8,
    pub(super) x: u8,
}

impl Spot {
    /// Whether the two share any area when seen from above. Touching edges do not.
    pub(super) fn overlaps(self, other: Self) -> bool {
        self.x.abs_diff(other.x) < TILE_SIZE && self.y.abs_diff(other.y) < TILE_SIZE
    }
}

/// A tile as its level lays it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    pub(super) spot: Spot,
    pub(super) kind: Kind,
}

impl Tile {
    /// A tile with its top left corner at `x`, `y`.
    pub const fn new(x: u8, y: u8, layer: u8, kind: Kind) -> Self {
        Self { spot: Spot { layer, y, x }, kind }
    }

    /// Its left edge, in eighths of a tile.
    pub const fn x(self) -> u8 {
        self.spot.x
    }

    /// Its top edge, in eighths of a tile. `y` grows downward.
    pub const fn y(self) -> u8 {
        self.spot.y
    }

    /// Its layer. Higher layers cover lower ones.
    pub const fn layer(self) -> u8 {
        self.spot.layer
    }

    /// Its kind until a shuffle; [`Stack::kind`](super::Stack::kind) has the present one.
    pub const fn kind(self) -> Kind {
        self.kind
    }
}
