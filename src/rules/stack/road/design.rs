//! Draws a heap of the road: a picture in layers, with its ornaments.

use super::figures::{BODIES, FEET, FIGURES, PILED_FIGURES, TOPS};
use super::heap::{Heap, Point, Sheet, TILE, along};
use super::mechanics;
use crate::rules::rng::Rng;
use crate::rules::road::Order;
use crate::rules::stack::Kind;
use crate::rules::stack::draft::Draft;
use Feature::{Ice, Locks, Piles, Ribbons, SmallTray};

/// What a heap has besides its shape.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Feature {
    Piles,
    SmallTray,
    Ice,
    Locks,
    Ribbons,
}

const FEATURES: [Feature; 5] = [Piles, SmallTray, Ice, Locks, Ribbons];

/// What each chapter's place is known for.
pub(super) const PLACES: [Option<Feature>; 8] =
    [None, None, Some(Piles), Some(SmallTray), Some(Ice), Some(Locks), Some(Ribbons), None];

/// The tiles of a heap at each weight.
const SIZES: [usize; 5] = [48, 60, 72, 84, 96];
pub(super) const HEAVIEST: usize = SIZES.len() - 1;

pub(super) struct Design {
    pub(super) draft: Draft,
    /// What the tiles that are fixed as the first kind should become.
    pub(super) accent: Option<Kind>,
}

/// All of a heap that can be seen at the start.
struct Picture {
    piles: Vec<Vec<Point>>,
    face: Sheet,
    /// What lies on the face, from the bottom up.
    over: Vec<Sheet>,
    accent: Option<Kind>,
}

/// A heap, if its parts fit together. `turn` chooses the picture. `weight` is up to [`HEAVIEST`],
/// and past that the tray shrinks.
pub(super) fn draw(order: &mut Order, turn: usize, weight: usize) -> Option<Design> {
    let features = features(order);
    let rng = &mut order.rng;
    let Picture { piles, face, over, accent } = picture(turn, features.contains(&Piles), rng)?;

    let mut heap = Heap::default();
    piles.iter().for_each(|pile| heap.lay(pile, None, true));
    let count = |sheets: &[Sheet]| sheets.iter().map(|sheet| sheet.0.len()).sum::<usize>();
    let shown = heap.0.len() + face.0.len() + count(&over);
    let lining = lining(&face, SIZES[weight.min(HEAVIEST)].saturating_sub(shown), rng);
    // Tiles exactly under others make up whole triples, and leave the picture as it is.
    let tiles = shown + count(&lining);
    heap.lay(&face.innermost(2).0[..tiles.next_multiple_of(3) - tiles], None, false);
    lining.iter().rev().chain([&face]).for_each(|sheet| heap.lay(&sheet.0, None, false));
    over.iter().for_each(|sheet| heap.lay(&sheet.0, accent.map(|_| Kind::FIRST), false));
    for feature in &features {
        match feature {
            Ice => mechanics::freeze(&mut heap, rng)?,
            Locks => mechanics::lock(&mut heap, rng)?,
            Ribbons => mechanics::tie(&mut heap, rng)?,
            Piles | SmallTray => {}
        }
    }

    let mut draft = Draft::new(heap.0, &mut Vec::new()).ok()?;
    let tray = 7 - usize::from(features.contains(&SmallTray)) - usize::from(weight > HEAVIEST);
    draft.level = draft.level.with_tray(tray).ok()?;
    Some(Design { draft, accent })
}

fn features(order: &mut Order) -> Vec<Feature> {
    let mut features = FEATURES.to_vec();
    order.rng.shuffle(&mut features);
    features.sort_by_key(|&feature| Some(feature) != PLACES[order.place]);
    features.truncate(2 + usize::from(order.is_peak));
    features
}

