//! From the bytes that an editor saved to plain, lower-case text with the same lines.
//! Only a person's own words, such as a title, stay as they were typed.

use toml::de::DeTable;

use super::{FILE_SIZE_LIMIT, Fault, FileError, IS_A_PACK};
use crate::rules::text::{decode_lossy, is_stray, reorders_text};

/// The keys whose values stay as typed.
const FREE_TEXT: [&str; 3] = ["title", "author", "idea"];

pub(crate) fn tidy(typed: &str) -> Result<String, FileError> {
    if is_pack_file(typed) {
        return Err(FileError::whole_file(Fault::Pack, IS_A_PACK));
    }
    let mut text = String::with_capacity(typed.len());
    for line in typed.split_inclusive(['\n', '\r']) {
        match free_text_line(line) {
            Some(line) => text += &line,
            None => text.extend(line.chars().filter_map(plain)),
        }
    }
    if text.trim().is_empty() {
        return Err(FileError::whole_file(Fault::Empty, "the file is empty"));
    }
    Ok(text.split_inclusive('\n').map(without_fence).collect())
}

/// A line that gives a [`FREE_TEXT`] key some text in quotes of any style, as TOML.
fn free_text_line(line: &str) -> Option<String> {
    let (key, value) = line.split_once(['=', '＝'])?;
    let key: String = key.chars().filter_map(plain).collect();
    let key = key.trim().trim_matches(['"', '\'']);
    let is_gap = |typed| plain(typed).is_none_or(char::is_whitespace);
    let value = FREE_TEXT.contains(&key).then(|| value.trim_matches(is_gap))?;
    let quote = plain(value.chars().next()?).filter(|quote| matches!(quote, '"' | '\''))?;
    let as_typed = format!("{key} = {value}\n");
    // The length spares the parser a line of megabytes.
    if value.len() < 2_000 && DeTable::parse(&as_typed).is_ok() {
        return Some(as_typed);
    }
    // Curly quotes, or bare ones inside the text: it ends at the quote that ends the line.
    let inner = &value[value.ceil_char_boundary(1)..];
    let ends_line = |rest: &str| {
        let comment = rest.trim_start_matches(is_gap);
        rest.is_empty() || comment.len() < rest.len() && comment.starts_with(['#', '＃'])
    };
    let closes = |&(at, typed): &(usize, char)| {
        plain(typed) == Some(quote) && ends_line(&inner[at + typed.len_utf8()..])
    };
    let text = &inner[..inner.char_indices().find(closes)?.0];
    // Escaped, stray bytes would no longer be refused. A string of many lines is left to the parser.
    let is_sound =
        !text.contains(is_stray) && !value.starts_with("\"\"\"") && !value.starts_with("'''");
    is_sound.then(|| format!("{key} = {}\n", quoted(text)))
}

/// Any text as a TOML string on one line. What an editor would hide or act on is escaped.
pub(super) fn quoted(text: &str) -> String {
    let mut written = String::from('"');
    for character in text.chars() {
        let is_unseen = character.is_control() || is_stray(character) || reorders_text(character);
        match character {
            '"' | '\\' => written.extend(['\\', character]),
            _ if is_unseen => written += &format!("\\u{:04x}", u32::from(character)),
            _ => written.push(character),
        }
    }
    written + "\""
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

/// Whether a line sets a key that a level or a drawing requires. The file may still be at fault.
pub(crate) fn is_level_file(typed: &str) -> bool {
    typed.split(['\n', '\r']).any(|line| {
        // Zeros are skipped so that UTF-16 with no mark gets a level file's advice.
        let letters = line.chars().filter_map(plain).filter(|c| !matches!(c, ' ' | '\t' | '\0'));
        let line: String = letters.take(8).collect();
        let of_drawings =
            ["grid=", "[sheets", "sheets.", "sheets=", "[trails", "trails.", "trails="];
        let mut starts = ["format=", "game=", "board=", "tiles="].iter().chain(&of_drawings);
        starts.any(|key| line.starts_with(key))
    })
}

pub(crate) fn is_pack_file(typed: &str) -> bool {
    typed.split(['\n', '\r']).any(is_level_heading)
}

/// Whether a line starts a level of a pack.
pub(crate) fn is_level_heading(line: &str) -> bool {
    let letters = line.chars().filter_map(plain).filter(|c| !c.is_whitespace());
    letters.take_while(|&c| c != '#').eq("[[level]]".chars())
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
