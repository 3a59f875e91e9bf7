//! The popups over a game.

pub mod failed;
pub mod lost;
pub mod more_moves;
pub mod pause;
pub mod qr_code;
pub mod share;
pub mod share_result;
pub mod stage_cleared;
