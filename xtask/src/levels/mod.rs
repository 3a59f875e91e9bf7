//! Turns a drawing into a Stack level that is dealt, rated and proven.

mod deal;
mod drawing;
mod file;
mod search;
#[cfg(test)]
mod tests;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use drawing::Drawing;

pub fn make(drawing: &Path, level: &Path) -> Result<()> {
    let name = || drawing.display().to_string();
    let drawing = Drawing::read(&fs::read_to_string(drawing).with_context(name)?);
    let drawing = drawing.with_context(name)?;
    let found = search::find(&drawing).with_context(name)?;
    fs::write(level, file::write(&drawing, &found.level))
        .with_context(|| level.display().to_string())?;
    println!(
        "{}: {} tiles; the casual bot wins {}% and the skilled bot {}%",
        level.display(),
        found.level.tiles().len(),
        found.casual.per_mille() / 10,
        found.skilled.per_mille() / 10,
    );
    Ok(())
}
