//! Levels for the solver that may or may not be winnable.

use std::error::Error;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use tercet::rules::Mode;
use tercet::rules::stack::{Dealer, Job, Kind, Level, Options, Tile};

/// A ragged tower of 219 tiles that narrows to a point over 23 layers, with two piles of 13.
pub fn tapering(seed: u64) -> Result<Level, Box<dyn Error>> {
    const COUNTS: [usize; 23] =
        [16, 15, 14, 13, 13, 12, 11, 11, 10, 10, 9, 8, 8, 7, 6, 6, 5, 4, 4, 3, 3, 3, 2];
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut spots = Vec::new();
    for (layer, count) in (0..).zip(COUNTS) {
        let margin =
            4 + 4 * (layer % 2) + 8 * u8::from(layer >= 7 && layer % 2 == 0 || layer >= 15);
        let lines = (margin..=48 - margin).step_by(8);
        let mut cells: Vec<_> =
            lines.clone().flat_map(|x| lines.clone().map(move |y| [x, y, layer])).collect();
        cells.sort_by_cached_key(|_| rng.next_u64());
        spots.extend(&cells[..count]);
    }
    spots.extend((0..13).flat_map(|layer| [[layer, 60, layer], [48 - layer, 60, layer]]));
    shuffled(spots, &mut rng)
}

/// The dealer's own tower, stretched to 32 layers. It stays wide to the top, so there are far
/// more ways to start on it, and thin enough that many shuffles cannot be won.
pub fn broad(seed: u64) -> Result<Level, Box<dyn Error>> {
    let mut options = Options::default();
    (options.mode, options.seed, options.layers) = (Mode::Expert, seed, Some(32));
    let dealt = Dealer::new(&options)?.finish().level;
    let spots = dealt.tiles().iter().map(|tile| [tile.x(), tile.y(), tile.layer()]).collect();
    shuffled(spots, &mut Xoshiro256PlusPlus::seed_from_u64(seed))
}

/// Scatters triples of 15 kinds over the spots.
fn shuffled(spots: Vec<[u8; 3]>, rng: &mut impl Rng) -> Result<Level, Box<dyn Error>> {
    let triples = Kind::all().take(15).cycle().flat_map(|kind| [kind; 3]);
    let mut kinds: Vec<_> = triples.take(spots.len()).collect();
    kinds.sort_by_cached_key(|_| rng.next_u64());
    let tile = |([x, y, layer], kind): ([u8; 3], _)| Tile::new(x, y, layer, kind);
    Ok(Level::new(spots.into_iter().zip(kinds).map(tile))?)
}
