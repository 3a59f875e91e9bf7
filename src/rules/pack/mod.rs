//! Packs: an ordered, titled set of levels in one file or code.
//!
//! ```
//! use tercet::rules::pack::Pack;
//! use tercet::rules::{Game, Label, Record, swap};
//!
//! let level = Record::Swap(Game::new(swap::Options::default().deal()?));
//! let pack = Pack::new(Label::new("Warm-up", "Mei"), [level.clone(), level])?;
//! assert_eq!(Pack::open(pack.to_toml().as_bytes())?, pack);
//! assert_eq!(Pack::open(pack.to_code().as_bytes())?, pack);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod code;
mod file;
mod opening;

use std::fmt;

pub use opening::{Files, PackOpening};

use super::file::Fault;
use super::{FILE_SIZE_LIMIT, FileError, Job, Label, OpenError, Record};

/// The most levels in a pack.
pub const PACK_LIMIT: usize = 200;

/// From 1 to [`PACK_LIMIT`] levels of either game, with no move played.
#[derive(Clone, Debug, PartialEq)]
pub struct Pack {
    label: Label,
    levels: Vec<Record>,
}

/// Why there is no pack.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PackError {
    /// The level at fault, unless the fault is the whole pack's: a file's name, or `#3`.
    pub level: Option<String>,
    /// What is wrong.
    pub cause: OpenError,
}

impl Pack {
    /// Drops any moves. The pack must fit one file of [`FILE_SIZE_LIMIT`].
    pub fn new(label: Label, levels: impl IntoIterator<Item = Record>) -> Result<Self, PackError> {
        let levels = Vec::from_iter(levels.into_iter().map(|level| level.without_moves()));
        check_count(levels.len())?;
        let pack = Self { label, levels };
        if pack.to_toml().len() > FILE_SIZE_LIMIT {
            return Err(too_large());
        }
        Ok(pack)
    }

    /// Reads a pack's file, or text with its code. A front end should use a [`PackOpening`].
    pub fn open(bytes: &[u8]) -> Result<Self, PackError> {
        PackOpening::new(bytes)?.finish()
    }

    /// Its title and author.
    pub fn label(&self) -> &Label {
        &self.label
    }

    /// The levels, in the order that they are played.
    pub fn levels(&self) -> &[Record] {
        &self.levels
    }

    /// The file that [`open`](Self::open) turns back into this pack.
    pub fn to_toml(&self) -> String {
        file::write(self)
    }

    /// The share code that [`open`](Self::open) turns back into this pack.
    pub fn to_code(&self) -> String {
        code::write(self)
    }

    /// One level of a pack's code. It is quick, since a solution of Swap is not played to check it.
    #[cfg(feature = "app")]
    pub(crate) fn unchecked_level(pack_code: &str, index: usize) -> Option<Record> {
        let (_, levels) = code::read(pack_code).ok()?;
        Some(code::unpack_level(levels.get(index)?).ok()?.record())
    }

    /// All the levels of a pack's code, as [`unchecked_level`](Self::unchecked_level) gives each.
    #[cfg(feature = "app")]
    pub(crate) fn unchecked_levels(pack_code: &str) -> Option<Vec<Record>> {
        let (_, levels) = code::read(pack_code).ok()?;
        levels.iter().map(|level| Some(code::unpack_level(level).ok()?.record())).collect()
    }
}

fn check_count(count: usize) -> Result<(), PackError> {
    let reason = match count {
        0 => "there is no level to pack".to_owned(),
        1..=PACK_LIMIT => return Ok(()),
        _ => format!("there are over {PACK_LIMIT} levels, which is the limit of a pack"),
    };
    Err(FileError::whole_file(Fault::PackSize, reason).into())
}

fn too_large() -> PackError {
    let reason = format!("the levels together are over the limit of {} MB", FILE_SIZE_LIMIT >> 20);
    FileError::whole_file(Fault::TooLarge, reason).into()
}

impl<Cause: Into<OpenError>> From<Cause> for PackError {
    fn from(cause: Cause) -> Self {
        Self { level: None, cause: cause.into() }
    }
}

impl fmt::Display for PackError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(level) = &self.level {
            write!(f, "{level}: ")?;
        }
        self.cause.fmt(f)
    }
}

impl std::error::Error for PackError {}
