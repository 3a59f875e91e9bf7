//! What every game shares: one screen that plays it, with its clock, pause, saving, coach and
//! replay, and then its result.

pub mod achievements;
mod clock;
mod coach;
pub mod dealing;
mod ending;
mod ghost;
pub mod label;
mod lesson;
mod mode;
pub mod opening;
pub mod popups;
pub mod post;
mod puzzle;
mod replay;
pub mod result;
mod retry;
pub mod review;
mod saving;
mod screen;

pub use mode::{Exit, GameMode, LevelSource};
pub use retry::Retry;
pub use screen::PlayScreen;

/// Steps of a job in one frame: about 3 ms natively, and short of a sound buffer in a browser.
pub const SLICE: u32 = 3_000;
