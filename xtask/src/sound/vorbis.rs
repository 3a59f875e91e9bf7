//! Writes Ogg Vorbis files with `oggenc`, and reads their length back.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use super::audio::RATE;
use crate::tool;

/// Encodes interleaved `samples` to `path` and returns the file's size in bytes.
pub fn encode(samples: &[f32], channels: u8, quality: f32, path: &Path) -> Result<u64> {
    let folder = tempfile::tempdir()?;
    let (raw, ogg) = (folder.path().join("in.raw"), folder.path().join("out.ogg"));
    let pcm = samples.iter().flat_map(|sample| ((sample * 32767.0).round() as i16).to_le_bytes());
    fs::write(&raw, pcm.collect::<Vec<u8>>())?;
    let mut oggenc = Command::new("oggenc");
    // The stream's serial number is random unless it is given.
    oggenc.args(["--quiet", "--raw", "--serial=3", "--discard-comments"]);
    oggenc.arg(format!("--raw-chan={channels}")).arg(format!("--raw-rate={RATE}"));
    oggenc.arg(format!("--quality={quality}")).arg("-o").arg(&ogg).arg(&raw);
    tool::run(&mut oggenc, "vorbis-tools")?;
    if let Some(parent) = path.parent() {
        fs::create_dir_all(parent)?;
    }
    fs::copy(&ogg, path).with_context(|| format!("cannot write {}", path.display()))
}

/// The length of an Ogg file in sample frames: the granule position of its last page.
pub fn frames(path: &Path) -> Result<u64> {
    last_granule(&fs::read(path)?).with_context(|| format!("{} is damaged", path.display()))
}

fn last_granule(mut rest: &[u8]) -> Option<u64> {
    loop {
        let header = rest.get(..27).filter(|header| header.starts_with(b"OggS"))?;
        let segments = rest.get(27..27 + usize::from(header[26]))?;
        let body: usize = segments.iter().map(|&length| usize::from(length)).sum();
        rest = rest.get(header.len() + segments.len() + body..)?;
        if rest.is_empty() {
            return Some(u64::from_le_bytes(header[6..14].try_into().ok()?));
        }
    }
}
