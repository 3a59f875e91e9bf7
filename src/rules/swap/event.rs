//! What a move made happen, told fully enough to animate without reading the board.

use super::{Aim, Cell, Kind, Piece, PieceId, Special};
#[cfg(feature = "app")]
use super::{Hit, Obstacle};
use crate::rules::Status;

/// One thing that a move made happen.
///
/// A swap begins with `Swapped`. Each round then gives `Round`, `Matched`, `Fired` (with any
/// `Transformed` or `Flew`), what befell each cell in reading order, `Made`, `Fell` and `Spawned`.
/// What befalls a cell is `Cleared` (after any `Doused`), `Unchained`, `CrateHit`, `JarHit`,
/// `MistCleared` or `Delivered`, and then `Thawed`. `Progress` follows whatever brings a goal nearer.
///
/// Until it has won, a move may go on with `Flowed` and more rounds, `MistSpread`, `JarGave` and
/// more rounds, `Burned`, `BurntOut`, and `Reshuffled` or `Stuck`.
///
/// A winning move goes on with `Finale`, and waves of `Charged` and more rounds. `Ended` comes
/// last. A level with no [refills](super::Level::refills) has no `Spawned`, `Finale` or `Reshuffled`.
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
        /// From 1 in each move, and again after a stream, the jars or a wave of a finale.
        number: u32,
    },
    /// A run scored. Its pieces stay until they are `Cleared`, and chained ones stay for good.
    #[non_exhaustive]
    Matched {
        /// A line or a square, in reading order.
        cells: Vec<Cell>,
        /// The kind in them.
        kind: Kind,
        /// What the run earned, apart from its cells.
        points: u32,
    },
    /// A special fired, or two that were swapped together. They stay until they are `Cleared`.
    #[non_exhaustive]
    Fired {
        /// The special in `cell`, or the one that a firefly has carried there.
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
    /// A firefly that has `Fired` flew to a cell and hit it. What it carries is `Fired` there next.
    #[non_exhaustive]
    Flew {
        /// The firefly. It flies three times if it was swapped with another.
        piece: Piece,
        /// Where it took off.
        from: Cell,
        /// The cell that it hit.
        to: Cell,
        /// The line or blast that it was swapped with, if any.
        carries: Option<Piece>,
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
    /// A jar took a hit.
    #[non_exhaustive]
    JarHit {
        /// Where it stands.
        cell: Cell,
        /// The hits that it can still take. At 0 it is broken.
        left: u8,
        /// What the hit earned.
        points: u32,
        /// The first special that hit it, if any did.
        by: Option<PieceId>,
    },
    /// Incense was put out. Its piece is `Cleared` next.
    #[non_exhaustive]
    Doused {
        /// The piece, with the count that it had.
        piece: Piece,
        /// Where it is.
        cell: Cell,
        /// What the incense earned.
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
        /// What is left of it. After 0 no more is told, unless mist comes or a special is made.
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
        /// Every cell that it entered, from an [entrance](super::Board::is_entrance) to `cell`.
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
    /// The pieces on the streams moved a step, all at once. `Fell` and `Spawned` may follow.
    #[non_exhaustive]
    Flowed {
        /// Stream by stream, each along its path.
        steps: Vec<Drift>,
    },
    /// A jar gave something to a cell beside it. An obstacle that is no piece has a strength of 1.
    #[non_exhaustive]
    JarGave {
        /// Where the jar stands.
        jar: Cell,
        /// The cell that took the gift.
        cell: Cell,
        /// What it gave.
        gift: Aim,
        /// The piece that was there, unless it stays in a chain or on frost.
        taken: Option<Piece>,
        /// The piece in its place, with a new id, if the gift is a kind, a mooncake or incense.
        given: Option<Piece>,
    },
    /// Incense counted down by one. Any that came in this move did not.
    #[non_exhaustive]
    Burned {
        /// Each piece with its new count, in reading order.
        pieces: Vec<(Cell, Piece)>,
    },
    /// The count of incense reached 0, which ends the game.
    #[non_exhaustive]
    BurntOut {
        /// Its piece, which stays.
        piece: Piece,
        /// Where it is.
        cell: Cell,
    },
    /// A lost game goes on, after [`Move::MoreMoves`](super::Move::MoreMoves).
    #[non_exhaustive]
    MoreMoves {
        /// The moves that there are now.
        moves_left: u32,
        /// Each piece that has incense, with its new count.
        pieces: Vec<(Cell, Piece)>,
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
            | Event::JarHit { points: $points, .. }
            | Event::Doused { points: $points, .. }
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
            | Event::Flew { .. }
            | Event::Flowed { .. }
            | Event::JarGave { .. }
            | Event::Burned { .. }
            | Event::BurntOut { .. }
            | Event::MoreMoves { .. }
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
            Self::JarHit { cell, left, by, .. } => (Obstacle::Jar, cell, left, by, None),
            Self::Doused { piece, cell, by, .. } => (Obstacle::Incense, cell, 0, by, Some(piece)),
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

/// One step of a fall: down a cell, down across holes, diagonally down, or through a gate.
///
/// A piece makes at most one hop in a beat, and no two pieces end a beat in the same cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Hop {
    /// The cell that the piece enters.
    pub cell: Cell,
    /// When, from 0 in each round.
    pub beat: u16,
    /// Whether it left its last cell by a gate, and comes out of the twin.
    pub through_gate: bool,
}

/// One piece's step along a stream.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Drift {
    /// The piece.
    pub piece: Piece,
    /// Where it was.
    pub from: Cell,
    /// Where it is now.
    pub to: Cell,
    /// Whether it left the end of a stream that is no ring, and came in at the start.
    pub wraps: bool,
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
    /// A firefly, alone or with a firefly, a line or a blast: its neighbours, before it flies.
    Firefly,
}
