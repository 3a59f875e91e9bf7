//! The settings that are more than a single value.

use serde::{Deserialize, Serialize};

use crate::engine::audio::Volumes;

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
