//! What never changes about a board: its cells, exits, gates and streams, and the frame that follows its outline.

use std::ops::Range;

use glam::{IVec2, Vec2, ivec2, vec2};

use super::board::{CELL, Cells, FRAME, SIDES, centre};
use super::gates::{self, Gate};
use super::obstacles::mooncake;
use super::stream::{self, Water};
use crate::assets::Art;
use crate::engine::gfx::{Panel, Placement, Rect, Transform};
use crate::rules::swap::{Cell, GateEnd, Swap};
use crate::ui::{Canvas, ornament};

// Measures of the frame's pictures.
const EDGE_LENGTH: f32 = 136.0;
/// How far a corner's picture reaches along the edges that it joins.
const OUTER_REACH: f32 = 16.0;
const INNER_REACH: f32 = 32.0;
/// Pictures overlap by this much, or rounding would leave cracks between them.
const LAP: f32 = 1.5;
/// A corner between edges this many cells long has room for a cloud scroll.
const GRAND_CORNER: i32 = 3;

pub struct Shape {
    pub cells: Cells,
    /// The largest rectangle that has no hole.
    pub slab: Rect,
    pub exits: Cells,
    pub gates: Vec<Gate>,
    pub water: Vec<Water>,
    /// The cells whose pieces do not come from the cell above, even through a hole.
    mouths: Cells,
    /// Holes of one cell inside the board. Left open, they would look like a chosen cell,
    /// so they are filled with the frame's lacquer.
    studs: Cells,
    rows: u8,
    frame: Vec<(Art, Placement)>,
    /// The stretch of the bottom row that stands on a shelf.
    foot: Option<Rect>,
}

/// The part of a piece that shows on one side of a hole.
pub struct VisibleSlice {
    /// Where the middle of the piece seems to be.
    pub y: f32,
    pub window: Range<f32>,
}

impl Shape {
    pub fn new(position: &Swap) -> Self {
        let board = position.board();
        let cells: Cells = board.cells().filter(|&cell| !board.is_hole(cell)).collect();
        let exits = mooncake::exits(position);
        let is_enclosed = |cell| SIDES.into_iter().all(|side| cells.contains_beside(cell, side));
        let studs =
            board.cells().filter(|&cell| board.is_hole(cell) && is_enclosed(cell)).collect();
        let frame = frame(&cells);
        // Mooncakes need a way out underneath.
        let foot = foot(&cells, board.rows() - 1).filter(|_| exits.iter().next().is_none());
        let (level, rows) = (position.level(), board.rows());
        let (gates, water) = (gates::all(level, &cells), stream::all(level, &cells));
        let is_way_out = |cell| matches!(level.gate_at(cell), Some((_, GateEnd::Out)));
        let mouths = cells.iter().filter(|&it| board.is_entrance(it) || is_way_out(it)).collect();
        Self { cells, slab: slab(&cells), exits, gates, water, mouths, studs, rows, frame, foot }
    }

    /// In layout units, given the transform from board units.
    pub fn draw_shelf(&self, canvas: &mut Canvas, board: Transform) {
        if let Some(foot) = self.foot {
            ornament::shelf(canvas, board.apply_rect(foot.grown(FRAME)).moved(Vec2::NEG_Y));
        }
    }

    pub fn draw_frame(&self, canvas: &mut Canvas) {
        for stud in self.studs.iter() {
            let face = Rect::centred(centre(stud), Vec2::splat(CELL - 1.6 * FRAME));
            canvas.panel(Panel::new(face, 8.0, canvas.trim.face[0]).down_to(canvas.trim.face[1]));
        }
        for &(art, placement) in &self.frame {
            canvas.art(canvas.trim.picture(art), placement);
        }
    }

