//! A game of either kind, as a level file holds it.

use super::file::{Document, FORMAT, decode};
use super::stack::{self, Stack};
use super::swap::{self, Swap};
use super::{FileError, Game};

/// What a level file holds: a level, and any moves played on it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Record {
    /// A game of Swap.
    Swap(Game<Swap>),
    /// A game of Stack.
    Stack(Game<Stack>),
}

impl Record {
    /// Reads a level file, in UTF-8 or UTF-16, and plays its moves.
    pub fn read(bytes: &[u8]) -> Result<Self, FileError> {
        let text = decode(bytes)?;
        let document = Document::parse(&text)?;
        let file = document.root();
        let format = file.require("format", "1")?;
        if format.integer(FORMAT..=FORMAT).is_err() {
            return Err(format.must_be(format!("{FORMAT}, the only format this release reads")));
        }
        let game = file.require("game", r#""swap""#)?;
        match game.string().map(str::trim) {
            Ok("swap") => swap::file::read(file).map(Self::Swap),
            Ok("stack") => stack::file::read(file).map(Self::Stack),
            _ => Err(game.must_be(r#""swap" or "stack""#)),
        }
    }

    /// The level file that [`read`](Self::read) turns back into this record.
    pub fn to_toml(&self) -> String {
        match self {
            Self::Swap(game) => swap::file::write(game),
            Self::Stack(game) => stack::file::write(game),
        }
    }
}
