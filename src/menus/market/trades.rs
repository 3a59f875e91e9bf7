//! What each stall sells, how it looks and what it gives.

use std::ops::Range;

use crate::assets::{Art, Looks, Outfit, Text, TileBack};
use crate::engine::gfx::Colour;
use crate::save::Market;

pub struct Trade {
    pub name: Text,
    /// The part that takes the stall's colour, and the trim over it.
    pub roof: [Art; 2],
    pub colour: Colour,
    pub sign: Art,
    pub wares: Art,
    pub keeper: Art,
    /// Given when its last stage is built.
    pub gift: Option<Gift>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gift {
    Outfit(&'static Outfit),
    TileBack(&'static TileBack),
}

const TILES: [Art; 2] = [Art::RoofTiles, Art::RoofTilesTrim];
const AWNING: [Art; 2] = [Art::RoofAwning, Art::RoofAwningTrim];
const DOME: [Art; 2] = [Art::RoofDome, Art::RoofDomeTrim];

/// In the order in which they are built.
pub const TRADES: [Trade; Market::STALLS] = [
    Trade::new(Text::StallTea, TILES, 0x3fd09a, [Art::SignTea, Art::WaresTea, Art::KeeperTea])
        .giving(Gift::Outfit(&Outfit::PICKER)),
    Trade::new(
        Text::StallTanghulu,
        AWNING,
        0xff5a44,
        [Art::SignTanghulu, Art::WaresTanghulu, Art::KeeperTanghulu],
    ),
    Trade::new(
        Text::StallLanterns,
        DOME,
        0xa47cff,
        [Art::SignLanterns, Art::WaresLanterns, Art::KeeperLanterns],
    )
    .giving(Gift::TileBack(&TileBack::LANTERNS)),
    Trade::new(
        Text::StallDumplings,
        AWNING,
        0xffa838,
        [Art::SignDumplings, Art::WaresDumplings, Art::KeeperDumplings],
    )
    .giving(Gift::Outfit(&Outfit::COOK)),
    Trade::new(
        Text::StallKites,
        DOME,
        0xff8cb8,
        [Art::SignKites, Art::WaresKites, Art::KeeperKites],
    ),
    Trade::new(
        Text::StallGoldfish,
        AWNING,
        0x4c8cff,
        [Art::SignGoldfish, Art::WaresGoldfish, Art::KeeperGoldfish],
    )
    .giving(Gift::TileBack(&TileBack::GOLDFISH)),
    Trade::new(
        Text::StallMasks,
        TILES,
        0xffb840,
        [Art::SignMasks, Art::WaresMasks, Art::KeeperMasks],
    )
    .giving(Gift::Outfit(&Outfit::OPERA)),
    Trade::new(
        Text::StallNoodles,
        AWNING,
        0x58c860,
        [Art::SignNoodles, Art::WaresNoodles, Art::KeeperNoodles],
    ),
    Trade::new(Text::StallFans, DOME, 0x58c0ff, [Art::SignFans, Art::WaresFans, Art::KeeperFans])
        .giving(Gift::TileBack(&TileBack::BLOSSOM)),
    Trade::new(
        Text::StallMooncakes,
        TILES,
        0xff5a44,
        [Art::SignMooncakes, Art::WaresMooncakes, Art::KeeperMooncakes],
    ),
    Trade::new(
        Text::StallPorcelain,
        TILES,
        0x5c80ff,
        [Art::SignPorcelain, Art::WaresPorcelain, Art::KeeperPorcelain],
    )
    .giving(Gift::TileBack(&TileBack::PORCELAIN)),
    Trade::new(
        Text::StallFireworks,
        DOME,
        0xffc850,
        [Art::SignFireworks, Art::WaresFireworks, Art::KeeperFireworks],
    )
    .giving(Gift::Outfit(&Outfit::DRAGON)),
];

impl Trade {
    const fn new(name: Text, roof: [Art; 2], colour: u32, [sign, wares, keeper]: [Art; 3]) -> Self {
        Self { name, roof, colour: Colour::hex(colour), sign, wares, keeper, gift: None }
    }

    const fn giving(self, gift: Gift) -> Self {
        Self { gift: Some(gift), ..self }
    }
}

impl Gift {
    /// What these stalls give, each with its stall.
    pub fn of(stalls: Range<usize>) -> impl Iterator<Item = (usize, Self)> {
        stalls.filter_map(|stall| Some((stall, TRADES.get(stall)?.gift?)))
    }

    pub fn name(self) -> Text {
        match self {
            Self::Outfit(outfit) => outfit.name,
            Self::TileBack(back) => back.name,
        }
    }

    pub fn picture(self) -> Art {
        match self {
            Self::Outfit(outfit) => outfit.hat,
            Self::TileBack(back) => back.art,
        }
    }

    /// `looks` with this gift in use.
    pub fn added_to(self, looks: Looks) -> Looks {
        match self {
            Self::Outfit(outfit) => Looks { outfit: Some(outfit), ..looks },
            Self::TileBack(back) => Looks { tile_back: Some(back), ..looks },
        }
    }
}
