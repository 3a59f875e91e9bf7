//! Reads a player's own pictures and sounds, with or without a `theme.toml` to describe them.
//!
//! [`read`] works on any [`Source`] of names and bytes. Natively, `read_path` opens a folder or a zip.

#[cfg(not(target_family = "wasm"))]
mod archive;
#[cfg(not(target_family = "wasm"))]
mod decode;
#[cfg(not(target_family = "wasm"))]
mod disk;
mod error;
mod files;
mod fit;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod likeness;
mod manifest;
mod name;
mod picture;
mod pictures;
mod resample;
mod sounds;
mod source;
mod status;
mod tidy;

#[cfg(not(target_family = "wasm"))]
pub use disk::{is_theme_path, read_path, read_paths};
pub use error::{Cause, Skipped, ThemeError, explain_all};
pub use name::{are_levels, is_game_file, is_theme_file, level_files};
pub use picture::Picture;
pub use source::{Source, Tree};
pub use status::{Loading, ThemeRequest, ThemeStatus, Ticket};

use crate::assets::{Theme, ThemeSounds};
use files::Files;
use manifest::Manifest;

/// Of the files that could be the background or one sound, no more are tried.
const MOST_CHOICES: usize = 6;

/// All that could be used of a theme, and the files that could not.
pub struct Loaded {
    pub look: Theme,
    pub sounds: ThemeSounds,
    /// These files alone give the same theme again.
    pub used: Vec<String>,
    /// Everything else that was found, but for a system's litter.
    pub skipped: Vec<Skipped>,
}

pub async fn read(source: &mut impl Source) -> Result<Loaded, ThemeError> {
    let mut files = Files::open(source).await;
    let manifest = Manifest::find(&mut files).await?;
    let look = pictures::load(&mut files, &manifest).await;
    let sounds = sounds::load(&mut files, &manifest).await;
    let (used, skipped) = files.finish();
    let has_look = look.title.is_some()
        || look.background.is_some()
        || !look.faces.is_empty()
        || !look.pieces.is_empty();
    if has_look || !sounds.music.is_empty() || !sounds.effects.is_empty() {
        Ok(Loaded { look, sounds, used, skipped })
    } else {
        Err(ThemeError::NothingUsable(skipped))
    }
}
