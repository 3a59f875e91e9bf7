//! PNG and JPEG, told by content, with the checks that a file from anywhere needs.

use std::io::Cursor;
use std::panic::catch_unwind;

use image::error::UnsupportedErrorKind;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};

use super::Cause;

pub(super) const SIDE_LIMIT: u32 = 8192;

/// A picture as the file stores it, and the turn that makes it upright.
pub(super) struct Stored {
    pub pixels: RgbaImage,
    pub orientation: Orientation,
}

pub(super) fn format_of(bytes: &[u8]) -> Result<ImageFormat, Cause> {
    let other = match (bytes, bytes.get(8..12).unwrap_or_default()) {
        ([0x89, b'P', b'N', b'G', ..], _) => return Ok(ImageFormat::Png),
        ([0xff, 0xd8, 0xff, ..], _) => return Ok(ImageFormat::Jpeg),
        ([b'G', b'I', b'F', b'8', ..], _) => "GIF",
        (_, b"WEBP") => "WebP",
        (_, b"heic" | b"heix" | b"mif1") => "HEIC",
        (_, b"avif") => "AVIF",
        _ => return Err(Cause::NotAPicture),
    };
    Err(Cause::OtherFormat(other))
}

pub(super) fn decode(bytes: &[u8]) -> Result<Stored, Cause> {
    let format = format_of(bytes)?;
    catch_unwind(|| decode_as(bytes, format))
        .unwrap_or_else(|_| Err(Cause::Damaged("its contents break the decoder".into())))
}

fn decode_as(bytes: &[u8], format: ImageFormat) -> Result<Stored, Cause> {
    let reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > SIDE_LIMIT {
        return Err(Cause::PictureTooLarge { width, height });
    }
    if width.min(height) == 0 || (format == ImageFormat::Jpeg && is_cut_short(bytes)) {
        return Err(Cause::Damaged("the file is cut short".into()));
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let pixels = DynamicImage::from_decoder(decoder).map_err(damaged)?.into_rgba8();
    Ok(Stored { pixels, orientation })
}

fn damaged(error: ImageError) -> Cause {
    if let ImageError::Unsupported(error) = &error
        && let UnsupportedErrorKind::Format(_) = error.kind()
    {
        // The web build has no decoders, so only what the browser has refused comes here.
        return Cause::Damaged("it cannot be decoded".into());
    }
    // Some of the decoders' messages run over several lines.
    Cause::Damaged(error.to_string().split_whitespace().collect::<Vec<_>>().join(" "))
}

/// The decoder would fill the rest of half a JPEG with grey and call it a success.
fn is_cut_short(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    // Headers are stepped over, since one may hold a thumbnail with an end marker of its own.
    let mut rest = jpeg.get(2..).unwrap_or_default();
    while let &[0xff, marker, high, low, ..] = rest
        && !matches!(marker, START_OF_SCAN | 0xff)
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    !rest.windows(2).rev().any(|pair| pair == END_OF_IMAGE)
}
