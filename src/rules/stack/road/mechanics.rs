//! Puts ice, locks and ribbons on the tiles of a heap that show, in patterns that keep its symmetry.

use super::heap::{Heap, Point, TILE};
use crate::rules::rng::Rng;
use crate::rules::stack::{Lock, Mechanic};

/// Ranks tiles from one side of a picture. A tile and its mirror image rank alike.
type Sweep = fn(Point) -> (i16, i16);

const SWEEPS: [Sweep; 3] = [
    |point| (-point.y, point.x.abs()),
    |point| (point.y, point.x.abs()),
    |point| (-point.x.abs(), -point.y),
];

/// The bare tiles that show, in groups that rank alike.
fn ranked(heap: &Heap, sweep: Sweep) -> Vec<Vec<(usize, Point)>> {
    let mut tiles = heap.bare();
    tiles.sort_by_key(|&(_, point)| sweep(point));
    tiles.chunk_by(|one, other| sweep(one.1) == sweep(other.1)).map(<[_]>::to_vec).collect()
}

/// Freezes one side, so that it thaws from the inside outward.
pub(super) fn freeze(heap: &mut Heap, rng: &mut Rng) -> Option<()> {
    let (groups, first) = (ranked(heap, *rng.pick(&SWEEPS)?), 2 + rng.below(3) as u8);
    let frozen = groups.get(..3 + rng.below(2) as usize)?;
    for (group, triples) in frozen.iter().rev().zip((first..).step_by(2)) {
        group.iter().for_each(|&(tile, _)| heap.0[tile].mechanic = Some(Mechanic::Ice(triples)));
    }
    Some(())
}

/// Locks one side, and puts the key at the other. Two keys each open the far half.
pub(super) fn lock(heap: &mut Heap, rng: &mut Rng) -> Option<()> {
    let (groups, mut designs) = (ranked(heap, *rng.pick(&SWEEPS)?), Lock::ALL.to_vec());
    rng.shuffle(&mut designs);
    let (keys, others) = groups.split_last()?;
    let design = |is_right: bool| designs[usize::from(is_right && keys.len() > 1)];
    for &(tile, point) in others.get(..2 + rng.below(2) as usize)?.iter().flatten() {
        heap.0[tile].mechanic = Some(Mechanic::Lock(design(point.x < 0)));
    }
    for &(tile, point) in keys {
        heap.0[tile].mechanic = Some(Mechanic::Key(design(point.x > 0)));
    }
    Some(())
}

/// Ties three or four pairs: across the middle, or side by side on both sides of it.
pub(super) fn tie(heap: &mut Heap, rng: &mut Rng) -> Option<()> {
    let (mut bare, mut ribbons) = (heap.bare(), 0);
    rng.shuffle(&mut bare);
    for one in Vec::from_iter(bare.iter().map(|&(_, point)| point).filter(|point| point.x > 0)) {
        let other = if one.x <= TILE { one.mirrored() } else { Point { x: one.x - TILE, ..one } };
        for ends in [[one, other], [one, other].map(Point::mirrored)] {
            let tied = Vec::from_iter(bare.iter().filter(|(_, point)| ends.contains(point)));
            if let [&(one, _), &(other, _)] = tied[..] {
                heap.0[one].mechanic = Some(Mechanic::Ribbon(ribbons));
                heap.0[other].mechanic = Some(Mechanic::Ribbon(ribbons));
                bare.retain(|(_, point)| !ends.contains(point));
                ribbons += 1;
            }
        }
        if ribbons >= 3 {
            return Some(());
        }
    }
    None
}
