//! Screen shake.

use std::time::Duration;

use glam::Vec2;

use super::{Ease, Eased, Tween, wave};

const FADE: Tween = Tween::to(0.0, 0.5, Ease::QuadOut);

#[derive(Clone, Copy, Debug, Default)]
pub struct Shake {
    strength: Eased,
}

impl Shake {
    /// Shakes by up to `strength` along each axis. Shakes do not add up: the stronger one wins.
    pub fn kick(&mut self, strength: f32, now: Duration) {
        if strength >= self.strength.at(now) {
            self.strength.restart(strength, FADE, now);
        }
    }

    pub fn offset(&self, now: Duration) -> Vec2 {
        Vec2::new(wave(now, 0.083, 0.0), wave(now, 0.107, 0.3)) * self.strength.at(now)
    }
}
