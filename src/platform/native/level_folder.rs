//! A folder of levels, which opens as one pack.

use std::fs::{self, File};
use std::path::Path;

use super::read_bounded;
use crate::rules::FILE_SIZE_LIMIT;
use crate::rules::pack::Files;
use crate::theme;

/// The names of the files that lie directly in a folder.
fn names(folder: &Path) -> Result<Vec<String>, String> {
    let entries = fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let files = entries.flatten().filter(|entry| entry.path().is_file());
    Ok(files.map(|entry| entry.file_name().to_string_lossy().into()).collect())
}

/// Whether a player who drops this means levels, and not a theme.
pub fn is_level_folder(path: &Path) -> bool {
    names(path).is_ok_and(|names| theme::are_levels(&names))
}

pub fn folder_title(folder: &Path) -> String {
    let whole = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
    whole.file_name().unwrap_or_default().to_string_lossy().into()
}

/// Adds the files that may be levels, by name, and says whether there is room for more.
pub fn add_folder(folder: &Path, files: &mut Files) -> Result<bool, String> {
    for name in theme::level_files(names(folder)?) {
        let bytes = File::open(folder.join(&name)).and_then(|it| read_bounded(it, FILE_SIZE_LIMIT));
        if !files.add_found(&name, bytes.map_err(|error| format!("{name}: {error}"))?) {
            return Ok(false);
        }
    }
    Ok(true)
}
