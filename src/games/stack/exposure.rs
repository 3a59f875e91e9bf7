//! How much of each tile in a pile can be seen, and what the pile hides, so that the rest need not be
//! drawn.

use glam::{Vec2, vec2};

use crate::engine::gfx::Rect;
use crate::rules::stack::{TILE_SIZE, Tile};

const SIDE: usize = TILE_SIZE as usize;
/// Rows above the board's first, for tiles that are lifted.
const HEADROOM: usize = 2 * SIDE;
const COLUMNS: usize = u8::MAX as usize + 1 + SIDE;
const ROWS: usize = HEADROOM + COLUMNS;
/// In the rules' units: a tile's rounded corners show this much of what lies under its edge.
const UNDERLAP: f32 = 1.0;

pub const WHOLE: Rect = Rect::new(0.0, 0.0, 1.0, 1.0);

/// The board's units that tiles lie on, a bit each. Tiles are laid from the top of the pile down.
pub struct Covered {
    rows: [[u8; COLUMNS / 8]; ROWS],
    /// No bit is set from this column on, or from this row on.
    end: [usize; 2],
}

const _: () = assert!(SIDE == 8, "a row of a tile is one byte");

impl Default for Covered {
    fn default() -> Self {
        Self { rows: [[0; _]; _], end: [0; 2] }
    }
}

impl Covered {
    /// Lays a tile `lift` units above its place. Returns the part of it that shows, as fractions.
    pub fn lay(&mut self, tile: Tile, lift: f32) -> Option<Rect> {
        if !(0.0..=HEADROOM as f32).contains(&lift) {
            return Some(WHOLE);
        }
        let (byte, shift) = (usize::from(tile.x() / 8), tile.x() % 8);
        let top = f32::from(tile.y()) + HEADROOM as f32 - lift;
        // Between rows, it shows in one more than it has and covers one fewer.
        let (first, last) = (top.floor() as usize, top.ceil() as usize + SIDE - 1);
        let (mut open_columns, mut open_rows) = (0, 0_u16);
        for (index, row) in self.rows[first..=last].iter_mut().enumerate() {
            let pair = u16::from_le_bytes([row[byte], row[byte + 1]]);
            let open = !(pair >> shift) as u8;
            open_columns |= open;
            open_rows |= u16::from(open != 0) << index;
            if top.fract() == 0.0 || (1..SIDE).contains(&index) {
                [row[byte], row[byte + 1]] = (pair | 0xff << shift).to_le_bytes();
            }
        }
        self.end = [self.end[0].max(usize::from(tile.x()) + SIDE), self.end[1].max(last + 1)];
        let [(left, right), (upper, lower)] = [open_columns.into(), open_rows]
            .map(|open: u16| (open.trailing_zeros() as f32, (16 - open.leading_zeros()) as f32));
        let units = Rect { min: vec2(left, upper) - UNDERLAP, max: vec2(right, lower) + UNDERLAP };
        let units = units.moved(Vec2::NEG_Y * top.fract());
        let shown = Rect { min: units.min / SIDE as f32, max: units.max / SIDE as f32 };
        (open_rows != 0).then(|| shown.intersection(WHOLE))
    }

    /// The largest rectangle, in units, through which only the chinks between tiles can be seen.
    pub fn largest_cover(&self) -> Rect {
        // For each column, the tallest rectangle that stands on this row there: its top and sides.
        let mut standing = [[0, 0, COLUMNS]; COLUMNS];
        let (mut largest, mut most) = ([0; 4], 0);
        for (y, row) in self.rows[..self.end[1]].iter().enumerate() {
            let is_covered = |x: usize| x < self.end[0] && row[x / 8] >> (x % 8) & 1 == 1;
            let mut run = 0..0;
            for (x, [top, left, right]) in standing[..self.end[0]].iter_mut().enumerate() {
                if !is_covered(x) {
                    (*top, *left, *right) = (y + 1, 0, COLUMNS);
                    continue;
                }
                if !run.contains(&x) {
                    run = x..x + (x..).take_while(|&x| is_covered(x)).count();
                }
                (*left, *right) = (run.start.max(*left), run.end.min(*right));
                let area = (*right - *left) * (y + 1 - *top);
                if area > most {
                    (largest, most) = ([*left, *top, *right, y + 1], area);
                }
            }
        }
        let [left, top, right, bottom] = largest.map(|edge| edge as f32);
        let rect = Rect { min: vec2(left, top), max: vec2(right, bottom) };
        rect.moved(Vec2::NEG_Y * HEADROOM as f32).grown(-UNDERLAP)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::stack::Kind;

    fn tile(x: u8, y: u8) -> Tile {
        Tile::new(x, y, 0, Kind::new(1).unwrap())
    }

    #[test]
    fn a_tile_shows_what_those_above_leave_open() {
        let mut covered = Covered::default();
        let mut lay = |x, y| covered.lay(tile(x, y), 0.0);
        assert_eq!([lay(3, 0), lay(11, 0), lay(255, 255)], [Some(WHOLE); 3]);
        assert_eq!([lay(3, 0), lay(7, 0), lay(255, 255)], [None; 3]);
        assert_eq!(lay(7, 4), Some(Rect::new(0.0, 0.375, 1.0, 0.625)));
        assert_eq!(lay(1, 0), Some(Rect::new(0.0, 0.0, 0.375, 1.0)));
    }

    #[test]
    fn a_lifted_tile_covers_only_the_rows_that_it_fills() {
        let mut covered = Covered::default();
        assert_eq!([covered.lay(tile(0, 0), 99.0), covered.lay(tile(0, 0), 3.5)], [Some(WHOLE); 2]);
        assert_eq!(covered.lay(tile(0, 0), 1.5), Some(Rect::new(0.0, 0.5625, 1.0, 0.4375)));
        assert_eq!(covered.lay(tile(0, 0), 0.0), Some(Rect::new(0.0, 0.625, 1.0, 0.375)));
    }

    #[test]
    fn the_largest_cover_is_inside_the_tiles() {
        let mut covered = Covered::default();
        assert_eq!(covered.largest_cover().area(), 0.0);
        for (x, y) in [(0, 0), (8, 0), (16, 0), (12, 8), (20, 8), (12, 16), (20, 16), (255, 255)] {
            covered.lay(tile(x, y), 0.0);
        }
        assert_eq!(covered.largest_cover(), Rect::new(13.0, 1.0, 10.0, 22.0));
    }
}
