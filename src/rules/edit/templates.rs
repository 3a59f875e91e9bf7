//! What a new level may start from. Each is a level file or a drawing in `assets/templates/`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Template {
    BlankSwap,
    /// Frost in the shape of a heart.
    FrozenHeart,
    /// Mooncakes that must pass a wall of crates.
    Hourglass,
    /// A small board to clear, with no refill.
    Riddle,
    BlankStack,
    Heart,
    Pyramid,
    /// Overlapping layers, with a face-down pile on each side.
    Market,
}

impl Template {
    pub const SWAP: [Self; 4] = [Self::BlankSwap, Self::FrozenHeart, Self::Hourglass, Self::Riddle];
    pub const STACK: [Self; 4] = [Self::BlankStack, Self::Heart, Self::Pyramid, Self::Market];

    /// The text of its [`Sketch`](super::Sketch).
    pub fn text(self) -> &'static str {
        match self {
            Self::BlankSwap => include_str!("../../../assets/templates/blank-swap.toml"),
            Self::FrozenHeart => include_str!("../../../assets/templates/frozen-heart.toml"),
            Self::Hourglass => include_str!("../../../assets/templates/hourglass.toml"),
            Self::Riddle => include_str!("../../../assets/templates/riddle.toml"),
            Self::BlankStack => include_str!("../../../assets/templates/blank-stack.toml"),
            Self::Heart => include_str!("../../../assets/templates/heart.toml"),
            Self::Pyramid => include_str!("../../../assets/templates/pyramid.toml"),
            Self::Market => include_str!("../../../assets/templates/market.toml"),
        }
    }
}
