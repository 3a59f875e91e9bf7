//! What a board's frame and a tray are made of. Each place has its own.

use crate::assets::Art;
use crate::engine::gfx::Colour;

pub struct Trim {
    /// Each of the market's pictures that is replaced, and the one that replaces it.
    pub pictures: &'static [(Art, Art)],
    /// The shelf's picture, and its tint.
    pub shelf: (Art, Colour),
    /// The frame's face, from top to bottom.
    pub face: [Colour; 2],
    /// Swap's dark and light squares.
    pub floor: [Colour; 2],
    /// The inside of Stack's tray, from top to bottom.
    pub hollow: [Colour; 2],
}

impl Trim {
    /// The night market's red lacquer.
    pub const MARKET: Self = Self {
        pictures: &[],
        shelf: (Art::Shelf, Colour::WHITE),
        face: [Colour::hex(0xc9342a), Colour::hex(0x8c1a20)],
        floor: [Colour::hex(0x1c1656), Colour::hex(0x2a2270)],
        hollow: [Colour::hex(0x2c0a1c), Colour::hex(0x4e1020)],
    };

    /// What is drawn here for one of the market's pictures.
    pub fn picture(&self, market: Art) -> Art {
        self.pictures.iter().find(|(replaced, _)| *replaced == market).map_or(market, |it| it.1)
    }
}
