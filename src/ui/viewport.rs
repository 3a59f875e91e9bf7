//! From a window's pixels to the units that screens are laid out in.

use glam::{UVec2, Vec2, vec2};

use crate::engine::gfx::Rect;
use crate::engine::input::Wheel;
use crate::engine::profiler::Area;

/// Every screen fits this many units, upright or on its side.
const LEAST: Vec2 = vec2(360.0, 640.0);
/// The longest side in units. A very thin window would be so long that positions lost precision.
const MOST: f32 = 4096.0;
/// Units that one notch of a wheel scrolls.
const NOTCH: f32 = 70.0;

/// The margins that a phone's notch and rounded corners take, in logical pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Insets {
    /// Left and top.
    pub before: Vec2,
    /// Right and bottom.
    pub after: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub pixels: UVec2,
    /// The window within its insets, in units. Screens are laid out in this.
    pub rect: Rect,
    /// The whole window, in units.
    pub whole: Rect,
    pub insets: Insets,
    pub landscape: bool,
    pub larger_text: bool,
    pub pixels_per_unit: f32,
    scale_factor: f32,
}

impl Viewport {
    pub fn new(pixels: UVec2, scale_factor: f32) -> Self {
        Self::within(Insets::default(), pixels, scale_factor, false)
    }

    pub fn resized(self, pixels: UVec2, scale_factor: f32) -> Self {
        Self::within(self.insets, pixels, scale_factor, self.larger_text)
    }

    pub fn with_larger_text(self, larger_text: bool) -> Self {
        Self::within(self.insets, self.pixels, self.scale_factor, larger_text)
    }

    pub fn with_insets(self, insets: Insets) -> Self {
        Self::within(insets, self.pixels, self.scale_factor, self.larger_text)
    }

    fn within(insets: Insets, pixels: UVec2, scale_factor: f32, larger_text: bool) -> Self {
        let pixels = pixels.max(UVec2::ONE);
        let scale_factor =
            if scale_factor > 0.0 && scale_factor.is_finite() { scale_factor } else { 1.0 };
        let window = pixels.as_vec2() / scale_factor;
        let logical = (window - insets.before - insets.after).max(window / 2.0);
        let landscape = logical.x > 1.15 * logical.y;
        let mut zoom =
            (logical / if landscape { vec2(LEAST.y, LEAST.x) } else { LEAST }).min_element();
        if landscape && zoom > 1.0 {
            // On a desktop, buttons of a phone's proportions would crowd out the board.
            zoom = f32::midpoint(zoom, 1.0).max(if larger_text { 0.86 } else { 0.75 } * zoom);
        }
        let rect = Rect { min: Vec2::ZERO, max: (logical / zoom).min(Vec2::splat(MOST)) };
        let whole = Rect { min: Vec2::ZERO, max: window / zoom }.moved(-insets.before / zoom);
        let pixels_per_unit = zoom * scale_factor;
        Self { pixels, rect, whole, insets, landscape, larger_text, pixels_per_unit, scale_factor }
    }

    /// A length in logical pixels, in units.
    pub fn units(&self, logical_pixels: f32) -> f32 {
        logical_pixels * self.scale_factor / self.pixels_per_unit
    }

    /// How many units a turn of the wheel scrolls.
    pub fn scrolled_by(&self, wheel: Wheel) -> Vec2 {
        match wheel {
            Wheel::Notches(notches) => notches * NOTCH,
            Wheel::Pixels(pixels) => pixels / self.pixels_per_unit,
        }
    }

    /// Where the profiler may draw.
    pub fn overlay_area(&self) -> Area {
        Area { whole: self.whole, safe: self.rect, logical_pixel: self.units(1.0) }
    }
}
