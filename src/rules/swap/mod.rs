//! Swap, the match-3 game.
//!
//! ```
//! use tercet::rules::{Game, swap};
//!
//! let mut options = swap::Options::default();
//! options.seed = 7;
//! let mut game = Game::<swap::Swap>::new(options.deal()?);
//! let hint = game.position().hint().ok_or("a new board has a move")?;
//! let events = game.apply(hint)?;
//! assert_eq!(game.position().score(), events.iter().map(swap::Event::points).sum::<u64>());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod cascade;
mod cell;
pub(super) mod code;
mod event;
pub(super) mod file;
mod firing;
mod hint;
mod layout;
mod level;
mod moves;
mod options;
mod piece;
mod position;
mod reshuffle;
mod round;
mod runs;
mod stars;

pub use board::Board;
pub use cell::Cell;
pub use event::{Effect, Event};
pub use level::{Level, Way};
pub use moves::{Move, Refusal};
pub use options::Options;
pub use piece::{Face, Kind, Piece, PieceId, Special};
pub use position::Swap;
