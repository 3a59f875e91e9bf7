//! A scene's pictures, from files into the atlas.

use std::io::Cursor;

use glam::{UVec2, Vec2};
use image::{DynamicImage, ImageDecoder, ImageReader, RgbaImage};

use super::{Engine, Error};
use crate::engine::gfx::{Atlas, Frame, Mipmaps, PictureTooLarge, Region};

/// A picture's edges are repeated this far out, so that no mip level blends in its neighbours.
const MARGIN: u32 = 8;

#[derive(Default)]
pub(super) struct Pictures {
    pub atlas: Atlas,
    /// With their margins and names, to be uploaded again if the GPU is lost.
    loaded: Vec<(RgbaImage, String)>,
}

impl Pictures {
    fn add(&mut self, name: &str, image: &RgbaImage) -> Result<Frame, PictureTooLarge> {
        let size = UVec2::from(image.dimensions());
        let margin = Mipmaps::spare_room(size)?.map(|spare| MARGIN.min(spare / 2));
        let outer = size + 2 * margin;
        let padded = RgbaImage::from_fn(outer.x, outer.y, |x, y| {
            let inner = UVec2::new(x, y).saturating_sub(margin).min(size - 1);
            *image.get_pixel(inner.x, inner.y)
        });
        let whole = place(&mut self.atlas, &padded, name)?;
        self.loaded.push((padded, name.to_owned()));
        let region = whole.part([margin.x, margin.y, size.x, size.y].map(|side| side as u16));
        Ok(Frame::new(region, size.as_vec2(), Vec2::ZERO))
    }

    /// The same pictures in the same order get the same places, so every frame stays true.
    pub fn upload_again(&mut self) {
        self.atlas = Atlas::default();
        self.loaded.iter().for_each(|(image, name)| _ = place(&mut self.atlas, image, name));
    }
}

fn place(atlas: &mut Atlas, image: &RgbaImage, name: &str) -> Result<Region, PictureTooLarge> {
    let region = atlas.add(Mipmaps::new(image.clone())?);
    atlas.name(region, name.to_owned());
    Ok(region)
}

/// The size is checked before the pixels are read, and a photograph is turned upright.
fn decode(file: &[u8]) -> Result<RgbaImage, Box<dyn std::error::Error>> {
    let mut decoder = ImageReader::new(Cursor::new(file)).with_guessed_format()?.into_decoder()?;
    Mipmaps::spare_room(decoder.dimensions().into())?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    Ok(image.into_rgba8())
}

impl Engine {
    /// Loads a PNG or JPEG of up to 2,048 px a side; natively also a WebP, GIF or BMP. Errors and
    /// the overlay call it by `name`.
    pub fn load_picture(&mut self, name: &str, file: &[u8]) -> Result<Frame, Error> {
        let image = decode(file).map_err(|cause| Error::Picture(format!("{name}: {cause}")))?;
        self.load_rgba(name, image.dimensions().into(), &image)
    }

    /// Loads rows of pixels from the top, each of red, green, blue and straight alpha.
    pub fn load_rgba(&mut self, name: &str, size: UVec2, rgba: &[u8]) -> Result<Frame, Error> {
        let refusal = |cause: String| Error::Picture(format!("{name}: {cause}"));
        let image = RgbaImage::from_raw(size.x, size.y, rgba.to_vec())
            .filter(|image| !rgba.is_empty() && image.pixels().len() * 4 == rgba.len())
            .ok_or_else(|| {
                refusal(format!("{} bytes are not {}x{} px", rgba.len(), size.x, size.y))
            })?;
        self.pictures.add(name, &image).map_err(|cause| refusal(cause.to_string()))
    }
}
