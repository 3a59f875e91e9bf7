//! The time that passes between frames.

use std::time::Duration;

use web_time::Instant;

/// A longer gap between frames is a stall, and the game does not count it.
const LONGEST_STEP: Duration = Duration::from_millis(250);

pub struct FrameClock {
    last_frame: Instant,
}

impl FrameClock {
    pub fn start() -> Self {
        Self { last_frame: Instant::now() }
    }

    /// How far the game moves on in the frame that begins now.
    pub fn step(&mut self) -> Duration {
        let now = Instant::now();
        (now - std::mem::replace(&mut self.last_frame, now)).min(LONGEST_STEP)
    }
}
