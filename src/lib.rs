//! Tercet (三叠): two puzzle games, Swap and Stack.

pub mod rules;
