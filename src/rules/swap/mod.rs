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
mod bot;
mod cell;
mod cells;
pub(super) mod check;
mod chutes;
pub mod coach;
pub(super) mod code;
mod event;
pub(super) mod file;
mod finale;
mod finisher;
mod firefly;
mod firing;
mod gates;
mod goal;
mod gravity;
mod hint;
mod layout;
mod level;
mod more_moves;
mod moves;
mod obstacle;
mod options;
mod piece;
pub(super) mod planner;
mod position;
pub(super) mod puzzle;
mod refill;
mod reseeder;
mod reshuffle;
mod review;
pub(super) mod road;
mod round;
mod runs;
#[doc(hidden)]
pub mod sketch;
mod solver;
mod stars;
mod state;
mod stream;
mod turn;

pub use board::Board;
pub(crate) use bot::Rater;
pub use bot::{Bot, Outcome, Rating};
pub use cell::Cell;
pub use event::{Drift, Effect, Event, Hop};
pub(super) use finisher::{Draft, Finisher};
pub use gates::{Gate, GateEnd};
pub use goal::{Aim, Goal};
pub use level::{Level, Way};
pub use more_moves::MORE_MOVES;
pub use moves::{Move, Refusal};
pub use obstacle::Obstacle;
pub use obstacle::incense::NewIncense;
pub use obstacle::jar::Jars;
pub use options::Options;
pub use piece::{Face, Kind, Piece, PieceId, Special};
pub use position::Swap;
pub use reseeder::Reseeder;
pub use solver::{Solver, Verdict};
pub use stream::{Direction, Stream};
#[cfg(feature = "app")]
pub(crate) use {
    event::obstacle_hit,
    obstacle::{Hit, Layer},
};
