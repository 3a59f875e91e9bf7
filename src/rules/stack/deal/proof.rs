//! Lays kinds along an order of removal, which is then the proof that the deal can be won.

use std::sync::Arc;

use crate::rules::rng::Rng;
use crate::rules::stack::cover::{Cover, FreeTiles};
use crate::rules::stack::held::TrayCounts;
use crate::rules::stack::options::Size;
use crate::rules::stack::{Kind, Level, Tile, TileId};

/// How many triples are begun but not finished at a time along the order, in sixteenths.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Pressure(u32);

impl Pressure {
    const ONE: u32 = 16;

    pub(super) const fn halves(halves: u32) -> Self {
        Self(halves * Self::ONE / 2)
    }

    /// Slightly more open triples, up to what a tray of `slots` can hold.
    pub(super) fn raised(self, slots: usize) -> Self {
        Self((self.0 + Self::ONE / 2).min(Self::ONE * (slots as u32 - 2)))
    }

    pub(super) fn lowered(self) -> Self {
        Self((self.0 - Self::ONE / 2).max(Self::ONE))
    }

    pub(super) fn open_triples(self, rng: &mut Rng) -> usize {
        ((self.0 + rng.below(Self::ONE)) / Self::ONE) as usize
    }
}

/// A level with its solution.
pub(super) fn lay(size: &Size, pressure: Pressure, rng: &mut Rng) -> Level {
    let arrangement = size.layout.arrange(3 * size.triples, size.layers, rng);
    let cover = Cover::new(&arrangement.spots);
    let order = removal_order(&cover, rng);
    let mut laid: Vec<_> = order.iter().zip(kind_sequence(size, pressure, rng)).collect();
    laid.sort_by_key(|&(tile, _)| tile);
    let tiles = laid.iter().zip(arrangement.spots).map(|(&(_, kind), spot)| Tile { spot, kind });
    Level::dealt(tiles.collect(), Arc::new(cover), &arrangement.face_down, &order, size.tray)
}

fn removal_order(cover: &Cover, rng: &mut Rng) -> Vec<TileId> {
    let mut free_tiles = FreeTiles::new(cover);
    let next = || {
        let tile = *rng.pick(free_tiles.free())?;
        free_tiles.lift(cover, tile);
        Some(tile)
    };
    std::iter::from_fn(next).collect()
}

/// A kind for every pick, such that the tray never fills.
///
/// A pick is safe if the tray can still clear afterwards. Finishing the triple that is nearest
/// to done always is, so there is always a way on.
fn kind_sequence(size: &Size, pressure: Pressure, rng: &mut Rng) -> Vec<Kind> {
    let mut kinds: Vec<_> = Kind::all().take(size.kinds).collect();
    rng.shuffle(&mut kinds);
    let mut triples: Vec<_> = kinds.iter().copied().cycle().take(size.triples).collect();
    rng.shuffle(&mut triples);

    let mut held = TrayCounts::default();
    let mut open = Vec::new();
    let next = || {
        let is_safe = |kind: &Kind| held.with(*kind).can_clear(size.tray);
        open.clear();
        open.extend(kinds.iter().copied().filter(|&kind| held.count(kind) > 0));
        let fresh = triples.iter().rposition(|&kind| held.count(kind) == 0);
        let kind = match fresh {
            Some(at) if open.len() < pressure.open_triples(rng) && is_safe(&triples[at]) => {
                triples.remove(at)
            }
            _ => {
                open.retain(is_safe);
                *rng.pick(&open)?
            }
        };
        held = held.with(kind);
        Some(kind)
    };
    std::iter::from_fn(next).collect()
}
