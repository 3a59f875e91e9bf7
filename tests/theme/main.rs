//! Reading a player's theme.

#![cfg(feature = "app")]

mod example;
mod finding;
mod fixtures;
mod manifest;
mod pictures;
mod sounds;
