//! Chooses the files that become faces, pieces and the background.

use std::collections::HashMap;

use image::RgbaImage;

use super::decode::format_of;
use super::files::Files;
use super::manifest::Manifest;
use super::{Cause, fit, name};
use crate::assets::{Art, Theme};

/// A file with one of these was meant as a picture, so it is named if it proves not to be one.
const EXTENSIONS: [&str; 14] = [
    "png", "jpg", "jpeg", "jfif", "gif", "webp", "heic", "heif", "avif", "jxl", "bmp", "tif",
    "tiff", "svg",
];

pub(super) fn load(files: &mut Files<'_>, manifest: &Manifest) -> Theme {
    let (mut backgrounds, loose): (Vec<_>, Vec<_>) =
        files.within("").into_iter().partition(|file| name::stem(file) == "background");
    match &manifest.background {
        Some(path) => backgrounds = Vec::from_iter(files.find_listed(path)),
        None => backgrounds.retain(|file| is_picture(files, file)),
    }
    let background = backgrounds
        .iter()
        .find_map(|file| files.load_picture(file, |stored| Ok(fit::background(stored))));

    let mut sprites = Sprites { files, loose, backgrounds, decoded: HashMap::new() };
    Theme {
        title: manifest.title.clone(),
        faces: sprites.set(manifest.faces.as_deref(), "faces/", Art::FACES.len()),
        pieces: sprites.set(manifest.pieces.as_deref(), "pieces/", Art::JEWELS.len()),
        background,
    }
}

fn is_picture(files: &mut Files<'_>, file: &str) -> bool {
    EXTENSIONS.contains(&name::extension(file).as_str())
        || format_of(&files.signature(file)) != Err(Cause::NotAPicture)
}

struct Sprites<'a, 'source> {
    files: &'a mut Files<'source>,
    /// The files at the top of the folder, which serve a set that has none of its own.
    loose: Vec<String>,
    backgrounds: Vec<String>,
    /// Faces and pieces often share their files.
    decoded: HashMap<String, Option<RgbaImage>>,
}

impl Sprites<'_, '_> {
    /// Up to `kinds` different pictures. Files after the last one needed are never opened.
    fn set(&mut self, listed: Option<&[String]>, folder: &str, kinds: usize) -> Vec<RgbaImage> {
        let candidates = match listed {
            Some(paths) => paths.iter().filter_map(|path| self.files.find_listed(path)).collect(),
            None => self.unlisted(folder),
        };
        let mut chosen: Vec<(String, RgbaImage)> = Vec::new();
        for file in candidates {
            if chosen.len() == kinds {
                break;
            }
            if (listed.is_some() || is_picture(self.files, &file))
                && let Some(sprite) = self.sprite(&file)
            {
                match chosen.iter().find(|(_, earlier)| *earlier == sprite) {
                    Some((twin, _)) => self.files.skip(&file, Cause::SameAs(twin.clone())),
                    None => chosen.push((file, sprite)),
                }
            }
        }
        chosen.into_iter().map(|(_, sprite)| sprite).collect()
    }

    fn unlisted(&mut self, folder: &str) -> Vec<String> {
        let own = self.files.within(folder);
        let mut found = if own.is_empty() { self.loose.clone() } else { own };
        found.retain(|file| !self.backgrounds.contains(file));
        found
    }

    fn sprite(&mut self, file: &str) -> Option<RgbaImage> {
        let load = || self.files.load_picture(file, fit::sprite);
        self.decoded.entry(file.to_owned()).or_insert_with(load).clone()
    }
}
