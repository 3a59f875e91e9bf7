//! The counters of a level's goals. They count what has reached them, not what the rules have done.

use std::time::Duration;

use super::cue::Count;
use super::layout::GoalPlaces;
use crate::assets::Art;
use crate::engine::anim::{Ease, progress};
use crate::games::names;
use crate::rules::swap::{Goal, Swap};
use crate::ui::{Canvas, Tally};

struct Counter {
    icon: &'static [Art],
    left: i64,
    /// Whether the last change has come. Mist on its way can leave a count at 0 before that.
    is_closed: bool,
    bumped: Option<Duration>,
}

impl Counter {
    fn shown(&self) -> u64 {
        self.left.max((!self.is_closed).into()).unsigned_abs()
    }
}

pub struct Counters(Vec<Counter>);

impl Counters {
    pub fn new(position: &Swap) -> Self {
        let counter = |(index, goal): (usize, &Goal)| {
            let left = position.goal_left(index) as i64;
            Counter { icon: names::aim(goal.aim), left, is_closed: left == 0, bumped: None }
        };
        Self(position.goals().iter().enumerate().map(counter).collect())
    }

    /// What is left of each goal.
    pub fn shown(&self) -> impl Iterator<Item = u64> {
        self.0.iter().map(Counter::shown)
    }

    /// Says what is left of the goal afterwards.
    pub fn count(&mut self, Count { goal, change, is_last }: Count, now: Duration) -> u64 {
        let counter = &mut self.0[goal];
        counter.left += change;
        counter.is_closed |= is_last;
        counter.bumped = Some(now);
        counter.shown()
    }

    pub fn draw(&self, canvas: &mut Canvas, places: &GoalPlaces, now: Duration) {
        for (counter, &place) in self.0.iter().zip(&places.counters) {
            let length = if counter.shown() == 0 { 0.6 } else { 0.28 };
            let settled = counter.bumped.map_or(1.0, |bumped| progress(now - bumped, 0.0, length));
            let tally =
                Tally { icon: counter.icon, left: counter.shown(), is_wide: places.is_wide };
            tally.draw(canvas, place, 1.0 - Ease::QuadOut.at(settled));
        }
    }
}
