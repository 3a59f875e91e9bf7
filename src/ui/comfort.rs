//! The display settings for accessibility: reduced motion, high contrast and larger text.

use std::time::Duration;

use crate::engine::gfx::{Colour, TextStyle};

/// Larger text enlarges type up to this size, and leaves bigger type alone.
const LARGE_ENOUGH: f32 = 22.0;
const ENLARGEMENT: f32 = 1.2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Comfort {
    /// No shake, flash or drifting. What a move does to the board is still shown.
    pub reduced_motion: bool,
    pub high_contrast: bool,
    pub larger_text: bool,
}

impl Comfort {
    /// The time for decorative motion: `clock`, or always zero with reduced motion.
    pub fn ambient(self, clock: Duration) -> Duration {
        if self.reduced_motion { Duration::ZERO } else { clock }
    }

    /// The factor for shakes and flashes: 1, or 0 with reduced motion.
    pub fn vigour(self) -> f32 {
        f32::from(!self.reduced_motion)
    }

    pub(super) fn restyle(self, mut style: TextStyle) -> TextStyle {
        if self.larger_text {
            style.size = style.size.max((style.size * ENLARGEMENT).min(LARGE_ENOUGH));
        }
        if self.high_contrast {
            // Light letters are always on a dark ground, and dark ones on a light.
            let [red, green, blue, alpha] = style.colours[0].0.map(f32::from);
            let is_light = 0.3 * red + 0.59 * green + 0.11 * blue > 140.0;
            let fill = if is_light { Colour::WHITE } else { Colour::BLACK };
            style.colours = [fill.faded(0.3 + alpha / 255.0); 2];
            let blacken = |(width, _)| (width, Colour::BLACK);
            (style.outline, style.shadow) = (style.outline.map(blacken), style.shadow.map(blacken));
        }
        style
    }
}
