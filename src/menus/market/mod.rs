//! The night market, which the player's stars rebuild.
//!
//! `trades` lists the stalls and their gifts, `stall` draws one and `street` all of them, `ceremony`
//! times a building, and `screen` is the place that is visited.

mod bars;
mod ceremony;
pub mod gift;
pub mod screen;
pub mod stall;
mod street;
mod trades;
pub mod wardrobe;
