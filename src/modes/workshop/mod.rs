//! The Workshop: the library of levels and packs, and what can be done with each.

pub mod card;
pub mod editor;
mod file_name;
mod grid;
mod level;
pub mod naming;
mod preview;
pub mod screen;
mod tile;

pub use level::{LibraryLevel, play};
