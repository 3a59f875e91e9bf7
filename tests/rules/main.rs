//! The rules of both games, through their public interface.

mod swap_deal;
mod swap_events;
mod swap_file;
mod swap_file_errors;
mod swap_play;
mod swap_properties;
mod swap_reference;
mod swap_replays;
mod swap_specials;
mod swap_support;
mod swap_undo;
