//! The atlas layer that holds glyphs. They are only ever dropped all at once, so they go on shelves.

use glam::UVec2;

use super::Region;
use super::atlas::{GLYPH_LAYER, LAYER_SIZE};

/// Shelves come in steps of this height, so that glyphs of nearly one size share them.
const SHELF_STEP: u32 = 8;
/// More than a frame of play ever adds, so that a new glyph allocates nothing.
const USUAL_NEW_GLYPHS: usize = 256;
const USUAL_NEW_BYTES: usize = 2 << 20;

struct Shelf {
    /// Where the next glyph goes.
    next: UVec2,
    height: u32,
}

pub(super) struct GlyphLayer {
    shelves: Vec<Shelf>,
    /// Not yet uploaded, with their texels one after another.
    new: Vec<Region>,
    new_texels: Vec<u8>,
}

impl Default for GlyphLayer {
    fn default() -> Self {
        Self {
            shelves: Vec::with_capacity((LAYER_SIZE / SHELF_STEP) as usize),
            new: Vec::with_capacity(USUAL_NEW_GLYPHS),
            new_texels: Vec::with_capacity(USUAL_NEW_BYTES),
        }
    }
}

impl GlyphLayer {
    /// Stores a distance field of one byte a texel, if there is room.
    pub fn add(&mut self, size: UVec2, field: &[u8]) -> Option<Region> {
        let origin = self.find_room(size)?.as_u16vec2().to_array();
        let region = Region { layer: GLYPH_LAYER, origin, size: size.as_u16vec2().to_array() };
        self.new.push(region);
        self.new_texels.extend(field.iter().flat_map(|&distance| [distance; 4]));
        Some(region)
    }

    fn find_room(&mut self, size: UVec2) -> Option<UVec2> {
        let (height, top) = (size.y.next_multiple_of(SHELF_STEP), self.rows_used());
        let fits = |shelf: &Shelf| shelf.height == height && shelf.next.x + size.x <= LAYER_SIZE;
        if !self.shelves.iter().any(fits) && top + height <= LAYER_SIZE {
            self.shelves.push(Shelf { next: UVec2::new(0, top), height });
        }
        let shelf = self.shelves.iter_mut().find(|shelf| fits(shelf))?;
        shelf.next.x += size.x;
        Some(shelf.next - UVec2::X * size.x)
    }

    fn rows_used(&self) -> u32 {
        self.shelves.last().map_or(0, |shelf| shelf.next.y + shelf.height)
    }

    /// The part of the layer that glyphs take.
    pub fn filled(&self) -> f32 {
        let texels: u32 = self.shelves.iter().map(|shelf| shelf.next.x * shelf.height).sum();
        texels as f32 / LAYER_SIZE.pow(2) as f32
    }

    pub fn take_new(&mut self, mut upload: impl FnMut(Region, &[u8])) {
        let mut rest = self.new_texels.as_slice();
        for region in self.new.drain(..) {
            let texels;
            (texels, rest) =
                rest.split_at(region.size.map(usize::from).iter().product::<usize>() * 4);
            upload(region, texels);
        }
        self.new_texels.clear();
    }

    pub fn clear(&mut self) {
        self.shelves.clear();
        self.take_new(|_, _| {});
    }
}
