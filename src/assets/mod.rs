//! The game's pictures, fonts, sounds, words and levels, and their way from files into the engine.
//!
//! Nothing here reads a file. The [`Library`] says what it wants, and the platform brings the bytes.

mod levels;
mod library;
mod manifest;
mod place;
mod refusal;
mod request;
mod sound_player;
mod strings;
mod theme;
mod wardrobe;

pub use levels::{Campaign, Levels};
pub use library::Library;
pub use manifest::{Art, Bundle, FontFile, Music, Place, Resolution, Sfx, SoundFile};
pub use place::NearPlaces;
pub use request::{Asset, AssetError, Request};
pub use sound_player::{Sound, SoundPlayer};
pub use strings::{Language, Strings, Text};
pub use theme::{Theme, ThemeSounds};
pub use wardrobe::{Looks, Outfit, TileBack};
