//! Streams: water between banks, with a wave at each step and a lotus at each open end.

use std::time::Duration;

use glam::{IVec2, Vec2, vec2};

use super::board::{self, CELL, Cells, SIDES, beside, centre};
use super::cue::{Step, burst, sound};
use super::debris::{Bits, Debris, TOSSED};
use super::sprites::Sprites;
use crate::assets::{Art, Sfx, Text};
use crate::engine::anim::{Burst, Ease, Property, wave};
use crate::engine::gfx::{Colour, Panel, Placement, Rect};
use crate::rules::swap::{Cell, Direction, Drift, Level};
use crate::ui::Canvas;

/// Seconds.
const STEP: f32 = 0.32;
const BANK: f32 = 7.0;
/// A panel's edge is soft, so each bank reaches a little over the next.
const LAP: f32 = 2.0;
const FOAM: Colour = Colour::hex(0x9fe8ea);
const SPRAY: Debris = Debris::Of(&[Bits::chips(
    Art::Droplet,
    FOAM,
    Burst { count: 6, speed: 5.0 * CELL, life: 0.5, ..TOSSED },
)]);

/// The water and its wave, for Help and the editor's brush.
pub const fn picture(way: Direction) -> &'static [Art] {
    match way {
        Direction::Up => &[Art::Stream, Art::FlowUp],
        Direction::Left => &[Art::Stream, Art::FlowLeft],
        Direction::Right => &[Art::Stream, Art::FlowRight],
        Direction::Down => &[Art::Stream, Art::FlowDown],
    }
}

pub fn name(way: Direction) -> Text {
    match way {
        Direction::Up => Text::StreamUp,
        Direction::Left => Text::StreamLeft,
        Direction::Right => Text::StreamRight,
        Direction::Down => Text::StreamDown,
    }
}

fn vector(way: Direction) -> IVec2 {
    match way {
        Direction::Up => IVec2::NEG_Y,
        Direction::Left => IVec2::NEG_X,
        Direction::Right => IVec2::X,
        Direction::Down => IVec2::Y,
    }
}

/// A cell of a stream.
pub struct Water {
    pub cell: Cell,
    way: Direction,
    /// The side that its pieces come from, unless it is the first of an open stream.
    inlet: Option<IVec2>,
    /// Whether it is the last of one.
    is_mouth: bool,
}

/// The water in `cells`. In the editor it need not be a whole stream.
pub fn all(level: &Level, cells: &Cells) -> Vec<Water> {
    let flow = |cell| Some(cell).filter(|&it| cells.contains(it)).and_then(|it| level.flow(it));
    let water = |cell| {
        let way = flow(cell)?;
        let feeds = |&side: &IVec2| flow(beside(cell, side)).map(vector) == Some(-side);
        let is_mouth = flow(beside(cell, vector(way))).is_none();
        Some(Water { cell, way, inlet: SIDES.into_iter().find(feeds), is_mouth })
    };
    cells.iter().filter_map(water).collect()
}

impl Water {
    /// In place of the floor.
    pub fn draw(&self, canvas: &mut Canvas, tint: Colour) {
        let along = Placement::at(centre(self.cell)).turned(vector(self.way).as_vec2().to_angle());
        // A little over size, or rounding would leave cracks between the cells.
        canvas.art(Art::Stream, along.scaled(1.012).tinted(tint));
    }

    /// On each side that no piece crosses. They lie over any frost, so that the path still shows.
    pub fn draw_banks(&self, canvas: &mut Canvas, tint: Colour) {
        let outlet = (!self.is_mouth).then(|| vector(self.way));
        for side in SIDES.into_iter().filter(|&it| ![self.inlet, outlet].contains(&Some(it))) {
            let middle = centre(self.cell) + side.as_vec2() * (CELL - BANK) / 2.0;
            let size = if side.x == 0 { vec2(CELL + LAP, BANK) } else { vec2(BANK, CELL + LAP) };
            let colour = board::shaded(FOAM, tint);
            canvas.panel(Panel::new(Rect::centred(middle, size), 0.0, colour));
        }
    }

    /// Between the pieces, and over them. A piece that reaches one lotus comes back at the other.
    pub fn draw_marks(&self, canvas: &mut Canvas, now: Duration, tint: Colour) {
        let (place, along) = (centre(self.cell), vector(self.way).as_vec2());
        let surge = wave(now, 1.3, -0.25 * place.dot(along) / CELL);
        let ends = [(self.inlet.is_none(), -along), (self.is_mouth, along)];
        for (_, side) in ends.into_iter().filter(|&(is_end, _)| is_end) {
            let lotus = Placement::at(place + side * CELL / 2.0).turned(0.08 * surge);
            canvas.art(Art::Lotus, lotus.scaled(0.9).tinted(tint));
        }
        if !self.is_mouth {
            let crest = Placement::at(place + along * (CELL / 2.0 + 3.0 * surge)).scaled(0.62);
            canvas.art(picture(self.way)[1], crest.tinted(tint));
        }
    }
}

/// Every piece drifts one cell. The last of an open stream swirls under, and bobs up at the first.
pub fn flow(drifts: &[Drift], sprites: &Sprites) -> Step {
    let drift = |&Drift { piece, from, to, wraps }: &Drift| {
        let sprite = sprites.piece(piece)?;
        if !wraps {
            return Some(sprite.move_to(centre(to), STEP, Ease::SineInOut));
        }
        Some(Step::sequence([
            Step::all([
                sprite.scale_to(Vec2::ZERO, STEP / 2.0, Ease::QuadIn),
                sprite.tween(Property::Rotation, 2.0, STEP / 2.0, Ease::QuadIn),
            ]),
            burst(centre(from), SPRAY),
            sprite.move_to(centre(to), 0.0, Ease::Linear),
            sprite.set(Property::Rotation, 0.0),
            burst(centre(to), SPRAY),
            sprite.scale_to(Vec2::ONE, 0.7 * STEP, Ease::BackOut),
        ]))
    };
    Step::all(drifts.iter().filter_map(drift).chain([sound(Sfx::Stream)]))
}
