//! What a file's name says about it.

use crate::engine::gfx::composed;

const PICTURES: [&str; 14] = [
    "png", "jpg", "jpeg", "jfif", "gif", "webp", "heic", "heif", "avif", "jxl", "bmp", "tif",
    "tiff", "svg",
];
const SOUNDS: [&str; 14] = [
    "ogg", "oga", "opus", "mp3", "wav", "flac", "m4a", "aac", "webm", "weba", "wma", "aif", "aiff",
    "mid",
];
const LITTER: [&str; 8] = [
    "thumbs.db",
    "ehthumbs.db",
    "desktop.ini",
    "icon\r",
    "__macosx/",
    "@eadir/",
    "$recycle.bin/",
    "system volume information/",
];

fn last_part(name: &str) -> &str {
    name.rsplit_once('/').map_or(name, |(_, last)| last)
}

/// In lower case, and up to the first dot, since Windows hides extensions and so people double them.
pub(super) fn stem(name: &str) -> String {
    let last = last_part(name);
    last.split_once('.').map_or(last, |(stem, _)| stem).to_lowercase()
}

/// The last part as it is compared: in lower case, and with accents composed, which macOS splits.
/// A folder's keeps its `/`.
pub(super) fn key(name: &str) -> String {
    composed(name.split_inclusive('/').next_back().unwrap_or_default()).to_lowercase()
}

fn has_extension(name: &str, extensions: &[&str]) -> bool {
    let own = last_part(name).rsplit_once('.').map_or("", |(_, extension)| extension);
    extensions.iter().any(|extension| extension.eq_ignore_ascii_case(own))
}

/// Whether it was meant as a picture, though it may prove not to be one that can be read.
pub(super) fn is_picture(name: &str) -> bool {
    has_extension(name, &PICTURES)
}

/// Whether it was meant as a sound, though it may prove not to be one that can be played.
pub(super) fn is_sound(name: &str) -> bool {
    has_extension(name, &SOUNDS)
}

pub(super) fn is_zip(name: &str) -> bool {
    has_extension(name, &["zip"])
}

/// Notepad adds `.txt` unasked, and Windows then hides it.
pub(super) fn is_manifest(name: &str) -> bool {
    ["theme.toml", "theme.toml.txt"].iter().any(|own| own.eq_ignore_ascii_case(last_part(name)))
}

/// Whether a player who hands this file to the game means a theme, and not a level or progress.
pub fn is_theme_file(name: &str) -> bool {
    is_picture(name) || is_sound(name) || is_manifest(name) || is_zip(name)
}

/// Whether a file is a level or progress, even when it comes together with a theme's files.
pub fn is_game_file(name: &str) -> bool {
    has_extension(name, &["toml", "json", "layout", "lay", "mah"]) && !is_manifest(name)
}

/// Those of a folder's files that may be levels or layouts, in a file manager's order.
pub fn level_files(mut names: Vec<String>) -> Vec<String> {
    let may_be_level = |name: &str| is_game_file(name) || has_extension(name, &["js", "txt"]);
    names.retain(|name| may_be_level(name) && !is_manifest(name) && !name.starts_with('.'));
    names.sort_by_cached_key(|name| natural_key(name));
    names
}

/// Whether a folder with these files is meant as levels, and not as a theme.
pub fn are_levels(names: &[String]) -> bool {
    let count = |is: fn(&str) -> bool| names.iter().filter(|name| is(name)).count();
    count(is_manifest) == 0 && count(is_game_file) >= count(is_theme_file).max(2)
}

/// Whether a [`key`] is that of something which a system made, and hides from its user.
pub(super) fn is_litter(key: &str) -> bool {
    key.starts_with('.') || key.ends_with(":zone.identifier") || LITTER.contains(&key)
}

/// Sorts as a file manager does: 2 before 10, `cat` before `cat copy`, and blind to letter case.
pub(super) fn natural_key(name: &str) -> impl Ord + use<> {
    let bare = name.rsplit_once('.').map_or(name, |(bare, _)| bare).to_lowercase();
    let runs = bare.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    let key = |run: &[u8]| {
        if run[0].is_ascii_digit() {
            let digits: Vec<u8> = run.iter().copied().skip_while(|&digit| digit == b'0').collect();
            (b'0', digits.len(), digits)
        } else {
            (run[0], 0, Vec::new())
        }
    };
    (runs.map(key).collect::<Vec<_>>(), name.to_owned())
}
