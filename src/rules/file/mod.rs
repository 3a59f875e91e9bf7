//! What the level files of both games share: their text, their keys and their list of moves.

mod error;
mod field;
mod flaw;
mod played;
mod table;
mod text;
mod tokens;
mod writer;

pub use error::FileError;
pub(crate) use error::{Fault, HOW_TO_FINISH, IS_A_PACK};
pub(crate) use field::{Field, is_cell_gap};
pub(crate) use flaw::{Flaw, Within};
pub(crate) use played::{parse_moves, read_hints, read_played};
pub(crate) use table::{Document, Table};
pub(crate) use text::{as_typed, is_level_file, is_level_heading, is_pack_file, plain, tidy};
pub(crate) use writer::Writer;

use super::replay::Unplayed;
use super::{stack, swap};

/// The most bytes in a level file. The longest game on the largest level takes under 7 MB.
pub const FILE_SIZE_LIMIT: usize = 8 << 20;

/// The format that is written. Each only adds keys to the one before, so one reader serves all.
pub(crate) const FORMAT: u64 = 2;

/// The table in which the editor keeps what is no part of the level. Nothing else reads it.
pub(crate) const EDITOR: &str = "editor";

/// The highest integer that TOML can hold.
pub(crate) const MAX_INTEGER: u64 = i64::MAX.unsigned_abs();

/// What a file's keys are to be read as.
pub(super) enum Content {
    Swap,
    Stack,
    Drawing,
}

/// Checks `format` and `game`, which a drawing may leave out.
pub(super) fn content_of(file: Table<'_>) -> Result<Content, FileError> {
    let is_drawing = stack::draft::drawing::is_drawing(file);
    if !is_drawing || file.get("format").is_some() {
        file.check_format(FORMAT)?;
    }
    if is_drawing && file.get("game").is_none() {
        return Ok(Content::Drawing);
    }
    let game = file.require("game", r#""swap""#)?;
    match game.string().map(str::trim) {
        Ok("swap") => Ok(Content::Swap),
        Ok("stack") if is_drawing => Ok(Content::Drawing),
        Ok("stack") => Ok(Content::Stack),
        _ => Err(game.must_be(r#""swap" or "stack""#)),
    }
}

/// Reads [tidied](tidy) text.
pub(super) fn read(text: &str) -> Result<Unplayed, FileError> {
    let document = Document::parse(text)?;
    let file = document.root();
    match content_of(file)? {
        Content::Swap => swap::file::read(file).map(Unplayed::swap),
        Content::Stack => stack::file::read(file).map(Unplayed::stack),
        Content::Drawing => Err(FileError::draft("this is a drawing")),
    }
}

/// Finds the line of a flaw in the text that was [read]. The text is parsed again, because a parsed
/// file takes far too much memory to keep for this.
pub(super) fn locate(flaw: &Flaw, text: &str) -> FileError {
    Document::parse(text).map_or_else(|error| error, |document| flaw.locate(document.root()))
}
