//! Makes a file smaller and loses nothing, from standard input to standard output.

mod vorbis;

use std::io::{Read, Write, stdin, stdout};

use anyhow::{Result, bail};
use lzma_rust2::{LzmaOptions, LzmaWriter};

fn main() -> Result<()> {
    let pack = match std::env::args().nth(1).as_deref() {
        Some("lzma") => lzma,
        Some("vorbis") => vorbis::recode,
        _ => bail!("usage: packer lzma|vorbis <FILE >PACKED"),
    };
    let mut file = Vec::new();
    stdin().read_to_end(&mut file)?;
    Ok(stdout().write_all(&pack(&file)?)?)
}

/// `web/page/lzma.js` undoes this.
fn lzma(file: &[u8]) -> Result<Vec<u8>> {
    // Nothing in a wasm module is aligned, so a byte's position tells nothing.
    let (pb, lc, nice_len) = (0, 4, LzmaOptions::NICE_LEN_MAX);
    let options = LzmaOptions { pb, lc, nice_len, ..LzmaOptions::with_preset(6) };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(file.len() as u64))?;
    writer.write_all(file)?;
    Ok(writer.finish()?)
}
