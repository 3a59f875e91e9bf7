//! Levels of the endless road, made ahead a slice a frame so that the player does not wait.

use std::collections::VecDeque;

use crate::engine::timing::{self, Work};
use crate::rules::road::Maker;
use crate::rules::{Job, Record};
use crate::save::GameName;

/// Past this many, the level that was made first is dropped.
const MOST_READY: usize = 8;

/// A game, and a level's number.
type Wanted = (GameName, u32);

#[derive(Default)]
pub struct RoadSupply {
    making: Option<(Wanted, Maker)>,
    ready: VecDeque<(Wanted, Record)>,
}

impl RoadSupply {
    pub fn get(&self, wanted: Wanted) -> Option<&Record> {
        self.ready.iter().find(|(made, _)| *made == wanted).map(|(_, record)| record)
    }

    /// How far the level in hand has got, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.making.as_ref().map_or(0.0, |(_, maker)| f32::from(maker.progress()) / 1000.0)
    }

    /// Works on a level for about this many steps of a job, unless it is ready. Any other level
    /// in hand is given up.
    pub fn work(&mut self, wanted: Wanted, steps: u32) {
        if self.get(wanted).is_some() {
            return;
        }
        timing::scope!(Work::Search);
        self.making.take_if(|(making, _)| *making != wanted);
        let (_, maker) = self.making.get_or_insert_with(|| match wanted {
            (GameName::Swap, number) => (wanted, Maker::swap(number)),
            (GameName::Stack, number) => (wanted, Maker::stack(number)),
        });
        if let Some(level) = maker.step(steps) {
            self.making = None;
            self.ready.truncate(MOST_READY - 1);
            self.ready.push_front((wanted, level.record));
        }
    }
}
