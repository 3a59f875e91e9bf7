//! A game of either kind, as a level file or a share code holds it.

use super::file::{Document, FORMAT, as_typed, decode, is_level_file};
use super::stack::{self, Stack};
use super::swap::{self, Swap};
use super::{CodeError, FileError, Game, code};

/// Why [`Record::open`] found no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OpenError {
    /// It is a level file, with a fault.
    #[error(transparent)]
    File(#[from] FileError),
    /// It is no level file, and holds no share code that can be read.
    #[error(transparent)]
    Code(#[from] CodeError),
}

/// What a level file or a share code holds: a level, and any moves played on it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Record {
    /// A game of Swap.
    Swap(Game<Swap>),
    /// A game of Stack.
    Stack(Game<Stack>),
}

impl Record {
    /// Reads a level file, in UTF-8 or in UTF-16 with a byte-order mark, and plays its moves.
    pub fn read(bytes: &[u8]) -> Result<Self, FileError> {
        let text = decode(bytes)?;
        let document = Document::parse(&text)?;
        let file = document.root();
        let format = file.require("format", "1")?.unquoted()?;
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

    /// Reads a share code, alone or anywhere in a link or a message, and plays its moves.
    ///
    /// Spaces, line breaks and punctuation do no harm, even inside the code. Of several codes, the
    /// first whole one is read.
    pub fn from_code(text: &str) -> Result<Self, CodeError> {
        code::read(text)
    }

    /// The share code that [`from_code`](Self::from_code) turns back into this record, in this
    /// release and every later one. It has ASCII letters and digits only.
    ///
    /// Another release may spell the same record differently, so compare records and not codes.
    ///
    /// ```
    /// use tercet::rules::{Game, Record, swap};
    ///
    /// let record = Record::Swap(Game::new(swap::Options::default().deal()?));
    /// let message = format!("Beat this: https://example.org/#code={}.", record.to_code());
    /// assert_eq!(Record::from_code(&message)?, record);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_code(&self) -> String {
        code::write(self)
    }

    /// Whether `text` seems meant as a share code, whole or not, and not as the name of a file.
    pub fn looks_like_code(text: &str) -> bool {
        code::is_hinted_at(text)
    }

    /// Reads pasted text or a dropped file, which may be a level file or hold a share code.
    ///
    /// What is neither gives [`CodeError::NoCode`].
    pub fn open(bytes: &[u8]) -> Result<Self, OpenError> {
        let text = as_typed(bytes).map_err(|_| CodeError::TooLarge)?;
        Ok(if is_level_file(&text) { Self::read(bytes)? } else { Self::from_code(&text)? })
    }

    /// The same level, with no move played and the clock at zero.
    #[must_use]
    pub fn without_moves(&self) -> Self {
        match self {
            Self::Swap(game) => Self::Swap(Game::new(game.level().clone())),
            Self::Stack(game) => Self::Stack(Game::new(game.level().clone())),
        }
    }
}
