//! The places that a Journey's chapters are played in. The build script makes `Place` from the
//! bundles of art whose names start with `place-`.

use super::{Music, Place};

/// The places whose files are worth having: the one on screen, and those that may come next.
pub type NearPlaces = [Option<Place>; 3];

impl Place {
    /// The piece that plays here in place of the game's usual one.
    pub fn music(self) -> Option<Music> {
        use Place::*;
        match self {
            Garden | Wharf | Lane | Stalls | Teahouse => None,
            Vale | Marsh | Court | Stream | Bridge => Some(Music::PlaceWater),
            Pass | Kiln | Temple | Treasury | Clouds => Some(Music::PlaceMountain),
            Frost | Palace | Tower | Lake | Magpies => Some(Music::PlaceStars),
        }
    }
}

impl Music {
    /// All but the places' pieces. These are always loaded, and a theme can replace them.
    pub const USUAL: [Self; 3] = [Self::Home, Self::Stack, Self::Swap];
}
