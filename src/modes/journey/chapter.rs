//! The chapters: what each is called, and how it looks.

use crate::assets::{Art, Text};
use crate::engine::gfx::Colour;
use crate::save::GameName;

pub struct Chapter {
    pub name: Text,
    pub landmark: Art,
    pub ground: Colour,
    pub horizon: Colour,
    /// What grows beside the path.
    pub props: [Art; 2],
}

#[rustfmt::skip]
const SWAP: [Chapter; 6] = [
    Chapter::new(Text::ChapterGarden, Art::LandmarkGarden, [0x6fd98f, 0x8a4cc0], [Art::Blossom, Art::Bamboo]),
    Chapter::new(Text::ChapterFrost, Art::LandmarkFrost, [0xe2f4ff, 0x3f74c4], [Art::Pine, Art::Rock]),
    Chapter::new(Text::ChapterCrates, Art::LandmarkCrates, [0xffcc88, 0x9c4cb4], [Art::LanternPost, Art::Bamboo]),
    Chapter::new(Text::ChapterChains, Art::LandmarkChains, [0x8fd0b0, 0x5446b8], [Art::Rock, Art::LanternPost]),
    Chapter::new(Text::ChapterMooncakes, Art::LandmarkMooncakes, [0xffcf70, 0xc0549c], [Art::LanternPost, Art::Blossom]),
    Chapter::new(Text::ChapterMist, Art::LandmarkMist, [0x8fd0d0, 0x3a7c9c], [Art::Pine, Art::Bamboo]),
];

#[rustfmt::skip]
const STACK: [Chapter; 4] = [
    Chapter::new(Text::ChapterStall, Art::LandmarkStall, [0xffc090, 0xb04ca8], [Art::LanternPost, Art::Blossom]),
    Chapter::new(Text::ChapterBridge, Art::LandmarkBridge, [0x6fd9b0, 0x3a68bc], [Art::Bamboo, Art::Rock]),
    Chapter::new(Text::ChapterTeahouse, Art::LandmarkTeahouse, [0xa8dc78, 0x3a7c8c], [Art::Blossom, Art::Bamboo]),
    Chapter::new(Text::ChapterTower, Art::LandmarkTower, [0xf0a0b8, 0x7c44b8], [Art::Pine, Art::LanternPost]),
];

impl Chapter {
    pub const LEVELS: usize = 10;

    const fn new(name: Text, landmark: Art, [ground, horizon]: [u32; 2], props: [Art; 2]) -> Self {
        Self { name, landmark, ground: Colour::hex(ground), horizon: Colour::hex(horizon), props }
    }

    /// Counted from 0. If levels outnumber the chapters, these come round again.
    pub fn of(game: GameName, index: usize) -> &'static Self {
        let all: &[Self] = match game {
            GameName::Swap => &SWAP,
            GameName::Stack => &STACK,
        };
        &all[index % all.len()]
    }
}
