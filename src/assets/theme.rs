//! A player's own pictures and sounds, decoded and ready to stand in for ours.

use image::RgbaImage;

use super::{Music, Sfx};
use crate::engine::audio::{Clip, Track};

/// A theme's pictures and title. Any that it lacks stay the game's own.
#[derive(Clone, Default)]
pub struct Theme {
    pub title: Option<String>,
    /// Stack's faces, by kind. Each is at most 256 px a side.
    pub faces: Vec<RgbaImage>,
    /// Swap's plain pieces, by kind. Each is at most 256 px a side.
    pub pieces: Vec<RgbaImage>,
    /// At most 2,048 px a side.
    pub background: Option<RgbaImage>,
}

#[derive(Default)]
pub struct ThemeSounds {
    pub music: Vec<(Music, Track)>,
    pub effects: Vec<(Sfx, Clip)>,
}
