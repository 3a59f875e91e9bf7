//! Finds the move after which a failed puzzle could no longer be won.

use std::ops::Range;

use crate::assets::{Strings, Text};
use crate::engine::timing::{self, Work};
use crate::rules::puzzle::{Analyser, Unrated};
use crate::rules::{Job, Record, stack, swap};

enum Probe {
    Swap(Analyser<swap::Move>),
    Stack(Analyser<stack::Move>),
}

/// A game that is lost stays lost, so halving finds the first position that is.
pub struct MistakeSearch {
    record: Record,
    /// The counts of moves after which it is not yet known whether the puzzle could be won.
    unknown: Range<usize>,
    probe: Option<Probe>,
    /// Whether a position had too many lines to follow.
    gave_up: bool,
}

impl MistakeSearch {
    pub fn new(record: &Record) -> Self {
        let unknown = 0..record.move_count() + 1;
        Self { record: record.clone(), unknown, probe: None, gave_up: false }
    }

    pub fn is_done(&self) -> bool {
        self.gave_up || self.unknown.is_empty()
    }

    /// Works for about this many steps of a job, and says whether that has finished it.
    pub fn work(&mut self, steps: u32) -> bool {
        timing::scope!(Work::Search);
        let middle = self.unknown.start.midpoint(self.unknown.end);
        let probe = self.probe.get_or_insert_with(|| match self.record.rewound(middle) {
            Record::Swap(game) => Probe::Swap(Analyser::swap(game.position())),
            Record::Stack(game) => Probe::Stack(Analyser::stack(game.position())),
        });
        let answer = match probe {
            Probe::Swap(analyser) => analyser.step(steps).map(Result::err),
            Probe::Stack(analyser) => analyser.step(steps).map(Result::err),
        };
        match answer {
            None => return false,
            Some(None) => self.unknown.start = middle + 1,
            Some(Some(Unrated::Over | Unrated::Unwinnable)) => self.unknown.end = middle,
            Some(Some(Unrated::TooLarge)) => self.gave_up = true,
        }
        self.probe = None;
        self.is_done()
    }

    /// What it has found, in a sentence. It is empty until then.
    pub fn words(&self, strings: &Strings) -> String {
        let text = match (self.unknown.start, &self.record) {
            _ if self.gave_up || !self.is_done() => return String::new(),
            (0, _) => Text::PuzzleUnwinnable,
            (lost, _) if lost > self.record.move_count() => Text::WinWasLeft,
            (_, Record::Swap(_)) => Text::LosingMove,
            (_, Record::Stack(_)) => Text::LosingPick,
        };
        strings.count(text, self.unknown.start as u64)
    }
}
