//! Bakes the committed files under `assets/baked` from their sources.

mod art;
mod sound;

use std::path::Path;

use anyhow::{Result, bail};

fn main() -> Result<()> {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("../assets");
    let args: Vec<String> = std::env::args().skip(1).collect();
    match args.split_first() {
        Some((task, [])) if task == "art" => art::bake(&assets),
        Some((task, only)) if task == "sound" => sound::bake(&assets, only),
        _ => bail!("usage: cargo xtask art | cargo xtask sound [NAME...]"),
    }
}
