//! The time that passes between frames, and when the next is due.

use std::time::Duration;

use web_time::Instant;

/// A longer gap between frames is a stall, and the scene is not told of the excess.
const LONGEST_STEP: Duration = Duration::from_millis(250);
/// Where presenting does not wait for the display, this keeps the loop from spinning.
const SHORTEST_FRAME: Duration = Duration::from_millis(4);
const AMBIENT_FRAME: Duration = Duration::from_micros(33_334);
/// An ambient frame that comes up to this late does not put off the next.
const SLACK: Duration = Duration::from_millis(4);

/// How often a scene wants frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// As often as the display shows them.
    Full,
    /// For a scene in which only the background moves: 30 frames a second at most.
    Ambient,
    /// No frames until an event wakes the scene.
    Asleep,
}

pub struct FrameClock {
    last_frame: Instant,
    ambient_due: Instant,
}

impl Default for FrameClock {
    fn default() -> Self {
        let now = Instant::now();
        Self { last_frame: now, ambient_due: now }
    }
}

impl FrameClock {
    /// How far the scene moves on in the frame that begins now.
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

    /// The frames drawn in ten seconds on a display that offers `hertz` frames a second.
    fn frames_drawn(hertz: u32, pace: Pace) -> usize {
        let mut clock = FrameClock::default();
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
