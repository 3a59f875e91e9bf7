//! Moves, their spelling, and why one may be refused.

use std::fmt;
use std::str::FromStr;

use super::Cell;
use crate::rules::{MOVE_LIMIT, ParseError};

/// What a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Moves the piece in the first cell to the second, its neighbour: `0,3-1,3`.
    Swap(Cell, Cell),
    /// Fires the special in a cell: `2,1`.
    Tap(Cell),
    /// Takes back the last move of a Zen game: `undo`.
    Undo,
    /// Ends a timed game: `time-up`.
    TimeUp,
    /// Goes on with a level that has been lost, once, for five more moves: `more-moves`.
    MoreMoves,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Swap(from, to) => write!(f, "{from}-{to}"),
            Self::Tap(cell) => write!(f, "{cell}"),
            Self::Undo => f.write_str("undo"),
            Self::TimeUp => f.write_str("time-up"),
            Self::MoreMoves => f.write_str("more-moves"),
        }
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        const SPELLING: &str =
            "a move: row,column-row,column or row,column or undo or time-up or more-moves";
        let is = |word: &str| text.trim().eq_ignore_ascii_case(word);
        let parsed = match text.split_once('-') {
            _ if is("undo") => Some(Self::Undo),
            _ if is("time-up") => Some(Self::TimeUp),
            _ if is("more-moves") => Some(Self::MoreMoves),
            Some((from, to)) => parse_cell(from).zip(parse_cell(to)).map(|(a, b)| Self::Swap(a, b)),
            None => parse_cell(text).map(Self::Tap),
        };
        parsed.ok_or_else(|| ParseError::new(text, SPELLING))
    }
}

fn parse_cell(text: &str) -> Option<Cell> {
    let (row, column) = text.split_once(',')?;
    Some(Cell::new(row.trim().parse().ok()?, column.trim().parse().ok()?))
}

/// Why a move cannot be played. It prints as a clause to follow "because".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The board has no such cell.
    #[error("{0} is off the board")]
    OffBoard(Cell),
    /// The cell is a gap in the board.
    #[error("{0} is a hole")]
    Hole(Cell),
    /// The cell holds a crate, a jar, mist or nothing.
    #[error("{0} holds no piece")]
    NoPiece(Cell),
    /// A chain holds the piece in the cell.
    #[error("the piece at {0} is chained")]
    Chained(Cell),
    /// The cells do not share an edge.
    #[error("the cells are not neighbours")]
    NotNeighbours,
    /// The swap would neither make a run nor move a special.
    #[error("the swap makes no run")]
    NoRun,
    /// Only specials can be tapped.
    #[error("the piece tapped is not a special")]
    NotSpecial,
    /// Time cannot run out in a game with no clock.
    #[error("the game is not timed")]
    NotTimed,
    /// Only Zen has undo.
    #[error("only Zen allows undo")]
    NotZen,
    /// No move is left to take back.
    #[error("there is nothing to undo")]
    NothingToUndo,
    /// See [`Swap::can_take_more_moves`](super::Swap::can_take_more_moves).
    #[error(
        "only a level that is lost by its moves or its incense gives more, once, and no puzzle does"
    )]
    NoMoreMoves,
    /// The game has reached [`MOVE_LIMIT`].
    #[error("a game holds at most {MOVE_LIMIT} moves")]
    TooManyMoves,
}
