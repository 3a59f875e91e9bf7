//! Motion: tweens, the queue that sequences them, particles and shake.
//!
//! Time is whole nanoseconds and every value is a function of it, so however a second is cut into
//! frames, the cues and the picture at its end are the same.

mod ease;
mod particles;
mod pose;
mod queue;
mod shake;
mod stage;
mod step;
mod timeline;
mod tween;

pub use ease::Ease;
pub use particles::{Burst, Fade, ParticleLook, Particles};
pub use pose::{Pose, Property};
pub use queue::Lane;
pub use shake::Shake;
pub use stage::{SpriteId, Stage};
pub use step::Step;
pub use timeline::{Timeline, TimelineStats};
pub use tween::{Eased, Repeat, Tween};

use std::time::Duration;

/// Seconds as a duration, to the microsecond. Negative and undefined lengths are zero.
pub const fn seconds(length: f32) -> Duration {
    Duration::from_micros((length as f64 * 1e6 + 0.5) as u64)
}

/// A sine wave between -1 and 1, still smooth after days of running. `phase` is in turns.
pub fn wave(now: Duration, period: f32, phase: f32) -> f32 {
    ((cycle(now, period) + phase) * std::f32::consts::TAU).sin()
}

/// How far `now` is through a period that repeats for ever, from 0 to 1.
pub fn cycle(now: Duration, period: f32) -> f32 {
    (now.as_secs_f64() / f64::from(period)).fract() as f32
}

/// How far `age` is through the stretch that begins at `start` seconds, from 0 to 1.
pub fn progress(age: Duration, start: f32, length: f32) -> f32 {
    ((age.as_secs_f32() - start) / length).clamp(0.0, 1.0)
}

/// A number from 0 to 1 that looks random but is fixed by its arguments.
pub fn scatter(index: u32, salt: u32) -> f32 {
    let mut bits = index.wrapping_mul(0x9e37_79b9) ^ salt.wrapping_add(1).wrapping_mul(0x85eb_ca6b);
    for _ in 0..2 {
        bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    }
    (bits >> 8) as f32 / (1 << 24) as f32
}
