//! The scores that earn stars.

use super::{Level, Way};

impl Level {
    /// The lowest scores that earn one, two and three stars. Zen has no stars.
    pub fn star_scores(&self) -> Option<[u64; 3]> {
        if self.stars.is_some() {
            return self.stars;
        }
        let (tenths, count) = match self.way {
            Way::Timed { seconds } => (tenths_a_second(self.kinds), seconds),
            Way::Moves { limit } => (tenths_a_move(self.kinds), limit),
            Way::Zen => return None,
        };
        Some(tenths.map(|rate| rate * u64::from(count) / 10 + 1))
    }
}

/// The rates to beat, in tenths of a point. Many kinds give few cascades, so they ask for less.
fn tenths_a_second(kinds: u8) -> [u64; 3] {
    match kinds {
        ..=6 => [8, 80, 160],
        7 => [8, 80, 140],
        _ => [8, 80, 110],
    }
}

fn tenths_a_move(kinds: u8) -> [u64; 3] {
    match kinds {
        ..=6 => [80, 160, 280],
        7 => [80, 160, 200],
        _ => [80, 120, 150],
    }
}
