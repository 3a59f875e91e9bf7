//! What a game came to.

use std::time::Duration;

use crate::assets::Text;
use crate::save::GameName;
use crate::ui::hud::Clock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Score(u64),
    Time(Duration),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    NewBest,
    /// The record that still stands.
    Best(Figure),
    /// A daily puzzle, and the days in a row that have now been played.
    Streak(u32),
    /// A Journey level that had not been won before.
    FirstWin,
    Assisted,
    Unranked,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub title: Text,
    pub figure: Figure,
    pub stars: u8,
    pub standing: Standing,
}

impl Figure {
    /// From a score, or from milliseconds.
    pub fn of(game: GameName, number: u64) -> Self {
        match game {
            GameName::Swap => Self::Score(number),
            GameName::Stack => Self::Time(Duration::from_millis(number)),
        }
    }

    pub fn as_number(self) -> u64 {
        match self {
            Self::Score(score) => score,
            Self::Time(time) => time.as_millis() as u64,
        }
    }

    /// As text, counted up as far as `part`.
    pub fn shown(self, part: f32) -> impl std::fmt::Display {
        let counted =
            move |whole: u64| if part >= 1.0 { whole } else { (whole as f32 * part) as u64 };
        std::fmt::from_fn(move |f| match self {
            Self::Score(score) => write!(f, "{}", counted(score)),
            Self::Time(time) => write!(f, "{}", Clock(counted(time.as_secs()))),
        })
    }
}
