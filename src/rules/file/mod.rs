//! What the level files of both games share: their text, their keys and their list of moves.

mod error;
mod field;
mod played;
mod table;
mod text;
mod tokens;
mod writer;

pub use error::FileError;
pub(crate) use field::Field;
pub(crate) use played::{parse_moves, read_game};
pub(crate) use table::{Document, Table};
#[cfg(feature = "app")]
pub(crate) use text::plain;
pub(crate) use text::{as_typed, decode, is_level_file};
pub(crate) use writer::Writer;

/// The most bytes in a level file.
pub const FILE_SIZE_LIMIT: usize = 4 << 20;

/// The only format so far.
pub(crate) const FORMAT: u64 = 1;

/// The highest integer that TOML can hold.
pub(crate) const MAX_INTEGER: u64 = i64::MAX.unsigned_abs();
