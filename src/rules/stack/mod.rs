//! Stack, the layered tile game.
//!
//! ```
//! use tercet::rules::stack::{Dealer, Job, Move, Options, Stack};
//! use tercet::rules::{Game, Status};
//!
//! let mut options = Options::default();
//! options.seed = 7;
//! let level = Dealer::new(&options)?.finish().level;
//! let mut game = Game::<Stack>::new(level.clone());
//! for &tile in level.solution().ok_or("every deal comes with a solution")? {
//!     game.apply(Move::Pick(tile))?;
//! }
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bot;
pub mod coach;
pub(super) mod code;
mod cover;
mod deal;
pub(super) mod draft;
mod event;
pub(super) mod file;
mod held;
pub(super) mod import;
mod layout;
mod level;
mod mechanic;
mod moves;
mod options;
mod play;
mod playout;
mod position;
pub(super) mod puzzle;
mod review;
pub(super) mod road;
mod shuffle;
#[doc(hidden)]
pub mod sketch;
mod solver;
mod tile;
mod tool;

pub(super) use bot::planner::game as planner_game;
pub use bot::{Bot, Rater, Rating};
pub(super) use deal::Finisher;
pub use deal::{Deal, Dealer};
pub use event::{Event, Place};
pub use layout::Layout;
pub use level::{Level, LevelError, TILE_COUNTS, TRAY_SIZES};
pub use mechanic::{ICE_COUNTS, Lock, Mechanic, MechanicError};
pub use moves::{Move, Refusal};
pub use options::Options;
pub use position::Stack;
pub use solver::{Solver, Verdict};
pub use tile::{Kind, TILE_SIZE, Tile, TileId};
pub use tool::Tool;

pub use super::Job;
