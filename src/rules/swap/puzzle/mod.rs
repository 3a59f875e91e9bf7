//! Swap's side of [puzzles](crate::rules::puzzle).

mod draft;
mod outline;
mod space;

pub(in crate::rules) use draft::draft;
pub(in crate::rules) use space::{space, spell};
