//! A decoded picture, kept as its file stores it: a large photo has no room for a second copy.

use image::metadata::Orientation;
use image::{ImageFormat, RgbaImage};

use super::Cause;

/// A picture of at least one pixel.
pub struct Picture {
    pub(super) width: u32,
    pub(super) height: u32,
    /// Grey, grey and alpha, RGB or RGBA.
    pub(super) channels: usize,
    pub(super) samples: Vec<u8>,
    /// The turn that makes it upright.
    pub(super) orientation: Orientation,
}

impl From<RgbaImage> for Picture {
    fn from(upright: RgbaImage) -> Self {
        let ((width, height), samples) = (upright.dimensions(), upright.into_raw());
        Self { width, height, channels: 4, samples, orientation: Orientation::NoTransforms }
    }
}

impl Picture {
    pub(super) fn has_alpha(&self) -> bool {
        self.channels.is_multiple_of(2)
    }

    /// A row as RGBA. `spare` holds it unless it is stored so.
    pub(super) fn row<'a>(&'a self, y: usize, spare: &'a mut Vec<[u8; 4]>) -> &'a [[u8; 4]] {
        let length = self.width as usize * self.channels;
        let row = &self.samples[y * length..][..length];
        spare.clear();
        match self.channels {
            1 => spare.extend(row.iter().map(|&grey| [grey, grey, grey, 255])),
            2 => spare.extend(row.as_chunks().0.iter().map(|&[grey, a]| [grey, grey, grey, a])),
            3 => spare.extend(row.as_chunks().0.iter().map(|&[r, g, b]| [r, g, b, 255])),
            _ => return row.as_chunks().0,
        }
        spare
    }
}

/// Enough of a file's start for [`format_of`].
pub(super) const SIGNATURE_BYTES: usize = 16;

/// By content, since pictures from the web and from phones often have the wrong extension.
pub(super) fn format_of(bytes: &[u8]) -> Result<ImageFormat, Cause> {
    use ImageFormat::{Avif, Bmp, Gif, Jpeg, Png, Tiff, WebP};
    match (image::guess_format(bytes), bytes.get(8..12).unwrap_or_default()) {
        (Ok(format @ (Png | Jpeg | WebP | Gif | Bmp)), _) => Ok(format),
        (Ok(Tiff), _) => Err(Cause::OtherFormat("TIFF")),
        (Ok(Avif), _) | (_, b"avif") => Err(Cause::OtherFormat("AVIF")),
        (_, b"heic" | b"heix" | b"mif1") => Err(Cause::OtherFormat("HEIC")),
        _ => Err(Cause::NotAPicture),
    }
}
