//! Small symmetric heaps: a drawn floor, and layers on it that each step in by half a tile.

use std::ops::RangeInclusive;

use crate::rules::rng::Rng;
use crate::rules::stack::TILE_SIZE;
use crate::rules::stack::tile::Spot;

/// Each is its own mirror image, with slashes between its rows. A space moves what follows it by
/// half a tile.
const FLOORS: &[&str] = &[
    "###/###",
    "####/####",
    "#####/#####",
    "###/###/###",
    "####/####/####",
    "#####/#####/#####",
    "###/###/###/###",
    "####/####/####/####",
    "###/#.#/###",
    "####/#..#/####",
    "####/#..#/#..#/####",
    "#####/#.#.#/#####",
    "#.#/###/#.#",
    "#..#/####/#..#",
    "#..#/####/####/#..#",
    "##.##/#####/##.##",
    "##.##/##.##",
    "##.##/##.##/##.##",
    "##.##/##.##/#####",
    "#####/##.##/##.##",
    "##.##/.###./##.##",
    "##.##/#####/.###./..#..",
    ".##./####/.##.",
    ".##./####/####/.##.",
    ".###./#####/.###.",
    ".###./##.##/.###.",
    "..#../.###./#####/.###./..#..",
    "..#../.###./#####",
    "#####/.###./..#..",
    "#####/.###./#####",
    "####/.##./####",
    "####/.##./.##./####",
    "####/####/.##./.##.",
    ".##./####/####/#..#",
    "#.#.#/#####/.###.",
    "#...#/#####/#####",
    " ##/###/ ##",
    " ###/####/ ###",
    " ####/#####/ ####",
    "###/ ##/###",
    "####/ ###/####",
    ".#/ ##/###",
    ". #/.##/ ###/####",
    "####/ ###/.##/. #",
    "###/ ##/ ##/###",
    ".##/ ###/####/ ###/.##",
];

const HALF: u8 = TILE_SIZE / 2;
/// How a layer may be shifted from the one under it, across and down.
const SHIFTS: [(u8, u8); 4] = [(HALF, HALF), (HALF, HALF), (HALF, 0), (0, HALF)];
const MOST_LAYERS: u8 = 6;
/// Fewer leave no choice at the start, and more leave too little to dig for.
const FREE_AT_START: RangeInclusive<usize> = 3..=8;
const SQUARES: u32 = (TILE_SIZE as u32).pow(2);

/// A heap of whole triples, with a number of tiles in `sizes`, from the bottom layer up.
///
/// Heaps of every size from 12 to 36 come often enough for this to try until one does.
pub(super) fn heap(sizes: &RangeInclusive<usize>, rng: &mut Rng) -> Vec<Spot> {
    loop {
        let mut spots = floor(rng.pick(FLOORS).copied().unwrap_or_default());
        for layer in 1..MOST_LAYERS {
            let shift = rng.pick(&SHIFTS).copied().unwrap_or_default();
            let next = match rng.below(6) {
                0 | 1 if layer >= 2 => repeat_of(&spots, layer),
                // Tiles that overhang round off the corners of a floor.
                2 => layer_on(&spots, layer, shift, SQUARES * 3 / 4),
                _ => layer_on(&spots, layer, shift, SQUARES),
            };
            if next.is_empty() || spots.len() + next.len() > *sizes.end() {
                break;
            }
            spots.extend(next);
            if sizes.contains(&spots.len()) && is_playable(&spots) {
                return spots;
            }
        }
    }
}

fn floor(drawing: &str) -> Vec<Spot> {
    let mut spots = Vec::new();
    for (y, row) in (0..).step_by(TILE_SIZE.into()).zip(drawing.split('/')) {
        let mut x = 0;
        for mark in row.chars() {
            spots.extend((mark == '#').then_some(Spot { layer: 0, y, x }));
            x += if mark == ' ' { HALF } else { TILE_SIZE };
        }
    }
    spots
}

/// The layer before last once more, which makes a heap tall where it would else need a wide floor.
fn repeat_of(spots: &[Spot], layer: u8) -> Vec<Spot> {
    let earlier = spots.iter().filter(|spot| spot.layer + 2 == layer);
    earlier.map(|&spot| Spot { layer, ..spot }).collect()
}

/// The tiles, each shifted from one of the layer below, that have `support` squares of it under them.
fn layer_on(spots: &[Spot], layer: u8, (across, down): (u8, u8), support: u32) -> Vec<Spot> {
    let below: Vec<_> = spots.iter().filter(|spot| spot.layer + 1 == layer).collect();
    let under = |spot: &Spot, other: &Spot| {
        let shared = |a: u8, b: u8| u32::from(TILE_SIZE.saturating_sub(a.abs_diff(b)));
        shared(spot.x, other.x) * shared(spot.y, other.y)
    };
    let mut found = Vec::new();
    for from in &below {
        for y in [from.y.checked_sub(down), Some(from.y + down)].into_iter().flatten() {
            let sides = [from.x.checked_sub(across), Some(from.x + across)];
            found.extend(sides.into_iter().flatten().map(|x| Spot { layer, y, x }));
        }
    }
    found.sort_unstable();
    found.dedup();
    found.retain(|spot| below.iter().map(|other| under(spot, other)).sum::<u32>() >= support);
    // On rows that are laid like bricks, tiles can come to overlap. Such a layer is no layer.
    let clashes = |at: usize| found[..at].iter().any(|other| other.overlaps(found[at]));
    if (0..found.len()).any(clashes) { Vec::new() } else { found }
}

fn is_playable(spots: &[Spot]) -> bool {
    let is_free =
        |spot: &&Spot| !spots.iter().any(|it| it.layer > spot.layer && it.overlaps(**spot));
    spots.len().is_multiple_of(3) && FREE_AT_START.contains(&spots.iter().filter(is_free).count())
}
