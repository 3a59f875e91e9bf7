//! What there is to load. The build script writes `Art`, `Place`, `Music`, `Sfx` and `SHEETS` from the
//! manifests in `assets/baked`, and `FONTS` from each language's `fonts.txt`.

use super::Language;
use crate::engine::gfx::Typeface;

include!(concat!(env!("OUT_DIR"), "/manifest.rs"));

/// Pictures, fonts or levels that are needed together. Sounds are in no bundle, as no screen waits
/// for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bundle {
    Preload,
    /// The background. No screen waits for it: it fades in.
    Scenery,
    Common,
    Home,
    Swap,
    Stack,
    /// The Journey's maps.
    Map,
    Puzzles,
    /// The stalls, their gifts and the badges. Home shows a stall once it has come.
    Market,
    Editor,
    SwapLevels,
    StackLevels,
    /// It is loaded only while the place is near, and no screen waits for it.
    Place(Place),
}

impl Bundle {
    /// Every screen but the load screen waits for these.
    pub const ALWAYS_NEEDED: [Self; 2] = [Self::Preload, Self::Common];
    /// In the order in which they load when no screen is waiting.
    pub const ALL: [Self; 12] = [
        Self::Preload,
        Self::Scenery,
        Self::Common,
        Self::Home,
        Self::Swap,
        Self::Stack,
        Self::Market,
        Self::Map,
        Self::Puzzles,
        Self::Editor,
        Self::SwapLevels,
        Self::StackLevels,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Resolution {
    Single = 1,
    Double = 2,
}

impl Resolution {
    /// The resolution that is sharp on a screen whose shorter side has this many pixels.
    pub fn for_screen(shorter_side: u32) -> Self {
        if shorter_side > 800 { Self::Double } else { Self::Single }
    }
}

pub struct Sheet {
    pub name: &'static str,
    pub bundle: Bundle,
}

impl Sheet {
    pub fn place(&self) -> Option<Place> {
        if let Bundle::Place(place) = self.bundle { Some(place) } else { None }
    }
}

/// Where a picture is on its sheet, in pixels at single resolution.
#[derive(Clone, Copy)]
pub struct SheetRect {
    pub sheet: usize,
    pub rect: [u16; 4],
    /// From the corner of `rect`.
    pub pivot: [f32; 2],
}

#[derive(Clone, Copy)]
pub struct SoundFile {
    pub path: &'static str,
    /// The length of a loop.
    pub frames: Option<u64>,
}

impl Art {
    /// Swap's plain pieces, by kind.
    pub const JEWELS: [Self; 8] = [
        Self::Jewel1,
        Self::Jewel2,
        Self::Jewel3,
        Self::Jewel4,
        Self::Jewel5,
        Self::Jewel6,
        Self::Jewel7,
        Self::Jewel8,
    ];
    /// The pictures on Stack's tiles, by kind.
    pub const FACES: [Self; 18] = [
        Self::Face1,
        Self::Face2,
        Self::Face3,
        Self::Face4,
        Self::Face5,
        Self::Face6,
        Self::Face7,
        Self::Face8,
        Self::Face9,
        Self::Face10,
        Self::Face11,
        Self::Face12,
        Self::Face13,
        Self::Face14,
        Self::Face15,
        Self::Face16,
        Self::Face17,
        Self::Face18,
    ];
    pub const CONFETTI: [Self; 3] = [Self::Confetti1, Self::Confetti2, Self::Confetti3];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FontFile {
    pub path: &'static str,
    pub(super) typefaces: &'static [Typeface],
    pub(super) scale: f32,
}

impl FontFile {
    /// The subsets that cover the game's own words, in the order in which they are tried.
    pub const OWN: &[Self] = FONTS;
    /// Loaded only for a player's own text that the subsets cannot show.
    pub const FALLBACK: Self = Self::new("fonts/noto-sans-sc-fallback.ttf", &[], 0.88);

    /// The fonts that a language's screens wait for: `OWN` up to the last of that language's.
    pub fn needed_for(language: Language) -> &'static [Self] {
        &FONTS[..FONTS_NEEDED[language as usize]]
    }

    const fn new(path: &'static str, typefaces: &'static [Typeface], scale: f32) -> Self {
        Self { path, typefaces, scale }
    }
}
