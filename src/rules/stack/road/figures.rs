//! The pictures of the road's heaps.
//!
//! In a sheet, a digit is a tile and its mirror image, so many half tiles from the middle. `a` to `f`
//! are one tile, 1 to 6 half tiles to the left, and `A` to `F` to the right. A space moves a whole
//! tile down, and a comma half a tile.

/// The corners of a face-down pile from its lowest tile up, in half tiles from the middle and from
/// the top.
pub(super) type Trail = &'static [[i16; 2]];

#[derive(Clone, Copy)]
pub(super) struct Figure {
    pub(super) face: &'static str,
    /// A sheet on the face that is all of one kind, such as eyes, and the number of that kind.
    pub(super) accent: (&'static str, u8),
    /// They lie under the face, and are mirrored if it is.
    pub(super) trails: &'static [Trail],
}

const fn figure(face: &'static str, accent: &'static str, kind: u8) -> Figure {
    Figure { face, accent: (accent, kind), trails: &[] }
}

impl Figure {
    const fn with(self, trails: &'static [Trail]) -> Self {
        Self { trails, ..self }
    }
}

const CARROT: u8 = 1;
const LANTERN: u8 = 2;
const TEAPOT: u8 = 3;
const BAMBOO: u8 = 4;
const MOONCAKE: u8 = 5;
const PEACH: u8 = 6;
const FAN: u8 = 7;
const FISH: u8 = 8;
const GOURD: u8 = 9;
const LOTUS: u8 = 10;
const DUMPLING: u8 = 11;
const KITE: u8 = 12;
const COIN: u8 = 13;
const UMBRELLA: u8 = 15;
const CRESCENT: u8 = 16;
const DRUM: u8 = 17;

/// There are a prime number of them, so that each falls on every place of a chapter in turn.
#[rustfmt::skip]
pub(super) const FIGURES: [Figure; 43] = [
    figure("35 0246 0246 135 024 13 0", "  02", PEACH),                      // heart
    figure("0 1 02 13 024 135 0 02", "0   3", LANTERN),                      // fir
    figure("b0B db0BF fdb0BDF db0BF b0B", " ,d", COIN),                     // fish
    figure("5 35 135 135 135 13", "   3 ,0", COIN),                          // cat
    figure("0 02 0 024 0 0246 02", " 2  4  6", LANTERN),                     // pagoda
    figure("46 0246 024 0 024 046 4", " 4   4", FAN),                        // butterfly
    figure("aAC ca ec ec ec caF aAC", "  C  B", CRESCENT),                   // crescent moon
    figure("0 02 0 06 06 046 024 0", " 02", FISH),                           // anchor
    figure("06 046 0246 0246 135", "06", PEACH),                             // crown
    figure("02 135 0246 0246 0 0 02", " ,04", DUMPLING),                     // mushroom
    figure("0 02 f13F e024F 024E 13", "   02", TEAPOT),                      // teapot
    figure("0246 4 0246 4 4 4 46", "  06", LANTERN),                         // gateway
    figure("2 2 2 13 024 024 13", "    2 ,0", CARROT),                       // rabbit
    figure("135 13 1 1 13 135 135", "      13", COIN),                       // hourglass
    figure("0 1 0246 135 13 24 35", "0  6", COIN),                           // star
    figure("b bA b0B b0BD b 0246 135", "     024", FISH),                    // junk
    figure("4 024 135 135 024 024 2", "  3", COIN),                          // owl
    figure("0 02 13 13 13 135 0246 0", "    13", DRUM),                      // bell
    figure("06 046 0246 135 13 0 024", "06 4", LOTUS),                       // lotus
    figure("c fdb cF caACE caACE aAC aC", " d", COIN),                       // duck
    figure("024 0246 026 024 02 0 024", " 02", COIN),                        // trophy
    figure("02 135 0246 46 46 46 6", "02", LANTERN),                         // bridge
    figure("0 02 024 0246 04 04 024", "  02", LANTERN),                      // house
    figure("13 135 0246 135 13 1 0", "  04", CRESCENT),                      // jewel
    figure("02 135 0246 0 0 0 0c b", " 15", UMBRELLA),                       // umbrella
    figure("0 026 024 135 024 026 0", "  02", MOONCAKE),                     // turtle
    figure("3 135 135 024 0246 26", "3", COIN),                              // frog
    figure("02 135 0246 0246 024 02 0", "  04", FAN),                        // fan
    figure("0 1 1 02 02 024 04 4", "      4 4", LANTERN),                    // rocket
    figure("b0B 024F 024F 024E 13 0246", "  02", TEAPOT),                   // cup
    figure("6 46 0246 0246 0246 46 6", "   02", PEACH),                      // bow
    figure("02 024 135 135 024 02 0 0", "  ,04", LANTERN),                   // paper lantern
    figure("04 024 024 02 0 046 024", "     46", BAMBOO),                    // tulip
    figure("0 02 02 0 024 135 135 02", "    02", GOURD),                     // gourd
    figure("db fdbE fdbCE fdb0BD db0BD b0B", "  ,c", FISH),                  // whale
    figure("06 046 024 02 0 2 4", "0", COIN),                                // swallow
    figure("04 04 024 0246 246 246", "04", KITE),                            // castle
    figure("6 5 024 13 13 02 02", "   3", CRESCENT),                         // ox
    figure("02 4 4 0246 135 135 13", "   02", PEACH),                        // basket
    figure("db0 fB fB db0 b b0B b b0B", "d0", COIN),                         // key
    figure("02 135 46 046 46 135 02", "   0", LOTUS),                        // jade ring
    figure("1 135 0246 026 02 13 024", "    02", FAN),                       // robe
    figure("6 06 0246 135 13", "  02", COIN),                                // ingot
];

/// Pictures of which face-down piles are a part.
#[rustfmt::skip]
pub(super) const PILED_FIGURES: [Figure; 13] = [
    // Jellyfish
    figure("02 024 135 135", " ,2", COIN).with(&[&[[2, 8], [1, 11], [2, 13]], &[[5, 8], [6, 12]]]),
    // Bat
    figure("2 02 02 02 1 0", " 2", CRESCENT).with(&[&[[3, 3], [6, 0]], &[[4, 6], [6, 6], [6, 9]]]),
    // Sun
    figure(" ,02 13 024 13 02", "   ,02", COIN).with(&[&[[3, 3], [6, 0]], &[[3, 11], [6, 14]]]),
    // Steaming bowl
    figure("   0246 135 135 13 02", "    13", DUMPLING).with(&[&[[2, 4], [3, 2], [2, 0]], &[[6, 4], [6, 1]]]),
    // Lantern with tassels
    figure("0 024 135 135 024 0", "  13", LANTERN).with(&[&[[0, 12], [0, 14]], &[[4, 10], [4, 14]]]),
    // Palm
    figure(" 02 1 0 0 0 02 0246", "  1", GOURD).with(&[&[[2, 1], [4, 0], [6, 1]], &[[3, 4], [5, 5], [6, 7]]]),
    // Goldfish
    figure("0 02 13 024 02 0", " ,2", FISH).with(&[&[[2, 10], [4, 13], [6, 14]], &[[0, 12], [0, 14]]]),
    // Stag
    figure("   135 02 02 1 1", "    2", COIN).with(&[&[[2, 5], [2, 0]], &[[4, 4], [6, 2], [6, 0]]]),
    // Kite
    figure("0 02 024 0246 024 02 0", "   02", KITE).with(&[&[[2, 12], [4, 14], [6, 12]]]),
    // Snail
    figure(" e e f f fdb0BDF", " e", COIN).with(&[&[[0, 8], [-1, 4], [1, 1], [5, 1], [6, 5], [4, 7], [2, 5]]]),
    // Fountain
    figure("  0 0 02 0 0246 135", "      04", FISH).with(&[&[[1, 2], [3, 0], [5, 1], [6, 4], [6, 8]]]),
    // Beetle
    figure(" 1 02 13 13 13 02 0", "   1 1", DRUM).with(&[&[[2, 1], [4, 0]], &[[5, 6], [6, 4]], &[[5, 10], [6, 13]]]),
    // Pavilion
    figure("0 02 024 0246    0246", "   06", LANTERN).with(&[&[[4, 12], [4, 8]], &[[0, 8], [0, 10]]]),
];

// A vessel, a lantern or a tower is a top, a body and a foot.
pub(super) const TOPS: &[&str] = &["0 02", "13 1", "02 0", "0 024", "4 024", "024 02", "1 135"];
pub(super) const BODIES: &[&str] = &[
    "024 0246 0246 024",
    "13 135 135 13",
    "024 026 026 024",
    "135 135 13 02",
    "02 024 0246 135",
    "135 3 3 135",
    "0246 024 024 024",
    "13 15 15 135",
];
pub(super) const FEET: &[&str] = &["02", "0 02", "3", "1 13", "04", "02 0", "1 135", "24"];
