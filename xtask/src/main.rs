//! Bakes the committed files under `assets/baked` from their sources.

mod art;
mod journey;
mod sound;
mod tool;

use std::path::Path;

use anyhow::{Context, Result, bail};

fn main() -> Result<()> {
    // Read at run time, so that checkouts which share a target folder each bake their own.
    let folder = std::env::var_os("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
    let assets = Path::new(&folder).join("../assets");
    let args: Vec<String> = std::env::args().skip(1).collect();
    match args.split_first() {
        Some((task, only)) if task == "art" => art::bake(&assets, only),
        Some((task, [])) if task == "icon" => art::bake_icon(&assets),
        Some((task, only)) if task == "sound" => sound::bake(&assets, only),
        Some((task, options)) if task == "journey" => journey::run(&assets.join(".."), options),
        _ => bail!("usage: cargo xtask art [BUNDLE...] | icon | sound [NAME...] | journey"),
    }
}
