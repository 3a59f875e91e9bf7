//! Stack's side of [puzzles](crate::rules::puzzle).

mod draft;
mod heap;
mod mechanics;
mod space;

pub(in crate::rules) use {draft::draft, space::space};
