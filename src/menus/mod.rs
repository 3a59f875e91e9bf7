//! Home, the market, and the popups that belong to no game or mode.

pub mod achievements;
pub mod credits;
pub mod help;
pub mod home;
pub mod market;
pub mod open;
pub mod settings;
pub mod statistics;
mod theme;
pub mod unfinished;
