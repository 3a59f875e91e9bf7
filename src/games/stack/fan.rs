//! Where the tiles go while the player peeks: each layer on a plate of its own, from the top down.

use glam::{Vec2, vec2};

use super::layout::{extent, spot};
use crate::engine::gfx::{Rect, Transform};
use crate::rules::stack::Tile;

// In the art's pixels.
const BORDER: f32 = 20.0;
const GAP: f32 = 18.0;
/// How many widths of a row are tried.
const TRIES: u32 = 32;

struct Plate {
    layer: u8,
    rect: Rect,
    /// From the art's pixels, in which the heap lies.
    place: Transform,
}

#[derive(Default)]
pub struct Fan(Vec<Plate>);

impl Fan {
    /// Tiles are as large as `room` allows, but no larger than at the scale `largest`.
    pub fn new(tiles: &[Tile], room: Rect, largest: f32) -> Self {
        let mut downward = tiles.to_vec();
        downward.sort_by_key(|tile| std::cmp::Reverse(tile.layer()));
        let layers = downward.chunk_by(|a, b| a.layer() == b.layer());
        let layers: Vec<_> = layers.map(|it| (it[0].layer(), extent(it).grown(BORDER))).collect();
        let sizes: Vec<_> = layers.iter().map(|(_, bounds)| bounds.size()).collect();

        let in_one_row: f32 = sizes.iter().map(|size| size.x + GAP).sum();
        let widths = (1..=TRIES).map(|step| in_one_row * step as f32 / TRIES as f32);
        let fit = |whole: Vec2| (room.size() / whole).min_element().min(largest);
        let best = widths
            .map(|width| in_rows(&sizes, width))
            .reduce(|best, next| if fit(next.1) > fit(best.1) { next } else { best });
        let (centres, whole) = best.unwrap_or_default();
        let scale = fit(whole);
        let plate = |((layer, bounds), centre): ((u8, Rect), Vec2)| {
            let centre = room.centre() + (centre - whole / 2.0) * scale;
            let place = Transform::new(centre - bounds.centre() * scale, scale);
            Plate { layer, rect: place.apply_rect(bounds), place }
        };
        Self(layers.into_iter().zip(centres).map(plate).collect())
    }

    /// The plates, from the top layer down.
    pub fn plates(&self) -> impl Iterator<Item = Rect> {
        self.0.iter().map(|plate| plate.rect)
    }

    /// The number of a tile's layer. The top one is 1.
    pub fn layer_number(&self, tile: Tile) -> usize {
        1 + self.0.iter().take_while(|plate| plate.layer > tile.layer()).count()
    }

    pub fn place(&self, tile: Tile) -> Option<Rect> {
        Some(self.0.get(self.layer_number(tile) - 1)?.place.apply_rect(spot(tile)))
    }
}

/// Sets boxes in centred rows of at most `width`. Gives their centres, and the size of the whole.
fn in_rows(sizes: &[Vec2], width: f32) -> (Vec<Vec2>, Vec2) {
    let (mut centres, mut whole, mut rest) = (Vec::new(), Vec2::ZERO, sizes);
    while !rest.is_empty() {
        let (mut row, mut count) = (vec2(-GAP, 0.0), 0);
        while let Some(size) =
            rest.get(count).filter(|it| count == 0 || row.x + GAP + it.x <= width)
        {
            (row, count) = (vec2(row.x + GAP + size.x, row.y.max(size.y)), count + 1);
        }
        let mut left = -row.x / 2.0;
        for size in &rest[..count] {
            centres.push(vec2(left + size.x / 2.0, whole.y + row.y / 2.0));
            left += size.x + GAP;
        }
        (whole, rest) = (vec2(whole.x.max(row.x), whole.y + row.y + GAP), &rest[count..]);
    }
    centres.iter_mut().for_each(|centre| centre.x += whole.x / 2.0);
    (centres, whole - Vec2::Y * GAP)
}
