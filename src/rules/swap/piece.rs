//! What fills a cell.

use std::fmt;

use super::Obstacle;
use super::obstacle::Layer;
use crate::rules::rng::Rng;

/// Names a piece from when it appears until it is cleared.
///
/// Ids are not given twice, except that a piece which an undo takes away gives its id back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PieceId(pub(super) u32);

impl fmt::Display for PieceId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One of the eight kinds of plain piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(pub(super) u8);

impl Kind {
    /// How many kinds there are.
    pub const COUNT: u8 = 8;

    /// The kind with this number, from 1 to 8.
    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::COUNT).contains(&number).then_some(Self(number))
    }

    /// From 1 to 8, as in a level file.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The lowest `count` kinds, in order.
    pub(super) fn first(count: u8) -> impl Iterator<Item = Self> {
        (1..=count).map(Self)
    }

    /// One of the lowest `count` kinds, at random.
    pub(super) fn any(count: u8, rng: &mut Rng) -> Self {
        Self(1 + rng.below(count.into()) as u8)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A piece with no kind, which clears other cells when it fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Special {
    /// Clears its row. Four in a column make it.
    Row,
    /// Clears its column. Four in a row make it.
    Column,
    /// Clears the cells within two steps. Crossing runs make it.
    Blast,
    /// Clears every piece of one kind. Five in a line make it.
    Colour,
    /// Clears its neighbours, and flies to the cell that is needed most. Four in a square make it,
    /// in a level with [fireflies](super::Level::fireflies).
    Firefly,
}

impl Special {
    pub(super) const ALL: [Self; 5] =
        [Self::Row, Self::Column, Self::Blast, Self::Colour, Self::Firefly];
}

/// What a piece is. It prints as in a level file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Face {
    /// A piece that can be part of a run.
    Plain(Kind),
    /// A piece that fires.
    Special(Special),
    /// A piece that nothing clears. It leaves by the lowest cell of a column.
    Mooncake,
}

impl Face {
    /// Its kind, if it is plain.
    pub fn kind(self) -> Option<Kind> {
        match self {
            Self::Plain(kind) => Some(kind),
            Self::Special(_) | Self::Mooncake => None,
        }
    }

    /// Which special it is, if it is one.
    pub fn special(self) -> Option<Special> {
        match self {
            Self::Plain(_) | Self::Mooncake => None,
            Self::Special(special) => Some(special),
        }
    }

    /// Which obstacle it is, if it is one.
    pub fn obstacle(self) -> Option<Obstacle> {
        Obstacle::all().find(|obstacle| obstacle.layer() == Layer::Piece(self))
    }

    pub(super) fn from_symbol(symbol: char) -> Option<Self> {
        let faces =
            Kind::first(Kind::COUNT).map(Self::Plain).chain(Special::ALL.map(Self::Special));
        faces.chain([Self::Mooncake]).find(|face| face.symbol() == symbol)
    }

    pub(super) fn symbol(self) -> char {
        match self {
            Self::Plain(kind) => char::from(b'0' + kind.0),
            Self::Special(Special::Row) => '-',
            Self::Special(Special::Column) => '|',
            Self::Special(Special::Blast) => '*',
            Self::Special(Special::Colour) => '@',
            Self::Special(Special::Firefly) => 'f',
            Self::Mooncake => Obstacle::Mooncake.mark(1),
        }
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbol().fmt(f)
    }
}

/// One piece on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Piece {
    /// Which piece it is.
    pub id: PieceId,
    /// What it is.
    pub face: Face,
    /// The moves left to clear it in, if incense burns on it.
    pub incense: Option<u8>,
}
