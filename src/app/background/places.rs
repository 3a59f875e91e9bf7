//! How each place looks.

use super::landscape::{Landscape, Orb};
use super::weather::Weather;
use crate::assets::{Art, Place};
use crate::engine::gfx::Colour;
use crate::ui::Trim;

pub fn landscape(place: Place) -> &'static Landscape {
    match place {
        Place::Garden => &GARDEN,
        Place::Frost => &FROST,
        Place::Wharf => &WHARF,
        Place::Pass => &PASS,
        Place::Lane => &LANE,
        Place::Vale => &VALE,
        Place::Marsh => &MARSH,
        Place::Court => &COURT,
        Place::Stream => &STREAM,
        Place::Kiln => &KILN,
        Place::Temple => &TEMPLE,
        Place::Palace => &PALACE,
        Place::Stalls => &STALLS,
        Place::Bridge => &BRIDGE,
        Place::Teahouse => &TEAHOUSE,
        Place::Tower => &TOWER,
        Place::Lake => &LAKE,
        Place::Treasury => &TREASURY,
        Place::Magpies => &MAGPIES,
        Place::Clouds => &CLOUDS,
    }
}

const fn pair(one: u32, other: u32) -> [Colour; 2] {
    [Colour::hex(one), Colour::hex(other)]
}

/// Stack's tray, which is drawn in colours alone.
const fn tray([top, bottom, dark, light]: [u32; 4]) -> Trim {
    let (face, inside) = (pair(top, bottom), pair(dark, light));
    Trim { pictures: &[], shelf: (Art::ShelfPale, face[0]), face, floor: inside, hollow: inside }
}

const fn board(pictures: &'static [(Art, Art)], colours: [u32; 4]) -> Trim {
    Trim { pictures, ..tray(colours) }
}

/// Jewel Garden: a spring morning.
static GARDEN: Landscape = Landscape {
    sky: [0x2890c0, 0x6ccfd8, 0xf4f0c8],
    orb: Some(Orb { art: Art::Sun, scale: 0.7, at: [0.86, 0.2], tint: 0xfffce0, halo: 0xa08840 }),
    far: &[Weather::CLOUDS.coloured(0xffffff, 0xffe8f0)],
    land: Art::GardenLand,
    canopy: Art::GardenCanopy,
    near: &[Weather::PETALS.coloured(0xffc0d8, 0xfff0f4)],
    trim: board(
        &[
            (Art::FrameEdge, Art::GardenEdge),
            (Art::FrameOuter, Art::GardenOuter),
            (Art::FrameInner, Art::GardenInner),
        ],
        [0x35c08e, 0x168268, 0x0c3434, 0x164d4d],
    ),
};

/// Frost Peak: dawn.
static FROST: Landscape = Landscape {
    sky: [0x3048b0, 0x9c8ce0, 0xffc0b0],
    orb: Some(Orb { art: Art::Sun, scale: 0.9, at: [0.76, 0.5], tint: 0xfff0d0, halo: 0xff9070 }),
    far: &[Weather::STARS.coloured(0xc8c0ff, 0xfff0b8).between(0.0, 0.2).times(16)],
    land: Art::FrostLand,
    canopy: Art::FrostCanopy,
    near: &[Weather::SNOW],
    trim: board(
        &[
            (Art::FrameEdge, Art::FrostEdge),
            (Art::FrameOuter, Art::FrostOuter),
            (Art::FrameInner, Art::FrostInner),
        ],
        [0x9ce4ff, 0x4ca4e8, 0x14245c, 0x213784],
    ),
};

/// Crate Wharf: a wet evening.
static WHARF: Landscape = Landscape {
    sky: [0x1c3048, 0x3c6078, 0x8cb0b4],
    orb: None,
    far: &[Weather::CLOUDS.coloured(0x34485c, 0x58748c).times(9).between(0.02, 0.3)],
    land: Art::WharfLand,
    canopy: Art::WharfCanopy,
    near: &[Weather::RAIN.coloured(0xb0d4e8, 0xe0f0ff)],
    trim: board(
        &[
            (Art::FrameEdge, Art::WharfEdge),
            (Art::FrameOuter, Art::WharfOuter),
            (Art::FrameInner, Art::WharfInner),
        ],
        [0x9c5630, 0x6e3520, 0x142834, 0x213c4d],
    ),
};

