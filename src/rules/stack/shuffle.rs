//! The shuffle tool's redeal.
//!
//! A bare `shuffle` in a level file has this outcome, so every draw here is part of the file
//! format. That is why it shares nothing with the dealer, which is free to change.

use std::cmp::Reverse;
use std::iter::repeat_n;
use std::sync::Arc;

use super::playout::Playout;
use super::tile::count_kinds;
use super::{Kind, Stack, TileId, Tool};
use crate::rules::rng::Rng;

/// How many orders of removal are tried. Only mechanics can make one fail.
const TRIES: usize = 12;

pub(super) struct Shuffle {
    /// The new kinds of the tiles on the board, by ascending id.
    pub(super) outcome: Arc<[Kind]>,
    /// Picks that win afterwards.
    pub(super) line: Arc<[TileId]>,
}

impl Shuffle {
    /// A redeal for a tray that can still clear, unless mechanics block every try.
    pub(super) fn plan(position: &Stack) -> Option<Self> {
        let earlier_shuffles = u64::from(position.used[Tool::Shuffle as usize]);
        let mut rng = Rng::new(position.level.seed() ^ (earlier_shuffles << 48));
        (0..TRIES).find_map(|_| Self::lay(position, &mut rng))
    }

    /// Lays kinds along a random order of removal, unless that comes to a point with no pick.
    fn lay(position: &Stack, rng: &mut Rng) -> Option<Self> {
        let (level, mut playout) = (&position.level, Playout::of(position));
        let mut shelf = position.shelf.clone();
        let mut kinds = position.kinds.to_vec();
        let mut line = Vec::new();
        let mut sequence = safe_sequence(position, rng).into_iter();
        while let Some(kind) = sequence.next() {
            if let Some(at) = shelf.iter().position(|tile| kinds[tile.index()] == kind) {
                playout.hold(level, shelf[at], kind);
                line.push(shelf.remove(at));
                continue;
            }
            let tile = *rng.pick(playout.pickable())?;
            let twin = level.twin(tile).map(|twin| Some((twin, sequence.next()?)));
            for taken in [Some((tile, kind))].into_iter().chain(twin) {
                let (tile, kind) = taken?;
                playout.lift(level, tile, kind);
                kinds[tile.index()] = kind;
            }
            line.push(tile);
        }
        let outcome = position.board().map(|tile| kinds[tile.index()]).collect();
        shelf.is_empty().then(|| Self { outcome, line: line.into() })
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
