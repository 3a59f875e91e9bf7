//! One file to fetch, and what it decodes into.

use std::borrow::Cow;

use super::manifest::SHEETS;
use super::{Campaign, FontFile, Place, Resolution};
use crate::engine::gfx::{Font, Mipmaps};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    Sheet(usize, Resolution),
    Font(FontFile),
    Levels(Campaign),
}

/// A decoded file, ready for the [`Library`](super::Library).
pub enum Asset {
    Sheet(usize, Resolution, Mipmaps),
    Font(FontFile, Font),
    Levels(Campaign, String),
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("the game's own file {path} could not be loaded: {cause}")]
pub struct AssetError {
    pub path: String,
    pub cause: String,
}

impl Request {
    /// Relative to `assets/`. The levels' files are made by the build.
    pub fn path(self) -> String {
        match self {
            Self::Sheet(sheet, resolution) => {
                format!("baked/art/{}@{}x.webp", SHEETS[sheet].name, resolution as u8)
            }
            Self::Font(file) => file.path.to_owned(),
            Self::Levels(campaign) => campaign.path().to_owned(),
        }
    }

    /// The place that alone needs this file.
    pub fn place(self) -> Option<Place> {
        if let Self::Sheet(sheet, _) = self { SHEETS[sheet].place() } else { None }
    }

    /// The slow part of loading. It needs nothing but the bytes, so any thread may do it.
    pub fn decode(self, bytes: Cow<'static, [u8]>) -> Result<Asset, AssetError> {
        let damaged = |cause: String| AssetError { path: self.path(), cause };
        match self {
            // Our own decoders would add to the download, so a page never calls them.
            Self::Sheet(..) if cfg!(target_arch = "wasm32") => {
                Err(damaged("only the browser decodes pictures".to_owned()))
            }
            Self::Sheet(sheet, resolution) => {
                let image =
                    image::load_from_memory(&bytes).map_err(|error| damaged(error.to_string()))?;
                let picture = Mipmaps::new(image.into_rgba8());
                Ok(Asset::Sheet(sheet, resolution, picture.map_err(|it| damaged(it.to_string()))?))
            }
            Self::Font(file) => Font::new(bytes, file.scale)
                .map(|font| Asset::Font(file, font))
                .ok_or_else(|| damaged("it is not a font".to_owned())),
            Self::Levels(campaign) => campaign
                .check(&bytes)
                .map(|files| Asset::Levels(campaign, files))
                .ok_or_else(|| damaged("it does not hold this release's levels".to_owned())),
        }
    }
}
