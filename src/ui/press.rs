//! Telling the second click of a double click from a new press.

use std::time::Duration;

use glam::Vec2;

const DOUBLE_CLICK: Duration = Duration::from_millis(400);
/// How far a finger strays between two taps that are meant for one spot, in layout units.
const SAME_SPOT: f32 = 14.0;

/// A pointer going down.
#[derive(Clone, Copy, Debug)]
pub struct Press {
    pub place: Vec2,
    pub time: Duration,
}

impl Press {
    pub fn repeats(self, earlier: Self) -> bool {
        self.time < earlier.time + DOUBLE_CLICK && self.place.distance(earlier.place) < SAME_SPOT
    }
}
