//! Puzzles for both games: short, with everything visible and nothing random.
//!
//! A [`Maker`] makes one for a [`Rating`] and a seed. An [`Analyser`] proves, rates and explains
//! any small position by following every line of play from it.
//!
//! ```
//! use tercet::rules::puzzle::{Analyser, Maker, Rating};
//! use tercet::rules::{Job, Record, Status};
//!
//! let puzzle = Maker::swap(Rating::nearest(900), 7).finish();
//! let Record::Swap(mut game) = puzzle.record else { unreachable!() };
//! let analysis = Analyser::swap(game.position()).finish()?;
//! assert_eq!(analysis.rating, puzzle.rating);
//! for played in analysis.solution {
//!     game.apply(played)?;
//! }
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analyser;
mod analysis;
mod bot_check;
mod graph;
mod maker;
mod measure;
mod odds;
mod rating;

pub use analyser::{Analyser, Unrated};
pub use analysis::{Analysis, Reason};
pub(super) use graph::{Frontier, Graph, MoveCode, Space, Target};
pub(super) use maker::Draft;
pub use maker::{Maker, Puzzle};
pub use odds::Odds;
pub use rating::Rating;