/// Chain Pass: a windy sunset.
static PASS: Landscape = Landscape {
    sky: [0x682858, 0xdc6044, 0xffc468],
    orb: Some(Orb { art: Art::Sun, scale: 1.3, at: [0.7, 0.5], tint: 0xffe8a0, halo: 0xff7830 }),
    far: &[
        Weather::CLOUDS.coloured(0xa04060, 0xf08c68).times(4),
        Weather::BIRDS.coloured(0x401424, 0x582030).times(4),
    ],
    land: Art::PassLand,
    canopy: Art::PassCanopy,
    near: &[Weather::GALE.coloured(0xe03828, 0xffa030)],
    trim: board(
        &[
            (Art::FrameEdge, Art::PassEdge),
            (Art::FrameOuter, Art::PassOuter),
            (Art::FrameInner, Art::PassInner),
        ],
        [0x545c88, 0x343858, 0x34141c, 0x4d212c],
    ),
};

/// Mooncake Lane: dusk, under the harvest moon.
static LANE: Landscape = Landscape {
    sky: [0x381460, 0xa8348c, 0xff9c88],
    orb: Some(Orb { art: Art::Moon, scale: 0.6, at: [0.82, 0.34], tint: 0xffe0b0, halo: 0xff9860 }),
    far: &[Weather::STARS.coloured(0xc8c0ff, 0xfff0b8).times(24)],
    land: Art::LaneLand,
    canopy: Art::LaneCanopy,
    near: &[Weather::PETALS.coloured(0xffc838, 0xffe890)],
    trim: board(
        &[
            (Art::FrameEdge, Art::LaneEdge),
            (Art::FrameOuter, Art::LaneOuter),
            (Art::FrameInner, Art::LaneInner),
        ],
        [0xffc030, 0xe88418, 0x341040, 0x4d1b5d],
    ),
};

/// Misty Vale: a grey morning.
static VALE: Landscape = Landscape {
    sky: [0x588890, 0x9cc0bc, 0xd4e4d8],
    orb: Some(Orb { art: Art::Sun, scale: 0.6, at: [0.84, 0.18], tint: 0xe8f4ec, halo: 0x506058 }),
    far: &[Weather::BIRDS.coloured(0x2c5050, 0x406868)],
    land: Art::ValeLand,
    canopy: Art::ValeCanopy,
    near: &[
        Weather::MIST.coloured(0xe8f8f0, 0xffffff),
        Weather::LEAVES.coloured(0x60b070, 0xa0d080).times(8),
    ],
    trim: board(
        &[
            (Art::FrameEdge, Art::ValeEdge),
            (Art::FrameOuter, Art::ValeOuter),
            (Art::FrameInner, Art::ValeInner),
        ],
        [0xd8cc68, 0xa09840, 0x14302c, 0x214742],
    ),
};

/// Firefly Marsh: a still night.
static MARSH: Landscape = Landscape {
    sky: [0x04181c, 0x0c4040, 0x388c68],
    orb: Some(Orb {
        art: Art::Crescent,
        scale: 0.7,
        at: [0.78, 0.2],
        tint: 0xf0ffd0,
        halo: 0x205838,
    }),
    far: &[Weather::STARS.coloured(0xc8c0ff, 0xfff0b8).times(24)],
    land: Art::MarshLand,
    canopy: Art::MarshCanopy,
    near: &[Weather::FIREFLIES.coloured(0xd8ff50, 0xfff880)],
    trim: board(
        &[
            (Art::FrameEdge, Art::MarshEdge),
            (Art::FrameOuter, Art::MarshOuter),
            (Art::FrameInner, Art::MarshInner),
        ],
        [0x246c50, 0x144030, 0x06201c, 0x0d312c],
    ),
};

/// Moon Gate Court: twilight.
static COURT: Landscape = Landscape {
    sky: [0x34288c, 0x8c68d4, 0xf0b8e0],
    orb: Some(Orb {
        art: Art::Crescent,
        scale: 0.8,
        at: [0.8, 0.2],
        tint: 0xffffff,
        halo: 0x8060a0,
    }),
    far: &[Weather::STARS.coloured(0xc8c0ff, 0xfff0b8).times(24)],
    land: Art::CourtLand,
    canopy: Art::CourtCanopy,
    near: &[Weather::PETALS.coloured(0xc098ff, 0xf0e0ff)],
    trim: board(
        &[
            (Art::FrameEdge, Art::CourtEdge),
            (Art::FrameOuter, Art::CourtOuter),
            (Art::FrameInner, Art::CourtInner),
        ],
        [0x8054d0, 0x5834a8, 0x241858, 0x37267e],
    ),
};

