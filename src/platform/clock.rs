//! The time that passes between frames, and the time of day.

use std::time::Duration;

use web_time::Instant;

use crate::app::Pace;
use crate::screens::WallClock;

/// A longer gap between frames is a stall, and the game does not count it.
const LONGEST_STEP: Duration = Duration::from_millis(250);
/// Where presenting does not wait for the display, this keeps the loop from spinning.
const SHORTEST_FRAME: Duration = Duration::from_millis(4);
const AMBIENT_FRAME: Duration = Duration::from_micros(33_334);
/// An ambient frame that comes up to this late does not put off the next.
const SLACK: Duration = Duration::from_millis(4);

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
    ambient_due: Instant,
}

impl FrameClock {
    pub fn start() -> Self {
        let now = Instant::now();
        Self { last_frame: now, ambient_due: now }
    }

    /// How far the game moves on in the frame that begins now.
    pub fn step(&mut self) -> Duration {
        self.step_at(Instant::now())
    }

    fn step_at(&mut self, now: Instant) -> Duration {
        // A deadline that moves on evenly keeps the rate although each frame is a little late.
        let next = now + AMBIENT_FRAME;
        self.ambient_due = (self.ambient_due + AMBIENT_FRAME).clamp(next - SLACK, next);
        (now - std::mem::replace(&mut self.last_frame, now)).min(LONGEST_STEP)
    }

    /// The earliest that the next frame is wanted.
    pub fn due(&self, pace: Pace) -> Option<Instant> {
        match pace {
            Pace::Full => Some(self.last_frame + SHORTEST_FRAME),
            Pace::Ambient => Some(self.ambient_due),
            Pace::Asleep => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In ten seconds of a display that offers `hertz` frames a second.
    fn frames_drawn(hertz: u32, pace: Pace) -> usize {
        let mut clock = FrameClock::start();
        let start = clock.last_frame;
        let offers = (1..=10 * hertz).map(|tick| start + Duration::from_secs(tick.into()) / hertz);
        let mut draws = |&now: &Instant| {
            clock.due(pace).filter(|due| *due <= now).map(|_| clock.step_at(now)).is_some()
        };
        offers.filter(&mut draws).count()
    }

    #[test]
    fn ambient_motion_keeps_to_thirty_frames_a_second_on_any_display() {
        for hertz in [60, 75, 90, 120, 144, 165, 240, 1000] {
            let drawn = frames_drawn(hertz, Pace::Ambient);
            assert!((240..=301).contains(&drawn), "{drawn} frames at {hertz} Hz");
            assert_eq!(frames_drawn(hertz, Pace::Asleep), 0);
        }
        assert_eq!(frames_drawn(60, Pace::Ambient), 300);
        assert_eq!(frames_drawn(240, Pace::Full), 2400);
    }
}
