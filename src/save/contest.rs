//! The games, their ways to play, and which games' results compare.

use serde::{Deserialize, Serialize};

use crate::rules::{Mode, Record};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameName {
    Swap,
    Stack,
}

impl GameName {
    pub const ALL: [Self; 2] = [Self::Swap, Self::Stack];

    pub fn of(record: &Record) -> Self {
        match record {
            Record::Swap(_) => Self::Swap,
            Record::Stack(_) => Self::Stack,
        }
    }

    /// Picks the better of two figures: the higher score, or the shorter time.
    pub(super) fn better(self) -> fn(u64, u64) -> u64 {
        match self {
            Self::Swap => u64::max,
            Self::Stack => u64::min,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SwapWay {
    #[default]
    Timed,
    Moves,
    Zen,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum StackWay {
    #[default]
    Classic,
    Trap,
    Climb,
}

/// A standard game, whose results compare with one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    Swap(SwapWay, Mode),
    Stack(StackWay, Mode),
}

impl Contest {
    pub(super) fn key(self) -> String {
        let (way, mode) = match self {
            Self::Swap(SwapWay::Timed, mode) => ("timed", mode),
            Self::Swap(SwapWay::Moves, mode) => ("moves", mode),
            Self::Swap(SwapWay::Zen, mode) => ("zen", mode),
            Self::Stack(StackWay::Classic, mode) => ("classic", mode),
            Self::Stack(StackWay::Trap, mode) => ("trap", mode),
            Self::Stack(StackWay::Climb, _) => return "climb".to_owned(),
        };
        format!("{way}-{mode}")
    }
}

impl SwapWay {
    pub const ALL: [Self; 3] = [Self::Timed, Self::Moves, Self::Zen];
}

impl StackWay {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Trap, Self::Climb];
}
