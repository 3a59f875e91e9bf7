//! What a player can make out on the board.

use std::cmp::Reverse;

use crate::rules::stack::tile::Spot;
use crate::rules::stack::{Level, TILE_SIZE, TileId};

const SQUARES: u32 = (TILE_SIZE as u32).pow(2);
/// A face can be told once a quarter of it shows.
const LEGIBLE: u32 = SQUARES / 4;

/// The tiles that show. Of the others, not even their places are given away.
#[derive(Default)]
pub(super) struct View {
    pub(super) faces: Vec<(TileId, Spot)>,
    /// The face-down tiles.
    pub(super) backs: Vec<Spot>,
}

/// The tiles still on the board, from the top layer down.
pub(super) struct Sight(Vec<(TileId, Spot)>);

impl Sight {
    pub(super) fn new(level: &Level) -> Self {
        let mut board: Vec<_> = level.ids().zip(level.tiles().iter().map(|t| t.spot)).collect();
        board.sort_by_key(|&(_, spot)| Reverse(spot.layer));
        Self(board)
    }

    pub(super) fn remove(&mut self, tile: TileId) {
        self.0.retain(|&(other, _)| other != tile);
    }

    pub(super) fn look(&self, level: &Level) -> View {
        let mut view = View::default();
        let mut canvas = Canvas([[0; _]; _]);
        for &(tile, spot) in &self.0 {
            let face_down = || level.face_down().binary_search(&tile).is_ok();
            match canvas.paint_under(spot) {
                0 => {}
                1..SQUARES if face_down() => view.backs.push(spot),
                LEGIBLE.. => view.faces.push((tile, spot)),
                _ => {}
            }
        }
        view
    }
}

/// The largest board seen from above, in rows of a bit for each square eighth of a tile.
struct Canvas([[u8; 33]; 256 + TILE_SIZE as usize]);

impl Canvas {
    /// Paints a tile under those painted so far, and counts the squares of it that show.
    fn paint_under(&mut self, spot: Spot) -> u32 {
        let (byte, footprint) = (usize::from(spot.x / 8), 0xff_u16 << (spot.x % 8));
        let mut showing = 0;
        for row in &mut self.0[spot.y.into()..][..TILE_SIZE.into()] {
            let before = u16::from_le_bytes([row[byte], row[byte + 1]]);
            showing += (footprint & !before).count_ones();
            [row[byte], row[byte + 1]] = (before | footprint).to_le_bytes();
        }
        showing
    }
}
