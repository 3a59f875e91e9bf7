//! A single game, standard or custom, and the popups that start one.

pub mod choose;
pub mod custom_stack;
pub mod custom_swap;

use crate::assets::{Strings, Text};
use crate::games::{Score, names};
use crate::play::{GameMode, LevelSource};
use crate::rules::{Mode, Record};
use crate::save::{Contest, StackDeal, SwapDeal};
use crate::screen::Context;

/// Such as "Timed · Normal".
fn caption(way: Text, mode: Mode, is_custom: bool, strings: &Strings) -> String {
    match is_custom {
        true => strings.get(Text::CustomGame).to_owned(),
        false => format!("{} · {}", strings.get(way), strings.get(names::mode(mode))),
    }
}

impl GameMode for SwapDeal {
    fn caption(&self, strings: &Strings) -> String {
        caption(names::swap_way(self.way).0, self.mode, self.custom.is_some(), strings)
    }

    fn level(&self, _context: &mut Context) -> Option<LevelSource> {
        LevelSource::swap(&self.options())
    }

    fn contest(&self) -> Option<Contest> {
        self.custom.is_none().then_some(Contest::Swap(self.way, self.mode))
    }

    /// The same board would bring the same refills, which could be learnt.
    fn retry_level(&self, _last: &Record, _score: Score) -> Option<Record> {
        None
    }
}

impl GameMode for StackDeal {
    fn caption(&self, strings: &Strings) -> String {
        caption(names::stack_way(self.way).0, self.mode, self.custom.is_some(), strings)
    }

    fn level(&self, _context: &mut Context) -> Option<LevelSource> {
        LevelSource::stack(&self.options())
    }

    fn contest(&self) -> Option<Contest> {
        self.custom.is_none().then_some(Contest::Stack(self.way, self.mode))
    }
}
