//! The bot that looks only at the tray and the free tiles that it can pick.

use crate::rules::rng::Rng;
use crate::rules::stack::playout::{Playout, kind_of};
use crate::rules::stack::tile::count_kinds;
use crate::rules::stack::{Level, TileId};

/// Whether held and free tiles make a triple that fits the tray; how many are held; how many are
/// free, up to three. Packed in that order, so that a greater rank is a better one.
type Rank = usize;

const MAKES_TRIPLE: Rank = 1 << 4;

/// Any free tile of the best rank.
pub(super) fn choose(level: &Level, playout: &Playout, rng: &mut Rng) -> Option<TileId> {
    let rank = ranker(level, playout);
    let free = playout.pickable().iter().copied();
    let (best, ties) = free.clone().map(&rank).fold((0, 0), |(best, ties), rank| {
        if rank > best { (rank, 1) } else { (best, ties + u32::from(rank == best)) }
    });
    free.filter(|&tile| rank(tile) == best).nth(rng.below(ties) as usize)
}

/// Whether a triple can be had from the tray and the free tiles alone.
pub(super) fn sees_triple(level: &Level, playout: &Playout) -> bool {
    playout.pickable().iter().copied().map(ranker(level, playout)).any(|rank| rank >= MAKES_TRIPLE)
}

fn ranker(level: &Level, playout: &Playout) -> impl Fn(TileId) -> Rank {
    let free = count_kinds(playout.pickable().iter().map(|&tile| kind_of(level, tile)));
    let room = level.tray() - playout.held.len();
    move |tile| {
        let kind = kind_of(level, tile);
        let (missing, free) = (playout.held.missing(kind), free[kind.index()]);
        let triple = if missing <= free.min(room) { MAKES_TRIPLE } else { 0 };
        triple | playout.held.count(kind) << 2 | free.min(3)
    }
}
