//! How each day's Climb has gone.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::days::Day;
use super::join_maps;
use crate::rules::daily::Date;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ClimbDay {
    /// Whether the opener is behind the player.
    pub at_tower: bool,
    /// Games of the tower in which a move was made, up to the first win.
    pub tries: u32,
    /// The most of the tower's tiles that one try has cleared.
    pub most_cleared: u32,
    /// Whether Show me was watched on the tower before the first win.
    pub saw_solution: bool,
    /// The best win's.
    pub stars: u8,
}

impl ClimbDay {
    pub fn is_won(self) -> bool {
        self.stars > 0
    }

    /// Tries are not summed, as two copies of one save would then double them.
    fn joined(self, other: Self) -> Self {
        Self {
            at_tower: self.at_tower || other.at_tower,
            tries: self.tries.max(other.tries),
            most_cleared: self.most_cleared.max(other.most_cleared),
            saw_solution: self.saw_solution || other.saw_solution,
            stars: self.stars.max(other.stars),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DailyClimbs(BTreeMap<Day, ClimbDay>);

impl DailyClimbs {
    pub fn on(&self, date: Date) -> ClimbDay {
        self.0.get(&Day(date)).copied().unwrap_or_default()
    }

    /// Raises each of the day's figures that is lower than in `reached`.
    pub fn raise(&mut self, date: Date, reached: ClimbDay) {
        self.0.insert(Day(date), self.on(date).joined(reached));
    }

    pub(super) fn join(&mut self, other: Self) {
        join_maps(&mut self.0, other.0, ClimbDay::joined);
    }
}
