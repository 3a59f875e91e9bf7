//! Bakes `assets/art/BUNDLE/NAME.svg` into WebP sheets and their manifest.

mod picture;
mod sheet;
mod webp;

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};

use picture::Picture;

/// Bakes the bundles named in `only`, or all of them when it is empty, and writes the manifest.
pub fn bake(assets: &Path, only: &[String]) -> Result<()> {
    let folders = sorted_entries(&assets.join("art"))?;
    for name in only {
        ensure!(folders.iter().any(|folder| stem(folder) == *name), "no bundle is called `{name}`");
    }
    let wanted = |bundle: &str| only.is_empty() || only.iter().any(|name| name == bundle);

    let manifest_file = assets.join("baked/art.toml");
    let mut manifest = String::from("# Written by `cargo xtask art`. Lengths are pixels at 1x.\n");
    let mut images = Vec::new();
    for folder in folders {
        let bundle = stem(&folder);
        if !wanted(&bundle) {
            // This bundle is not baked, and its SVGs may have changed, so keep its old entries.
            manifest += &old_entries(&manifest_file, &bundle)?;
            continue;
        }
        let pictures = sorted_entries(&folder)?
            .iter()
            .map(|svg| Picture::load(svg).with_context(|| svg.display().to_string()))
            .collect::<Result<Vec<_>>>()?;
        for (number, sheet) in sheet::pack(pictures)?.iter().enumerate() {
            let name = format!("{bundle}-{number}");
            writeln!(manifest, "\n[sheets.{name}]\nbundle = \"{bundle}\"\n")?;
            writeln!(manifest, "[sheets.{name}.frames]\n{}", sheet.frames().join("\n"))?;
            for &(scale, options) in webp::encodings(&bundle) {
                images.push((
                    format!("{name}@{scale}x.webp"),
                    webp::encode(&sheet.pixels(scale)?, options)?,
                ));
            }
        }
    }

    // Nothing is replaced until everything has baked.
    let output = assets.join("baked/art");
    fs::create_dir_all(&output)?;
    for sheet in sorted_entries(&output)? {
        if wanted(stem(&sheet).rsplit_once('-').map_or("", |(bundle, _)| bundle)) {
            fs::remove_file(sheet)?;
        }
    }
    for (file, webp) in images {
        println!("{file}: {} KB", webp.len() / 1000);
        fs::write(output.join(file), webp)?;
    }
    Ok(fs::write(manifest_file, manifest)?)
}

/// Bakes the program's icon, which is made of the sprites' own drawings.
pub fn bake_icon(assets: &Path) -> Result<()> {
    let pixels = Picture::load(&assets.join("icon.svg"))?.pixels(2)?;
    let file = fs::File::create(assets.join("baked/icon.png"))?;
    let encoder = PngEncoder::new_with_quality(file, CompressionType::Best, FilterType::Adaptive);
    Ok(pixels.write_with_encoder(encoder)?)
}

/// The tables of `bundle` in the manifest that was last written.
fn old_entries(manifest: &Path, bundle: &str) -> Result<String> {
    let text = fs::read_to_string(manifest).with_context(|| manifest.display().to_string())?;
    let tables = text.split("\n[").filter(|table| table.starts_with(&format!("sheets.{bundle}-")));
    Ok(tables.flat_map(|table| ["\n[", table]).collect())
}

fn sorted_entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).with_context(|| folder.display().to_string())?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
