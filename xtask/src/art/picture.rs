//! One SVG: its pixels, the part of its canvas that it uses, and its pivot.

use std::path::Path;

use anyhow::{Context, Result, bail};
use image::{Rgba, RgbaImage};
use resvg::{tiny_skia, usvg};

/// Clear pixels kept round the drawing, so that the edge of a turned quad is never seen.
const MARGIN: u32 = 2;

pub struct Picture {
    pub name: String,
    /// The used part of the canvas: x, y, width, height.
    pub trim: [u32; 4],
    /// `data-pivot` on the root element, or else the middle of the canvas.
    pub pivot: [f32; 2],
    tree: usvg::Tree,
}

impl Picture {
    pub fn load(path: &Path) -> Result<Self> {
        let text = std::fs::read_to_string(path)?;
        let xml = usvg::roxmltree::Document::parse(&text)?;
        let resources_dir = path.parent().map(Path::to_owned);
        let options = usvg::Options { resources_dir, ..Default::default() };
        let tree = usvg::Tree::from_xmltree(&xml, &options, &Default::default())?;
        let pivot = match xml.root_element().attribute("data-pivot") {
            Some(pivot) => parse_pivot(pivot)?,
            None => [tree.size().width() / 2.0, tree.size().height() / 2.0],
        };
        let canvas = render(&tree, 1)?;
        let used = used_part(&canvas)?;
        let trim = centred(used, pivot, canvas.dimensions().into()).unwrap_or(used);
        Ok(Self { name: super::stem(path), trim, pivot, tree })
    }

    /// The trimmed pixels.
    pub fn pixels(&self, scale: u32) -> Result<RgbaImage> {
        let [x, y, width, height] = self.trim.map(|length| length * scale);
        Ok(image::imageops::crop_imm(&render(&self.tree, scale)?, x, y, width, height).to_image())
    }
}

fn parse_pivot(text: &str) -> Result<[f32; 2]> {
    match text.split_whitespace().map(str::parse).collect::<Vec<_>>()[..] {
        [Ok(x), Ok(y)] => Ok([x, y]),
        _ => bail!("data-pivot must be two numbers, not {text:?}"),
    }
}

fn render(tree: &usvg::Tree, scale: u32) -> Result<RgbaImage> {
    let size = tree.size().to_int_size();
    let (width, height) = (size.width() * scale, size.height() * scale);
    let mut pixmap = tiny_skia::Pixmap::new(width, height).context("the canvas is too large")?;
    let zoom = tiny_skia::Transform::from_scale(scale as f32, scale as f32);
    resvg::render(tree, zoom, &mut pixmap.as_mut());
    Ok(RgbaImage::from_fn(width, height, |x, y| {
        let pixel = pixmap.pixels()[(y * width + x) as usize].demultiply();
        Rgba([pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()])
    }))
}

/// `used`, widened about the pivot, if that takes at most an eighth more. A sprite that turns about
/// its middle is recorded in half the time.
fn centred([x, y, width, height]: [u32; 4], pivot: [f32; 2], canvas: [u32; 2]) -> Option<[u32; 4]> {
    let widened = |start: u32, length: u32, axis: usize| {
        let twice = (2.0 * pivot[axis]).round() as u32;
        let first = start.min(twice.checked_sub(start + length)?);
        (twice - first <= canvas[axis]).then_some((first, twice - 2 * first))
    };
    let ((x, wide), (y, high)) = (widened(x, width, 0)?, widened(y, height, 1)?);
    (8 * wide * high <= 9 * width * height).then_some([x, y, wide, high])
}

fn used_part(image: &RgbaImage) -> Result<[u32; 4]> {
    let (left, top, right, bottom) = image
        .enumerate_pixels()
        .filter(|(_, _, pixel)| pixel[3] > 0)
        .map(|(x, y, _)| (x, y, x + 1, y + 1))
        .reduce(|a, b| (a.0.min(b.0), a.1.min(b.1), a.2.max(b.2), a.3.max(b.3)))
        .context("the picture is blank")?;
    let (left, top) = (left.saturating_sub(MARGIN), top.saturating_sub(MARGIN));
    let right = (right + MARGIN).min(image.width());
    let bottom = (bottom + MARGIN).min(image.height());
    Ok([left, top, right - left, bottom - top])
}

#[cfg(test)]
mod tests {
    use super::centred;

    #[test]
    fn a_trim_is_centred_on_its_pivot_only_where_that_is_cheap() {
        let middle = |used| centred(used, [64.0; 2], [128; 2]);
        assert_eq!(middle([3, 8, 124, 117]), Some([1, 3, 126, 122]));
        assert_eq!(middle([10, 10, 108, 108]), Some([10, 10, 108, 108]));
        assert_eq!(middle([0, 0, 60, 128]), None);
        assert_eq!(centred([0, 0, 128, 128], [66.0, 64.0], [128; 2]), None);
    }
}
