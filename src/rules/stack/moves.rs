//! What a player can do, and why the rules may say no.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::{Kind, Lock, TileId, Tool};
use crate::rules::{MOVE_LIMIT, ParseError};

/// The most shuffles in one game, even a relaxed one: each is saved with a kind for every tile.
pub(super) const SHUFFLE_LIMIT: u32 = 1_000;

/// A move. It prints and parses as in a level file: `17`, `undo`, `shuffle:3,1,2`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Moves a free tile from the board or the shelf to the tray, and then its twin if it has a ribbon.
    Pick(TileId),
    /// Uses a tool. A [`Game`](crate::rules::Game) records a shuffle as [`Move::ShuffleTo`].
    Use(Tool),
    /// A shuffle with its outcome: the new kinds of the tiles on the board, by ascending id.
    ShuffleTo(Arc<[Kind]>),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pick(tile) => tile.fmt(f),
            Self::Use(tool) => tool.fmt(f),
            Self::ShuffleTo(kinds) => {
                let kinds: Vec<_> = kinds.iter().map(Kind::to_string).collect();
                write!(f, "{}:{}", Tool::Shuffle, kinds.join(","))
            }
        }
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let tool = |word: &str| {
            Tool::ALL.iter().copied().find(|tool| tool.name().eq_ignore_ascii_case(word.trim()))
        };
        if let Some((word, outcome)) = text.split_once(':')
            && tool(word) == Some(Tool::Shuffle)
        {
            let kinds = outcome.split(',').map(|number| Kind::new(number.trim().parse().ok()?));
            let expected = "a shuffle's outcome: kinds from 1 to 18, with commas between";
            let kinds: Option<_> = kinds.collect();
            return kinds.map(Self::ShuffleTo).ok_or_else(|| ParseError::new(text, expected));
        }
        let pick = || Some(Self::Pick(TileId::new(text.trim().parse().ok()?)));
        let expected = "a move: a tile's id, undo, shelve, shuffle or revive";
        tool(text).map(Self::Use).or_else(pick).ok_or_else(|| ParseError::new(text, expected))
    }
}

/// Why a move cannot be played. A refused tool is not spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// Nothing follows a win.
    #[error("the game is already won")]
    AlreadyWon,
    /// Only undo and revive follow a loss.
    #[error("the tray is full, so only undo or revive can follow")]
    TrayFull,
    /// The level has no tile with this id.
    #[error("there is no tile {0}")]
    NoSuchTile(TileId),
    /// The tile is in the tray, or cleared.
    #[error("tile {0} has already been picked")]
    AlreadyPicked(TileId),
    /// Another tile lies on this one.
    #[error("tile {tile} is covered by tile {by}")]
    Covered {
        /// The tile asked for.
        tile: TileId,
        /// One of the tiles that lie on it.
        by: TileId,
    },
    /// The tile's ice has not thawed.
    #[error("tile {tile} is frozen until {triples} more of the triples have cleared")]
    Frozen {
        /// The tile.
        tile: TileId,
        /// The triples still to go.
        triples: u8,
    },
    /// The tile's lock is shut.
    #[error("tile {tile} is locked until key {} has cleared", .lock.number())]
    Locked {
        /// The tile.
        tile: TileId,
        /// The lock's design.
        lock: Lock,
    },
    /// The other tile of this one's ribbon is not free.
    #[error("tile {tile} is tied to tile {twin}, which is covered")]
    TwinCovered {
        /// The tile asked for.
        tile: TileId,
        /// The other.
        twin: TileId,
    },
    /// The tile has a ribbon, and the tray has only one open slot.
    #[error("tile {0} has a ribbon, which needs two open slots")]
    NoRoomForRibbon(TileId),
    /// The game is [stuck](super::Stack::is_stuck), and this move would not change that.
    #[error("the game is lost, as no tile can be picked")]
    Stuck,
    /// The tool has been used as often as the level allows.
    #[error("no {0} is left")]
    NoneLeft(Tool),
    /// No pick has been made.
    #[error("there is no pick to take back")]
    NothingToUndo,
    /// The last move was this tool.
    #[error("a {0} cannot be undone")]
    UndoAfterTool(Tool),
    /// The tray holds fewer than three tiles.
    #[error("shelving needs three tiles in the tray")]
    TooFewToShelve,
    /// No tile is on the board.
    #[error("the board is empty, so there is nothing to shuffle")]
    NothingToShuffle,
    /// The tray has one open slot and no pair, so any pick loses.
    #[error("no shuffle can save a tray with one open slot and no pair")]
    NoShuffleCanWin,
    /// Mechanics blocked every deal that the shuffle tried.
    #[error("the shuffle finds no deal that gets past the ice, locks and ribbons")]
    NoShuffleFound,
    /// The kinds of a [`Move::ShuffleTo`] are not those on the board in another order.
    #[error("its outcome does not hold the same kinds as the board")]
    WrongOutcome,
    /// Revive is for after a loss.
    #[error("revive can only follow a loss")]
    NotLost,
    /// The game holds as many shuffles as a file has room for.
    #[error("a game holds at most {SHUFFLE_LIMIT} shuffles")]
    TooManyShuffles,
    /// The game holds [`MOVE_LIMIT`] moves.
    #[error("a game holds at most {MOVE_LIMIT} moves")]
    TooManyMoves,
}
