//! The obstacles. Each has a file here with its [`Description`], which the rest of the rules read.

mod chain;
mod crates;
mod frost;
pub(super) mod incense;
pub(super) mod jar;
mod mist;
pub(super) mod mooncake;
mod strengths;

pub(super) use strengths::Strengths;

use super::cells::Cells;
use super::layout::Layout;
use super::turn::Turn;
use super::{Aim, Board, Cell, Event, Face, Piece, PieceId};

/// Something on the board that is no ordinary piece, and that a goal can ask to be rid of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Obstacle {
    /// Lies under pieces, in one or two layers.
    Frost,
    /// Fills a cell, and takes up to three hits.
    Crate,
    /// Holds a piece in its cell.
    Chain,
    /// Fills a cell, and spreads.
    Mist,
    /// Falls like a piece, and leaves by the lowest cell of a column.
    Mooncake,
    /// Fills a cell, takes up to three hits, and gives things out until then.
    Jar,
    /// Burns on a piece, which must be cleared within its count of moves.
    Incense,
}

impl Obstacle {
    /// Every obstacle, in the order that a level lists its goals.
    pub const ALL: &'static [Self] = &[
        Self::Frost,
        Self::Crate,
        Self::Chain,
        Self::Mist,
        Self::Mooncake,
        Self::Jar,
        Self::Incense,
    ];

    pub(super) const fn description(self) -> &'static Description {
        match self {
            Self::Frost => &frost::FROST,
            Self::Crate => &crates::CRATE,
            Self::Chain => &chain::CHAIN,
            Self::Mist => &mist::MIST,
            Self::Mooncake => &mooncake::MOONCAKE,
            Self::Jar => &jar::JAR,
            Self::Incense => &incense::INCENSE,
        }
    }

    /// What being rid of it counts towards.
    pub fn aim(self) -> Aim {
        self.description().aim
    }

    /// The key of its own grid in a level file, unless it is drawn in `board`.
    pub fn grid_key(self) -> Option<&'static str> {
        let has_grid = matches!(self.layer(), Layer::Floor | Layer::Binding | Layer::Attached);
        has_grid.then_some(self.description().key)
    }

    pub(crate) fn layer(self) -> Layer {
        self.description().layer
    }

    pub(super) fn all() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied()
    }

    /// The highest strength that a level may give it.
    pub(super) fn strongest(self) -> u8 {
        match self.description().marks {
            [] => incense::LONGEST,
            marks => marks.len() as u8,
        }
    }

    /// Its mark in a level file, at a strength from 1.
    pub(super) fn mark(self, strength: u8) -> char {
        self.description().marks[usize::from(strength - 1)]
    }

    /// The strength that `mark` stands for, if the mark is this obstacle's.
    pub(super) fn strength_of(self, mark: char) -> Option<u8> {
        (1..).zip(self.description().marks).find(|&(_, &own)| own == mark).map(|(at, _)| at)
    }
}

/// All that the rules know of one obstacle. Its *strength* in a cell is the hits that it takes, or
/// for incense its count.
pub(super) struct Description {
    /// Its key in a level file's `goals`, and that of its own grid if its layer has one.
    pub(super) key: &'static str,
    /// Its mark in a level file at each strength from 1, of which there may be three. With none,
    /// its strength is written as a number.
    pub(super) marks: &'static [char],
    /// Its number in share codes, up to 62. It never changes, and rises along [`Obstacle::ALL`].
    pub(super) number: u8,
    pub(super) layer: Layer,
    pub(super) forbidden: Option<Forbidden>,
    /// The cells in which a round hits it, if it is there.
    pub(super) hit_in: fn(&Board, &Reach) -> Cells,
    /// What each hit earns.
    pub(super) points: u32,
    pub(super) event: fn(Hit) -> Option<Event>,
    pub(super) aim: Aim,
    pub(super) quota: Quota,
    /// For the bots: about how many hits its goal still takes, when this many are left of it.
    pub(super) hits_needed: fn(&Board, u64) -> u64,
    /// What it does after a move that neither wins nor clears any of it.
    pub(super) when_spared: Option<fn(&mut Turn<'_>)>,
}

/// The cells where a level may not put an obstacle.
#[derive(Clone, Copy)]
pub(super) struct Forbidden {
    pub(super) cells: fn(&Layout) -> Cells,
    /// Why not, in words that follow the name of a cell.
    pub(super) reason: &'static str,
}

/// Where an obstacle is in its cell, which decides what it blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    /// Under whatever else is there. It blocks nothing.
    Floor,
    /// In place of a piece. Nothing falls into its cell.
    Filling,
    /// Over a piece, which cannot move and is not cleared until this is gone.
    Binding,
    /// It is a piece with this face, which joins no run and stays put in a reshuffle.
    Piece(Face),
    /// On a plain piece, which moves and is cleared as any other, and takes this with it.
    Attached,
}

impl Layer {
    /// Whether nothing falls into or out of the cell.
    pub(crate) fn blocks(self) -> bool {
        matches!(self, Self::Filling | Self::Binding)
    }
}

/// How many of an obstacle a goal may ask for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Quota {
    /// Up to as many as the board has.
    OnBoard,
    /// All, however many there come to be.
    All,
    /// Up to this many. Those that the board lacks fall in from above.
    Supplied(u64),
}

/// The cells that the runs and specials of a round reach.
#[derive(Default)]
pub(super) struct Reach {
    /// The cells of the runs, and those that a special hits or fires from.
    pub(super) direct: Cells,
    /// The cells next to a run, or to a piece that a lone colour special clears.
    pub(super) beside: Cells,
}

/// One hit on an obstacle.
#[derive(Clone, Copy)]
pub(crate) struct Hit {
    pub(crate) cell: Cell,
    /// The strength that remains. At 0 the obstacle is gone.
    pub(crate) left: u8,
    pub(crate) points: u32,
    /// The first special that hit the cell, if any did.
    pub(crate) by: Option<PieceId>,
    /// The piece that the obstacle holds or is.
    pub(crate) piece: Option<Piece>,
}

#[cfg(test)]
mod tests {
    use super::super::layout::Token;
    use super::*;

    #[test]
    fn numbers_rise_and_marks_are_told_apart() {
        let numbers: Vec<_> = Aim::all().map(Aim::number).collect();
        assert!(numbers.is_sorted_by(|a, b| a < b) && numbers.last() < Some(&64), "{numbers:?}");
        for obstacle in Obstacle::all() {
            assert_eq!(obstacle.aim().obstacle(), Some(obstacle));
            let marks = obstacle.description().marks;
            assert!(marks.len() <= 3, "{obstacle:?}");
            assert_eq!(marks.is_empty(), obstacle.layer() == Layer::Attached);
            for (strength, &mark) in (1..).zip(marks).filter(|_| obstacle.grid_key().is_none()) {
                let token = match obstacle.layer() {
                    Layer::Piece(face) => Token::Face(face),
                    Layer::Floor | Layer::Filling | Layer::Binding | Layer::Attached => {
                        Token::Filled(obstacle, strength)
                    }
                };
                assert_eq!(Token::from_symbol(mark), Some(token));
            }
        }
    }
}
