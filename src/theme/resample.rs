//! Scales a part of a picture, weighting colour by alpha so that hidden pixels leave no fringe.
//!
//! `image`'s own resize wants a premultiplied copy and makes another in floats. This keeps one row.

use image::RgbaImage;
use image::math::Rect;

use super::Picture;

#[derive(Clone, Copy)]
pub(super) enum Filter {
    /// Catmull-Rom.
    Smooth,
    /// The mean over each new pixel's area. It keeps pixel art crisp and reads a quarter as much.
    Area,
}

/// The weights of the neighbouring old pixels that make one new pixel.
struct Taps {
    first: usize,
    weights: Vec<f32>,
}

pub(super) fn resample(
    picture: &Picture,
    part: Rect,
    [width, height]: [u32; 2],
    filter: Filter,
) -> RgbaImage {
    let mut spare = Vec::new();
    if [part.width, part.height] == [width, height] {
        let mut cropped = Vec::with_capacity(4 * width as usize * height as usize);
        for y in part.y..part.y + height {
            let row = &picture.row(y as usize, &mut spare)[part.x as usize..][..width as usize];
            cropped.extend_from_slice(row.as_flattened());
        }
        return RgbaImage::from_raw(width, height, cropped).unwrap_or_default();
    }
    let columns = taps(part.width, width, filter);
    let mut scaled = RgbaImage::new(width, height);
    let mut sums = vec![[0.0; 4]; part.width as usize];
    for (row, down) in scaled.rows_mut().zip(taps(part.height, height, filter)) {
        sums.fill([0.0; 4]);
        for (y, &weight) in (part.y as usize + down.first..).zip(&down.weights) {
            let pixels = &picture.row(y, &mut spare)[part.x as usize..];
            for (sum, &[red, green, blue, alpha]) in sums.iter_mut().zip(pixels) {
                let colour = [f32::from(red), f32::from(green), f32::from(blue), 1.0];
                add(sum, colour, weight * f32::from(alpha));
            }
        }
        for (pixel, across) in row.zip(&columns) {
            let mut total = [0.0; 4];
            for (&sum, &weight) in sums[across.first..].iter().zip(&across.weights) {
                add(&mut total, sum, weight);
            }
            pixel.0 = straight(total);
        }
    }
    scaled
}

fn add(sum: &mut [f32; 4], value: [f32; 4], weight: f32) {
    let [red, green, blue, alpha] = *sum;
    *sum = [
        red + value[0] * weight,
        green + value[1] * weight,
        blue + value[2] * weight,
        alpha + value[3] * weight,
    ];
}

fn straight([red, green, blue, alpha]: [f32; 4]) -> [u8; 4] {
    if alpha < 0.5 {
        return [0; 4];
    }
    [red / alpha, green / alpha, blue / alpha, alpha].map(|channel| (channel + 0.5) as u8)
}

fn taps(old: u32, new: u32, filter: Filter) -> Vec<Taps> {
    let step = old as f32 / new as f32;
    let spread = step.max(1.0);
    let reach = match filter {
        Filter::Smooth => 2.0 * spread,
        Filter::Area => (1.0 + step) / 2.0,
    };
    let weight = |distance: f32| match filter {
        Filter::Smooth => catmull_rom(distance / spread),
        Filter::Area => (reach - distance).clamp(0.0, step.min(1.0)),
    };
    let taps_at = |at: u32| {
        let centre = (at as f32 + 0.5) * step;
        let first = (centre - reach).round() as usize;
        let end = ((centre + reach).round() as usize).min(old as usize);
        let weights = (first..end).map(|tap| weight((tap as f32 + 0.5 - centre).abs()));
        let total: f32 = weights.clone().sum();
        Taps { first, weights: weights.map(|weight| weight / total).collect() }
    };
    (0..new).map(taps_at).collect()
}

fn catmull_rom(x: f32) -> f32 {
    match x {
        ..1.0 => (1.5 * x - 2.5) * x * x + 1.0,
        1.0..2.0 => ((2.5 - 0.5 * x) * x - 4.0) * x + 2.0,
        _ => 0.0,
    }
}
