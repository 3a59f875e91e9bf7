//! A goal: its picture, and how many are still wanted.

use glam::Vec2;

use super::{Canvas, style};
use crate::assets::Art;
use crate::engine::gfx::{Align, Colour, Placement, Rect, Transform};

/// The side that it is laid out at, before it is fitted to its place.
const SIDE: f32 = 48.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// The layers of the picture, from the bottom up.
    pub icon: &'static [Art],
    /// How many are still wanted. At 0 a tick shows instead.
    pub left: u64,
    /// Whether the count stands to the right of the picture's square, or on its corner.
    pub is_wide: bool,
}

impl Tally {
    /// `bump` runs from 0, at rest, to 1, when it has just been counted down.
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect, bump: f32) {
        let bump = bump * canvas.comfort.vigour();
        let first = self.icon.first().and_then(|&art| canvas.library.frame(art));
        let fit = first.map_or(0.0, |frame| 0.92 * SIDE / frame.size.max_element());
        let scale = rect.size().min_element() / SIDE * (1.0 + 0.25 * bump);
        canvas.within(Transform::new(rect.centre(), scale), |canvas| {
            let picture = Placement::at(Vec2::splat(-2.0)).scaled(fit);
            // Thin pictures, such as the chain, are hard to see on a dark plaque without a glow.
            canvas.glow(picture.position, 1.25 * SIDE, style::LAVENDER.faded(0.4));
            for &art in self.icon {
                canvas.art(art, picture.flashed(Colour::WHITE.faded(0.6 * bump)));
            }
            let corner = Vec2::new(10.0, 15.0);
            if self.left == 0 {
                let place = if self.is_wide { Vec2::X * 0.8 * SIDE } else { corner };
                canvas.art(Art::Tick, Placement::at(place).scaled(0.46));
            } else if self.is_wide {
                let figures = style::heading(31.0, style::INDIGO).aligned(Align::Left);
                canvas.value(self.left, Vec2::X * 0.52 * SIDE, 1.4 * SIDE, &figures);
            } else {
                let figures = style::heading(22.0, style::INDIGO).outlined(0.13, style::INDIGO);
                let anchor = if self.left < 1000 { corner } else { corner.with_x(0.0) };
                canvas.value(self.left, anchor, SIDE + 4.0, &figures);
            }
        });
    }
}