    /// How a piece shows while it enters a column, passes a hole or leaves by an exit or a gate. A hole takes
    /// no time to pass: what has gone in at its top is already coming out at its bottom.
    pub fn visible_slices(&self, position: Vec2) -> Option<[Option<VisibleSlice>; 2]> {
        let (column, row) = ((position.x / CELL) as u8, position.y / CELL - 0.5);
        if row.fract() == 0.0 && self.cells.contains(Cell::new(row as u8, column)) && row >= 0.0
            || position.x != centre(Cell::new(0, column)).x
        {
            return None;
        }
        let rows = (0..self.rows).filter(|&row| self.cells.contains(Cell::new(row, column)));
        let above = rows.clone().map(f32::from).rfind(|&open| open <= row);
        let below = rows.map(f32::from).find(|&open| open > row);
        let is_cut = below.is_some_and(|row| self.mouths.contains(Cell::new(row as u8, column)));
        let (above, below) = match above {
            Some(above) if is_cut && row < above + 1.0 => (Some(above), None),
            _ if is_cut => (None, below),
            _ => (above, below),
        };
        let part = match (above, below) {
            (Some(above), Some(below)) if below == above + 1.0 => return None,
            (Some(above), Some(below)) => (row - above) / (below - above),
            (Some(above), None) => row - above,
            (None, below) => row + 1.0 - below?,
        };
        let leaving = above.map(|row| VisibleSlice {
            y: (row + 0.5 + part) * CELL,
            window: f32::MIN..(row + 1.0) * CELL,
        });
        let entering = below
            .map(|row| VisibleSlice { y: (row - 0.5 + part) * CELL, window: row * CELL..f32::MAX });
        Some([leaving, entering])
    }
}

/// The pictures of the frame that follows the outline of `cells`.
pub fn frame(cells: &Cells) -> Vec<(Art, Placement)> {
    [edges(cells), corners(cells)].concat()
}

/// A strip of frame for each side of a cell that has no neighbour, stopping short of the corners.
fn edges(cells: &Cells) -> Vec<(Art, Placement)> {
    let sides = cells.iter().flat_map(|cell| SIDES.map(|out| (cell, out)));
    let strip = |(cell, out): (Cell, IVec2)| {
        let along = out.perp();
        let [back, forth] = [-along, along].map(|way| {
            let corner = if cells.contains_beside(cell, way + out) {
                INNER_REACH
            } else if cells.contains_beside(cell, way) {
                0.0
            } else {
                OUTER_REACH
            };
            CELL / 2.0 + LAP - corner
        });
        let (out, along) = (out.as_vec2(), along.as_vec2());
        let middle = centre(cell) + out * CELL / 2.0 + along * (forth - back) / 2.0;
        let stretch = vec2((back + forth) / EDGE_LENGTH, 1.0);
        (Art::FrameEdge, Placement::at(middle).stretched(stretch).turned(along.to_angle()))
    };
    sides.filter(|&(cell, out)| !cells.contains_beside(cell, out)).map(strip).collect()
}

fn corners(cells: &Cells) -> Vec<(Art, Placement)> {
    let mut pictures = Vec::new();
    for cell in cells.iter() {
        for out in [ivec2(-1, -1), ivec2(1, -1), ivec2(-1, 1), ivec2(1, 1)] {
            let has = |by| cells.contains_beside(cell, by);
            let (across, upright) = (out * IVec2::X, out * IVec2::Y);
            let corner = Placement::at(centre(cell) + out.as_vec2() * CELL / 2.0);
            if !has(across) && has(out) {
                // The hole is beside this cell. The cell above or below the hole does not add it again.
                pictures.push((Art::FrameInner, corner.stretched((across - upright).as_vec2())));
            } else if !has(across) && !has(upright) && !has(out) {
                let corner = corner.stretched(-out.as_vec2());
                pictures.push((Art::FrameOuter, corner));
                let runs_on = |inward: IVec2, outward| {
                    (1..GRAND_CORNER)
                        .all(|step| has(inward * step) && !has(inward * step + outward))
                };
                if runs_on(-across, upright) && runs_on(-upright, across) {
                    pictures.push((Art::Corner, corner.scaled(0.9)));
                }
            }
        }
    }
    pictures
}

fn slab(cells: &Cells) -> Rect {
    let mut largest = Rect::default();
    for first in cells.iter() {
        let mut width = i32::MAX;
        for down in (0..).take_while(|&down| cells.contains_beside(first, ivec2(0, down))) {
            let row =
                (0..width).take_while(|&right| cells.contains_beside(first, ivec2(right, down)));
            width = row.count() as i32;
            let (min, size) = (centre(first) - CELL / 2.0, ivec2(width, down + 1).as_vec2() * CELL);
            if size.element_product() > largest.size().element_product() {
                largest = Rect { min, max: min + size };
            }
        }
    }
    largest
}

/// The cells of a row, if they are side by side and enough to look steady on.
fn foot(cells: &Cells, row: u8) -> Option<Rect> {
    let row: Vec<Cell> = cells.iter().filter(|cell| cell.row == row).collect();
    let (first, last) = (*row.first()?, *row.last()?);
    (row.len() >= 3 && first.steps_to(last) as usize == row.len() - 1)
        .then(|| Rect { min: centre(first), max: centre(last) }.grown(CELL / 2.0))
}
