//! The pixel inspector's look: a cross on the pixel, and a card that lists the quads over it.

use glam::{Vec2, vec2};

use super::pause::Pause;
use super::{Area, style};
use crate::engine::gfx::{Align, Canvas, Colour, Panel, Rect, Transform};

// In logical pixels.
const WIDTH: f32 = 264.0;
const ROW: f32 = 15.0;
const PADDING: f32 = 8.0;
/// From the pixel to the card, which keeps the card from under a finger.
const GAP: f32 = 22.0;

/// Outlines the quads that are listed, and the one at which the frame is cut short.
pub fn outline_quads(canvas: &mut Canvas, pause: &Pause) {
    for quad in &pause.listed {
        canvas.list.outline_quad(quad.number, style::BRIGHT.faded(0.55));
    }
    if let Some(last) = &pause.last {
        canvas.list.outline_quad(last.number, style::GOLD);
    }
}

pub fn draw(canvas: &mut Canvas, area: Area, pause: &Pause) {
    let Some(pixel) = pause.probe.map(Vec2::floor) else { return };
    let (state, unit) = (canvas.list.save(), area.logical_pixel);
    canvas.list.transform(Transform::new(Vec2::ZERO, unit));
    let point = (pixel + 0.5) / unit;
    for (colour, margin) in [(Colour::BLACK, 1.0), (style::GOLD, 0.0)] {
        for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            let arm = Rect::centred(point + 7.0 * way, 1.5 + 6.5 * way.abs());
            canvas.panel(Panel::new(arm.grown(margin), 0.0, colour));
        }
    }

    let unlisted = pause.depth - pause.listed.len();
    let rows = 1 + pause.listed.len() + usize::from(unlisted > 0);
    let size = vec2(WIDTH, rows as f32 * ROW + 2.0 * PADDING);
    let room = Rect { min: area.safe.min / unit, max: area.safe.max / unit }.grown(-4.0);
    let fits_after = (point + GAP + size).cmple(room.max);
    let corner = Vec2::select(fits_after, point + GAP, point - GAP - size).max(room.min);
    let card = Rect { min: corner, max: corner + size };
    canvas.panel(Panel::new(card, 6.0, style::CARD));
    canvas.panel(Panel::new(card, 6.0, style::GOLD.faded(0.6)).rim(1.0));

    let mut write = |row: usize, text: &str, left: f32, room: f32, colour, align| {
        let anchor = corner + vec2(left, PADDING + (row as f32 + 0.5) * ROW);
        canvas.label(text, anchor, room, &style::plain(13.0, colour).aligned(align));
    };
    let (whole, plural) = (WIDTH - 2.0 * PADDING, if pause.depth == 1 { "" } else { "s" });
    let [x, y] = pixel.as_uvec2().to_array();
    let title = format!("pixel {x}, {y}: {} quad{plural}", pause.depth);
    write(0, &title, PADDING, whole, style::GOLD, Align::Left);
    for (row, quad) in (1..).zip(&pause.listed) {
        let [width, height] = quad.size.round().as_uvec2().to_array();
        write(row, &(quad.number + 1).to_string(), 38.0, 32.0, style::DIM, Align::Right);
        write(row, quad.group, 46.0, 58.0, style::BRIGHT, Align::Left);
        write(row, &quad.name, 108.0, 88.0, style::BRIGHT, Align::Left);
        write(row, &format!("{width}x{height}"), WIDTH - PADDING, 56.0, style::DIM, Align::Right);
    }
    if unlisted > 0 {
        write(rows - 1, &format!("and {unlisted} below"), 46.0, whole, style::DIM, Align::Left);
    }
    canvas.list.restore(state);
}
