//! Bakes `assets/art/BUNDLE/NAME.svg` into PNG sheets at two resolutions, and their manifest.

mod picture;
mod sheet;

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use picture::Picture;

/// Both resolutions share one layout, so one manifest describes them.
const SCALES: [u32; 2] = [1, 2];

pub fn bake(assets: &Path) -> Result<()> {
    let mut manifest = String::from("# Written by `cargo xtask art`. Lengths are pixels at 1x.\n");
    let mut images = Vec::new();
    for folder in sorted_entries(&assets.join("art"))? {
        let bundle = stem(&folder);
        let pictures = sorted_entries(&folder)?
            .iter()
            .map(|svg| Picture::load(svg).with_context(|| svg.display().to_string()))
            .collect::<Result<Vec<_>>>()?;
        for (number, sheet) in sheet::pack(pictures)?.iter().enumerate() {
            let name = format!("{bundle}-{number}");
            writeln!(manifest, "\n[sheets.{name}]\nbundle = \"{bundle}\"\n")?;
            writeln!(manifest, "[sheets.{name}.frames]\n{}", sheet.frames().join("\n"))?;
            for scale in SCALES {
                images.push((format!("{name}@{scale}x.png"), sheet.png(scale)?));
            }
        }
    }

    // Nothing is replaced until everything has baked.
    let output = assets.join("baked/art");
    if output.exists() {
        fs::remove_dir_all(&output)?;
    }
    fs::create_dir_all(&output)?;
    for (file, png) in images {
        println!("{file}: {} KB", png.len() / 1000);
        fs::write(output.join(file), png)?;
    }
    Ok(fs::write(assets.join("baked/art.toml"), manifest)?)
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
