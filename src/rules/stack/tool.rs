//! The four tools, and how often each may be used.

use std::fmt;

/// A help that a player may call on a limited number of times.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Tool {
    /// Takes back the last pick.
    Undo,
    /// Moves the first three tray tiles to the shelf.
    Shelve,
    /// Redeals the kinds on the board so that the game can be won.
    Shuffle,
    /// Shelves three tiles after a loss, and plays on.
    Revive,
}

impl Tool {
    /// Every tool.
    pub const ALL: &'static [Self] = &[Self::Undo, Self::Shelve, Self::Shuffle, Self::Revive];

    /// The word for this tool in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Undo => "undo",
            Self::Shelve => "shelve",
            Self::Shuffle => "shuffle",
            Self::Revive => "revive",
        }
    }
}

impl fmt::Display for Tool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A count for each tool, at `tool as usize`.
pub(super) type PerTool = [u32; Tool::ALL.len()];
