//! Writes WebP files with `cwebp`.

use std::fs;
use std::process::Command;

use anyhow::Result;
use image::RgbaImage;

use crate::tool;

/// The scale of a sheet, and the options that it is written with.
pub type Encoding = (u32, &'static str);

/// Lossy WebP halves the colour's resolution. That would blur the outlines on a single sheet, but
/// a pixel of a double one is too small to show it.
const SPRITES: &[Encoding] = &[(1, "-near_lossless 40 -q 90"), (2, "-q 82 -sharp_yuv")];
/// Scenery is drawn smaller or dimmer than it is baked, which hides more loss.
const SCENERY: &[Encoding] =
    &[(1, "-q 80 -sharp_yuv -alpha_q 50"), (2, "-q 64 -sns 80 -sharp_yuv -alpha_q 30")];
/// A place fills the window, so even a small window takes it at double resolution.
const PLACE: &[Encoding] = &[(2, "-q 50 -sns 80 -f 70 -alpha_q 14")];

/// The files that each sheet of a bundle becomes. All share one layout, so one manifest describes them.
pub fn encodings(bundle: &str) -> &'static [Encoding] {
    match bundle {
        "scenery" | "map" | "market" => SCENERY,
        _ if bundle.starts_with("place-") => PLACE,
        _ => SPRITES,
    }
}

pub fn encode(sheet: &RgbaImage, options: &str) -> Result<Vec<u8>> {
    let work = tempfile::tempdir()?;
    let (png, webp) = (work.path().join("sheet.png"), work.path().join("sheet.webp"));
    sheet.save(&png)?;
    let mut cwebp = Command::new("cwebp");
    cwebp.args(["-quiet", "-m", "6", "-alpha_filter", "best"]).args(options.split(' '));
    tool::run(cwebp.arg(&png).arg("-o").arg(&webp), "webp")?;
    Ok(fs::read(webp)?)
}
