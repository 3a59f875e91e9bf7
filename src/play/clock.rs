//! The time that a game has taken.

use std::time::Duration;

use crate::games::Timing;

pub struct Clock<Move> {
    timing: Timing<Move>,
    /// What is left of the wait before it starts.
    lead_in: Duration,
    elapsed: Duration,
}

impl<Move: Clone> Clock<Move> {
    pub fn new(timing: Timing<Move>, elapsed_ms: u64, lead_in: Duration) -> Self {
        Self { timing, lead_in, elapsed: Duration::from_millis(elapsed_ms) }
    }

    pub fn is_timed(&self) -> bool {
        !matches!(self.timing, Timing::Untimed)
    }

    pub fn is_countdown(&self) -> bool {
        matches!(self.timing, Timing::Countdown { .. })
    }

    pub fn elapsed_ms(&self) -> u64 {
        self.elapsed.as_millis() as u64
    }

    /// The time left of a countdown, or the time taken with that of `earlier` stages.
    pub fn shown(&self, earlier: Duration) -> Option<Duration> {
        match self.timing {
            Timing::Untimed => None,
            Timing::Stopwatch => Some(earlier + self.elapsed),
            Timing::Countdown { limit, .. } => Some(limit.saturating_sub(self.elapsed)),
        }
    }

    /// Counts `time`. If the limit comes within it, the clock stops there, and gives how much of
    /// `time` that took and the move that ends the game.
    pub fn run(&mut self, time: Duration) -> Option<(Duration, Move)> {
        let waited = time.min(self.lead_in);
        self.lead_in -= waited;
        if let Timing::Countdown { limit, time_up } = &self.timing
            && self.lead_in.is_zero()
            && self.elapsed + (time - waited) >= *limit
        {
            let left = limit.saturating_sub(std::mem::replace(&mut self.elapsed, *limit));
            return Some((waited + left, time_up.clone()));
        }
        self.elapsed += time - waited;
        None
    }
}
