//! An achievement's badge.

use glam::Vec2;

use super::{Canvas, style};
use crate::assets::Art;
use crate::engine::gfx::{Colour, Panel, Placement, Rect};

/// The width of the medal's picture, and of the enamel in it.
const MEDAL: f32 = 84.0;
const ENAMEL: f32 = 58.0;
const TARNISH: Colour = Colour::hex(0xb4a898);

/// A medal `size` across with `emblem` on it. One that has not been earned is grey.
pub fn draw(canvas: &mut Canvas, emblem: Art, centre: Vec2, size: f32, is_earned: bool) {
    let (scale, tarnish) = (size / MEDAL, f32::from(!is_earned));
    canvas.art(
        Art::Medal,
        Placement::at(centre).scaled(scale).flashed(TARNISH.faded(0.85 * tarnish)),
    );
    let enamel = Rect::centred(centre, Vec2::splat(ENAMEL * scale));
    let [top, bottom] = [style::NIGHT, Colour::hex(0x5a3cb8)]
        .map(|colour| colour.mix(Colour::hex(0x5c5460), tarnish));
    canvas.panel(Panel::new(enamel, size, top).down_to(bottom));
    let placement = canvas.fitted(emblem, centre, 0.8 * ENAMEL * scale);
    canvas.art(emblem, placement.flashed(TARNISH.faded(0.6 * tarnish)));
}
