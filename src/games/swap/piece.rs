//! How a piece is drawn.

use std::f32::consts::TAU;
use std::time::Duration;

use glam::{Vec2, vec2};

use super::board::{self, CELL};
use super::obstacles::{incense, mooncake};
use super::shape::VisibleSlice;
use crate::assets::Art;
use crate::engine::anim::{cycle, scatter, wave};
use crate::engine::gfx::{Colour, Frame, Panel, Placement, Rect};
use crate::rules::swap::{Face, Piece, Special};
use crate::ui::{Canvas, style};

pub struct Marks {
    pub chosen: bool,
    pub hovered: bool,
    pub hinted_for: Option<Duration>,
}

/// The turning light behind a special or a mooncake.
pub fn draw_halo(canvas: &mut Canvas, piece: Piece, at: Placement, now: Duration) {
    let halo = Placement::at(at.position).stretched(0.9 * at.scale).turned(TAU * cycle(now, 9.0));
    let light = board::colour(piece.face).mix(Colour::WHITE, 0.4).faded(0.5 * brightness(at));
    canvas.art(Art::Halo, halo.tinted(light).glowing());
}

pub fn draw(canvas: &mut Canvas, piece: Piece, mut at: Placement, marks: Marks, now: Duration) {
    let position = at.position;
    let square = Rect::centred(position, Vec2::splat(CELL - 4.0));
    if let Some(count) = piece.incense {
        incense::draw_warning(canvas, count, at, now);
    }
    if marks.chosen {
        canvas.panel(Panel::new(square, 24.0, style::GOLD.faded(0.3)));
        canvas.panel(Panel::new(square, 24.0, style::PALE_GOLD).down_to(style::AMBER).rim(7.0));
        at = at.scaled(1.04 + 0.04 * wave(now, 0.7, 0.0));
    } else if marks.hovered {
        canvas.panel(Panel::new(square, 24.0, Colour::WHITE.faded(0.16)));
        at = at.scaled(1.05);
    }
    if marks.hinted_for.is_some() && canvas.comfort.reduced_motion {
        canvas.panel(Panel::new(square, 24.0, style::MINT.faded(0.25)));
        canvas.panel(Panel::new(square, 24.0, style::MINT).rim(5.0));
    } else if let Some(age) = marks.hinted_for {
        let stir = (cycle(age, 1.8) * 2.2).min(1.0);
        let strength = (stir * TAU / 2.0).sin();
        canvas.glow(position, 1.9 * CELL, style::GOLD.faded(0.25 + 0.5 * strength));
        at = at.turned(0.2 * strength * wave(age, 0.24, 0.0)).scaled(1.0 + 0.1 * strength);
        at = at.flashed(Colour::WHITE.faded(0.2 * strength));
    }
    let phase = position.x / 900.0;
    at = match piece.face {
        Face::Plain(_) => at,
        Face::Special(Special::Firefly) => {
            let hover = position + Vec2::Y * 4.0 * wave(now, 1.1, phase);
            Placement { position: hover, ..at }.turned(0.1 * wave(now, 2.2, phase)).scaled(1.04)
        }
        Face::Special(_) => {
            at.turned(0.08 * wave(now, 1.5, phase)).scaled(1.08 + 0.03 * wave(now, 0.75, 0.0))
        }
        Face::Mooncake => mooncake::sway(at, now, phase),
    };
    canvas.art(board::art(piece.face), at);
    if let Some(count) = piece.incense {
        incense::draw(canvas, count, at, now);
    }

    // Pieces that rest take their rhythm from their place, so that they are not all in step.
    let rhythm = scatter((position.x / CELL) as u32, (position.y / CELL) as u32);
    glint(canvas, at, Vec2::splat(-0.17 * CELL), (cycle(now, 14.0) + rhythm).fract() * 26.0);
}

/// A star of light on something, which comes and goes as `part` runs from 0 to 1.
pub fn glint(canvas: &mut Canvas, on: Placement, offset: Vec2, part: f32) {
    if part < 1.0 && !canvas.comfort.reduced_motion {
        let spark = Placement::at(on.position + offset).scaled((part * TAU / 2.0).sin());
        canvas.art(Art::Spark, spark.turned(part).faded(brightness(on)).glowing());
    }
}

/// Draws the rows of a piece's picture that lie in a window. The picture itself is cut, because a
/// shaped board has more edges than the renderer has clips.
pub fn draw_slice(canvas: &mut Canvas, piece: Piece, at: Placement, slice: VisibleSlice) {
    let Some(&Frame { region, size, centre }) = canvas.library.frame(board::art(piece.face)) else {
        return;
    };
    let [width, height] = region.size;
    let (top, texel) = (centre.y - size.y / 2.0, size.y / f32::from(height));
    let row = |y: f32| ((((y - slice.y) / at.scale.y - top) / texel).round() as u16).min(height);
    let (first, end) = (row(slice.window.start), row(slice.window.end));
    if first < end {
        let rows = Frame {
            region: region.part([0, first, width, end - first]),
            size: vec2(size.x, f32::from(end - first) * texel),
            centre: vec2(centre.x, top + f32::from(first + end) / 2.0 * texel),
        };
        let position = vec2(at.position.x, slice.y);
        canvas.list.sprite(&rows, Placement { position, rotation: 0.0, ..at });
    }
}

/// From 0 to 1. A lesson dims what is beside its point, and the light that it gives off too.
fn brightness(of: Placement) -> f32 {
    f32::from(of.tint.0[0]) / 255.0
}
