//! Reading a player's theme.

#![cfg(feature = "app")]

mod drawing;
mod example;
mod finding;
mod fixtures;
mod manifest;
mod pictures;
mod sounds;
mod zips;
