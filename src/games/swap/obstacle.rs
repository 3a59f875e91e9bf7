//! How obstacles are drawn, and what each does while nothing happens to it.

use std::f32::consts::{PI, TAU};
use std::time::Duration;

use glam::{IVec2, Vec2, vec2};

use super::board::{CELL, Cells, SIDES, centre};
use super::piece::glint;
use crate::assets::Art;
use crate::engine::anim::{cycle, scatter, wave};
use crate::engine::gfx::{Colour, Placement};
use crate::rules::swap::Cell;
use crate::ui::Canvas;

/// A sheen crosses the frost from the upper left, where the light is.
pub fn draw_frost(canvas: &mut Canvas, cell: Cell, layers: u8, at: Placement, now: Duration) {
    let sheen = passing(now, 6.0, 0.014 * f32::from(cell.row + cell.column), 0.7);
    let resting = at.flash.0[3] == 0 && at.tint == Colour::WHITE;
    let lit = if resting { at.flashed(Colour::WHITE.faded(0.2 * swell(sheen))) } else { at };
    // A little over size, or rounding would leave cracks of sky between the sheets.
    canvas.art(if layers > 1 { Art::Frost2 } else { Art::Frost1 }, lit.scaled(1.012));
    let corner = vec2(if chance(cell, 1) < 0.5 { -0.38 } else { 0.38 }, -0.38) * CELL;
    glint(canvas, at, corner, passing(now, 9.0, chance(cell, 2), 0.6));
}

/// Now and then something knocks inside a crate.
pub fn draw_crate(canvas: &mut Canvas, cell: Cell, hits: u8, at: Placement, now: Duration) {
    let part = passing(now, 11.0, chance(cell, 3), 0.45);
    let knock = swell(part);
    let at = at.turned(0.04 * knock * (2.0 * TAU * part).sin()).scaled(1.0 + 0.03 * knock);
    let art = match hits {
        ..=1 => Art::Crate1,
        2 => Art::Crate2,
        _ => Art::Crate3,
    };
    canvas.art(art, at);
}

/// A chain is pulled taut now and then, and catches the light.
pub fn draw_chain(canvas: &mut Canvas, cell: Cell, at: Placement, now: Duration) {
    let part = passing(now, 7.0, chance(cell, 4), 0.6);
    canvas.art(
        Art::Chain,
        at.turned(0.015 * wave(now, 2.6, chance(cell, 5))).scaled(1.0 + 0.05 * swell(part)),
    );
    glint(canvas, at, Vec2::splat((part - 0.5) * 0.6 * CELL), part);
}

/// All the rims and then all the bodies, so that neighbours merge into one heaving bank.
pub fn draw_mist<Each: Iterator<Item = (Cell, Placement)>>(
    canvas: &mut Canvas,
    mist: impl Fn() -> Each,
    now: Duration,
) {
    let is_settled = |&(cell, at): &(Cell, Placement)| at.position == centre(cell);
    let bank: Cells = mist().filter(is_settled).map(|(cell, _)| cell).collect();
    let heaving = |cell, at: Placement| {
        let phase = chance(cell, 6);
        at.scaled(1.0 + 0.03 * wave(now, 3.1, phase))
            .turned(0.2 * (chance(cell, 8) - 0.5) + 0.05 * wave(now, 4.7, 3.0 * phase))
    };
    let has_rim = |cell| SIDES.into_iter().any(|side| !bank.contains_beside(cell, side));
    for (cell, at) in mist().filter(|&(cell, _)| has_rim(cell)) {
        canvas.art(Art::MistEdge, heaving(cell, at));
    }
    // Inside the bank there are no rims, so a small puff stops the chink where four cells meet.
    let is_inner =
        |cell| [IVec2::X, IVec2::Y, IVec2::ONE].iter().all(|&by| bank.contains_beside(cell, by));
    for (_, at) in mist().filter(is_settled).filter(|&(cell, _)| is_inner(cell)) {
        canvas.art(Art::Mist, Placement { position: at.position + CELL / 2.0, ..at }.scaled(0.4));
    }
    for (cell, at) in mist() {
        canvas.art(Art::Mist, heaving(cell, at));
    }
    for (cell, at) in mist() {
        canvas.art(
            Art::MistCurl,
            at.scaled(0.75 + 0.25 * chance(cell, 9))
                .turned(TAU * (cycle(now, 16.0) + chance(cell, 7))),
        );
    }
}

fn chance(cell: Cell, salt: u32) -> f32 {
    scatter(u32::from(cell.row) << 8 | u32::from(cell.column), salt)
}

/// Runs from 0 to 1 in `length` seconds of every `period`, `lag` periods late, and then stays at 1.
fn passing(now: Duration, period: f32, lag: f32, length: f32) -> f32 {
    ((cycle(now, period) + 1.0 - lag).fract() * period / length).min(1.0)
}

/// From 0 up to 1 and back, as `part` runs from 0 to 1.
fn swell(part: f32) -> f32 {
    (part * PI).sin().max(0.0)
}
