//! The CPU's side of the one texture array: which texels are taken, and what is still to be
//! uploaded.

use glam::{U16Vec2, UVec2, Vec2};
use guillotiere::{AllocId, AtlasAllocator, size2};
use image::RgbaImage;

use super::Rect;
use super::glyph_layer::GlyphLayer;

/// The largest texture that WebGL2 promises.
pub(super) const LAYER_SIZE: u32 = 2048;
pub(super) const MIP_LEVELS: u32 = 4;
/// Pictures start and end on whole texels of the smallest mipmap.
const BLOCK: u32 = 1 << (MIP_LEVELS - 1);
/// Glyphs have this layer to themselves, so that they can all be dropped when it is full.
pub(super) const GLYPH_LAYER: u16 = 0;

/// A rectangle of texels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Region {
    pub layer: u16,
    pub origin: [u16; 2],
    pub size: [u16; 2],
}

impl Region {
    /// The part of this region at x, y, width, height from its corner.
    pub fn part(self, [x, y, width, height]: [u16; 4]) -> Self {
        Self { origin: [self.origin[0] + x, self.origin[1] + y], size: [width, height], ..self }
    }

    fn holds(self, other: Self) -> bool {
        let (corner, inner) = (U16Vec2::from(self.origin), U16Vec2::from(other.origin));
        let end = corner + U16Vec2::from(self.size);
        self.layer == other.layer && inner.cmpge(corner).all() && inner.cmplt(end).all()
    }
}

/// A picture that has been loaded, or a part of one. It is drawn about its pivot, which at first
/// is its middle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub(crate) region: Region,
    pub(crate) size: Vec2,
    /// From the pivot to the middle of the picture.
    pub(crate) centre: Vec2,
}

impl Frame {
    #[doc(hidden)]
    pub fn new(region: Region, size: Vec2, centre: Vec2) -> Self {
        Self { region, size, centre }
    }

    pub(crate) const NOTHING: Self = Self {
        region: Region { layer: 0, origin: [0; 2], size: [0; 2] },
        size: Vec2::ZERO,
        centre: Vec2::ZERO,
    };

    /// How large it is drawn at a scale of 1.
    pub fn size(&self) -> Vec2 {
        self.size
    }

    /// One picture of a sheet, measured from the sheet's top left corner. Leave a clear margin
    /// between pictures, or one that is drawn small takes on the colours of the next.
    pub fn part(&self, part: Rect) -> Self {
        let part = self.cropped(part.moved(self.centre - self.size / 2.0));
        Self { centre: Vec2::ZERO, ..part }
    }

    /// With its pivot at a point measured from its top left corner.
    pub fn pivoted(&self, pivot: Vec2) -> Self {
        Self { centre: self.size / 2.0 - pivot, ..*self }
    }

    /// The whole texels that hold `part`, which is measured from the pivot.
    pub(crate) fn cropped(&self, part: Rect) -> Self {
        let texels = U16Vec2::from(self.region.size).as_vec2();
        let (corner, texel) = (self.centre - self.size / 2.0, self.size / texels.max(Vec2::ONE));
        let first = ((part.min - corner) / texel).floor().max(Vec2::ZERO).min(texels);
        let size = ((part.max - corner) / texel).ceil().max(first).min(texels) - first;
        let region = self.region.part([first.x, first.y, size.x, size.y].map(|side| side as u16));
        Self { region, size: size * texel, centre: corner + (first + size / 2.0) * texel }
    }
}

/// A picture that is ready for the GPU: premultiplied, with its mipmaps. Slow to make, so it can be
/// made on another thread.
#[derive(Clone)]
pub struct Mipmaps {
    pub(super) size: UVec2,
    pub(super) levels: Vec<Level>,
}

#[derive(Clone)]
pub(super) enum Level {
    Texels(Vec<u8>),
    #[cfg(target_arch = "wasm32")]
    Bitmap(web_sys::ImageBitmap),
}

/// A picture has a side longer than a layer of the atlas, which is 2,048 px.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a picture of {}x{} px is too large: the most is {LAYER_SIZE} a side", .0.x, .0.y)]
pub struct PictureTooLarge(UVec2);

/// The room that a picture takes in a layer.
fn padded(size: UVec2) -> Result<UVec2, PictureTooLarge> {
    if size.max_element() > LAYER_SIZE {
        return Err(PictureTooLarge(size));
    }
    Ok(size.map(|side| side.max(1).next_multiple_of(BLOCK)))
}

impl Mipmaps {
    /// How much larger a picture of this size could be.
    pub fn spare_room(size: UVec2) -> Result<UVec2, PictureTooLarge> {
        padded(size).map(|_| LAYER_SIZE - size)
    }

    /// Takes straight alpha.
    pub fn new(mut image: RgbaImage) -> Result<Self, PictureTooLarge> {
        let size = UVec2::from(image.dimensions());
        let padded = padded(size)?;
        if padded != size {
            let mut canvas = RgbaImage::new(padded.x, padded.y);
            image::imageops::replace(&mut canvas, &image, 0, 0);
            image = canvas;
        }
        let mut texels = image.into_raw();
        for [colour @ .., alpha] in texels.as_chunks_mut::<4>().0 {
            for channel in colour {
                *channel = ((u32::from(*channel) * u32::from(*alpha) + 127) / 255) as u8;
            }
        }
        let mut levels = vec![texels];
        for level in 0..MIP_LEVELS as usize - 1 {
            levels.push(halved(&levels[level], padded.x as usize >> level));
        }
        Ok(Self { size: padded, levels: levels.into_iter().map(Level::Texels).collect() })
    }

