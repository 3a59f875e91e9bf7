//! How much of each tile in a pile can be seen, so that the rest need not be drawn.

use glam::vec2;

use crate::engine::gfx::Rect;
use crate::rules::stack::{TILE_SIZE, Tile};

const SIDE: usize = TILE_SIZE as usize;
const REACH: usize = u8::MAX as usize + 1 + SIDE;
/// In the rules' units: a tile's rounded corners show this much of what lies under its edge.
const UNDERLAP: f32 = 1.0;

pub const WHOLE: Rect = Rect::new(0.0, 0.0, 1.0, 1.0);

/// The board's units that tiles lie on, a bit each. Tiles are laid from the top of the pile down.
pub struct Covered([[u8; REACH / 8]; REACH]);

const _: () = assert!(SIDE == 8, "a row of a tile is one byte");

impl Default for Covered {
    fn default() -> Self {
        Self([[0; _]; _])
    }
}

impl Covered {
    /// Returns the part of the tile that shows, as fractions of it.
    pub fn lay(&mut self, tile: Tile) -> Option<Rect> {
        let (byte, shift) = (usize::from(tile.x() / 8), tile.x() % 8);
        let (mut open_columns, mut open_rows) = (0, 0);
        for (index, row) in self.0[tile.y().into()..].iter_mut().take(SIDE).enumerate() {
            let pair = u16::from_le_bytes([row[byte], row[byte + 1]]);
            let open = !(pair >> shift) as u8;
            open_columns |= open;
            open_rows |= u8::from(open != 0) << index;
            [row[byte], row[byte + 1]] = (pair | 0xff << shift).to_le_bytes();
        }
        let [(left, right), (top, bottom)] = [open_columns, open_rows]
            .map(|open| (open.trailing_zeros() as f32, (8 - open.leading_zeros()) as f32));
        let units = Rect { min: vec2(left, top) - UNDERLAP, max: vec2(right, bottom) + UNDERLAP };
        let shown = Rect { min: units.min / SIDE as f32, max: units.max / SIDE as f32 };
        (open_rows != 0).then(|| shown.intersection(WHOLE))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::stack::Kind;

    #[test]
    fn a_tile_shows_what_those_above_leave_open() {
        let mut covered = Covered::default();
        let mut lay = |x, y| covered.lay(Tile::new(x, y, 0, Kind::new(1).unwrap()));
        assert_eq!([lay(3, 0), lay(11, 0), lay(255, 255)], [Some(WHOLE); 3]);
        assert_eq!([lay(3, 0), lay(7, 0), lay(255, 255)], [None; 3]);
        assert_eq!(lay(7, 4), Some(Rect::new(0.0, 0.375, 1.0, 0.625)));
        assert_eq!(lay(1, 0), Some(Rect::new(0.0, 0.0, 0.375, 1.0)));
    }
}
