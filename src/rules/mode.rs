//! The four difficulties.

use std::fmt;
use std::str::FromStr;

use super::ParseError;

/// How hard a dealt level is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// The fewest kinds.
    Easy,
    /// The default.
    #[default]
    Normal,
    /// More kinds than normal.
    Hard,
    /// The most kinds.
    Expert,
}

impl Mode {
    /// Every mode, easiest first.
    pub const ALL: &'static [Self] = &[Self::Easy, Self::Normal, Self::Hard, Self::Expert];

    /// The word for this mode in options and files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Mode {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let named = |mode: &Self| mode.name().eq_ignore_ascii_case(text.trim());
        let found = Self::ALL.iter().copied().find(named);
        found.ok_or_else(|| ParseError::new(text, "a mode: easy, normal, hard or expert"))
    }
}
