//! Bytes as letters and digits.
//!
//! Base64 would save one character in 33, but chat programs take its `_` for italics and its `--`
//! for a dash. Working in groups keeps the time linear, which whole-number base 62 does not.

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE: u64 = DIGITS.len() as u64;

const GROUP: usize = 8;
/// The digits that spell a group of as many bytes as the index.
const WIDTHS: [usize; GROUP + 1] = [0, 2, 3, 5, 6, 7, 9, 10, 11];

pub(super) fn encode(bytes: &[u8]) -> String {
    let spell_group = |group: &[u8]| {
        let number = group.iter().fold(0, |number, &byte| number << 8 | u64::from(byte));
        spell(number, WIDTHS[group.len()])
    };
    bytes.chunks(GROUP).flat_map(spell_group).collect()
}

/// The bytes, unless [`encode`] could not have written `digits`.
pub(super) fn decode(digits: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::with_capacity(digits.len());
    for group in digits.chunks(WIDTHS[GROUP]) {
        let length = WIDTHS.iter().position(|&width| width == group.len())?;
        let number = parse(group)?.to_be_bytes();
        let (unused, used) = number.split_at(GROUP - length);
        if unused.iter().any(|&byte| byte != 0) {
            return None;
        }
        bytes.extend(used);
    }
    Some(bytes)
}

/// The last `width` digits of `number`, the highest first.
pub(super) fn spell(number: u64, width: usize) -> impl Iterator<Item = char> {
    let digit = move |place| DIGITS[(number / BASE.pow(place) % BASE) as usize];
    (0..width as u32).rev().map(digit).map(char::from)
}

pub(super) fn parse(digits: &[u8]) -> Option<u64> {
    digits.iter().try_fold(0, |number: u64, &digit| {
        let value = match digit {
            b'0'..=b'9' => digit - b'0',
            b'A'..=b'Z' => digit - b'A' + 10,
            b'a'..=b'z' => digit - b'a' + 36,
            _ => return None,
        };
        number.checked_mul(BASE)?.checked_add(value.into())
    })
}
