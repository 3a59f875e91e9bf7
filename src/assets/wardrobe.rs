//! The outfits and tile backs that the market gives.

use super::{Art, Text};
use crate::engine::gfx::Colour;

/// What the rabbit wears in place of its own jacket.
#[derive(Debug, PartialEq)]
pub struct Outfit {
    /// What the save calls it.
    pub id: &'static str,
    pub name: Text,
    /// The tint of the robe that all outfits share.
    pub cloth: Colour,
    pub dress: Art,
    pub hat: Art,
}

/// A design for the backs of Stack's tiles.
#[derive(Debug, PartialEq)]
pub struct TileBack {
    /// What the save calls it.
    pub id: &'static str,
    pub name: Text,
    pub art: Art,
}

impl Outfit {
    pub const PICKER: Self =
        Self::new("picker", Text::OutfitPicker, 0x58d8a4, Art::DressPicker, Art::HatPicker);
    pub const COOK: Self =
        Self::new("cook", Text::OutfitCook, 0xffc050, Art::DressCook, Art::HatCook);
    pub const OPERA: Self =
        Self::new("opera", Text::OutfitOpera, 0xff9cc8, Art::DressOpera, Art::HatOpera);
    pub const DRAGON: Self =
        Self::new("dragon", Text::OutfitDragon, 0x6c8cff, Art::DressDragon, Art::HatDragon);
    const ALL: &[Self] = &[Self::PICKER, Self::COOK, Self::OPERA, Self::DRAGON];

    const fn new(id: &'static str, name: Text, cloth: u32, dress: Art, hat: Art) -> Self {
        Self { id, name, cloth: Colour::hex(cloth), dress, hat }
    }

    pub fn with_id(id: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|outfit| outfit.id == id)
    }
}

impl TileBack {
    pub const LANTERNS: Self =
        Self { id: "lanterns", name: Text::BackLanterns, art: Art::BackLanterns };
    pub const GOLDFISH: Self =
        Self { id: "goldfish", name: Text::BackGoldfish, art: Art::BackGoldfish };
    pub const BLOSSOM: Self =
        Self { id: "blossom", name: Text::BackBlossom, art: Art::BackBlossom };
    pub const PORCELAIN: Self =
        Self { id: "porcelain", name: Text::BackPorcelain, art: Art::BackPorcelain };
    const ALL: &[Self] = &[Self::LANTERNS, Self::GOLDFISH, Self::BLOSSOM, Self::PORCELAIN];

    pub fn with_id(id: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|back| back.id == id)
    }
}

/// The player's choice of each. `None` is what the game starts with.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Looks {
    pub outfit: Option<&'static Outfit>,
    pub tile_back: Option<&'static TileBack>,
}
