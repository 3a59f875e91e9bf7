//! Each game's board on screen.

pub mod names;
mod paw;
pub mod stack;
pub mod swap;
