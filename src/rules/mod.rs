//! The rules of both games, free of any window, clock or sound.
//!
//! A [`Game`] is a level plus the moves played on it. Each move either gives the events that
//! tell the whole of what happened, or is refused and changes nothing. The same level and moves
//! give the same events on every platform.

#![warn(missing_docs, clippy::wildcard_enum_match_arm)]

mod code;
pub mod daily;
#[doc(hidden)]
pub mod edit;
pub(crate) mod file;
mod game;
mod history;
#[doc(hidden)]
pub mod invitation;
mod job;
mod label;
pub mod ladder;
pub mod make;
mod mode;
mod opening;
mod option;
pub mod pack;
pub mod puzzle;
mod record;
mod replay;
pub mod review;
mod rng;
pub mod road;
mod sealed;
pub mod stack;
pub mod swap;
pub(crate) mod text;

pub use code::CodeError;
pub use file::{FILE_SIZE_LIMIT, FileError};
pub use game::{Game, MOVE_LIMIT, ReplayError, Rules, Status};
pub use job::Job;
pub use label::{LABEL_LIMIT, Label};
pub use mode::Mode;
pub use opening::{Opening, Source};
#[cfg(feature = "app")]
pub(crate) use option::excerpt;
pub use option::{MAX_SEED, OptionError, ParseError};
pub use record::{OpenError, Record};
