//! Ice, locks and ribbons for the harder puzzles.

use crate::rules::puzzle::Rating;
use crate::rules::rng::Rng;
use crate::rules::stack::tile::Spot;
use crate::rules::stack::{Lock, Mechanic, TILE_SIZE, TileId};

/// The lowest ratings with one mechanic, and with two.
const FROM: [u16; 2] = [1_400, 2_200];
/// A ribbon joins tiles that are no further apart than this, across and down, so that it is easy to follow.
const RIBBON_REACH: u8 = 2 * TILE_SIZE;

/// Mechanics for a heap, at random. They may turn out to make no level.
pub(super) fn scatter(spots: &[Spot], rating: Rating, rng: &mut Rng) -> Vec<(TileId, Mechanic)> {
    let (count, mut mechanics) =
        (FROM.iter().filter(|&&it| rating.get() >= it).count(), Vec::new());
    if count == 0 {
        return mechanics;
    }
    // A mechanic near the top shows from the start, and is in the way while the choices are made.
    let cover = |tile: &TileId| {
        let spot = spots[tile.index()];
        spots.iter().filter(|over| over.layer > spot.layer && over.overlaps(spot)).count()
    };
    let mut tiles: Vec<_> = TileId::first(spots.len()).collect();
    rng.shuffle(&mut tiles);
    tiles.sort_by_cached_key(|tile| std::cmp::Reverse(cover(tile) + rng.below(3) as usize));

    let mut choices = [
        Some(Mechanic::Ice(0)),
        Some(Mechanic::Key(Lock::Circle)),
        Some(Mechanic::Ribbon(0)),
        None,
    ];
    rng.shuffle(&mut choices);
    for mechanic in choices.into_iter().take(count).flatten() {
        for number in 0..2 {
            let Some(tile) = tiles.pop() else { break };
            match mechanic {
                Mechanic::Ice(_) => mechanics.push((tile, Mechanic::Ice(1 + rng.below(4) as u8))),
                Mechanic::Key(lock) | Mechanic::Lock(lock) => {
                    mechanics.push((tile, Mechanic::Lock(lock)));
                }
                Mechanic::Ribbon(_) => {
                    let is_near = |other: &TileId| {
                        let (one, other) = (spots[tile.index()], spots[other.index()]);
                        let apart = one.x.abs_diff(other.x).max(one.y.abs_diff(other.y));
                        (TILE_SIZE..=RIBBON_REACH).contains(&apart)
                    };
                    let Some(at) = tiles.iter().rposition(is_near) else { continue };
                    mechanics
                        .extend([tile, tiles.remove(at)].map(|it| (it, Mechanic::Ribbon(number))));
                }
            }
        }
        if let Mechanic::Key(_) = mechanic {
            mechanics.extend(tiles.pop().map(|tile| (tile, mechanic)));
        }
    }
    mechanics
}
