//! Finds a code in what chat programs, mail and browsers have made of it.

use std::collections::BTreeSet;

use super::CodeError;
use super::envelope::{self, Contents};

/// Each try may read much of the text, so text made of prefixes must not get one for each.
const MOST_FAILED_TRIES: usize = 16;
/// A lone word of this length is taken for a code that has lost its prefix.
const LONG_WORD: usize = 40;

/// The first code that is whole, and how many different ones are.
pub(super) fn first_whole_code(text: &str) -> Result<(Contents, usize), CodeError> {
    let letters = letters_and_digits(text);
    let (mut rest, mut whole, mut failed) = (&letters[..], Vec::new(), 0);
    while failed < MOST_FAILED_TRIES
        && let Some(start) = next_start(rest)
    {
        match envelope::open(start) {
            Some((contents, after)) => {
                whole.push(contents);
                rest = after;
            }
            None => (rest, failed) = (&start[1..], failed + 1),
        }
    }
    let count = BTreeSet::from_iter(&whole).len();
    let none = || if looks_like_code(text) { CodeError::Damaged } else { CodeError::NoCode };
    Ok((whole.into_iter().next().ok_or_else(none)?, count))
}

pub(crate) fn looks_like_code(text: &str) -> bool {
    let word = text.trim().as_bytes();
    let is_long_word = word.len() >= LONG_WORD
        && word.iter().all(u8::is_ascii_alphanumeric)
        && !word.iter().all(u8::is_ascii_hexdigit);
    is_long_word || text.contains("#code=") || next_start(&letters_and_digits(text)).is_some()
}

/// The text from the first place where a code may start.
fn next_start(text: &[u8]) -> Option<&[u8]> {
    (0..text.len()).map(|at| &text[at..]).find(|rest| envelope::starts(rest))
}

fn letters_and_digits(text: &str) -> Vec<u8> {
    let mut kept = Vec::new();
    let mut rest = text.as_bytes();
    while let Some((&first, after)) = rest.split_first() {
        let mut byte = first;
        rest = after;
        // A link inside a link is percent-encoded twice.
        while byte == b'%'
            && let Some((escaped, after)) = hex_byte(rest)
        {
            (byte, rest) = (escaped, after);
        }
        if byte.is_ascii_alphanumeric() {
            kept.push(byte);
        }
    }
    kept
}

fn hex_byte(text: &[u8]) -> Option<(u8, &[u8])> {
    let (&[high, low], rest) = text.split_first_chunk()?;
    let value = |digit| char::from(digit).to_digit(16);
    Some(((value(high)? << 4 | value(low)?) as u8, rest))
}
