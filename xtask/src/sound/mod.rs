//! Bakes the scores and effect recipes in `assets/sound` to Ogg Vorbis. `docs/sound.md` has the notation.

mod audio;
mod effect;
mod instrument;
mod loudness;
mod notation;
mod perform;
mod random;
mod reverb;
mod score;
mod soundfont;
mod synth;
mod vorbis;

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::de::DeserializeOwned;

use effect::Effect;
use instrument::Instruments;
use score::Score;

/// Vorbis quality settings that keep the crate within the 10 MB that crates.io allows.
const MUSIC_QUALITY: f32 = 0.5;
const PLACE_MUSIC_QUALITY: f32 = -0.7;
const EFFECT_QUALITY: f32 = 1.6;

/// Bakes the sounds named in `only`, or all of them when it is empty, and writes the manifest.
pub fn bake(assets: &Path, only: &[String]) -> Result<()> {
    let (sources, baked) = (assets.join("sound"), assets.join("baked"));
    let instruments: Instruments = read(&sources.join("instruments.toml"))?;
    let effects: BTreeMap<String, Effect> = read(&sources.join("effects.toml"))?;
    let scores = read_scores(&sources.join("music"))?;
    for name in only {
        let known = scores.contains_key(name) || effects.contains_key(name);
        ensure!(known, "no score or effect is called `{name}`");
    }
    let wanted = |name: &String| only.is_empty() || only.contains(name);

    let mut manifest = String::from("# Written by `cargo xtask sound`.\n");
    for (name, score) in &scores {
        let file = format!("music/{name}.ogg");
        if wanted(name) {
            let audio = score.render(&instruments).with_context(|| format!("in score `{name}`"))?;
            let quality =
                if name.starts_with("place-") { PLACE_MUSIC_QUALITY } else { MUSIC_QUALITY };
            let bytes = vorbis::encode(audio.as_flattened(), 2, quality, &baked.join(&file))?;
            report(&file, &audio, loudness::integrated(&audio), bytes);
        }
        // The length comes from the file, so it is right even for a score that was edited but not baked.
        if baked.join(&file).exists() {
            let frames = vorbis::frames(&baked.join(&file))?;
            writeln!(manifest, "\n[music.{name}]\nfile = \"{file}\"\nframes = {frames}")?;
        }
    }
    for (name, effect) in &effects {
        let file = format!("effects/{name}.ogg");
        if wanted(name) {
            let audio =
                effect.render(&instruments).with_context(|| format!("in effect `{name}`"))?;
            let mono: Vec<f32> = audio.iter().map(|frame| frame[0]).collect();
            let bytes = vorbis::encode(&mono, 1, EFFECT_QUALITY, &baked.join(&file))?;
            report(&file, &audio, loudness::loudest(&audio), bytes);
        }
        if baked.join(&file).exists() {
            writeln!(manifest, "\n[effects.{name}]\nfile = \"{file}\"")?;
        }
    }
    fs::write(baked.join("sound.toml"), manifest).context("cannot write sound.toml")
}

fn read<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let context = || format!("cannot read {}", path.display());
    toml::from_str(&fs::read_to_string(path).with_context(context)?).with_context(context)
}

fn read_scores(folder: &Path) -> Result<BTreeMap<String, Score>> {
    let mut scores = BTreeMap::new();
    for entry in
        fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?
    {
        let entry = entry?;
        if let Some(name) = entry.file_name().to_string_lossy().strip_suffix(".toml") {
            scores.insert(name.to_owned(), read(&entry.path())?);
        }
    }
    Ok(scores)
}

fn report(file: &str, audio: &[audio::Frame], lufs: f32, bytes: u64) {
    let seconds = audio.len() as f32 / audio::RATE;
    let peak = audio::decibels(audio::peak(audio));
    println!("{file:22} {seconds:6.2} s {lufs:6.1} LUFS, peak {peak:5.1} dBFS {bytes:7} bytes");
}
