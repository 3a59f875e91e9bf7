//! The pixels that one quad shades, worked out on the CPU for the profiler.

use glam::Vec2;

use super::{Rect, Region};

#[derive(Clone, Copy)]
pub(super) enum Look {
    Sprite(Region),
    Panel,
    Glyph,
}

#[derive(Clone, Copy)]
pub(super) struct Patch {
    /// It turns about its own centre. If it is upright, it lies inside `clip`.
    pub quad: Rect,
    pub angle: f32,
    /// Nothing is shaded outside it.
    pub clip: Rect,
    pub look: Look,
}

impl Patch {
    pub fn new(quad: Rect, angle: f32, clip: Rect, look: Look) -> Self {
        Self { quad: if angle == 0.0 { quad.intersection(clip) } else { quad }, angle, clip, look }
    }

    /// For a turned quad that crosses the clip's edge, the part inside is estimated from its bounds.
    pub fn pixels(self) -> f32 {
        if self.angle == 0.0 {
            return self.quad.area();
        }
        let bounds = turned_bounds(self.quad, self.angle);
        let inside = bounds.intersection(self.clip).area();
        if inside > 0.0 { self.quad.area() * inside / bounds.area() } else { 0.0 }
    }

    pub fn contains(self, point: Vec2) -> bool {
        let centre = self.quad.centre();
        let turned_back = centre + Vec2::from_angle(-self.angle).rotate(point - centre);
        self.clip.contains(point) && self.quad.contains(turned_back)
    }
}

/// The least upright rectangle that holds `quad`, turned about its centre.
pub(super) fn turned_bounds(quad: Rect, angle: f32) -> Rect {
    let (size, turn) = (quad.size(), Vec2::from_angle(angle).abs());
    Rect::centred(quad.centre(), Vec2::new(size.dot(turn), size.dot(Vec2::new(turn.y, turn.x))))
}
