//! What a player can make out on the board.

use std::cmp::Reverse;

use crate::rules::stack::tile::Spot;
use crate::rules::stack::{Level, Stack, TILE_SIZE, TileId};

const SQUARES: u32 = (TILE_SIZE as u32).pow(2);
/// A face can be told once a quarter of it shows.
const LEGIBLE: u32 = SQUARES / 4;

/// The tiles that show. Of the others, not even their places are given away.
#[derive(Default)]
pub(in crate::rules::stack) struct View {
    pub(in crate::rules::stack) faces: Vec<(TileId, Spot)>,
    /// The face-down tiles.
    pub(super) backs: Vec<Spot>,
}

/// The tiles still on the board, from the top layer down.
#[derive(Clone)]
pub(in crate::rules::stack) struct VisibleTiles(Vec<(TileId, Spot)>);

impl VisibleTiles {
    pub(in crate::rules::stack) fn new(level: &Level) -> Self {
        let mut board: Vec<_> = level.ids().zip(level.tiles().iter().map(|t| t.spot)).collect();
        board.sort_by_key(|(_, spot)| Reverse(spot.layer));
        Self(board)
    }

    pub(in crate::rules::stack) fn on_board_of(mut self, position: &Stack) -> Self {
        self.0.retain(|&(tile, _)| position.is_on_board(tile));
        self
    }

    #[cfg(test)]
    pub(super) fn tiles(&self) -> impl Iterator<Item = TileId> {
        self.0.iter().map(|&(tile, _)| tile)
    }

    /// Every face, as an open level shows them.
    pub(super) fn all(&self) -> View {
        View { faces: self.0.clone(), backs: Vec::new() }
    }

    pub(super) fn remove(&mut self, tile: TileId) {
        self.0.retain(|&(other, _)| other != tile);
    }

    pub(in crate::rules::stack) fn look(&self, level: &Level) -> View {
        let mut view = View::default();
        let mut coverage = Coverage([[0; _]; _]);
        for &(tile, spot) in &self.0 {
            let face_down = || level.face_down().binary_search(&tile).is_ok();
            match coverage.paint_under(spot) {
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
struct Coverage([[u8; 33]; 256 + TILE_SIZE as usize]);

impl Coverage {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::stack::{Kind, Tile};

    #[test]
    fn a_face_shows_if_it_is_up_and_a_quarter_is_uncovered() {
        let kind = Kind::new(1).unwrap();
        // Three pairs: the lower tiles show two eighths, one eighth, and half but face down.
        let spots = [(0, 0), (2, 1), (20, 0), (21, 1), (251, 0), (255, 1)];
        let level = Level::new(spots.map(|(x, layer)| Tile::new(x, 255, layer, kind))).unwrap();
        let level = level.with_face_down([4, 5].map(TileId::new)).unwrap();

        let view = VisibleTiles::new(&level).look(&level);
        let faces: Vec<_> = view.faces.iter().map(|(tile, _)| tile.index()).collect();
        assert_eq!(faces, [1, 3, 5, 0]);
        assert_eq!(view.backs, [level.tiles()[4].spot]);
    }
}
