//! The board's own units, and how the board and its pieces are drawn.

use std::f32::consts::TAU;
use std::time::Duration;

use glam::{Vec2, vec2};

use super::gesture::Gestures;
use super::session::Session;
use crate::anim::{Lane, Pose, Property, cycle, scatter, wave};
use crate::assets::Art;
use crate::gfx::{Colour, Panel, Placement, Rect};
use crate::rules::swap::{Cell, Face, Level, Piece, Special};
use crate::ui::{Canvas, ornament, style};

/// The side of a cell in board units, which are the art's pixels.
pub const CELL: f32 = 128.0;
pub const MOST_COLUMNS: u16 = 16;
/// The frame's width, in layout units.
pub const FRAME: f32 = 8.0;

pub fn centre(cell: Cell) -> Vec2 {
    (vec2(cell.column.into(), cell.row.into()) + 0.5) * CELL
}

pub fn cell_at(point: Vec2) -> Option<Cell> {
    (point.min_element() >= 0.0).then(|| Cell::new((point.y / CELL) as u8, (point.x / CELL) as u8))
}

pub fn area(level: &Level) -> Rect {
    Rect { min: Vec2::ZERO, max: vec2(level.columns().into(), level.rows().into()) * CELL }
}

pub fn lane(cell: Cell) -> Lane {
    Lane(u16::from(cell.row) * MOST_COLUMNS + u16::from(cell.column))
}

pub fn art(face: Face) -> Art {
    match face {
        Face::Plain(kind) => Art::JEWELS[usize::from(kind.number() - 1)],
        Face::Special(Special::Row) => Art::SpecialRow,
        Face::Special(Special::Column) => Art::SpecialColumn,
        Face::Special(Special::Blast) => Art::SpecialBlast,
        Face::Special(Special::Colour) => Art::SpecialColour,
        Face::Mooncake => Art::Mooncake,
    }
}

/// The colour of a piece's chips and light.
pub fn colour(face: Face) -> Colour {
    const JEWELS: [u32; 8] =
        [0xff2c38, 0xffd91c, 0x2ce272, 0x1e9bff, 0xb232f0, 0xf0ecff, 0xff8c10, 0xff9cd0];
    Colour::hex(match face {
        Face::Plain(kind) => JEWELS[usize::from(kind.number() - 1)],
        Face::Special(Special::Row) => 0xff7552,
        Face::Special(Special::Column) => 0x4fe6f2,
        Face::Special(Special::Blast) => 0xffb02e,
        Face::Special(Special::Colour) => 0xe6b8ff,
        Face::Mooncake => 0xe8a040,
    })
}

/// The lacquer frame round `inside`, and the shelf that it stands on, in layout units.
pub fn draw_frame(canvas: &mut Canvas, inside: Rect) {
    let outside = inside.grown(FRAME);
    canvas.panel(
        Panel::new(outside.grown(-2.0), 12.0, Colour::hex(0x17134a)).down_to(Colour::hex(0x211a5e)),
    );
    canvas.panel(
        Panel::new(outside, 14.0, Colour::hex(0xc9342a))
            .down_to(Colour::hex(0x8c1a20))
            .rim(FRAME - 2.0),
    );
    ornament::gold_rim(canvas, outside, 14.0, 2.8);
    canvas.panel(Panel::new(inside.grown(3.0), 9.0, style::AMBER).down_to(style::GOLD).rim(1.3));
    ornament::shelf(canvas, outside.moved(Vec2::NEG_Y));
    ornament::corners(canvas, outside.grown(3.0), 24.0);
}