/// Pictures are taken in turn, not by chance, so that none comes again soon.
fn picture(turn: usize, has_piles: bool, rng: &mut Rng) -> Option<Picture> {
    let figure = match (turn % 10, has_piles) {
        (3 | 7, _) => return Picture::in_relief(rosette(rng), has_piles, rng),
        (9, _) | (1 | 5, true) => {
            let parts = [*rng.pick(TOPS)?, *rng.pick(BODIES)?, *rng.pick(FEET)?];
            return Picture::in_relief(Sheet::read(&parts.join(" ")), has_piles, rng);
        }
        (_, true) => PILED_FIGURES[turn % PILED_FIGURES.len()],
        (_, false) => FIGURES[turn % FIGURES.len()],
    };
    let (face, piles) = (Sheet::read(figure.face), figure.trails.iter().map(|trail| along(trail)));
    let piles =
        if face.is_mirrored() { piles.flat_map(both_sides).collect() } else { piles.collect() };
    let (over, accent) = (vec![Sheet::read(figure.accent.0)], Kind::new(figure.accent.1));
    Some(Picture { piles, face, over, accent })
}

impl Picture {
    /// A face with ever smaller sheets on it.
    fn in_relief(face: Sheet, has_piles: bool, rng: &mut Rng) -> Option<Self> {
        let piles = if has_piles { both_sides(side_pile(&face, rng)?) } else { Vec::new() };
        let insets = std::iter::successors(Some(face.inset()), |last| Some(last.inset()));
        Some(Self { piles, over: insets.take(3).collect(), face, accent: None })
    }
}

/// A pile and its mirror image, if that is another.
fn both_sides(pile: Vec<Point>) -> Vec<Vec<Point>> {
    let mut both = vec![pile.iter().map(|point| point.mirrored()).collect(), pile];
    both.dedup();
    both
}

/// A window lattice, which is the same when it is mirrored or turned.
fn rosette(rng: &mut Rng) -> Sheet {
    loop {
        let offsets: &[i16] = if rng.below(3) == 0 { &[4, 12, 20] } else { &[0, 8, 16, 24] };
        let mut points = Vec::new();
        for (index, &far) in offsets.iter().enumerate() {
            // The corners stay bare, or it would be a square.
            for &near in offsets[..=index].iter().filter(|&&near| near + far <= 40 && near < 20) {
                if rng.below(3) > 0 {
                    let turns = [[near, far], [near, -far], [far, near], [far, -near]];
                    points.extend(turns.map(|[x, y]| Point { x, y: y + 3 * TILE }));
                }
            }
        }
        let sheet = Sheet::of(points.iter().flat_map(|point| [*point, point.mirrored()]));
        let (top, bottom) = sheet.span();
        if (28..=37).contains(&sheet.0.len()) && bottom - top > 4 * TILE && sheet.is_joined() {
            return sheet;
        }
    }
}

/// Sheets of about so many tiles in all to lie hidden under a face, from the top down. Each lies
/// across the joints of the one above it, where the face is wide enough for that.
fn lining(face: &Sheet, mut tiles: usize, rng: &mut Rng) -> Vec<Sheet> {
    let mut sheets: Vec<Sheet> = Vec::new();
    while tiles > 2 {
        let woven = face.woven(sheets.last().unwrap_or(face), rng.below(2) == 0);
        let sheet = if woven.0.len() < 6 { face } else { &woven }.innermost(tiles);
        tiles = tiles.saturating_sub(sheet.0.len());
        sheets.push(sheet);
    }
    sheets
}

/// A pile in a corner that a face leaves bare, or else on a shelf beneath it.
fn side_pile(face: &Sheet, rng: &mut Rng) -> Option<Vec<Point>> {
    let ((top, bottom), count) = (face.span(), 5 + rng.below(3) as i16);
    // A start and a step.
    let mut ways = [
        [26, top, 0, 2],
        [26, bottom, 0, -2],
        [26, top, -2, 0],
        [26, bottom, -2, 0],
        [26, top + 6, -1, -1],
        [26, bottom - 6, -1, 1],
    ];
    rng.shuffle(&mut ways);
    let shelf = [24, bottom + TILE + 2, -2, 0];
    let mut piles = ways.into_iter().chain([shelf]).map(|[x, y, across, down]| {
        Vec::from_iter((0..count).map(|step| Point { x: x + across * step, y: y + down * step }))
    });
    piles.find(|pile| pile.iter().all(|&point| face.is_clear_of(point) && point.y <= 60))
}
