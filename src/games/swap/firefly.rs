//! A firefly's flight: when it lands, and how it is drawn on the way.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Vec2, vec2};

use super::board::{self, CELL, centre};
use super::cue::{Step, burst, flourish, sound_at};
use super::debris::{Bits, Debris, LIGHT, SPARKS};
use super::flourish::{Flourish, arc};
use crate::assets::{Art, Sfx};
use crate::engine::anim::{Burst, Ease};
use crate::engine::gfx::{Colour, Panel, Placement, Rect};
use crate::rules::swap::{Cell, Face};
use crate::ui::Canvas;

pub const ART: Art = Art::SpecialFirefly;
/// The colour of its light.
pub const COLOUR: u32 = 0xdcff5a;
const GLOW: Colour = Colour::hex(COLOUR);
const GLIMMER: Debris = Debris::Of(&[
    Bits::light(Art::Glow, GLOW, Burst { size: 2.4, ..LIGHT }),
    Bits::light(Art::Spark, GLOW, Burst { count: 8, ..SPARKS }),
]);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    from: Vec2,
    pub to: Cell,
    carries: Option<Face>,
    /// Which side its path bows to, as 1 or -1.
    side: f32,
    /// Seconds.
    pub length: f32,
}

impl Flight {
    /// Those that leave together have an `index` each, so that they part ways and land in turn.
    pub fn new(from: Cell, to: Cell, carries: Option<Face>, index: usize) -> Self {
        let (from, away) = (centre(from), centre(to) - centre(from));
        let length = 0.5 + 0.035 * away.length() / CELL + 0.07 * (index % 3) as f32;
        // The first goes over the top.
        let side = -away.x.signum() * if index.is_multiple_of(2) { 1.0 } else { -1.0 };
        Self { from, to, carries, side, length }
    }

    pub fn step(self) -> Step {
        let to = centre(self.to);
        let landing = Step::all([sound_at(Sfx::FireflyLand, to), burst(to, GLIMMER)]);
        Step::sequence([flourish(Flourish::Firefly(self)), landing.after(self.length)])
    }

    /// With reduced motion it glides straight, with no trail and no beat of its wings.
    pub fn draw(&self, canvas: &mut Canvas, part: f32, board: Rect) {
        let (to, vigour) = (centre(self.to), canvas.comfort.vigour());
        let bow = self.side * vigour * (to - self.from).perp().normalize_or_zero();
        let crest = self.from.midpoint(to) + bow * (1.4 * CELL + 0.3 * to.distance(self.from));
        let room = board.grown(0.6 * CELL);
        let crest = crest.clamp(room.min, room.max);
        let place = |part: f32| arc(self.from, crest, to, Ease::SineInOut.at(part.clamp(0.0, 1.0)));

        // The cell that it is bound for is marked from the start.
        let closing = 1.0 + 0.4 * vigour * (1.0 - Ease::QuadOut.at(part));
        let mark = Rect::centred(to, Vec2::splat((CELL - 6.0) * closing));
        canvas.panel(Panel::new(mark, 28.0, GLOW.faded((4.0 * part).min(1.0))).rim(8.0));

        for lag in (1..=7_u8).map(f32::from).filter(|_| vigour > 0.0) {
            let spark = Placement::at(place(part - 0.045 * lag)).scaled(1.0 - 0.11 * lag);
            canvas.art(Art::Spark, spark.turned(lag).tinted(GLOW).glowing());
        }
        let (here, size) = (place(part), 1.0 + 0.3 * vigour * (part * PI).sin());
        canvas.glow(here, 2.0 * CELL, GLOW.faded(0.5));
        let hoist = self.carries.map_or(0.0, |_| 0.55 * CELL * (5.0 * part).min(1.0));
        if let Some(face) = self.carries {
            let swing = 0.3 * vigour * (3.0 * PI * part).sin();
            canvas.art(board::art(face), Placement::at(here).scaled(0.85 * size).turned(swing));
        }
        // With a load it stays upright. Otherwise it faces the way that it flies.
        let heading = (place(part + 0.05) - place(part - 0.05)).to_angle() + FRAC_PI_2;
        let turn = if self.carries.is_none() { vigour * heading } else { 0.0 };
        let beat = vec2(1.0 - 0.14 * vigour * (60.0 * self.length * part).sin().abs(), 1.0);
        let body = Placement::at(here - Vec2::Y * hoist).stretched(beat * size);
        canvas.art(ART, body.turned(turn));
    }
}
