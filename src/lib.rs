//! Tercet (三叠): two puzzle games, Swap and Stack.
//!
//! With the [`rules`] you can play either game from your own front end, deal levels, solve them
//! and rate them. Turn off default features to get the rules alone. The feature `engine` adds
//! `tercet::engine`, which draws and animates scenes of your own.
//!
//! The other modules are the game's own insides. They are public only so that its executable, tests
//! and benchmarks can reach them, and they may change in any release.

#[cfg(feature = "engine")]
pub mod engine;
pub mod rules;

#[cfg(feature = "app")]
#[doc(hidden)]
pub mod app;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod assets;
#[cfg(all(feature = "app", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod games;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod menus;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod modes;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod platform;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod play;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod save;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod screen;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod theme;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod ui;