    /// How many levels a picture has, each half the size of the one before.
    pub const LEVELS: u32 = MIP_LEVELS;

    /// Takes all the levels as a browser holds them, premultiplied, the smallest of whole texels.
    /// They reach the GPU unread, since some browsers scramble the pixels that a page reads.
    #[cfg(target_arch = "wasm32")]
    pub fn of_bitmaps(levels: Vec<web_sys::ImageBitmap>) -> Result<Self, PictureTooLarge> {
        let size = levels.first().map(|whole| UVec2::new(whole.width(), whole.height()));
        let levels = levels.into_iter().map(Level::Bitmap).collect();
        Ok(Self { size: padded(size.unwrap_or_default())?, levels })
    }
}

fn halved(texels: &[u8], width: usize) -> Vec<u8> {
    let mut half = Vec::with_capacity(texels.len() / 4);
    for rows in texels.chunks_exact(width * 8) {
        let (upper, lower) = rows.split_at(width * 4);
        for (above, below) in upper.as_chunks::<8>().0.iter().zip(lower.as_chunks::<8>().0) {
            let mean = |at: usize| {
                let pair = |row: &[u8; 8]| u16::from(row[at]) + u16::from(row[at + 4]);
                ((pair(above) + pair(below) + 2) / 4) as u8
            };
            half.extend_from_slice(&[mean(0), mean(1), mean(2), mean(3)]);
        }
    }
    half
}

pub(super) struct Upload {
    pub region: Region,
    pub levels: Vec<Level>,
}

#[derive(Default)]
pub struct Atlas {
    pub(super) glyphs: GlyphLayer,
    /// The layers after the glyphs', counted in blocks.
    pictures: Vec<AtlasAllocator>,
    placed: Vec<(Region, AllocId)>,
    names: Vec<(Region, String)>,
    pub(super) uploads: Vec<Upload>,
}

/// How full the atlas is, in parts of its layers' area.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AtlasUse {
    pub layers: u32,
    pub pictures: f32,
    pub glyphs: f32,
}

impl Atlas {
    pub(super) fn layers(&self) -> u32 {
        1 + self.pictures.len() as u32
    }

    /// Finds room for a picture, in a new layer if need be.
    pub fn add(&mut self, picture: Mipmaps) -> Region {
        let blocks = (picture.size / BLOCK).as_ivec2();
        let mut index = 0;
        let room = loop {
            if index == self.pictures.len() {
                let side = (LAYER_SIZE / BLOCK) as i32;
                self.pictures.push(AtlasAllocator::new(size2(side, side)));
            }
            match self.pictures[index].allocate(size2(blocks.x, blocks.y)) {
                Some(room) => break room,
                None => index += 1,
            }
        };
        let region = Region {
            layer: GLYPH_LAYER + 1 + index as u16,
            origin: room.rectangle.min.to_array().map(|block| (block as u32 * BLOCK) as u16),
            size: picture.size.as_u16vec2().to_array(),
        };
        self.placed.push((region, room.id));
        self.uploads.push(Upload { region, levels: picture.levels });
        region
    }

    /// Frees the room of a picture, given the very region that [`add`](Self::add) returned.
    pub fn remove(&mut self, region: Region) {
        for (_, id) in self.placed.extract_if(.., |(placed, _)| *placed == region) {
            self.pictures[usize::from(region.layer - GLYPH_LAYER - 1)].deallocate(id);
        }
        self.uploads.retain(|upload| upload.region != region);
        self.names.retain(|(named, _)| !region.holds(*named));
    }

    /// Names a picture, or a part of one, for the profiler's pixel inspector.
    pub fn name(&mut self, region: Region, name: String) {
        self.names.push((region, name));
    }

    /// The last name given to texels that hold the corner of these.
    pub(super) fn name_of(&self, region: Region) -> Option<&str> {
        self.names.iter().rfind(|(named, _)| named.holds(region)).map(|(_, name)| name.as_str())
    }

    pub fn usage(&self) -> AtlasUse {
        let room = LAYER_SIZE.pow(2) as f32 * self.pictures.len().max(1) as f32;
        let texels = |Region { size, .. }: Region| f32::from(size[0]) * f32::from(size[1]);
        let pictures = self.placed.iter().map(|&(region, _)| texels(region)).sum::<f32>() / room;
        AtlasUse { layers: self.layers(), pictures, glyphs: self.glyphs.filled() }
    }

    /// A whole layer as a picture of one unit a side.
    pub fn layer(layer: u32) -> Frame {
        let region = Region { layer: layer as u16, origin: [0; 2], size: [LAYER_SIZE as u16; 2] };
        Frame { region, size: Vec2::ONE, centre: Vec2::ZERO }
    }
}
