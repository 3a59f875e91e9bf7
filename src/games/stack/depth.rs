//! How deep in the heap a tile lies, and the light that reaches it there.

use std::cmp::Reverse;

use crate::engine::gfx::Colour;
use crate::rules::stack::{Level, TileId};

/// The shade of a tile under no other, under one, under two and so on. The first step is the
/// largest, since it tells what can be picked.
const SHADES: [f32; 8] = [0.0, 0.47, 0.66, 0.79, 0.88, 0.94, 0.97, 1.0];
const DEEPEST: Colour = Colour::hex(0x625c9c);

/// By tile, from 0 for one that is free or off the board to 1. It goes by the longest chain of tiles on it.
pub fn shades(level: &Level, is_on_board: &dyn Fn(TileId) -> bool) -> Vec<f32> {
    let mut burials = vec![0; level.tiles().len()];
    for tile in from_the_top(level).into_iter().filter(|&tile| is_on_board(tile)) {
        let above = level.above(tile).iter().filter(|&&above| is_on_board(above));
        burials[tile.index()] = above.map(|above| burials[above.index()] + 1).max().unwrap_or(0);
    }
    burials.into_iter().map(|burial: usize| SHADES[burial.min(SHADES.len() - 1)]).collect()
}

/// The tint for a shade.
pub fn light(shade: f32) -> Colour {
    Colour::WHITE.mix(DEEPEST, shade)
}

/// By tile, how many tiles lie exactly under it, each directly on the next.
pub fn piles(level: &Level) -> Vec<u8> {
    let corner = |tile: TileId| [level.tiles()[tile.index()].x(), level.tiles()[tile.index()].y()];
    let mut piles = vec![0; level.tiles().len()];
    for tile in from_the_top(level).into_iter().rev() {
        for &above in level.above(tile).iter().filter(|&&above| corner(above) == corner(tile)) {
            piles[above.index()] = piles[tile.index()] + 1;
        }
    }
    piles
}

fn from_the_top(level: &Level) -> Vec<TileId> {
    let mut tiles: Vec<_> = level.ids().collect();
    tiles.sort_unstable_by_key(|tile| Reverse(level.tiles()[tile.index()].layer()));
    tiles
}
