//! The rabbit's paw, which teaches by pointing at a move.

use std::f32::consts::PI;
use std::time::Duration;

use glam::{Vec2, vec2};

use crate::assets::Art;
use crate::engine::anim::{Ease, cycle, progress};
use crate::engine::gfx::{Panel, Placement, Rect, Transform};
use crate::ui::{Canvas, style};

/// The side of a cell or a tile, in the art's pixels.
const CELL: f32 = 128.0;
// Seconds.
const TAP: f32 = 1.1;
const DRAG: f32 = 1.7;
/// The part of a period at which the paw is down, and has made no ripple yet.
const RESTING: f32 = 0.2;

/// All that the paw covers as it points at `place`.
pub fn reach(place: Vec2, size: f32) -> Rect {
    Rect { min: place - size / 2.0, max: place + vec2(0.5, 1.4) * size }
}

/// Taps a place over and over or, if `to` is another place, drags to it. `size` is the side of what
/// it points at, and `age` how long it has been pointing there.
pub fn draw(canvas: &mut Canvas, from: Vec2, to: Vec2, size: f32, age: Duration) {
    let drags = from != to;
    let period = if drags { DRAG } else { TAP };
    // With reduced motion it shows the move twice, and then rests on it.
    let rests = canvas.comfort.reduced_motion && age.as_secs_f32() > (2.0 + RESTING) * period;
    let part = if rests { RESTING } else { cycle(age, period) };
    let during = |start: f32, length: f32| ((part - start) / length).clamp(0.0, 1.0);
    let (pressed, place, alpha) = if drags {
        let lifted = during(0.75, 0.2);
        let slid = Ease::QuadInOut.at(during(0.3, 0.38));
        (Ease::QuadIn.at(during(0.0, 0.2)) - lifted, from.lerp(to, slid), during(0.0, 0.1) - lifted)
    } else {
        ((during(0.0, 0.5) * PI).sin().powi(2), from, 1.0)
    };
    let (scale, shown) = (size / CELL, progress(age, 0.0, 0.2));
    let spread = during(0.22, 0.45);
    if spread > 0.0 {
        let ripple = Rect::centred(from, Vec2::splat(size * (0.3 + Ease::QuadOut.at(spread))));
        let light = style::PALE_GOLD.faded(shown * (1.0 - spread));
        canvas.panel(Panel::new(ripple, size, light).rim(0.08 * size));
    }
    // Off the middle, so that what it points at can still be seen.
    let tip = place + (vec2(14.0, 18.0) + vec2(16.0, 24.0) * (1.0 - pressed)) * scale;
    canvas.faded_within(Transform::new(tip, scale * 1.3), shown * alpha, |canvas| {
        let paw = Placement::at(Vec2::ZERO).scaled(1.0 - 0.1 * pressed).turned(-0.12 * pressed);
        let cast = Placement { position: vec2(4.0, 6.0) * (2.0 - pressed), ..paw };
        canvas.art(Art::Hand, cast.tinted(style::SHADOW.faded(0.4)));
        canvas.art(Art::Hand, paw);
    });
}
