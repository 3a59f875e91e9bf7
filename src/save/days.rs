//! The daily puzzles that have been finished.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::daily::Date;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DayResult {
    pub stars: u8,
    /// Swap's score, or Stack's time in milliseconds.
    pub figure: u64,
    /// Whether it was played on its own day. Only then does it count towards a streak.
    pub on_time: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Day(#[serde(with = "super::json::as_text")] pub Date);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Days(BTreeMap<Day, DayResult>);

impl Days {
    pub fn on(&self, date: Date) -> Option<DayResult> {
        self.0.get(&Day(date)).copied()
    }

    pub fn dates(&self) -> impl Iterator<Item = Date> {
        self.0.keys().map(|day| day.0)
    }

    /// Keeps the better result: by stars, and then by `better` of the two figures.
    pub(super) fn add(&mut self, date: Date, new: DayResult, better: fn(u64, u64) -> u64) {
        let old = self.0.entry(Day(date)).or_insert(new);
        let best = if new.stars == old.stars {
            DayResult { figure: better(old.figure, new.figure), ..new }
        } else if new.stars > old.stars {
            new
        } else {
            *old
        };
        *old = DayResult { on_time: old.on_time || new.on_time, ..best };
    }

    pub(super) fn join(&mut self, other: Self, better: fn(u64, u64) -> u64) {
        other.0.into_iter().for_each(|(Day(date), result)| self.add(date, result, better));
    }

    /// Days in a row up to today. Until today is over, a streak that reached yesterday still stands.
    /// After a journey west the last day played may be up to two days ahead.
    pub fn streak(&self, today: Date) -> u32 {
        let counts = |date: &Date| self.on(*date).is_some_and(|result| result.on_time);
        let last = (-1..=2).rev().filter_map(|days| today.add_days(days)).find(counts);
        std::iter::successors(last, |date| date.add_days(-1)).take_while(counts).count() as u32
    }
}
