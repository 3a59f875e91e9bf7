//! Packs pictures into sheets.

use std::cmp::Reverse;

use anyhow::{Result, bail};
use guillotiere::{AtlasAllocator, size2};
use image::RgbaImage;

use super::picture::Picture;

/// At 2x this is the largest texture that WebGL2 promises.
const SHEET_SIZE: u32 = 1024;
/// Pictures start on whole texels of the smallest mipmap, so none shares a texel with another.
const BLOCK: u32 = 8;
/// Filled with copies of the picture's edge, so that tiled pictures meet without a seam.
const PADDING: u32 = 4;

pub struct Sheet {
    space: AtlasAllocator,
    placed: Vec<(Picture, [u32; 2])>,
}

pub fn pack(mut pictures: Vec<Picture>) -> Result<Vec<Sheet>> {
    pictures.sort_by_key(|picture| Reverse((picture.trim[2], picture.trim[3])));
    let mut sheets: Vec<Sheet> = Vec::new();
    for picture in pictures {
        let blocks = padded(&picture).map(|length| (length / BLOCK) as i32);
        if blocks.iter().any(|&side| side as u32 * BLOCK > SHEET_SIZE) {
            bail!("{} is over {} px a side", picture.name, SHEET_SIZE - 2 * PADDING);
        }
        for index in 0.. {
            if index == sheets.len() {
                let side = (SHEET_SIZE / BLOCK) as i32;
                sheets
                    .push(Sheet { space: AtlasAllocator::new(size2(side, side)), placed: vec![] });
            }
            if let Some(room) = sheets[index].space.allocate(size2(blocks[0], blocks[1])) {
                let corner = room.rectangle.min.to_array().map(|block| block as u32 * BLOCK);
                sheets[index].placed.push((picture, corner));
                break;
            }
        }
    }
    Ok(sheets)
}

fn padded(picture: &Picture) -> [u32; 2] {
    [picture.trim[2], picture.trim[3]].map(|length| (length + 2 * PADDING).next_multiple_of(BLOCK))
}

impl Sheet {
    /// A line of the manifest for each picture, by name.
    pub fn frames(&self) -> Vec<String> {
        let line = |(picture, [x, y]): &(Picture, [u32; 2])| {
            let [left, top, width, height] = picture.trim;
            let rect = [x + PADDING, y + PADDING, width, height];
            let pivot = [picture.pivot[0] - left as f32, picture.pivot[1] - top as f32];
            format!("{} = {{ rect = {rect:?}, pivot = {pivot:?} }}", picture.name)
        };
        let mut lines: Vec<_> = self.placed.iter().map(line).collect();
        lines.sort();
        lines
    }

    pub fn pixels(&self, scale: u32) -> Result<RgbaImage> {
        let extent = |axis: usize| {
            let ends = self.placed.iter().map(|(picture, at)| at[axis] + padded(picture)[axis]);
            ends.max().unwrap_or(BLOCK) * scale
        };
        let mut sheet = RgbaImage::new(extent(0), extent(1));
        let padding = PADDING * scale;
        for (picture, [left, top]) in &self.placed {
            let pixels = picture.pixels(scale)?;
            let [width, height] = padded(picture).map(|length| length * scale);
            let extruded = RgbaImage::from_fn(width, height, |x, y| {
                let x = x.saturating_sub(padding).min(pixels.width() - 1);
                let y = y.saturating_sub(padding).min(pixels.height() - 1);
                *pixels.get_pixel(x, y)
            });
            let (x, y) = (i64::from(left * scale), i64::from(top * scale));
            image::imageops::replace(&mut sheet, &extruded, x, y);
        }
        Ok(sheet)
    }
}