/// Lotus Stream: a summer noon.
static STREAM: Landscape = Landscape {
    sky: [0x1868d8, 0x48b0f4, 0xc4f0f8],
    orb: Some(Orb { art: Art::Sun, scale: 0.7, at: [0.8, 0.12], tint: 0xffffff, halo: 0x708070 }),
    far: &[Weather::CLOUDS.times(7), Weather::BIRDS],
    land: Art::StreamLand,
    canopy: Art::StreamCanopy,
    near: &[Weather::GLINTS.coloured(0xffffff, 0xd0f8ff).between(0.68, 1.0)],
    trim: board(
        &[
            (Art::FrameEdge, Art::StreamEdge),
            (Art::FrameOuter, Art::StreamOuter),
            (Art::FrameInner, Art::StreamInner),
        ],
        [0xf878b0, 0xd04888, 0x0c2858, 0x163c7e],
    ),
};

/// Potters' Kiln: a smoky night.
static KILN: Landscape = Landscape {
    sky: [0x140a14, 0x44181c, 0xc8542c],
    orb: None,
    far: &[Weather::CLOUDS.coloured(0x301c24, 0x60302c).times(6)],
    land: Art::KilnLand,
    canopy: Art::KilnCanopy,
    near: &[Weather::EMBERS.coloured(0xff6018, 0xffc040)],
    trim: board(
        &[
            (Art::FrameEdge, Art::KilnEdge),
            (Art::FrameOuter, Art::KilnOuter),
            (Art::FrameInner, Art::KilnInner),
        ],
        [0xeef4ff, 0xb4c4ec, 0x28100c, 0x3c1b16],
    ),
};

/// Incense Temple: an autumn afternoon.
static TEMPLE: Landscape = Landscape {
    sky: [0xb86830, 0xecac44, 0xfce8a0],
    orb: Some(Orb { art: Art::Sun, scale: 0.9, at: [0.74, 0.26], tint: 0xfffcd8, halo: 0xa06820 }),
    far: &[Weather::BIRDS.coloured(0x783c18, 0x985420).times(5)],
    land: Art::TempleLand,
    canopy: Art::TempleCanopy,
    near: &[Weather::LEAVES.coloured(0xffc820, 0xf06820)],
    trim: board(
        &[
            (Art::FrameEdge, Art::TempleEdge),
            (Art::FrameOuter, Art::TempleOuter),
            (Art::FrameInner, Art::TempleInner),
        ],
        [0x902030, 0x601020, 0x341808, 0x4d2610],
    ),
};

/// Moon Palace: the black sky of the moon.
static PALACE: Landscape = Landscape {
    sky: [0x04041c, 0x101850, 0x3850a0],
    orb: Some(Orb {
        art: Art::PalaceEarth,
        scale: 0.8,
        at: [0.8, 0.24],
        tint: 0xffffff,
        halo: 0x2858c0,
    }),
    far: &[
        Weather::STARS.coloured(0xc8c0ff, 0xfff0b8).times(80),
        Weather::METEORS.coloured(0xb0e0ff, 0xffffff).times(2),
    ],
    land: Art::PalaceLand,
    canopy: Art::PalaceCanopy,
    near: &[Weather::GLINTS.coloured(0x90e0ff, 0xffffff).between(0.5, 1.0)],
    trim: board(
        &[
            (Art::FrameEdge, Art::PalaceEdge),
            (Art::FrameOuter, Art::PalaceOuter),
            (Art::FrameInner, Art::PalaceInner),
        ],
        [0xd8e0f8, 0x98a4d8, 0x0c1034, 0x161b4d],
    ),
};

/// Lantern Stalls: the night of the festival.
static STALLS: Landscape = Landscape {
    sky: [0x300820, 0x88183c, 0xf06c48],
    orb: None,
    far: &[Weather::LANTERNS],
    land: Art::StallsLand,
    canopy: Art::StallsCanopy,
    near: &[Weather::GLINTS.coloured(0xffb050, 0xffe8a0).times(14)],
    trim: tray([0xffc030, 0xe88418, 0x3c0c14, 0x581621]),
};

/// Moon Bridge: a clear night.
static BRIDGE: Landscape = Landscape {
    sky: [0x0c1460, 0x1c44b0, 0x68a4ec],
    orb: Some(Orb {
        art: Art::Moon,
        scale: 0.42,
        at: [0.71, 0.36],
        tint: 0xffffff,
        halo: 0x8098c0,
    }),
    far: &[
        Weather::STARS.coloured(0xc8c0ff, 0xfff0b8),
        Weather::CLOUDS.coloured(0x3858c0, 0x7090e0).times(3),
    ],
    land: Art::BridgeLand,
    canopy: Art::BridgeCanopy,
    near: &[Weather::MIST.coloured(0x80b0ff, 0xc0d8ff).times(3).between(0.65, 0.9).faded(0.25)],
    trim: tray([0xd8e0f8, 0x98a4d8, 0x101c54, 0x1b2c79]),
};

