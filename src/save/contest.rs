//! The ways to play, and which games' results compare.

use serde::{Deserialize, Serialize};

use crate::rules::Mode;
use crate::rules::swap::Way;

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

    pub fn standard(self) -> Way {
        match self {
            Self::Timed => Way::TIMED,
            Self::Moves => Way::MOVES,
            Self::Zen => Way::Zen,
        }
    }
}

impl StackWay {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Trap, Self::Climb];
}

impl From<Way> for SwapWay {
    fn from(way: Way) -> Self {
        match way {
            Way::Timed { .. } => Self::Timed,
            Way::Moves { .. } => Self::Moves,
            Way::Zen => Self::Zen,
        }
    }
}
