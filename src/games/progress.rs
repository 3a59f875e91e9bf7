//! How far a game has got, in a figure that gives away none of its moves.

use std::fmt;

use crate::rules::Record;
use crate::rules::stack::Stack;
use crate::rules::swap::Swap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Tiles {
        cleared: u64,
        all: u64,
    },
    /// The mean of the goals, in percent. It is 100 only when all are met.
    Goals(u64),
    /// In a game of Swap with no goals.
    Score(u64),
}

impl Progress {
    pub fn of(record: &Record) -> Self {
        match record {
            Record::Swap(game) => Self::of_swap(game.position()),
            Record::Stack(game) => Self::of_stack(game.position()),
        }
    }

    pub(super) fn of_swap(position: &Swap) -> Self {
        let goals = position.goals().iter().enumerate();
        let met = goals.map(|(index, goal)| {
            let done = goal.target.saturating_sub(position.goal_left(index));
            (u128::from(done) * 1000).checked_div(goal.target.into()).unwrap_or(1000) as u64
        });
        let percent = met.sum::<u64>().checked_div(10 * position.goals().len() as u64);
        percent.map_or(Self::Score(position.score()), Self::Goals)
    }

    pub(super) fn of_stack(position: &Stack) -> Self {
        let all = position.level().tiles().len() as u64;
        Self::Tiles { cleared: all - position.tiles_left() as u64, all }
    }

    pub fn count(self) -> u64 {
        match self {
            Self::Tiles { cleared: count, .. } | Self::Goals(count) | Self::Score(count) => count,
        }
    }

    /// The count that wins, if there is one.
    pub fn whole(self) -> Option<u64> {
        match self {
            Self::Tiles { all, .. } => Some(all),
            Self::Goals(_) => Some(100),
            Self::Score(_) => None,
        }
    }

    pub fn percent(self) -> Option<u64> {
        self.whole().and_then(|whole| (100 * self.count()).checked_div(whole))
    }
}

/// Such as "42/108", "87%" or "2050".
impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tiles { cleared, all } => write!(f, "{cleared}/{all}"),
            Self::Goals(percent) => write!(f, "{percent}%"),
            Self::Score(score) => write!(f, "{score}"),
        }
    }
}
