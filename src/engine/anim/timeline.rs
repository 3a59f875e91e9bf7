//! A stage and its queue, on one clock.

use std::time::Duration;

use super::queue::{Action, Queue};
use super::{Lane, Stage, Step};
use crate::engine::timing::{self, Work};

/// How many tweens are running, and how many actions are waiting, for the profiler.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TimelineStats {
    pub tweens: usize,
    pub queued: usize,
}

/// Runs [`Step`]s on the sprites of a [`Stage`]. `Look` is whatever tells you how to draw a sprite,
/// and `Cue` is whatever a step hands back, such as a sound to play.
///
/// Call [`advance`](Self::advance) once a frame, then [`next_cue`](Self::next_cue) until it gives
/// `None`. While a cue is being handled the clock stands at the cue's own time, so whatever it
/// starts does not depend on where the frame happened to end.
pub struct Timeline<Look, Cue> {
    /// The sprites.
    pub stage: Stage<Look>,
    queue: Queue<Cue>,
    now: Duration,
    /// Where the clock is heading, in hundredths of a nanosecond so that scaling rounds nothing off.
    target: u128,
    speed_percent: u32,
}

impl<Look, Cue> Default for Timeline<Look, Cue> {
    fn default() -> Self {
        let (stage, queue) = (Stage::default(), Queue::new());
        Self { stage, queue, now: Duration::ZERO, target: 0, speed_percent: 100 }
    }
}

impl<Look, Cue> Timeline<Look, Cue> {
    /// Its clock.
    pub fn now(&self) -> Duration {
        self.now
    }

    /// How many tweens, cues and removals are not yet due.
    #[doc(hidden)]
    pub fn queued(&self) -> usize {
        self.queue.waiting()
    }

    #[doc(hidden)]
    pub fn stats(&self) -> TimelineStats {
        TimelineStats { tweens: self.stage.live_tweens(), queued: self.queued() }
    }

    /// The time scale: 100 is normal and 0 is paused.
    pub fn set_speed(&mut self, percent: u32) {
        self.speed_percent = percent;
    }

    /// Starts a step as soon as its lanes are free, and returns when it will end.
    pub fn push(&mut self, step: Step<Cue>, lanes: &[Lane]) -> Duration {
        self.push_after(self.now, step, lanes)
    }

    /// Like [`push`](Self::push), but no sooner than `earliest`: usually the end of another step.
    pub fn push_after(&mut self, earliest: Duration, step: Step<Cue>, lanes: &[Lane]) -> Duration {
        self.queue.push(step, lanes, earliest.max(self.now))
    }

    /// Runs a step at a set time, like a timer. It does not keep the timeline from being idle.
    #[doc(hidden)]
    pub fn schedule_at(&mut self, at: Duration, step: Step<Cue>) {
        let still_at = self.queue.still_at;
        self.queue.schedule(step, at.max(self.now));
        self.queue.still_at = still_at;
    }

    /// Whether no step is using this lane or waiting for it.
    pub fn is_free(&self, lane: Lane) -> bool {
        self.queue.free_at(lane) <= self.now
    }

    /// When every step pushed so far will have ended, apart from detached ones.
    #[doc(hidden)]
    pub fn idle_at(&self) -> Duration {
        self.queue.idle_at
    }

    /// When every step pushed so far will have ended, detached ones too.
    #[doc(hidden)]
    pub fn still_at(&self) -> Duration {
        self.queue.still_at
    }

    /// Whether every step has ended, apart from detached ones.
    pub fn is_idle(&self) -> bool {
        self.idle_at() <= self.now
    }

    /// Lets time pass. Nothing moves until [`next_cue`](Self::next_cue) is called.
    pub fn advance(&mut self, elapsed: Duration) {
        timing::count_motion(self.stats());
        self.target += elapsed.as_nanos() * u128::from(self.speed_percent);
    }

    /// Advances to the end of everything that is queued. No cue is skipped.
    pub fn finish(&mut self) {
        self.target = self.target.max(self.still_at().as_nanos() * 100);
    }

    /// Runs up to the next cue, or to the end of the time that has been advanced.
    pub fn next_cue(&mut self) -> Option<Cue> {
        timing::scope!(Work::Tweens);
        let target = Duration::from_nanos((self.target / 100) as u64);
        let cue = loop {
            match self.queue.pop_due(target) {
                Some((at, Action::Tween(id, property, tween))) => {
                    self.stage.start(id, property, tween, at)
                }
                Some((_, Action::Remove(id))) => self.stage.remove(id),
                Some((at, Action::Cue(cue))) => break Some((at, cue)),
                None => break None,
            }
        };
        self.now = cue.as_ref().map_or(target, |(at, _)| *at);
        self.stage.seek(self.now);
        cue.map(|(_, cue)| cue)
    }
}
