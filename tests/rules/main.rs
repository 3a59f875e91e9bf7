//! The rules of both games, through their public interface.

mod code_by_the_book;
mod code_in_text;
mod code_refusals;
mod code_round_trips;
mod daily_dates;
mod daily_puzzles;
mod stack_coach;
mod stack_deal;
mod stack_events;
mod stack_file;
mod stack_options;
mod stack_picks;
mod stack_solver;
mod stack_support;
mod stack_tools;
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
