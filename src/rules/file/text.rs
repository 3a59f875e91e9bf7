//! From the bytes that an editor saved to plain, lower-case text with the same lines.

use super::{FILE_SIZE_LIMIT, FileError};

pub(crate) fn decode(bytes: &[u8]) -> Result<String, FileError> {
    let text: String = as_typed(bytes)?.chars().filter_map(plain).collect();
    if text.trim().is_empty() {
        return Err(FileError::whole_file("the file is empty"));
    }
    Ok(text.split_inclusive('\n').map(without_fence).collect())
}

/// A level copied from a chat or a web page often brings its Markdown fence along.
fn without_fence(line: &str) -> &str {
    if line.trim_start().starts_with("```") { "\n" } else { line }
}

/// The text of a file in UTF-8 or UTF-16, with nothing changed but its line endings.
pub(crate) fn as_typed(bytes: &[u8]) -> Result<String, FileError> {
    if bytes.len() > FILE_SIZE_LIMIT {
        let megabytes = FILE_SIZE_LIMIT >> 20;
        return Err(FileError::whole_file(format!("the file is over the limit of {megabytes} MB")));
    }
    // Decoding is lossy so that a comment in a legacy code page does no harm.
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => from_utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => from_utf16(bytes, u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    Ok(text.replace("\r\n", "\n"))
}

/// Whether a line sets one of the required keys. The file may still be at fault.
pub(crate) fn is_level_file(typed: &str) -> bool {
    typed.split(['\n', '\r']).any(|line| {
        let line: String = line.chars().filter_map(plain).filter(|&c| c != ' ').take(8).collect();
        ["format=", "game=", "board=", "tiles="].iter().any(|key| line.starts_with(key))
    })
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Undoes what input methods and word processors do to typed text.
pub(crate) fn plain(typed: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let plain = match typed {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => return None,
        '\r' | '\n' => '\n',
        '！'..='～' => char::from_u32(u32::from(typed) - FULL_WIDTH_OFFSET)?,
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '–' | '—' | '−' => '-',
        '、' => ',',
        '【' => '[',
        '】' => ']',
        space if space.is_whitespace() => ' ',
        other => other,
    };
    Some(plain.to_ascii_lowercase())
}

/// The line, from 1, that holds the byte at `offset`. It counts from the top: keep it for errors.
pub(super) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
