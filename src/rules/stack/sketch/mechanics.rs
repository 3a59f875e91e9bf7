//! What edits do to ice, locks, keys and ribbons. A ribbon may have one end, until the next is painted.

use super::{MOST_TILES, SketchTile};
use crate::rules::stack::tile::Spot;
use crate::rules::stack::{ICE_COUNTS, Mechanic};

/// Above the number of any ribbon between edits.
const UNUSED: u16 = MOST_TILES as u16;

/// Paints the tiles at `spots`, in that order.
pub(super) fn paint(tiles: &mut [SketchTile], spots: &[Spot], brush: Mechanic) {
    let mut touched = Vec::new();
    for at in spots.iter().filter_map(|&spot| tiles.iter().position(|tile| tile.spot() == spot)) {
        touched.extend((!touched.contains(&at)).then_some(at));
    }
    let Some(&first) = touched.first() else { return };
    match brush {
        Mechanic::Ice(_) => {
            let count =
                if let Some(Mechanic::Ice(count)) = tiles[first].mechanic { count } else { 0 };
            let ice = Mechanic::Ice((count + 1).min(*ICE_COUNTS.end()));
            touched.into_iter().for_each(|at| tiles[at].mechanic = Some(ice));
        }
        Mechanic::Lock(_) => touched.into_iter().for_each(|at| tiles[at].mechanic = Some(brush)),
        Mechanic::Key(_) => {
            tiles.iter_mut().for_each(|tile| _ = tile.mechanic.take_if(|it| *it == brush));
            tiles[first].mechanic = Some(brush);
        }
        Mechanic::Ribbon(_) => {
            touched.retain(|&at| !matches!(tiles[at].mechanic, Some(Mechanic::Ribbon(_))));
            let mut loose =
                tiles.iter().filter_map(|it| it.mechanic).find(|&it| is_loose(it, tiles));
            for (at, number) in touched.into_iter().zip(UNUSED..) {
                let ribbon =
                    loose.take().unwrap_or_else(|| *loose.insert(Mechanic::Ribbon(number)));
                tiles[at].mechanic = Some(ribbon);
            }
        }
    }
}

/// What the mirror image of one of the `left` tiles gets. A loose ribbon is tied to its image.
pub(super) fn mirrored(mechanic: Mechanic, left: &[SketchTile]) -> Option<Mechanic> {
    match mechanic {
        Mechanic::Key(_) => None,
        Mechanic::Ribbon(number) if !is_loose(mechanic, left) => {
            Some(Mechanic::Ribbon(UNUSED + number))
        }
        Mechanic::Ice(_) | Mechanic::Lock(_) | Mechanic::Ribbon(_) => Some(mechanic),
    }
}

/// Numbers the ribbons from 0 by their first tiles, as a level does.
pub(super) fn number_ribbons(tiles: &mut [SketchTile]) {
    let mut met = Vec::new();
    for tile in tiles {
        let Some(Mechanic::Ribbon(number)) = &mut tile.mechanic else { continue };
        let place = met.iter().position(|old| old == number).unwrap_or(met.len());
        met.extend((place == met.len()).then_some(*number));
        *number = place as u16;
    }
}

fn is_loose(mechanic: Mechanic, tiles: &[SketchTile]) -> bool {
    matches!(mechanic, Mechanic::Ribbon(_))
        && tiles.iter().filter(|tile| tile.mechanic == Some(mechanic)).count() == 1
}
