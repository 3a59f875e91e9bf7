//! Errors in the words and numbers that people give as options.

use std::fmt::Display;
use std::ops::RangeInclusive;

/// The highest seed, which is the highest integer that TOML can hold.
pub const MAX_SEED: u64 = i64::MAX.unsigned_abs();

/// An option that no level can be dealt from.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{option} must be {allowed}, not {given}")]
#[non_exhaustive]
pub struct OptionError {
    /// The option, as the command line spells it but without the leading dashes.
    pub option: &'static str,
    /// What it may be, such as `from 3 to 16`.
    pub allowed: String,
    /// What it was.
    pub given: String,
}

impl OptionError {
    /// Passes `value` on if it lies in `range`.
    pub(crate) fn check<T: PartialOrd + Display>(
        option: &'static str,
        value: T,
        range: RangeInclusive<T>,
    ) -> Result<T, Self> {
        if range.contains(&value) {
            return Ok(value);
        }
        let allowed = format!("from {} to {}", range.start(), range.end());
        Err(Self { option, allowed, given: value.to_string() })
    }
}

/// Text that does not spell a mode, a move or a date.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{text}` is not {expected}")]
pub struct ParseError {
    text: String,
    expected: &'static str,
}

impl ParseError {
    pub(crate) fn new(text: &str, expected: &'static str) -> Self {
        Self { text: excerpt(text), expected }
    }
}

/// Shortens outside text for a message, and keeps its control codes away from terminals.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 32;
    let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut shown: String = chars.by_ref().take(LONGEST).collect();
    if chars.next().is_some() {
        shown.push_str("...");
    }
    shown
}