/// Old Teahouse: a shower in the sun.
static TEAHOUSE: Landscape = Landscape {
    sky: [0x488c78, 0xa0c880, 0xf0f0b0],
    orb: Some(Orb { art: Art::Sun, scale: 0.7, at: [0.66, 0.26], tint: 0xffffe0, halo: 0x707830 }),
    far: &[Weather::CLOUDS.coloured(0xd8ecc0, 0xffffe8)],
    land: Art::TeahouseLand,
    canopy: Art::TeahouseCanopy,
    near: &[
        Weather::RAIN.coloured(0xffffff, 0xf0ffd0).times(30),
        Weather::LEAVES.coloured(0x48a040, 0xa0d860).times(8),
    ],
    trim: tray([0x9c5630, 0x6e3520, 0x24180c, 0x372616]),
};

/// Star Tower: a night of meteors.
static TOWER: Landscape = Landscape {
    sky: [0x100430, 0x40188c, 0xa858d8],
    orb: Some(Orb {
        art: Art::Crescent,
        scale: 0.6,
        at: [0.84, 0.24],
        tint: 0xffffff,
        halo: 0x6038a0,
    }),
    far: &[
        Weather::STARS.coloured(0xc8c0ff, 0xfff0b8).times(70).faded(0.8),
        Weather::METEORS.coloured(0xffe8a0, 0xffffff),
    ],
    land: Art::TowerLand,
    canopy: Art::TowerCanopy,
    near: &[],
    trim: tray([0xb88cf0, 0x8054d0, 0x1c0c44, 0x2c1663]),
};

/// Frozen Lake: the northern lights.
static LAKE: Landscape = Landscape {
    sky: [0x041428, 0x0c4058, 0x38a898],
    orb: None,
    far: &[Weather::STARS.coloured(0xc8c0ff, 0xfff0b8), Weather::AURORA],
    land: Art::LakeLand,
    canopy: Art::LakeCanopy,
    near: &[Weather::SNOW.times(30)],
    trim: tray([0x9ce4ff, 0x4ca4e8, 0x0c2844, 0x163c63]),
};

/// Dragon's Treasury: a cavern, by firelight.
static TREASURY: Landscape = Landscape {
    sky: [0x140810, 0x30141c, 0x804020],
    orb: None,
    far: &[Weather::EMBERS.coloured(0xffa030, 0xffd860).times(24)],
    land: Art::TreasuryLand,
    canopy: Art::TreasuryCanopy,
    near: &[Weather::GLINTS.coloured(0xffd860, 0xffffff).between(0.55, 1.0)],
    trim: tray([0x35c08e, 0x168268, 0x0c241c, 0x16372c]),
};

/// Magpie Bridge: the river of stars.
static MAGPIES: Landscape = Landscape {
    sky: [0x282078, 0x9050b8, 0xffa8cc],
    orb: None,
    far: &[
        Weather::STARS.coloured(0xffd0f0, 0xffffff).times(70).faded(0.6),
        Weather::BIRDS.coloured(0x181040, 0x302070).times(14),
    ],
    land: Art::MagpiesLand,
    canopy: Art::MagpiesCanopy,
    near: &[Weather::PETALS.coloured(0xff6088, 0xffb0d0).times(12)],
    trim: tray([0xffa4c8, 0xe86ca4, 0x34144c, 0x4d216e]),
};

/// Sea of Clouds: sunrise.
static CLOUDS: Landscape = Landscape {
    sky: [0x5878d0, 0xf0a4a0, 0xffdc88],
    orb: Some(Orb { art: Art::Sun, scale: 1.3, at: [0.72, 0.76], tint: 0xfff8d0, halo: 0xff9040 }),
    far: &[Weather::CLOUDS.coloured(0xffd0c0, 0xfff0e0).times(4), Weather::BIRDS.times(5)],
    land: Art::CloudsLand,
    canopy: Art::CloudsCanopy,
    near: &[Weather::MIST.coloured(0xffffff, 0xffe8e0).times(3).between(0.7, 1.0)],
    trim: tray([0x5058c8, 0x343490, 0x201c54, 0x312c79]),
};
