//! The choreography of progress: what counts towards a goal flies to its counter.

use glam::Vec2;

use super::cue::{Count, Cue, Step, flourish};
use super::flourish::Flourish;
use crate::games::names;
use crate::rules::swap::{Aim, Swap};

// Seconds.
const FLIGHT: f32 = 0.52;
/// Prizes won together arrive this far apart, so that the counter is seen to count.
const SPACING: f32 = 0.05;
/// The spacing starts over after this many, or a large haul would take too long.
const MOST_IN_LINE: u64 = 6;

/// Each goal's aim, and what will be left of it once all that is queued has run.
pub struct GoalFlights(Vec<(Aim, u64)>);

impl GoalFlights {
    pub fn new(position: &Swap) -> Self {
        let goals = position.goals().iter().enumerate();
        Self(goals.map(|(index, &goal)| (goal.aim, position.goal_left(index))).collect())
    }

    /// Where every piece counts, none is a prize: they go to the cauldron as usual.
    pub fn has_prizes(&self, goal: usize) -> bool {
        self.0[goal].0 != Aim::Pieces
    }

    /// Brings a goal's counter to `left`, by a flight from a place or else at once.
    pub fn count(&mut self, goal: usize, left: u64, from: Option<Vec2>) -> Step {
        let (icon, before) = (names::aim(self.0[goal].0), self.0[goal].1);
        self.0[goal].1 = left;
        let change = left.wrapping_sub(before) as i64;
        let count = Step::Cue(Cue::Count(Count { goal, change, is_last: left == 0 }));
        let Some(from) = from.filter(|_| self.has_prizes(goal)) else { return count };
        let length = FLIGHT + SPACING * (MOST_IN_LINE - 1 - left % MOST_IN_LINE) as f32;
        let flight = flourish(Flourish::Prize { from, goal, icon, length });
        Step::sequence([flight, count.after(length)])
    }
}
