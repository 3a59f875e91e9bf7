//! The time that passes between frames, and the time of day.

use std::time::Duration;

use web_time::Instant;

use crate::screens::WallClock;

/// A longer gap between frames is a stall, and the game does not count it.
const LONGEST_STEP: Duration = Duration::from_millis(250);

#[cfg(not(target_arch = "wasm32"))]
pub fn wall_clock() -> WallClock {
    let now = chrono::Local::now();
    WallClock::new(now.timestamp_millis().max(0).unsigned_abs(), now.offset().local_minus_utc())
}

#[cfg(target_arch = "wasm32")]
pub fn wall_clock() -> WallClock {
    let now = js_sys::Date::new_0();
    WallClock::new(now.get_time() as u64, (-60.0 * now.get_timezone_offset()) as i32)
}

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
