//! Moon gates: two halves of a round arch, with a colour and a sign in common.

use std::time::Duration;

use glam::Vec2;

use super::board::{self, CELL, Cells, centre};
use super::cue::{Step, SwapTimeline, burst};
use super::debris::{Bits, Debris, SPARKS};
use super::sprites::Look;
use crate::assets::Art;
use crate::engine::anim::{Burst, Ease, Pose, Property, SpriteId, wave};
use crate::engine::gfx::{Colour, Placement};
use crate::rules::swap::{Cell, GateEnd, Level, Piece};
use crate::ui::{Canvas, style};

/// By the number of the pair.
const PAIRS: [(Art, u32); 9] = [
    (Art::GateSign1, 0xffd36b),
    (Art::GateSign2, 0x8ff0c4),
    (Art::GateSign3, 0xffa6d2),
    (Art::GateSign4, 0x8cd0ff),
    (Art::GateSign5, 0xff9a66),
    (Art::GateSign6, 0xd0b0ff),
    (Art::GateSign7, 0xd8f56a),
    (Art::GateSign8, 0xffffff),
    (Art::GateSign9, 0x5fe8e8),
];
const MOONDUST: Debris = Debris::Of(&[Bits::light(
    Art::Spark,
    style::LAVENDER,
    Burst { count: 3, size: 0.7, speed: 3.0 * CELL, ..SPARKS },
)]);

/// The picture of one end, for Help and the editor's brush.
pub const fn picture(end: GateEnd) -> &'static [Art] {
    match end {
        GateEnd::In => &[Art::GateIn, Art::FlowDown],
        GateEnd::Out => &[Art::GateOut, Art::FlowDown],
    }
}

/// A gate, and how it is drawn.
pub struct Gate {
    pub cell: Cell,
    end: GateEnd,
    sign: Art,
    colour: Colour,
}

/// The gates in `cells`. In the editor some may lack their twins.
pub fn all(level: &Level, cells: &Cells) -> Vec<Gate> {
    let gate = |cell| {
        let (number, end) = level.gate_at(cell)?;
        let (sign, colour) = PAIRS[usize::from(number - 1)];
        Some(Gate { cell, end, sign, colour: Colour::hex(colour) })
    };
    cells.iter().filter_map(gate).collect()
}

impl Gate {
    /// It stands behind the piece in its cell.
    pub fn draw_arch(&self, canvas: &mut Canvas, tint: Colour) {
        let colour = board::shaded(self.colour, tint);
        canvas.art(picture(self.end)[0], Placement::at(centre(self.cell)).tinted(colour));
    }

    /// It is set in the frame, over the pieces. Twins swell together.
    pub fn draw_sign(&self, canvas: &mut Canvas, now: Duration) {
        let out = if self.end == GateEnd::In { Vec2::Y } else { Vec2::NEG_Y };
        let size = 1.05 + 0.07 * wave(now, 2.4, self.sign as u32 as f32 * 0.37);
        let sign = Placement::at(centre(self.cell) + out * (CELL / 2.0 + 4.0)).scaled(size);
        canvas.glow(sign.position, CELL, self.colour.faded(0.6));
        canvas.art(self.sign, sign.tinted(self.colour));
    }
}

/// A piece on its way through a pair of gates, when it shows in both at once.
#[derive(Clone, Copy)]
pub struct Passage {
    /// What is seen to sink into the way in, while the piece's own sprite comes out.
    double: SpriteId,
    from: Cell,
}

impl Passage {
    pub fn new(piece: Piece, from: Cell, timeline: &mut SwapTimeline) -> Self {
        let pose = Pose::at(centre(from)).hidden();
        Self { double: timeline.stage.spawn(Look::Piece(piece), pose), from }
    }

    /// Leaves `sprite` just over `to`, to fall into it in `length` seconds.
    pub fn step(self, sprite: SpriteId, to: Cell, length: f32, ease: Ease) -> Step {
        let sink = Step::sequence([
            self.double.set(Property::Alpha, 1.0),
            self.double.tween(Property::Y, centre(self.from).y + CELL, length, ease),
            Step::Remove(self.double),
        ]);
        Step::all([
            sink.detached(),
            sprite.move_to(centre(to) - Vec2::Y * CELL, 0.0, Ease::Linear),
            burst(centre(self.from) + Vec2::Y * CELL / 2.0, MOONDUST),
            burst(centre(to) - Vec2::Y * CELL / 2.0, MOONDUST),
        ])
    }
}
