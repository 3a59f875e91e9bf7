//! From a window's pixels to the units that screens are laid out in.

use glam::{UVec2, Vec2, vec2};

use crate::gfx::Rect;

/// Every screen fits this many units, upright or on its side.
const LEAST: Vec2 = vec2(360.0, 640.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub pixels: UVec2,
    /// The whole window, in units.
    pub rect: Rect,
    pub landscape: bool,
    pub pixels_per_unit: f32,
    scale_factor: f32,
}

impl Viewport {
    pub fn new(pixels: UVec2, scale_factor: f32) -> Self {
        let pixels = pixels.max(UVec2::ONE);
        let scale_factor =
            if scale_factor > 0.0 && scale_factor.is_finite() { scale_factor } else { 1.0 };
        let logical = pixels.as_vec2() / scale_factor;
        let landscape = logical.x > 1.15 * logical.y;
        let mut zoom =
            (logical / if landscape { vec2(LEAST.y, LEAST.x) } else { LEAST }).min_element();
        if landscape && zoom > 1.0 {
            // On a desktop, buttons of a phone's proportions would crowd out the board.
            zoom = f32::midpoint(zoom, 1.0).max(0.75 * zoom);
        }
        let rect = Rect { min: Vec2::ZERO, max: logical / zoom };
        Self { pixels, rect, landscape, pixels_per_unit: zoom * scale_factor, scale_factor }
    }

    /// A length in logical pixels, in units.
    pub fn units(&self, logical_pixels: f32) -> f32 {
        logical_pixels * self.scale_factor / self.pixels_per_unit
    }
}
