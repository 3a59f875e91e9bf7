//! The prefix, length and checksum, which are the same in every version of the code.
//!
//! That lets an old release tell a newer code from one whose version was mistyped.

use super::base62;

const PREFIX: &str = "TCT";
/// The length tells where a code ends and the words after it begin.
const LENGTH_WIDTH: usize = 4;

pub(super) fn seal(version: u8, mut data: Vec<u8>) -> String {
    data.extend(checksum(version, &data));
    let body = base62::encode(&data);
    let mut code = String::from(PREFIX);
    code.push(version.into());
    code.extend(base62::spell(body.len() as u64, LENGTH_WIDTH));
    code + &body
}

/// Whether `text` starts as a code does. No code is so long that its length starts with a letter.
pub(super) fn starts(text: &[u8]) -> bool {
    matches!(text.strip_prefix(PREFIX.as_bytes()), Some([b'1'..=b'9', b'0'..=b'9', ..]))
}

/// A code's version and its data.
pub(super) type Contents = (u8, Vec<u8>);

/// What the code at the start of `text` holds and the text after it, if the code is whole.
pub(super) fn open(text: &[u8]) -> Option<(Contents, &[u8])> {
    let (&version, rest) = text.strip_prefix(PREFIX.as_bytes())?.split_first()?;
    let (length, rest) = rest.split_at_checked(LENGTH_WIDTH)?;
    let (body, after) = rest.split_at_checked(base62::parse(length)? as usize)?;
    let bytes = base62::decode(body)?;
    let (data, &stated) = bytes.split_last_chunk()?;
    (checksum(version, data) == stated).then(|| ((version, data.to_vec()), after))
}

fn checksum(version: u8, data: &[u8]) -> [u8; 4] {
    crc32fast::hash(&[&[version], data].concat()).to_le_bytes()
}
