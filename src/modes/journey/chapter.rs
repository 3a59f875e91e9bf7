//! The chapters: what each is called, and how it looks.

use crate::assets::{Art, Place, Text};
use crate::engine::gfx::Colour;
use crate::save::GameName;

pub struct Chapter {
    pub name: Text,
    /// Where its levels are played.
    pub place: Place,
    pub landmark: Art,
    pub ground: Colour,
    pub horizon: Colour,
    /// What grows beside the path.
    pub props: [Art; 2],
}

#[rustfmt::skip]
const SWAP: [Chapter; 12] = [
    Chapter::new(Text::ChapterGarden, Place::Garden, Art::LandmarkGarden, [0x6fd98f, 0x8a4cc0], [Art::Blossom, Art::Bamboo]),
    Chapter::new(Text::ChapterFrost, Place::Frost, Art::LandmarkFrost, [0xe2f4ff, 0x3f74c4], [Art::Pine, Art::Rock]),
    Chapter::new(Text::ChapterCrates, Place::Wharf, Art::LandmarkCrates, [0xffcc88, 0x9c4cb4], [Art::LanternPost, Art::Bamboo]),
    Chapter::new(Text::ChapterChains, Place::Pass, Art::LandmarkChains, [0x8fd0b0, 0x5446b8], [Art::Rock, Art::LanternPost]),
    Chapter::new(Text::ChapterMooncakes, Place::Lane, Art::LandmarkMooncakes, [0xffcf70, 0xc0549c], [Art::LanternPost, Art::Blossom]),
    Chapter::new(Text::ChapterMist, Place::Vale, Art::LandmarkMist, [0x8fd0d0, 0x3a7c9c], [Art::Pine, Art::Bamboo]),
    Chapter::new(Text::ChapterMarsh, Place::Marsh, Art::LandmarkMarsh, [0x68c090, 0x247868], [Art::Reeds, Art::LanternPost]),
    Chapter::new(Text::ChapterCourt, Place::Court, Art::LandmarkCourt, [0xdcc8ff, 0x8c60d0], [Art::Blossom, Art::Rock]),
    Chapter::new(Text::ChapterStream, Place::Stream, Art::LandmarkStream, [0x90e0b0, 0x3884dc], [Art::LotusPool, Art::Reeds]),
    Chapter::new(Text::ChapterKiln, Place::Kiln, Art::LandmarkKiln, [0xf0a878, 0xa84848], [Art::Jars, Art::Rock]),
    Chapter::new(Text::ChapterTemple, Place::Temple, Art::LandmarkTemple, [0xffd878, 0xc07858], [Art::Ginkgo, Art::LanternPost]),
    Chapter::new(Text::ChapterPalace, Place::Palace, Art::LandmarkPalace, [0xe0e8ff, 0x3448a8], [Art::Crystals, Art::Blossom]),
];

#[rustfmt::skip]
const STACK: [Chapter; 8] = [
    Chapter::new(Text::ChapterStall, Place::Stalls, Art::LandmarkStall, [0xffc090, 0xb04ca8], [Art::LanternPost, Art::Blossom]),
    Chapter::new(Text::ChapterBridge, Place::Bridge, Art::LandmarkBridge, [0x6fd9b0, 0x3a68bc], [Art::Bamboo, Art::Rock]),
    Chapter::new(Text::ChapterTeahouse, Place::Teahouse, Art::LandmarkTeahouse, [0xa8dc78, 0x3a7c8c], [Art::Blossom, Art::Bamboo]),
    Chapter::new(Text::ChapterTower, Place::Tower, Art::LandmarkTower, [0xf0a0b8, 0x7c44b8], [Art::Pine, Art::LanternPost]),
    Chapter::new(Text::ChapterLake, Place::Lake, Art::LandmarkLake, [0xd8f8ff, 0x288c9c], [Art::Fir, Art::Crystals]),
    Chapter::new(Text::ChapterTreasury, Place::Treasury, Art::LandmarkTreasury, [0xffc860, 0x8c4450], [Art::Crystals, Art::Jars]),
    Chapter::new(Text::ChapterMagpies, Place::Magpies, Art::LandmarkMagpies, [0xffc8e8, 0xb858b8], [Art::Blossom, Art::LanternPost]),
    Chapter::new(Text::ChapterClouds, Place::Clouds, Art::LandmarkClouds, [0xfff0e0, 0xd87c98], [Art::Pine, Art::Ginkgo]),
];

impl Chapter {
    pub const LEVELS: usize = 10;

    const fn new(
        name: Text,
        place: Place,
        landmark: Art,
        [ground, horizon]: [u32; 2],
        props: [Art; 2],
    ) -> Self {
        Self {
            name,
            place,
            landmark,
            ground: Colour::hex(ground),
            horizon: Colour::hex(horizon),
            props,
        }
    }

    pub fn all(game: GameName) -> &'static [Self] {
        match game {
            GameName::Swap => &SWAP,
            GameName::Stack => &STACK,
        }
    }

    /// Counted from 0. If levels outnumber the chapters, these come round again.
    pub fn of(game: GameName, index: usize) -> &'static Self {
        let all = Self::all(game);
        &all[index % all.len()]
    }
}
