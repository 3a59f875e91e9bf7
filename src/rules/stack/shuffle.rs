//! The shuffle tool's redeal.
//!
//! A bare `shuffle` in a level file has this outcome, so every draw here is part of the file
//! format. That is why it shares nothing with the dealer, which is free to change.

use std::cmp::Reverse;
use std::iter::repeat_n;
use std::sync::Arc;

use super::cover::FreeTiles;
use super::tile::count_kinds;
use super::{Kind, Stack, TileId, Tool};
use crate::rules::rng::Rng;

pub(super) struct Shuffle {
    /// The new kinds of the tiles on the board, by ascending id.
    pub(super) outcome: Arc<[Kind]>,
    /// Picks that win afterwards.
    pub(super) line: Arc<[TileId]>,
}

impl Shuffle {
    /// Lays kinds along a random order of removal, for a position where the tool can act.
    pub(super) fn plan(position: &Stack) -> Self {
        let earlier_shuffles = u64::from(position.used[Tool::Shuffle as usize]);
        let mut rng = Rng::new(position.level.seed() ^ (earlier_shuffles << 48));
        let cover = position.level.cover();
        let mut free_tiles = FreeTiles::of(cover, |tile| position.is_on_board(tile));
        let mut shelf = position.shelf.clone();
        let mut kinds = position.kinds.to_vec();
        let mut line = Vec::new();
        for kind in safe_sequence(position, &mut rng) {
            if let Some(at) = shelf.iter().position(|tile| kinds[tile.index()] == kind) {
                line.push(shelf.remove(at));
            } else if let Some(&tile) = rng.pick(free_tiles.free()) {
                free_tiles.lift(cover, tile);
                kinds[tile.index()] = kind;
                line.push(tile);
            }
        }
        let outcome = position.board().map(|tile| kinds[tile.index()]).collect();
        Self { outcome, line: line.into() }
    }
}

/// The kinds on the board and the shelf in an order that never fills the tray: what its pairs
/// lack, what its single tiles lack, then whole triples.
fn safe_sequence(position: &Stack, rng: &mut Rng) -> Vec<Kind> {
    let held = position.held();
    let mut begun: Vec<_> = Kind::all().filter(|&kind| held.count(kind) > 0).collect();
    begun.sort_by_key(|&kind| Reverse(held.count(kind)));

    let tiles = position.board().chain(position.shelf.iter().copied());
    let left = count_kinds(position.kinds_of(tiles));
    let mut whole: Vec<_> =
        Kind::all().flat_map(|kind| repeat_n(kind, left[kind.index()] / 3)).collect();
    rng.shuffle(&mut whole);

    let finishing = begun.into_iter().flat_map(|kind| repeat_n(kind, held.missing(kind)));
    finishing.chain(whole.into_iter().flat_map(|kind| [kind; 3])).collect()
}
