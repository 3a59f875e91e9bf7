//! Small symmetric boards, each a top edge and a bottom edge on a rectangle.

use std::ops::RangeInclusive;

use crate::rules::rng::Rng;
use crate::rules::swap::layout::{Layout, Token};

/// How many cells an edge takes off each column, from the outermost in.
type Edge = [u8; 4];

const FLAT: Edge = [0, 0, 0, 0];
const ROUNDED: Edge = [1, 0, 0, 0];
const DOME: Edge = [2, 1, 0, 0];
const POINT: Edge = [3, 2, 1, 0];
const STEM: Edge = [2, 2, 0, 0];
const SHOULDERS: Edge = [2, 0, 0, 0];
const HORNS: Edge = [0, 1, 1, 1];
const BOWL: Edge = [0, 1, 2, 2];
const LOBES: Edge = [1, 0, 1, 1];
const HEART: Edge = [1, 0, 0, 1];
const BATTLEMENTS: Edge = [0, 1, 0, 1];
const ARCH: Edge = [0, 0, 1, 1];

const TOPS: &[Edge] =
    &[FLAT, ROUNDED, DOME, POINT, STEM, SHOULDERS, HORNS, BOWL, LOBES, HEART, BATTLEMENTS, ARCH];
/// Flat is the likeliest, as pieces that come to rest in a line are the easiest to foresee.
const BOTTOMS: &[Edge] = &[FLAT, FLAT, FLAT, FLAT, ROUNDED, ROUNDED, DOME, POINT, HORNS, ARCH];

/// A board with a number of `?` cells in `sizes`, and holes round them.
///
/// Boards of every size from 9 to 29 come often enough for this to try until one does.
pub(super) fn outline(sizes: &RangeInclusive<u32>, rng: &mut Rng) -> Layout {
    loop {
        let (rows, columns) = (3 + rng.below(5) as u8, 3 + rng.below(5) as u8);
        let [top, bottom] = [TOPS, BOTTOMS].map(|edges| rng.pick(edges).copied().unwrap_or(FLAT));
        let filled = |column: u8| {
            let from_side = usize::from(column.min(columns - 1 - column));
            top[from_side]..rows.saturating_sub(bottom[from_side])
        };
        let mut layout = Layout::all_random(rows, columns);
        for (cell, token) in layout.cells().zip(&mut layout.tokens) {
            if !filled(cell.column).contains(&cell.row) {
                *token = Token::Hole;
            }
        }
        let has_full_row = (0..rows).any(|row| (0..columns).all(|at| filled(at).contains(&row)));
        let fills_rows = (0..rows).all(|row| (0..columns).any(|at| filled(at).contains(&row)));
        if has_full_row && fills_rows && rows <= columns + 1 && sizes.contains(&layout.pieces()) {
            return layout;
        }
    }
}
