//! Puzzles for both games: short, with everything visible and nothing random.

mod rating;

pub use rating::Rating;
