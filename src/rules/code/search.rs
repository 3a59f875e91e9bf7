//! Finds a code in what chat programs, mail and browsers have made of it.

use super::{CodeError, envelope};

/// Each try may read much of the text, so text made of prefixes must not get one for each.
const MOST_TRIES: usize = 16;
/// A lone word of this length is taken for a code that has lost its prefix.
const LONG_WORD: usize = 40;

/// The version and data of the first code that is whole.
pub(super) fn first_whole_code(text: &str) -> Result<(u8, Vec<u8>), CodeError> {
    let whole = beginnings(&letters_and_digits(text)).take(MOST_TRIES).find_map(envelope::open);
    whole.ok_or_else(|| if is_hinted_at(text) { CodeError::Damaged } else { CodeError::NoCode })
}

pub(crate) fn is_hinted_at(text: &str) -> bool {
    let word = text.trim().as_bytes();
    let is_long_word = word.len() >= LONG_WORD
        && word.iter().all(u8::is_ascii_alphanumeric)
        && !word.iter().all(u8::is_ascii_hexdigit);
    is_long_word
        || text.contains("#code=")
        || beginnings(&letters_and_digits(text)).next().is_some()
}

fn beginnings(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    (0..text.len()).map(|at| &text[at..]).filter(|rest| envelope::starts(rest))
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
