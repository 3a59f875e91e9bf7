//! A puzzle of each game for every date, the same for everyone and with no server.
//!
//! ```
//! use tercet::rules::daily::{self, Date};
//!
//! // The front end has the clock: here it is 16:00 UTC, in a zone eight hours ahead.
//! let today = Date::from_unix(1_798_732_800, 8 * 3600);
//! assert_eq!(today, "2027-01-01".parse()?);
//! let level = daily::swap(today).deal()?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod date;
mod finder;
mod first;

pub use date::{Date, Weekday};
pub use finder::Finder;

use super::{stack, swap};

/// A stage of a day's Climb.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    /// A small heap that nearly anyone wins.
    Opener,
    /// A tower with face-down piles, which nearly everyone loses at first.
    Tower,
}

/// One of a day's levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Which {
    /// What [`swap()`] deals.
    Swap,
    /// What [`stack()`] deals.
    Stack,
    /// What [`climb`] deals.
    Climb(Stage),
}

struct Generator {
    first_date: Date,
    swap: fn(Date) -> swap::Options,
    stack: fn(Date) -> stack::Options,
    climb: fn(Date, Stage) -> stack::Options,
}

/// Generator n is row n, from 1. A date's puzzles never change once a release has offered them, so
/// a new row starts on a date well after its release, and the old rows stay.
const GENERATORS: &[Generator] = &[
    Generator {
        first_date: Date::MIN,
        swap: first::swap,
        stack: first::stack,
        climb: first::climb,
    },
    // The same boards, with star marks that are measured.
    Generator {
        first_date: Date::new(2027, 4, 1).expect("a date"),
        swap: |date| swap::Options { default_stars: false, ..first::swap(date) },
        stack: first::stack,
        climb: first::climb,
    },
];

/// What the day's Swap is dealt from. It counts moves and not time, so speed earns nothing.
pub fn swap(date: Date) -> swap::Options {
    (GENERATORS[row(date)].swap)(date)
}

/// What the day's Stack is dealt from.
pub fn stack(date: Date) -> stack::Options {
    (GENERATORS[row(date)].stack)(date)
}

/// What a stage of the day's Climb is dealt from.
pub fn climb(date: Date, stage: Stage) -> stack::Options {
    (GENERATORS[row(date)].climb)(date, stage)
}

/// The number, from 1, of the generator that makes the day's puzzles.
pub fn generator(date: Date) -> u32 {
    row(date) as u32 + 1
}

fn row(date: Date) -> usize {
    GENERATORS.iter().rposition(|generator| generator.first_date <= date).unwrap_or(0)
}
