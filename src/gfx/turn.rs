//! A quick sine and cosine, for the sprites that turn about a point beside their middle.

use std::f32::consts::{PI, TAU};

use glam::Vec2;

/// Adding this to a float and taking it away again rounds it to a whole number.
pub(super) const ROUNDER: f32 = 12_582_912.0;

/// `offset` turned by `angle`, to a ten-thousandth of its length.
#[inline(always)]
pub(super) fn turned(offset: Vec2, angle: f32) -> Vec2 {
    // Short series hold over half of the angle, which is then doubled.
    let turns = angle * (1.0 / TAU);
    let half = PI * (turns - ((turns + ROUNDER) - ROUNDER));
    let square = half * half;
    let sin =
        half * (1.0 + square * (-0.166_656_8 + square * (0.008_312_4 - square * 0.000_184_9)));
    let cos = 1.0 + square * (-0.499_935_6 + square * (0.041_507_1 - square * 0.001_275_8));
    let (cos, sin) = (1.0 - 2.0 * sin * sin, 2.0 * sin * cos);
    Vec2 { x: cos * offset.x - sin * offset.y, y: sin * offset.x + cos * offset.y }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_exact_turn() {
        let offset = Vec2::new(60.0, -80.0);
        assert_eq!(turned(offset, 0.0), offset);
        for angle in (-3000..3000).map(|step| step as f32 / 100.0) {
            let exact = Vec2::from_angle(angle).rotate(offset);
            assert!(turned(offset, angle).distance(exact) < 0.01, "at {angle}");
        }
    }
}
