//! The description of one change of value over time.

use std::time::Duration;

use super::{Ease, seconds};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeat {
    /// This many runs in all.
    Times(u32),
    Forever,
}

/// Moves a value from wherever it is to `to`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tween {
    to: f32,
    length: Duration,
    ease: Ease,
    delay: Duration,
    repeat: Repeat,
    yoyo: bool,
}

impl Tween {
    /// `length` is in seconds.
    pub const fn to(to: f32, length: f32, ease: Ease) -> Self {
        let (delay, repeat) = (Duration::ZERO, Repeat::Times(1));
        Self { to, length: seconds(length), ease, delay, repeat, yoyo: false }
    }

    /// Jumps to a value.
    pub const fn set(to: f32) -> Self {
        Self::to(to, 0.0, Ease::Linear)
    }

    /// Holds the starting value for this many seconds first.
    pub const fn delayed(mut self, delay: f32) -> Self {
        self.delay = seconds(delay);
        self
    }

    pub const fn repeated(mut self, repeat: Repeat) -> Self {
        self.repeat = repeat;
        self
    }

    /// Plays every second run backwards.
    pub const fn yoyo(mut self) -> Self {
        self.yoyo = true;
        self
    }

    /// There and back, this many times.
    pub const fn round_trips(self, trips: u32) -> Self {
        self.repeated(Repeat::Times(2 * trips)).yoyo()
    }

    /// The time from start to end, or `None` if it never ends.
    pub fn total(&self) -> Option<Duration> {
        match self.repeat {
            Repeat::Times(runs) => Some(self.delay + self.length * runs),
            Repeat::Forever => None,
        }
    }

    pub fn is_over(&self, elapsed: Duration) -> bool {
        self.total().is_some_and(|total| elapsed >= total)
    }

    /// The value after `elapsed`. Once the tween is over this is exactly its end value.
    pub fn sample(&self, from: f32, elapsed: Duration) -> f32 {
        let Some(running) = elapsed.checked_sub(self.delay) else { return from };
        if self.is_over(elapsed) || self.length.is_zero() {
            let returns = self.yoyo && matches!(self.repeat, Repeat::Times(runs) if runs % 2 == 0);
            return if returns { from } else { self.to };
        }
        let (running, length) = (running.as_nanos() as u64, self.length.as_nanos() as u64);
        let part = (running % length) as f32 / length as f32;
        let backwards = self.yoyo && (running / length) % 2 == 1;
        from + (self.to - from) * self.ease.at(if backwards { 1.0 - part } else { part })
    }
}

/// A single tweened number, for things that are not sprites on a stage.
#[derive(Clone, Copy, Debug)]
pub struct Eased {
    from: f32,
    started: Duration,
    tween: Tween,
}

impl Eased {
    pub const fn new(value: f32) -> Self {
        Self { from: value, started: Duration::ZERO, tween: Tween::set(value) }
    }

    pub fn at(&self, now: Duration) -> f32 {
        self.tween.sample(self.from, now.saturating_sub(self.started))
    }

    /// Heads for the tween's end from the present value, unless it is heading there already.
    pub fn aim(&mut self, tween: Tween, now: Duration) {
        if tween.to != self.tween.to {
            self.restart(self.at(now), tween, now);
        }
    }

    /// Jumps to `from` and runs the tween from there.
    pub fn restart(&mut self, from: f32, tween: Tween, now: Duration) {
        *self = Self { from, started: now, tween };
    }
}

impl Default for Eased {
    fn default() -> Self {
        Self::new(0.0)
    }
}
