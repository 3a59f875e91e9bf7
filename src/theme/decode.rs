//! The native picture decoders, with the checks that a file from anywhere needs.

use std::io::Cursor;
use std::panic::catch_unwind;

use image::metadata::Orientation;
use image::{ImageDecoder, ImageFormat, ImageReader, Limits};
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale};

use super::picture::{Picture, format_of};
use super::{Cause, fit};

/// A sensor that is sold as 200 megapixels has this many.
const PIXEL_LIMIT: u64 = 16_384 * 12_288;
const SIDE_LIMIT: u32 = 65_535;
/// Of decoded pixels. Only 16-bit pictures can pass it within the limit on pixels.
const MEMORY_LIMIT: u64 = 4 * PIXEL_LIMIT;
const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];

pub(super) fn decode(bytes: &[u8]) -> Result<Picture, Cause> {
    let format = format_of(bytes)?;
    let decode = || if format == ImageFormat::Jpeg { jpeg(bytes) } else { other(bytes, format) };
    catch_unwind(decode).unwrap_or_else(|_| Err(damaged("its contents break the decoder")))
}

fn other(bytes: &[u8], format: ImageFormat) -> Result<Picture, Cause> {
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = Limits::default();
    limits.max_alloc = Some(MEMORY_LIMIT);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let ((width, height), colour) = (decoder.dimensions(), decoder.color_type());
    check_size(width, height)?;
    if decoder.total_bytes() > MEMORY_LIMIT {
        return Err(Cause::PictureTooDeep);
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut samples = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut samples).map_err(damaged)?;
    let channels = usize::from(colour.channel_count());
    if colour.bytes_per_pixel() > colour.channel_count() {
        narrow(&mut samples);
    }
    Ok(Picture { width, height, channels, samples, orientation })
}

/// From 16 bits to 8, in place.
fn narrow(samples: &mut Vec<u8>) {
    let count = samples.len() / 2;
    for at in 0..count {
        let wide = u16::from_ne_bytes([samples[2 * at], samples[2 * at + 1]]);
        samples[at] = ((u32::from(wide) + 128) / 257) as u8;
    }
    samples.truncate(count);
}

/// The decoder would fill in the rest of half a file and call it a success. A file with no end
/// marker is whole if what is put after it makes no difference.
fn jpeg(bytes: &[u8]) -> Result<Picture, Cause> {
    if has_end_marker(bytes) {
        return scaled_jpeg(bytes);
    }
    let followed_by = |filler: &[u8]| scaled_jpeg(&[bytes, filler, &END_OF_IMAGE].concat());
    let picture = followed_by(&[])?;
    let is_whole = followed_by(&[0x5a; 64])?.samples == picture.samples;
    if is_whole { Ok(picture) } else { Err(damaged("its end is missing")) }
}

/// `image`'s own JPEG decoder, called directly so that it scales a large photo down as it goes.
fn scaled_jpeg(bytes: &[u8]) -> Result<Picture, Cause> {
    let options = DecoderOptions::default()
        .set_strict_mode(false)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(damaged)?;
    let size = |decoder: &JpegDecoder<_>| {
        decoder.output_dimensions().map_or((0, 0), |(width, height)| (width as u32, height as u32))
    };
    let (width, height) = size(&decoder);
    check_size(width, height)?;
    let scale = match width.min(height) / fit::BACKGROUND_SIDE {
        0 | 1 => None,
        2 | 3 => Some(JpegScale::Half),
        _ => Some(JpegScale::Quarter),
    };
    decoder.set_options(options.jpeg_set_scale(scale));
    let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
    let orientation = orientation.unwrap_or(Orientation::NoTransforms);
    let samples = decoder.decode().map_err(damaged)?;
    let (width, height) = size(&decoder);
    Ok(Picture { width, height, channels: 3, samples, orientation })
}

fn has_end_marker(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    // Headers are stepped over, since one may hold a thumbnail with an end marker of its own.
    let mut rest = jpeg.get(2..).unwrap_or_default();
    while let &[0xff, marker, high, low, ..] = rest
        && !matches!(marker, START_OF_SCAN | 0xff)
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    rest.windows(2).rev().any(|pair| pair == END_OF_IMAGE)
}

fn check_size(width: u32, height: u32) -> Result<(), Cause> {
    if width.min(height) == 0 {
        Err(damaged("it has no pixels"))
    } else if u64::from(width) * u64::from(height) > PIXEL_LIMIT || width.max(height) > SIDE_LIMIT {
        Err(Cause::PictureTooLarge { width, height })
    } else {
        Ok(())
    }
}

fn damaged(error: impl ToString) -> Cause {
    // Some of the decoders' messages run over several lines.
    Cause::Damaged(error.to_string().split_whitespace().collect::<Vec<_>>().join(" "))
}
