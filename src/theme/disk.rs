//! Reads a theme from whatever a player points at on disk.

use std::io::Read;
use std::path::{Path, PathBuf};

use pollster::block_on;

use super::archive::Archive;
use super::folder::{Folder, open_ordinary};
use super::{Cause, Loaded, Skipped, Source, ThemeError, name};
use crate::engine::runner::panic::guard;

/// A folder, a zip, a `theme.toml` for the folder that it is in, or one picture or sound.
pub fn read_path(path: &Path) -> Result<Loaded, ThemeError> {
    let unopened =
        |cause: Cause| ThemeError::Unopened(Skipped { file: path.display().to_string(), cause });
    let whole = path.canonicalize().map_err(|error| unopened(error.into()))?;
    let is_manifest = whole.is_file() && name::is_manifest(&file_name(&whole));
    let folder = whole.parent().filter(|_| is_manifest).unwrap_or(&whole);
    if folder.is_dir() {
        read(Folder::open(folder).map_err(unopened)?)
    } else if is_zip(path) {
        read(Archive::open(path).map_err(unopened)?)
    } else {
        read(Folder::of_files(&[path.to_owned()]))
    }
}

/// As [`read_path`] for one path. Several are taken as the contents of a theme's folder.
pub fn read_paths(paths: &[PathBuf]) -> Result<Loaded, ThemeError> {
    match paths {
        [one] => read_path(one),
        several => read(Folder::of_files(several)),
    }
}

/// The guard keeps a decoder's panic, which becomes one file's cause, off the terminal.
fn read(mut source: impl Source) -> Result<Loaded, ThemeError> {
    guard(|| block_on(super::read(&mut source))).unwrap_or_else(|panic| {
        let cause = Cause::Damaged(panic.message);
        Err(ThemeError::Unopened(Skipped { file: "theme".to_owned(), cause }))
    })
}

/// Whether a player who hands this to the game means a theme, and not a level or progress.
pub fn is_theme_path(path: &Path) -> bool {
    path.is_dir() || name::is_theme_file(&file_name(path)) || is_zip(path)
}

fn is_zip(path: &Path) -> bool {
    let mut start = [0; 4];
    name::is_zip(&file_name(path))
        || open_ordinary(path).is_ok_and(|mut file| file.read_exact(&mut start).is_ok())
            && start == *b"PK\x03\x04"
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
