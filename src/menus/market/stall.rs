//! Draws one stall, from a ruin to open for business.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::trades::{TRADES, Trade};
use crate::assets::Art;
use crate::engine::anim::{Ease, cycle, wave};
use crate::engine::gfx::{Colour, Placement, Transform};
use crate::ui::{Canvas, style};

/// In the units of its drawings, which have their origin in the middle of its foot.
pub const SIZE: Vec2 = vec2(210.0, 222.0);
/// The drawings are baked smaller than that, as a stall is never shown so large.
pub const ENLARGEMENT: f32 = 1.25;
const COUNTER: f32 = -50.0;
const SIGN: Vec2 = vec2(0.0, -186.0);
/// The light on a stall that has no lantern yet.
const MOONLIGHT: Colour = Colour::hex(0x9088c0);
const NEGLECT: Colour = Colour::hex(0x62568f);

struct Builder<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    stages: f32,
    light: Colour,
}

impl Builder<'_, '_> {
    /// Draws a part that comes when `stages` passes `due`. It drops into place from `height`.
    fn part(&mut self, art: Art, due: f32, height: f32, place: Placement) {
        const LENGTH: f32 = 0.5;
        let come = ((self.stages - due) / LENGTH).clamp(0.0, 1.0);
        if come > 0.0 {
            let above = height * (1.0 - Ease::BackOut.at(come)) * self.canvas.comfort.vigour();
            let tint = Colour(std::array::from_fn(|at| {
                (u16::from(place.tint.0[at]) * u16::from(self.light.0[at]) / 255) as u8
            }));
            let place = Placement { position: place.position - Vec2::Y * above, tint, ..place };
            self.canvas.art(art, place.scaled(ENLARGEMENT).faded((3.0 * come).min(1.0)));
        }
    }
}

/// Draws the light that a stall sheds round it. It goes behind its neighbours too.
pub fn draw_light(canvas: &mut Canvas, stages: f32, place: Transform) {
    canvas.faded_within(place, stages / 3.0, |canvas| {
        canvas.glow(vec2(0.0, -90.0), 420.0, style::AMBER.faded(0.5));
        let pool = Placement::at(Vec2::ZERO).stretched(vec2(2.4, 0.56));
        canvas.art(Art::Glow, pool.tinted(style::AMBER.faded(0.35)).glowing());
    });
}

/// Draws the stall with this index. `stages` runs from 0 to 3, and between whole numbers the parts
/// of the next stage are arriving.
pub fn draw(canvas: &mut Canvas, index: usize, stages: f32, place: Transform) {
    let (trade, now) =
        (&TRADES[index], canvas.ambient() + Duration::from_millis(730) * index as u32);
    canvas.within(place, |canvas| {
        let shadow = Placement::at(Vec2::ZERO).stretched(vec2(2.1, 0.3));
        canvas.art(Art::Glow, shadow.tinted(style::SHADOW.faded(0.6)));
        if stages < 0.3 {
            draw_ruin(canvas, index, 1.0 - stages / 0.3);
        }
        if stages > 0.0 {
            let light = MOONLIGHT.mix(Colour::WHITE, (0.2 + 0.3 * stages).min(1.0));
            draw_booth(&mut Builder { canvas, stages, light }, trade, now);
        }
    });
}

fn draw_ruin(canvas: &mut Canvas, index: usize, alpha: f32) {
    let side = if index.is_multiple_of(2) { 1.0 } else { -1.0 };
    let at = |position| Placement::at(position).scaled(ENLARGEMENT).faded(alpha);
    canvas.art(Art::StallRuin, at(Vec2::ZERO).stretched(vec2(side, 1.0)));
    let fallen = at(vec2(side * 44.0, -24.0)).turned(side * 0.45).scaled(0.9);
    canvas.art(TRADES[index].sign, fallen.flashed(NEGLECT.faded(0.62)));
}

fn draw_booth(builder: &mut Builder, trade: &Trade, now: Duration) {
    let at = |x, y| Placement::at(vec2(x, y));
    builder.part(Art::StallWall, 0.05, 0.0, at(0.0, COUNTER + 6.0).stretched(vec2(15.6, 1.0)));
    for side in [-1.0, 1.0] {
        builder.part(Art::StallPost, 0.0, 50.0, at(side * 80.0, 0.0));
    }
    builder.part(Art::StallCounter, 0.1, 30.0, at(0.0, 0.0));
    builder.part(Art::StallCloth, 1.0, 20.0, at(0.0, 0.0).tinted(trade.colour));
    builder.part(trade.wares, 1.3, 40.0, at(0.0, 0.0));
    let breath = 0.025 * wave(now, 2.2, 0.0);
    let keeper = at(0.0, COUNTER).stretched(vec2(1.0 - breath, 1.0 + breath));
    builder.part(trade.keeper, 2.1, 26.0, keeper.turned(0.04 * wave(now, 3.7, 0.0)));
    builder.part(trade.roof[0], 0.25, 70.0, at(0.0, 0.0).tinted(trade.colour));
    builder.part(trade.roof[1], 0.25, 70.0, at(0.0, 0.0));

    builder.light = Colour::WHITE;
    let business = (builder.stages - 2.0).max(0.0);
    builder.canvas.glow(SIGN, 140.0, style::GOLD.faded(0.4 * business));
    let sway = business * 0.07 * wave(now, 3.1, 0.0);
    builder.part(trade.sign, 0.5, 60.0, Placement::at(SIGN).turned(sway));
    for (side, due) in [(-1.0, 0.5), (1.0, 1.5)] {
        let (hook, lit) =
            (vec2(side * 91.0, -132.0), (2.0 * (builder.stages - due)).clamp(0.0, 1.0));
        builder.part(
            Art::StallLantern,
            due,
            16.0,
            Placement::at(hook).turned(0.1 * wave(now, 2.6, due)),
        );
        builder.canvas.glow(hook + Vec2::Y * 22.0, 76.0, style::AMBER.faded(0.35 * lit));
    }
    // Bulbs along the counter light one after another.
    for bulb in (0..9).filter(|_| business > 0.0) {
        let pulse = 1.0 - (cycle(now, 1.8) + bulb as f32 / 3.0).fract();
        let place = at(20.0 * (bulb as f32 - 4.0), COUNTER + 5.0).scaled(0.18 + 0.2 * pulse);
        builder.canvas.art(Art::Spark, place.tinted(style::PALE_GOLD.faded(business)).glowing());
    }
}
