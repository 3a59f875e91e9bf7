//! What a move made happen, told fully enough to animate without reading the board.

use super::{Cell, Kind, Piece, PieceId, Special};
#[cfg(feature = "app")]
use super::{Hit, Obstacle};
use crate::rules::Status;

/// One thing that a move made happen.
///
/// A swap begins with `Swapped`. Each round then gives `Round`, `Matched`, `Fired` (with any
/// `Transformed`), what befell each cell in reading order, `Made`, `Fell` and `Spawned`. What
/// befalls a cell is `Cleared`, `Unchained`, `CrateHit`, `MistCleared` or `Delivered`, and then
/// `Thawed`. `Progress` follows whatever brings a goal nearer.
///
/// A winning move goes on with `Finale`, and waves of `Charged` and more rounds. Any other may go
/// on with `MistSpread`, and `Reshuffled` or `Stuck`. `Ended` comes last. A level with no
/// [refills](super::Level::refills) has no `Spawned`, `Finale` or `Reshuffled`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// Two neighbours changed places.
    #[non_exhaustive]
    Swapped {
        /// The piece that went from `from` to `to`.
        piece: Piece,
        /// The piece that went the other way.
        other: Piece,
        /// Where `piece` was.
        from: Cell,
        /// Where `piece` is now.
        to: Cell,
    },
    /// A round of clearing, falling and filling begins.
    #[non_exhaustive]
    Round {
        /// From 1 in each move.
        number: u32,
    },
    /// A run scored. Its pieces stay until they are `Cleared`, and chained ones stay for good.
    #[non_exhaustive]
    Matched {
        /// Left to right, or top to bottom.
        cells: Vec<Cell>,
        /// The kind in them.
        kind: Kind,
        /// What the run earned, apart from its cells.
        points: u32,
    },
    /// A special fired, or two that were swapped together. They stay until they are `Cleared`.
    #[non_exhaustive]
    Fired {
        /// The special in `cell`.
        piece: Piece,
        /// The special that it was swapped with, if any.
        partner: Option<Piece>,
        /// Where it fired from.
        cell: Cell,
        /// What it did.
        effect: Effect,
        /// The special that set it off, unless the player did.
        by: Option<PieceId>,
        /// The cells it reached, in reading order, less holes, its own and its partner's.
        hit: Vec<Cell>,
    },
    /// A plain piece just hit by [`Effect::ColourWith`] became a special. It fires in this round.
    #[non_exhaustive]
    Transformed {
        /// The piece, with its old id and its new face.
        piece: Piece,
        /// Where it is.
        cell: Cell,
        /// What it became.
        special: Special,
    },
    /// A piece left the board. A round clears its cells once each, in reading order.
    #[non_exhaustive]
    Cleared {
        /// The piece.
        piece: Piece,
        /// Where it was.
        cell: Cell,
        /// What the cell earned.
        points: u32,
        /// The first special that hit it. None for the specials that the player set off.
        by: Option<PieceId>,
    },
    /// A run or a special broke a chain. The piece stays, and is loose.
    #[non_exhaustive]
    Unchained {
        /// The piece.
        piece: Piece,
        /// Where it is.
        cell: Cell,
        /// What the chain earned.
        points: u32,
        /// The first special that hit it, if any did.
        by: Option<PieceId>,
    },
    /// A crate took a hit.
    #[non_exhaustive]
    CrateHit {
        /// Where it stands.
        cell: Cell,
        /// The hits that it can still take. At 0 it is gone.
        left: u8,
        /// What the hit earned.
        points: u32,
        /// The first special that hit it, if any did.
        by: Option<PieceId>,
    },
    /// Mist left a cell.
    #[non_exhaustive]
    MistCleared {
        /// The cell.
        cell: Cell,
        /// What the mist earned.
        points: u32,
        /// The first special that hit it, if any did.
        by: Option<PieceId>,
    },
    /// A mooncake left the board by the lowest cell of a column.
    #[non_exhaustive]
    Delivered {
        /// The mooncake.
        piece: Piece,
        /// Where it was.
        cell: Cell,
        /// What it earned.
        points: u32,
    },
    /// A cell lost a layer of frost.
    #[non_exhaustive]
    Thawed {
        /// The cell.
        cell: Cell,
        /// The layers that remain.
        left: u8,
        /// What the layer earned.
        points: u32,
    },
    /// The event before this changed what is left of a goal. The score's comes once a round.
    #[non_exhaustive]
    Progress {
        /// The goal's place in [`Level::goals`](super::Level::goals).
        goal: usize,
        /// What is left of it. After 0 no more is told, unless mist spreads or a special is made.
        left: u64,
        /// Where it happened, unless the goal is a score.
        cell: Option<Cell>,
    },
    /// Runs left a new special in one of their cells.
    #[non_exhaustive]
    Made {
        /// The special, with a new id.
        piece: Piece,
        /// Where it appeared.
        cell: Cell,
        /// The cells of its runs, in reading order.
        from: Vec<Cell>,
    },
    /// A piece fell as far as it could. They come by where they land: left to right, lowest first.
    #[non_exhaustive]
    Fell {
        /// The piece.
        piece: Piece,
        /// Where it was.
        from: Cell,
        /// Where it landed.
        to: Cell,
        /// Every cell that it entered, the last being `to`.
        path: Vec<Hop>,
    },
    /// A new piece filled an empty cell. A round fills its cells in reading order.
    #[non_exhaustive]
    Spawned {
        /// The piece, with a new id.
        piece: Piece,
        /// The cell it fills.
        cell: Cell,
        /// Every cell that it entered, from the highest of a column to `cell`.
        path: Vec<Hop>,
    },
    /// The move cleared no mist, so mist swallowed a piece.
    #[non_exhaustive]
    MistSpread {
        /// The mist that it came from, which stays.
        from: Cell,
        /// The neighbour that is now mist.
        cell: Cell,
        /// The piece that was there.
        piece: Piece,
    },
    /// The goals are met. Every loose special fires, and the moves left over make more.
    #[non_exhaustive]
    Finale {
        /// The moves left over.
        moves: u32,
    },
    /// A move left over turned a plain piece into a special. It fires in the next round.
    #[non_exhaustive]
    Charged {
        /// The piece, with its old id and its new face.
        piece: Piece,
        /// Where it is.
        cell: Cell,
        /// What it became.
        special: Special,
        /// The moves still to be spent.
        moves_left: u32,
        /// What the move earned.
        points: u32,
    },
    /// The board has no move and no reshuffle gives it one, which ends the game.
    Stuck,
    /// The board had no move and was rearranged.
    #[non_exhaustive]
    Reshuffled {
        /// The whole board afterwards. The ids are the same as before; some faces may not be.
        pieces: Vec<(Cell, Piece)>,
    },
    /// The last move was taken back.
    #[non_exhaustive]
    Undone {
        /// The whole board afterwards, with the ids that its pieces had before that move.
        pieces: Vec<(Cell, Piece)>,
        /// The score afterwards.
        score: u64,
    },
    /// The game is over.
    #[non_exhaustive]
    Ended {
        /// How it ended.
        status: Status,
    },
}

