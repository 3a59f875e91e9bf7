//! The player's settings and last choices.

use serde::{Deserialize, Serialize};

use super::{CustomStack, CustomSwap, StackWay, SwapWay};
use crate::assets::{Language, Looks, Outfit, TileBack};
use crate::engine::audio::Volumes;
use crate::rules::Mode;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// A code such as "en". It is text so that a later release's language is kept.
    language: Option<String>,
    pub volume: VolumeSettings,
    pub hints: bool,
    /// It counts only on a device that can vibrate.
    pub vibration: bool,
    pub display: DisplaySettings,
    pub window: WindowSettings,
    /// The ids of gifts from the market, as text so that a later release's are kept.
    outfit: Option<String>,
    tile_back: Option<String>,
    pub swap: LastChoice<SwapWay>,
    pub stack: LastChoice<StackWay>,
    pub relaxed: bool,
    pub custom_swap: CustomSwap,
    pub custom_stack: CustomStack,
    /// The web address that links are made from, outside a browser.
    pub site: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            volume: VolumeSettings::default(),
            hints: true,
            vibration: true,
            display: DisplaySettings::default(),
            window: WindowSettings::default(),
            outfit: None,
            tile_back: None,
            swap: LastChoice::default(),
            stack: LastChoice { mode: Mode::Easy, ..LastChoice::default() },
            relaxed: false,
            custom_swap: CustomSwap::default(),
            custom_stack: CustomStack::default(),
            site: None,
        }
    }
}

impl Settings {
    /// `None` follows the system.
    pub fn language(&self) -> Option<Language> {
        Language::of_locale(self.language.as_deref()?)
    }

    pub fn looks(&self) -> Looks {
        Looks {
            outfit: self.outfit.as_deref().and_then(Outfit::with_id),
            tile_back: self.tile_back.as_deref().and_then(TileBack::with_id),
        }
    }

    pub fn set_looks(&mut self, looks: Looks) {
        self.outfit = looks.outfit.map(|outfit| outfit.id.to_owned());
        self.tile_back = looks.tile_back.map(|back| back.id.to_owned());
    }

    pub fn set_language(&mut self, language: Language) {
        self.language = Some(language.code().to_owned());
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LastChoice<Way: Default> {
    pub way: Way,
    #[serde(with = "super::json::as_text")]
    pub mode: Mode,
}

/// Percentages.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct VolumeSettings {
    pub master: u8,
    pub music: u8,
    pub effects: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct DisplaySettings {
    /// `None` follows the system.
    pub reduced_motion: Option<bool>,
    pub speed: Speed,
    pub high_contrast: bool,
    pub larger_text: bool,
}

/// How fast pieces and tiles move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
}

/// The native window as it was left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct WindowSettings {
    /// In logical pixels, when it was last neither maximised nor full screen.
    pub size: Option<[u32; 2]>,
    pub maximized: bool,
    pub fullscreen: bool,
}

impl Speed {
    pub const ALL: [Self; 3] = [Self::Slow, Self::Normal, Self::Fast];

    pub fn percent(self) -> u32 {
        match self {
            Self::Slow => 60,
            Self::Normal => 100,
            Self::Fast => 150,
        }
    }
}

impl Default for VolumeSettings {
    fn default() -> Self {
        Self { master: 90, music: 90, effects: 90 }
    }
}

impl From<VolumeSettings> for Volumes {
    fn from(settings: VolumeSettings) -> Self {
        let part = |percent: u8| f32::from(percent.min(100)) / 100.0;
        Self {
            master: part(settings.master),
            music: part(settings.music),
            effects: part(settings.effects),
        }
    }
}
