//! The game from the outside: its motion, screens, pictures, commands and window.

#![cfg(test)]

mod achievements;
mod challenges;
mod climb;
mod clock;
mod comfort;
mod command_safety;
mod commands;
#[cfg(target_os = "linux")]
mod daily_climb;
mod desktop;
mod editor;
mod engine_api;
#[cfg(target_os = "linux")]
mod engine_examples;
#[cfg(target_os = "linux")]
mod file_dialog;
mod focus;
mod frame_cost;
#[path = "../common/heap.rs"]
mod heap;
mod journey;
mod journey_map;
mod layers;
mod layout;
mod lessons;
mod library_store;
mod making;
mod market;
mod more_moves;
mod motion;
mod navigation;
mod overlay;
mod packs;
mod pause;
mod peek;
mod phone;
mod pictures;
mod pixels;
mod places;
mod posting;
mod presses;
mod profiler;
mod puzzle_commands;
mod puzzle_saves;
mod puzzles;
mod reader;
mod replay;
mod retries;
mod review;
mod road;
mod save_commands;
mod save_formats;
mod save_joins;
mod save_sequences;
mod saving;
mod sharing;
mod soak;
mod stack_mechanics;
mod stack_screen;
mod stepping;
mod store;
mod support;
mod swap_goals;
mod swap_mechanics;
mod swap_obstacles;
mod swap_screen;
mod swap_timing;
mod themes;
mod two_windows;
mod typing;
mod unfinished;
#[cfg(target_os = "linux")]
mod wayland;
#[cfg(target_os = "linux")]
mod window;
#[cfg(target_os = "linux")]
mod window_faults;
mod words;
mod workshop;
mod zoom;
