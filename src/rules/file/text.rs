//! From the bytes that an editor saved to plain, lower-case text with the same lines.

use super::{FILE_SIZE_LIMIT, Fault, FileError};
use crate::rules::text::decode_lossy;

pub(crate) fn tidy(typed: &str) -> Result<String, FileError> {
    let text: String = typed.chars().filter_map(plain).collect();
    if text.trim().is_empty() {
        return Err(FileError::whole_file(Fault::Empty, "the file is empty"));
    }
    Ok(text.split_inclusive('\n').map(without_fence).collect())
}

/// A level copied from a chat or a web page often brings its Markdown fence along.
fn without_fence(line: &str) -> &str {
    if line.trim_start().starts_with("```") { "\n" } else { line }
}

/// The text of a file, with nothing changed but its line endings. Parsing it refuses stray bytes.
pub(crate) fn as_typed(bytes: &[u8]) -> Result<String, FileError> {
    if bytes.len() > FILE_SIZE_LIMIT {
        let megabytes = FILE_SIZE_LIMIT >> 20;
        let reason = format!("the file is over the limit of {megabytes} MB");
        return Err(FileError::whole_file(Fault::TooLarge, reason));
    }
    let (text, _) = decode_lossy(bytes);
    Ok(text.replace("\r\n", "\n"))
}

/// Whether a line sets one of the required keys. The file may still be at fault.
pub(crate) fn is_level_file(typed: &str) -> bool {
    typed.split(['\n', '\r']).any(|line| {
        // Zeros are skipped so that UTF-16 with no mark gets a level file's advice.
        let letters = line.chars().filter_map(plain).filter(|c| !matches!(c, ' ' | '\t' | '\0'));
        let line: String = letters.take(8).collect();
        ["format=", "game=", "board=", "tiles="].iter().any(|key| line.starts_with(key))
    })
}

/// Undoes what input methods and word processors do to typed text.
pub(crate) fn plain(typed: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let plain = match typed {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => return None,
        '\r' | '\n' => '\n',
        // A grid from a spreadsheet has a tab for each cell, even a blank one.
        '\t' => '\t',
        '！'..='～' => char::from_u32(u32::from(typed) - FULL_WIDTH_OFFSET)?,
        '“' | '”' | '„' | '‟' | '«' | '»' => '"',
        '‘' | '’' | '‚' | '‛' => '\'',
        '–' | '—' | '−' => '-',
        '、' => ',',
        '【' => '[',
        '】' => ']',
        space if space.is_whitespace() => ' ',
        other => other,
    };
    Some(plain.to_ascii_lowercase())
}
