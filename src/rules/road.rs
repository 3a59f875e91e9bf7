//! The endless road: the levels of each Journey that follow the written ones.
//!
//! ```no_run
//! use tercet::rules::{Job, road};
//!
//! let level = road::Maker::stack(5_000).finish();
//! println!("{}", level.record.to_toml());
//! ```

use std::ops::RangeInclusive;

use super::job::per_mille;
use super::rng::Rng;
use super::{Job, Record, stack, swap};

/// The number of a Journey's last level.
pub const LAST: u32 = 1_000_000;

const CHAPTER: usize = 10;
/// How far a level's rate may be from its place on the curve. All rates are in thousandths.
const SLACK: u16 = 100;
/// How much lower the rates are in each chapter than in the one before, until the places come
/// round again.
const RISE: u16 = 10;
/// The steps at which progress stands at half.
const USUAL_STEPS: u64 = 150_000;

/// How the road of one game rises and eases.
pub(super) struct Curve {
    /// The casual bot's win rates along the first chapter.
    pub(super) rates: [u16; CHAPTER],
    /// How many chapters have a place of their own.
    pub(super) places: usize,
}

/// What a level's number asks of it.
pub(super) struct Order {
    pub(super) number: u32,
    /// Its chapter's place, from 0.
    pub(super) place: usize,
    /// Whether it is the fifth or the tenth of its chapter.
    pub(super) is_peak: bool,
    /// The casual bot's win rate to aim for.
    pub(super) rate: u16,
    pub(super) rng: Rng,
}

impl Order {
    fn new(number: u32, curve: &Curve) -> Self {
        let index = number.saturating_sub(1) as usize;
        let place = index / CHAPTER % curve.places;
        let rate = curve.rates[index % CHAPTER] - RISE * place as u16;
        let rng = Rng::new(u64::from(number) << 16 | u64::from(rate));
        Self { number, place, is_peak: number.is_multiple_of(5), rate, rng }
    }

    pub(super) fn band(&self) -> RangeInclusive<u16> {
        self.rate - SLACK..=self.rate + SLACK
    }

    pub(super) fn filled(&self, record: Record, casual: u16) -> Generated {
        Generated { record, casual, band: self.band() }
    }
}

/// What a [`Maker`] made.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Generated {
    /// The level, with its solution and no move played.
    pub record: Record,
    /// The games in a thousand that the casual bot won while the level was tuned.
    pub casual: u16,
    /// Where the curve asks for that to be.
    pub band: RangeInclusive<u16>,
}

/// A [`Job`] that makes a proved level from its number alone. Within a release, a number gives the
/// same level on every platform.
pub struct Maker {
    work: Work,
    spent: u64,
}

enum Work {
    Swap(Box<swap::road::Tuner>),
    Stack(Box<stack::road::Tuner>),
    Done(Box<Generated>),
}

impl Maker {
    /// Makes the level of Swap with this number, from 1. The game uses those past its written levels.
    pub fn swap(number: u32) -> Self {
        let tuner = swap::road::Tuner::new(Order::new(number, &swap::road::CURVE));
        Self { work: Work::Swap(Box::new(tuner)), spent: 0 }
    }

    /// Like [`swap`](Self::swap), for Stack.
    pub fn stack(number: u32) -> Self {
        let tuner = stack::road::Tuner::new(Order::new(number, &stack::road::CURVE));
        Self { work: Work::Stack(Box::new(tuner)), spent: 0 }
    }
}

impl Job for Maker {
    type Output = Generated;

    fn advance(&mut self, spent: &mut u64) -> Option<Generated> {
        let before = *spent;
        let level = match &mut self.work {
            Work::Swap(tuner) => tuner.advance(spent),
            Work::Stack(tuner) => tuner.advance(spent),
            Work::Done(level) => return Some(Generated::clone(level)),
        };
        self.spent += *spent - before;
        self.work = Work::Done(Box::new(level.clone()?));
        level
    }

    fn progress(&self) -> u16 {
        match self.work {
            Work::Done(_) => 1000,
            Work::Swap(_) | Work::Stack(_) => per_mille(self.spent, self.spent + USUAL_STEPS),
        }
    }
}
