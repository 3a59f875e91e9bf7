//! Chooses the files that become faces, pieces and the background.

use std::collections::BTreeMap;
use std::rc::Rc;

use image::RgbaImage;

use super::files::Files;
use super::likeness::Likeness;
use super::manifest::Manifest;
use super::{Cause, MOST_CHOICES, Source, fit, name};
use crate::assets::{Art, Theme};

/// The search for a set gives up once it has read this many bytes in vain.
const WASTE_LIMIT: u64 = 4 << 30;
/// Decoding in vain counts as this many bytes more.
const DECODING_WASTE: u64 = 64 << 20;

pub(super) async fn load(files: &mut Files<'_, impl Source>, manifest: &Manifest) -> Theme {
    let (named, loose): (Vec<_>, Vec<_>) =
        files.within("").into_iter().partition(|file| name::stem(file) == "background");
    let backgrounds = match &manifest.background {
        Some(path) => Vec::from_iter(files.find_listed(path)),
        None => named.into_iter().filter(|file| !name::is_sound(file)).collect(),
    };
    let mut background = None;
    for file in backgrounds.iter().take(MOST_CHOICES) {
        if background.is_none() && (manifest.background.is_some() || files.is_picture(file).await) {
            let fitted = load_background(files, file).await;
            background = files.use_or_skip(file, fitted);
        }
    }

    let (opened, by_contents) = Default::default();
    let mut sprites = Sprites { files, loose, backgrounds, opened, by_contents };
    Theme {
        title: manifest.title.clone(),
        faces: sprites.set(manifest.faces.as_deref(), "faces/", Art::FACES.len()).await,
        pieces: sprites.set(manifest.pieces.as_deref(), "pieces/", Art::JEWELS.len()).await,
        background,
    }
}

async fn load_background(
    files: &mut Files<'_, impl Source>,
    file: &str,
) -> Result<RgbaImage, Cause> {
    let bytes = files.read(file).await?;
    Ok(fit::background(&files.source.decode_picture(bytes, fit::BACKGROUND_SIDE).await?))
}

/// What a file gave. Its copies share the sprite.
#[derive(Clone)]
struct Opened {
    sprite: Result<Rc<(RgbaImage, Likeness)>, Cause>,
    /// The work that it took, in bytes.
    cost: u64,
}

struct Sprites<'a, 'source, S> {
    files: &'a mut Files<'source, S>,
    /// The files at the top of the folder, which serve a set that has none of its own.
    loose: Vec<String>,
    backgrounds: Vec<String>,
    /// By name, since faces and pieces often share their files.
    opened: BTreeMap<String, Opened>,
    /// The first file of each length and checksum, so that a copy is never decoded.
    by_contents: BTreeMap<(usize, u32), String>,
}

impl<S: Source> Sprites<'_, '_, S> {
    /// Up to `kinds` different pictures. Files after the last one needed are never opened.
    async fn set(
        &mut self,
        listed: Option<&[String]>,
        folder: &str,
        kinds: usize,
    ) -> Vec<RgbaImage> {
        let candidates = match listed {
            Some(paths) => paths.iter().filter_map(|path| self.files.find_listed(path)).collect(),
            None => self.unlisted(folder).await,
        };
        let (mut chosen, mut waste) = (Vec::<(String, Rc<(RgbaImage, Likeness)>)>::new(), 0);
        for file in candidates {
            if chosen.len() == kinds || waste > WASTE_LIMIT {
                if listed.is_some() || name::is_picture(&file) {
                    let is_full = chosen.len() == kinds;
                    self.files
                        .pass_over(file, if is_full { Cause::Surplus } else { Cause::NotOpened });
                }
            } else if listed.is_some() || self.files.is_picture(&file).await {
                let Opened { sprite, cost } = self.open(&file).await;
                let sprite = sprite.and_then(|sprite| {
                    let is_twin = |other: &Rc<(_, Likeness)>| {
                        Rc::ptr_eq(other, &sprite) || other.1.matches(&sprite.1)
                    };
                    match chosen.iter().find(|(_, other)| is_twin(other)) {
                        Some((twin, _)) => Err(Cause::SameAs(twin.clone())),
                        None => Ok(sprite),
                    }
                });
                match self.files.use_or_skip(&file, sprite) {
                    Some(sprite) => chosen.push((file, sprite)),
                    None => waste += cost,
                }
            }
        }
        chosen.iter().map(|(_, sprite)| sprite.0.clone()).collect()
    }

    async fn unlisted(&mut self, folder: &str) -> Vec<String> {
        let (own, mut has_own) = (self.files.within(folder), false);
        for file in &own {
            has_own = has_own || self.files.is_picture(file).await;
        }
        let mut found = if has_own { own } else { self.loose.clone() };
        found.retain(|file| !self.backgrounds.contains(file));
        found
    }

    async fn open(&mut self, file: &str) -> Opened {
        if !self.opened.contains_key(file) {
            let opened = match self.files.read(file).await {
                Ok(bytes) => self.decode(file, bytes).await,
                Err(cause @ Cause::Damaged(_)) => {
                    Opened { sprite: Err(cause), cost: DECODING_WASTE }
                }
                Err(cause) => Opened { sprite: Err(cause), cost: 0 },
            };
            self.opened.insert(file.to_owned(), opened);
        }
        self.opened[file].clone()
    }

    async fn decode(&mut self, file: &str, bytes: Vec<u8>) -> Opened {
        let (contents, cost) = ((bytes.len(), crc32fast::hash(&bytes)), bytes.len() as u64);
        if let Some(first) = self.by_contents.get(&contents) {
            return Opened { cost, ..self.opened[first].clone() };
        }
        self.by_contents.insert(contents, file.to_owned());
        let picture = self.files.source.decode_picture(bytes, fit::SPRITE_SOURCE_SIDE).await;
        let was_decoded = matches!(picture, Ok(_) | Err(Cause::Damaged(_)));
        let sprite = picture.and_then(|picture| fit::sprite(&picture)).map(|sprite| {
            let likeness = Likeness::of(&sprite);
            Rc::new((sprite, likeness))
        });
        Opened { sprite, cost: cost + if was_decoded { DECODING_WASTE } else { 0 } }
    }
}