/// Everything inside the frame, in board units. Without `gestures` the pieces are hidden.
pub fn draw_inside(
    canvas: &mut Canvas,
    session: &Session,
    gestures: Option<&Gestures>,
    hints: bool,
) {
    let (level, now) = (session.game.level(), session.timeline.now());
    let cells = (0..level.rows())
        .flat_map(|row| (0..level.columns()).map(move |column| Cell::new(row, column)));
    let square = |cell| Rect::centred(centre(cell), Vec2::splat(CELL));
    for cell in cells.clone().filter(|cell| (cell.row + cell.column) % 2 == 0) {
        canvas.panel(Panel::new(square(cell).grown(-2.0), 20.0, Colour::hex(0x8f7bff).faded(0.13)));
    }
    let Some(gestures) = gestures else { return };

    let hovered =
        gestures.hover.filter(|_| session.is_open()).and_then(|point| session.piece_at(point));
    canvas.scoped(|canvas| {
        // Only the top clips: new pieces enter from behind it, and swelling ones may spill over the rest.
        canvas.list.clip(Rect { min: vec2(-CELL, -0.04 * CELL), max: area(level).max + CELL });
        for (_, piece, pose) in
            session.timeline.stage.iter().filter(|(_, piece, _)| piece.face.special().is_some())
        {
            let halo = Placement::at(pose.position())
                .stretched(0.9 * pose.scale())
                .turned(TAU * cycle(now, 9.0));
            let light =
                colour(piece.face).mix(Colour::WHITE, 0.4).faded(0.5 * pose[Property::Alpha]);
            canvas.art(Art::Halo, halo.tinted(light).glowing());
        }
        for depth in [0.0, 1.0, 2.0] {
            for (_, &piece, pose) in session.timeline.stage.iter() {
                if pose[Property::Depth] == depth && pose[Property::Alpha] > 0.0 {
                    let held =
                        session.held.iter().any(|request| request.pieces().contains(&piece.id));
                    let hinted = session
                        .hint
                        .filter(|(request, _)| hints && request.pieces().contains(&piece.id));
                    let marks = Marks {
                        chosen: held || (gestures.marks(piece.id) && session.is_open()),
                        hovered: hovered.is_some_and(|(under, _)| under.id == piece.id),
                        hinted_for: hinted.map(|(_, since)| now - since),
                    };
                    draw_piece(canvas, piece, pose, marks, now);
                }
            }
        }
    });
    // Holes never change, so reading them from the rules cannot run ahead of the view.
    for hole in cells.filter(|&cell| session.game.position().board().is_hole(cell)) {
        let block = square(hole).grown(-1.0);
        canvas.panel(Panel::new(block, 14.0, Colour::hex(0x7a1c26)).down_to(Colour::hex(0x4e1020)));
        canvas.panel(Panel::new(block.grown(-10.0), 8.0, style::AMBER.faded(0.4)).rim(3.0));
        ornament::corners(canvas, block.grown(-14.0), 44.0);
    }
}

struct Marks {
    chosen: bool,
    hovered: bool,
    hinted_for: Option<Duration>,
}

fn draw_piece(canvas: &mut Canvas, piece: Piece, pose: &Pose, marks: Marks, now: Duration) {
    let position = pose.position();
    let square = Rect::centred(position, Vec2::splat(CELL - 4.0));
    let mut placement =
        Placement::at(position).stretched(pose.scale()).turned(pose[Property::Rotation]);
    let mut flash = pose[Property::Flash];
    if marks.chosen {
        canvas.panel(Panel::new(square, 24.0, style::GOLD.faded(0.3)));
        canvas.panel(Panel::new(square, 24.0, style::PALE_GOLD).down_to(style::AMBER).rim(7.0));
        placement = placement.scaled(1.04 + 0.04 * wave(now, 0.7, 0.0));
    } else if marks.hovered {
        canvas.panel(Panel::new(square, 24.0, Colour::WHITE.faded(0.16)));
        placement = placement.scaled(1.05);
    }
    if let Some(age) = marks.hinted_for {
        let stir = (cycle(age, 1.8) * 2.2).min(1.0);
        let strength = (stir * TAU / 2.0).sin();
        canvas.glow(position, 1.9 * CELL, style::GOLD.faded(0.25 + 0.5 * strength));
        placement =
            placement.turned(0.2 * strength * wave(age, 0.24, 0.0)).scaled(1.0 + 0.1 * strength);
        flash = flash.max(0.2 * strength);
    }

    // Pieces that rest take their rhythm from their place, so that they are not all in step.
    let rhythm = scatter((position.x / CELL) as u32, (position.y / CELL) as u32);
    if piece.face.special().is_some() {
        placement = placement
            .turned(0.08 * wave(now, 1.5, position.x / 900.0))
            .scaled(1.08 + 0.03 * wave(now, 0.75, 0.0));
    }
    canvas.art(art(piece.face), placement.flashed(Colour::WHITE.faded(flash)));
    let glint = (cycle(now, 14.0) + rhythm).fract() * 26.0;
    if glint < 1.0 {
        let spark = Placement::at(position - 0.17 * CELL).scaled((glint * TAU / 2.0).sin());
        canvas.art(Art::Spark, spark.turned(glint).glowing());
    }
}
