//! Reads a player's own pictures and sounds, with or without a `theme.toml` to describe them.
//!
//! Only [`read_folder`] touches the file system. [`read`] works on any [`Source`] of names and bytes.

mod decode;
mod error;
mod files;
mod fit;
mod folder;
mod manifest;
mod name;
mod pictures;
mod resample;
mod sounds;
mod tidy;

pub use error::{Cause, Skipped, ThemeError};
pub use files::Source;
pub use folder::read_folder;

use crate::assets::{Theme, ThemeSounds};
use files::Files;
use manifest::Manifest;

/// All that could be used of a theme, and the files that could not.
pub struct Loaded {
    pub look: Theme,
    pub sounds: ThemeSounds,
    pub skipped: Vec<Skipped>,
}

pub fn read(source: &mut dyn Source) -> Result<Loaded, ThemeError> {
    let mut files = Files::open(source).map_err(ThemeError::Unreadable)?;
    let manifest = Manifest::find(&mut files)?;
    let look = pictures::load(&mut files, &manifest);
    let sounds = sounds::load(&mut files, &manifest);
    let skipped = files.into_skipped();
    let has_look = look.title.is_some()
        || look.background.is_some()
        || !look.faces.is_empty()
        || !look.pieces.is_empty();
    if has_look || !sounds.music.is_empty() || !sounds.effects.is_empty() {
        Ok(Loaded { look, sounds, skipped })
    } else {
        Err(ThemeError::NothingUsable(skipped))
    }
}
