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
mod first;

pub use date::{Date, Weekday};

use super::{stack, swap};

struct Generator {
    first_date: Date,
    swap: fn(Date) -> swap::Options,
    stack: fn(Date) -> stack::Options,
}

/// Generator n is row n, from 1. A date's puzzles never change once a release has offered them, so
/// a new row starts on a date well after its release, and the old rows stay.
const GENERATORS: &[Generator] = &[
    Generator { first_date: Date::MIN, swap: first::swap, stack: first::stack },
    // The same boards, with star marks that are measured.
    Generator {
        first_date: Date::new(2027, 4, 1).expect("a date"),
        swap: |date| swap::Options { default_stars: false, ..first::swap(date) },
        stack: first::stack,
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

/// The number, from 1, of the generator that makes the day's puzzles.
pub fn generator(date: Date) -> u32 {
    row(date) as u32 + 1
}

fn row(date: Date) -> usize {
    GENERATORS.iter().rposition(|generator| generator.first_date <= date).unwrap_or(0)
}