/// A pattern for the events that tell of a hit on an obstacle, so that a match need not list them.
macro_rules! obstacle_hit {
    () => {
        obstacle_hit!(points: _)
    };
    (points: $points:pat) => {
        Event::Thawed { points: $points, .. }
            | Event::CrateHit { points: $points, .. }
            | Event::Unchained { points: $points, .. }
            | Event::MistCleared { points: $points, .. }
            | Event::Delivered { points: $points, .. }
    };
}
#[cfg(feature = "app")]
pub(crate) use obstacle_hit;

/// A pattern for the events that neither score nor hit an obstacle.
macro_rules! scoreless {
    () => {
        Event::Swapped { .. }
            | Event::Round { .. }
            | Event::Fired { .. }
            | Event::Transformed { .. }
            | Event::Progress { .. }
            | Event::Made { .. }
            | Event::Fell { .. }
            | Event::Spawned { .. }
            | Event::MistSpread { .. }
            | Event::Finale { .. }
            | Event::Stuck
            | Event::Reshuffled { .. }
            | Event::Undone { .. }
            | Event::Ended { .. }
    };
}

impl Event {
    /// What this event added to the score.
    pub fn points(&self) -> u64 {
        match *self {
            Self::Matched { points, .. }
            | Self::Cleared { points, .. }
            | Self::Charged { points, .. }
            | obstacle_hit!(points: points) => points.into(),
            scoreless!() => 0,
        }
    }

    /// The hit on an obstacle that this event tells of, in the terms that all obstacles share.
    #[cfg(feature = "app")]
    pub(crate) fn hit(&self) -> Option<(Obstacle, Hit)> {
        let (obstacle, cell, left, by, piece) = match *self {
            Self::Thawed { cell, left, .. } => (Obstacle::Frost, cell, left, None, None),
            Self::CrateHit { cell, left, by, .. } => (Obstacle::Crate, cell, left, by, None),
            Self::Unchained { piece, cell, by, .. } => (Obstacle::Chain, cell, 0, by, Some(piece)),
            Self::MistCleared { cell, by, .. } => (Obstacle::Mist, cell, 0, by, None),
            Self::Delivered { piece, cell, .. } => (Obstacle::Mooncake, cell, 0, None, Some(piece)),
            Self::Matched { .. } | Self::Cleared { .. } | Self::Charged { .. } | scoreless!() => {
                return None;
            }
        };
        Some((obstacle, Hit { cell, left, points: self.points() as u32, by, piece }))
    }
}

/// One step of a fall: down a cell, down across holes, or diagonally down.
///
/// A piece makes at most one hop in a beat, and no two pieces end a beat in the same cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Hop {
    /// The cell that the piece enters.
    pub cell: Cell,
    /// When, from 0 in each round.
    pub beat: u16,
}

/// What firing a special, or a pair of them, clears.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effect {
    /// Its row.
    Row,
    /// Its column.
    Column,
    /// The cells within two steps.
    Blast,
    /// Every piece of one kind.
    #[non_exhaustive]
    Colour {
        /// The kind it was swapped with, or else the commonest.
        kind: Kind,
    },
    /// Two lines: a row and a column.
    Cross,
    /// A line and a blast: three rows and three columns.
    WideCross,
    /// Two blasts: the cells within four steps.
    BigBlast,
    /// A colour and this special: the pieces of the commonest kind become specials and fire.
    ColourWith(Special),
    /// Two colours: everything.
    Board,
}
