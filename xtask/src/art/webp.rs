//! Writes WebP files with `cwebp`.

use std::fs;
use std::process::Command;

use anyhow::Result;
use image::RgbaImage;

use crate::tool;

/// Lossy WebP halves the colour's resolution. That would blur the outlines on a single sheet, but
/// a pixel of a double one is too small to show it.
const SINGLE: &[&str] = &["-near_lossless", "40", "-q", "90"];
const DOUBLE: &[&str] = &["-q", "82", "-sharp_yuv", "-alpha_filter", "best"];

pub fn encode(sheet: &RgbaImage, scale: u32) -> Result<Vec<u8>> {
    let work = tempfile::tempdir()?;
    let (png, webp) = (work.path().join("sheet.png"), work.path().join("sheet.webp"));
    sheet.save(&png)?;
    let mut cwebp = Command::new("cwebp");
    cwebp.args(["-quiet", "-m", "6"]).args(if scale == 1 { SINGLE } else { DOUBLE });
    tool::run(cwebp.arg(&png).arg("-o").arg(&webp), "webp")?;
    Ok(fs::read(webp)?)
}
