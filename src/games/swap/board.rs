//! The board's own units, and the picture and colour of each piece.

use glam::{IVec2, Vec2, vec2};

use super::firefly;
use super::obstacles::mooncake;
use crate::assets::Art;
use crate::engine::anim::Lane;
use crate::engine::gfx::{Colour, Rect};
use crate::rules::swap::{Cell, Face, Level, Special};

/// The side of a cell in board units, which are the art's pixels.
pub const CELL: f32 = 128.0;
pub const MOST_COLUMNS: u16 = 16;
/// The frame's width.
pub const FRAME: f32 = 24.0;

pub const SIDES: [IVec2; 4] = [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X];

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
        Face::Special(Special::Firefly) => firefly::ART,
        Face::Mooncake => mooncake::ART,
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
        Face::Special(Special::Firefly) => firefly::COLOUR,
        Face::Mooncake => mooncake::COLOUR,
    })
}

/// A colour as a picture of it would look with this tint.
pub fn shaded(colour: Colour, tint: Colour) -> Colour {
    Colour(std::array::from_fn(|at| (u16::from(colour.0[at]) * u16::from(tint.0[at]) / 255) as u8))
}

/// A set of cells, which is copied without allocating.
#[derive(Clone, Copy, Default)]
pub struct Cells([u16; MOST_COLUMNS as usize]);

impl Cells {
    pub fn contains(&self, cell: Cell) -> bool {
        let row = self.0.get(usize::from(cell.row));
        row.and_then(|row| row.checked_shr(cell.column.into())).is_some_and(|bits| bits & 1 == 1)
    }

    /// Whether it has the cell so many columns right and rows down from `cell`.
    pub fn contains_beside(&self, cell: Cell, by: IVec2) -> bool {
        self.contains(beside(cell, by))
    }

    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        let rows = (0..).zip(self.0).filter(|&(_, bits)| bits != 0);
        rows.flat_map(|(row, bits)| {
            let columns = (0..MOST_COLUMNS as u8).filter(move |column| bits >> column & 1 == 1);
            columns.map(move |column| Cell::new(row, column))
        })
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<Each: IntoIterator<Item = Cell>>(cells: Each) -> Self {
        let mut set = Self::default();
        for cell in cells {
            set.0[usize::from(cell.row)] |= 1 << cell.column;
        }
        set
    }
}

/// Past the top or left edge it wraps to a cell that no board has.
pub fn beside(cell: Cell, by: IVec2) -> Cell {
    Cell::new(cell.row.wrapping_add_signed(by.y as i8), cell.column.wrapping_add_signed(by.x as i8))
}
