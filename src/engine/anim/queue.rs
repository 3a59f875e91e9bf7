//! The async queue: gives each step its starting time, and hands out its actions as they fall due.
//!
//! A step's length is known from its data, so it is scheduled whole when it is pushed. Nothing is
//! polled, and no time is lost between one step and the next.

use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::time::Duration;

use super::{Property, SpriteId, Step, Tween};

/// Capacity kept free, so that actions added in a frame with no new move allocate nothing.
const SPARE_ROOM: usize = 32;

/// Something that only one step may use at a time: a cell, a tile, the tray.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lane(pub u16);

pub(super) enum Action<Cue> {
    Tween(SpriteId, Property, Tween),
    Cue(Cue),
    Remove(SpriteId),
}

struct Due<Cue> {
    at: Duration,
    /// Actions due together run in the order in which they were written.
    order: u64,
    action: Action<Cue>,
}

impl<Cue> Ord for Due<Cue> {
    fn cmp(&self, other: &Self) -> Ordering {
        (other.at, other.order).cmp(&(self.at, self.order))
    }
}

impl<Cue> PartialOrd for Due<Cue> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<Cue> PartialEq for Due<Cue> {
    fn eq(&self, other: &Self) -> bool {
        self.order == other.order
    }
}

impl<Cue> Eq for Due<Cue> {}

pub(super) struct Queue<Cue> {
    due: BinaryHeap<Due<Cue>>,
    written: u64,
    free_at: Vec<Duration>,
    /// When the last step that is not detached ends.
    pub idle_at: Duration,
    /// When the last step of any kind ends.
    pub still_at: Duration,
}

impl<Cue> Queue<Cue> {
    pub fn new() -> Self {
        let (idle_at, still_at) = (Duration::ZERO, Duration::ZERO);
        let due = BinaryHeap::with_capacity(SPARE_ROOM);
        Self { due, written: 0, free_at: Vec::new(), idle_at, still_at }
    }

    pub fn waiting(&self) -> usize {
        self.due.len()
    }

    pub fn free_at(&self, lane: Lane) -> Duration {
        self.free_at.get(usize::from(lane.0)).copied().unwrap_or_default()
    }

    /// Schedules a step for when all its lanes are free, and returns when it will end.
    pub fn push(&mut self, step: Step<Cue>, lanes: &[Lane], earliest: Duration) -> Duration {
        let start = lanes.iter().map(|&lane| self.free_at(lane)).fold(earliest, Duration::max);
        let end = self.schedule(step, start);
        for &Lane(lane) in lanes {
            let lane = usize::from(lane);
            if lane >= self.free_at.len() {
                self.free_at.resize(lane + 1, Duration::ZERO);
            }
            self.free_at[lane] = end;
        }
        self.idle_at = self.idle_at.max(end);
        self.due.reserve(SPARE_ROOM);
        end
    }

    pub fn pop_due(&mut self, until: Duration) -> Option<(Duration, Action<Cue>)> {
        self.due.peek().filter(|next| next.at <= until)?;
        self.due.pop().map(|due| (due.at, due.action))
    }

    pub fn schedule(&mut self, step: Step<Cue>, start: Duration) -> Duration {
        let end = match step {
            Step::Tween(id, property, tween) => {
                self.write(Action::Tween(id, property, tween), start)
                    + tween.total().unwrap_or_default()
            }
            Step::Wait(length) => start + length,
            Step::Cue(cue) => self.write(Action::Cue(cue), start),
            Step::Remove(id) => self.write(Action::Remove(id), start),
            Step::Sequence(steps) => {
                steps.into_iter().fold(start, |at, step| self.schedule(step, at))
            }
            Step::All(steps) => {
                steps.into_iter().map(|step| self.schedule(step, start)).fold(start, Duration::max)
            }
            Step::Detached(step) => {
                self.schedule(*step, start);
                start
            }
        };
        self.still_at = self.still_at.max(end);
        end
    }

    fn write(&mut self, action: Action<Cue>, at: Duration) -> Duration {
        self.written += 1;
        self.due.push(Due { at, order: self.written, action });
        at
    }
}
