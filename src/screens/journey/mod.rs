//! The Journey: each game's levels in order, along a map.
//!
//! `trail` says where things lie, `terrain` draws them over the `sky`, `walk` moves the rabbit, and `map` is the
//! screen that scrolls over it all.

mod bar;
mod chapter;
mod map;
mod nodes;
mod sky;
mod stop;
mod terrain;
mod trail;
mod walk;

pub use map::Map;
pub use stop::{Stop, Summary};
