//! Gives a decoded picture the size and shape of its part in the game.

use image::math::Rect;
use image::metadata::Orientation;
use image::{DynamicImage, RgbaImage, imageops};

use super::resample::{Filter, resample};
use super::{Cause, Picture};

const MARGIN: u32 = 4;
const SPRITE_SIDE: u32 = 256 - 2 * MARGIN;
/// As much of a picture as is worth decoding for a sprite, whose margins may be trimmed away.
pub(super) const SPRITE_SOURCE_SIDE: u32 = 1024;
const CORNER_RADIUS: f32 = 36.0;
/// A picture no larger than this is taken for pixel art.
const PIXEL_ART_SIDE: u32 = 48;
/// From here up, so many pixels go into each new one that their plain mean looks as good.
const LARGE_PHOTO_SIDE: u32 = 8 * SPRITE_SIDE;
/// Erasers and shadows leave specks of about this alpha, which would defeat the trimming.
const FAINT: u8 = 8;

const BACKGROUND_SIDE_MIN: u32 = 512;
pub(super) const BACKGROUND_SIDE: u32 = 2048;
/// No window shows the ends of a longer panorama, so its pixels are spent on the middle.
const BACKGROUND_ASPECT_MAX: u32 = 3;
const NIGHT: [u8; 3] = [24, 20, 56];

/// A face or a piece: a cut-out trimmed, or a photo cropped to a rounded square.
pub(super) fn sprite(picture: &Picture) -> Result<RgbaImage, Cause> {
    let is_cut_out = is_cut_out(picture);
    let part = if is_cut_out { visible(picture).ok_or(Cause::Blank)? } else { middle(picture, 1) };
    let filter = match part.width.max(part.height) {
        ..=PIXEL_ART_SIDE | LARGE_PHOTO_SIDE.. => Filter::Area,
        _ => Filter::Smooth,
    };
    let mut scaled =
        upright(resample(picture, part, size(part, SPRITE_SIDE), filter), picture.orientation);
    if !is_cut_out {
        round_corners(&mut scaled);
    }
    let mut framed = RgbaImage::new(scaled.width() + 2 * MARGIN, scaled.height() + 2 * MARGIN);
    imageops::replace(&mut framed, &scaled, MARGIN.into(), MARGIN.into());
    Ok(framed)
}

pub(super) fn background(picture: &Picture) -> RgbaImage {
    let part = middle(picture, BACKGROUND_ASPECT_MAX);
    let side = part.width.max(part.height).clamp(BACKGROUND_SIDE_MIN, BACKGROUND_SIDE);
    let mut scaled = resample(picture, part, size(part, side), Filter::Smooth);
    for [colour @ .., alpha] in scaled.as_chunks_mut::<4>().0 {
        let cover = u16::from(std::mem::replace(alpha, u8::MAX));
        for (channel, night) in colour.iter_mut().zip(NIGHT) {
            let mixed = u16::from(*channel) * cover + u16::from(night) * (255 - cover);
            *channel = (mixed / 255) as u8;
        }
    }
    upright(scaled, picture.orientation)
}

/// A photo may have a few clear pixels by accident; a cut-out has one in a hundred or more.
fn is_cut_out(picture: &Picture) -> bool {
    let pixels = picture.samples.chunks_exact(picture.channels);
    let all = pixels.len() as u64;
    picture.has_alpha()
        && 100 * pixels.filter(|pixel| pixel[pixel.len() - 1] < 128).count() as u64 >= all
}

/// The smallest rectangle round all that can be seen.
fn visible(picture: &Picture) -> Option<Rect> {
    let shows = |[.., alpha]: &[u8; 4]| *alpha > FAINT;
    let mut spare = Vec::new();
    let [left, top, right, bottom] = (0..picture.height as usize)
        .filter_map(|y| {
            let row = picture.row(y, &mut spare);
            Some([row.iter().position(shows)?, y, row.iter().rposition(shows)?, y])
        })
        .reduce(|all, row| [all[0].min(row[0]), all[1], all[2].max(row[2]), row[3]])?
        .map(|edge| edge as u32);
    Some(Rect { x: left, y: top, width: right - left + 1, height: bottom - top + 1 })
}

/// The largest centred part whose longer side is at most `aspect` times the shorter.
fn middle(picture: &Picture, aspect: u32) -> Rect {
    let width = picture.width.min(picture.height * aspect);
    let height = picture.height.min(picture.width * aspect);
    Rect { x: (picture.width - width) / 2, y: (picture.height - height) / 2, width, height }
}

fn size(part: Rect, longer_side: u32) -> [u32; 2] {
    let longer = part.width.max(part.height);
    [part.width, part.height].map(|side| ((side * longer_side + longer / 2) / longer).max(1))
}

/// Crops are the same either way up, so the turn can wait until the picture is small.
fn upright(picture: RgbaImage, orientation: Orientation) -> RgbaImage {
    let mut picture = DynamicImage::from(picture);
    picture.apply_orientation(orientation);
    picture.into_rgba8()
}

fn round_corners(square: &mut RgbaImage) {
    let half = square.width() as f32 / 2.0;
    let into_corner = |at: u32| ((at as f32 + 0.5 - half).abs() - (half - CORNER_RADIUS)).max(0.0);
    for (x, y, pixel) in square.enumerate_pixels_mut() {
        let cover = (CORNER_RADIUS + 0.5 - into_corner(x).hypot(into_corner(y))).clamp(0.0, 1.0);
        pixel[3] = (f32::from(pixel[3]) * cover).round() as u8;
    }
}
