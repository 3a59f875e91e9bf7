//! The description of one change of value over time.

use std::time::Duration;

use super::Ease;

/// How often a tween runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Repeat {
    /// This many runs in all.
    Times(u32),
    /// Without end.
    Forever,
}

/// Moves a value from wherever it is to `to`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tween {
    pub(in crate::engine) to: f32,
    /// In nanoseconds, as is the delay: half the size of a `Duration`, and quicker to divide.
    pub(in crate::engine) length: u64,
    pub(in crate::engine) ease: Ease,
    pub(in crate::engine) delay: i64,
    pub(in crate::engine) repeat: Repeat,
    pub(in crate::engine) yoyo: bool,
}

impl Tween {
    /// Runs once, for `length` seconds.
    pub const fn to(to: f32, length: f32, ease: Ease) -> Self {
        let (length, repeat) = (whole_nanos(length), Repeat::Times(1));
        Self { to, length, ease, delay: 0, repeat, yoyo: false }
    }

    /// Jumps to a value.
    pub const fn set(to: f32) -> Self {
        Self::to(to, 0.0, Ease::Linear)
    }

    /// Holds the starting value for this many seconds first. With a negative delay the tween
    /// starts as if it had already run for that long.
    pub const fn delayed(mut self, delay: f32) -> Self {
        self.delay = whole_nanos(delay.abs()) as i64 * if delay < 0.0 { -1 } else { 1 };
        self
    }

    /// Runs more than once.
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
    #[doc(hidden)]
    pub const fn round_trips(self, trips: u32) -> Self {
        self.repeated(Repeat::Times(2 * trips)).yoyo()
    }

    /// The time from start to end, or `None` if it never ends.
    pub fn total(&self) -> Option<Duration> {
        let Repeat::Times(runs) = self.repeat else { return None };
        let runs = self.length.saturating_mul(runs.into());
        Some(Duration::from_nanos(runs.saturating_add_signed(self.delay)))
    }

    #[doc(hidden)]
    pub fn is_over(&self, elapsed: Duration) -> bool {
        self.total().is_some_and(|total| elapsed >= total)
    }

    /// The value after `elapsed`. Once the tween is over this is exactly its end value.
    pub fn sample(&self, from: f32, elapsed: Duration) -> f32 {
        self.after(from, nanos(elapsed)).0
    }

    /// The value after this many nanoseconds, and whether the tween is over.
    #[inline]
    pub(super) fn after(&self, from: f32, elapsed: u64) -> (f32, bool) {
        let Some(running) = elapsed.checked_sub_signed(self.delay) else { return (from, false) };
        let (run, into_run) = match self.length {
            0 => (u64::MAX, 0),
            length if running < length => (0, running),
            length => (running / length, running % length),
        };
        match self.repeat {
            Repeat::Times(runs) if run >= u64::from(runs) => {
                (if self.yoyo && runs % 2 == 0 { from } else { self.to }, true)
            }
            Repeat::Forever if self.length == 0 => (self.to, false),
            _ => {
                // A signed integer converts in one instruction.
                let part = into_run as i64 as f32 / self.length as i64 as f32;
                let backwards = f32::from(u8::from(self.yoyo) & run as u8);
                (from + (self.to - from) * self.ease.at((backwards - part).abs()), false)
            }
        }
    }
}

/// As [`seconds`](super::seconds), in nanoseconds and at most a few centuries.
const fn whole_nanos(seconds: f32) -> u64 {
    (seconds.clamp(0.0, 9e9) as f64 * 1e6 + 0.5) as u64 * 1000
}

/// A duration in nanoseconds. A `u64` holds five centuries of them.
pub(super) const fn nanos(time: Duration) -> u64 {
    time.as_nanos() as u64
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

    /// Starts the tween from the present value, unless the running one has the same end.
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
