//! How often frames are worth drawing.

use std::time::Duration;

use crate::engine::runner::Pace;
use crate::screen::Activity;

/// Long enough for what a press or a sound starts, and for a screen's entrance.
const AFTER_EVENT: Duration = Duration::from_millis(1500);
const AFTER_ENTRANCE: Duration = Duration::from_secs(4);
const BEFORE_SLEEP: Duration = Duration::from_secs(60);

#[derive(Default)]
pub(super) struct Attention {
    lively_for: Duration,
    untouched_for: Duration,
    scene: u32,
}

impl Attention {
    /// Something has happened that the player will want to see.
    pub fn stir(&mut self) {
        self.untouched_for = Duration::ZERO;
        self.enliven();
    }

    /// Something is moving of its own accord, which is no reason to stay awake.
    pub fn enliven(&mut self) {
        self.lively_for = self.lively_for.max(AFTER_EVENT);
    }

    pub fn update(&mut self, elapsed: Duration, scene: u32, activity: Activity) {
        self.lively_for = self.lively_for.saturating_sub(elapsed);
        self.untouched_for += elapsed;
        if std::mem::replace(&mut self.scene, scene) != scene {
            (self.lively_for, self.untouched_for) = (AFTER_ENTRANCE, Duration::ZERO);
        }
        if activity == Activity::Busy {
            self.stir();
        }
    }

    pub fn pace(&self, activity: Activity) -> Pace {
        match activity {
            _ if !self.lively_for.is_zero() => Pace::Full,
            Activity::Busy => Pace::Full,
            Activity::Idle if self.untouched_for >= BEFORE_SLEEP => Pace::Asleep,
            Activity::Idle | Activity::Ticking => Pace::Ambient,
        }
    }
}
