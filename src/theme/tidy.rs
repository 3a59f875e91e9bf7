//! Makes valid TOML of what people type, with the same lines.
//!
//! Outside quotes the text is made plain and lower-case, like a level file's. Inside them it is a
//! title or a file name, and stays as it is.

use crate::rules::file::plain;

pub(super) fn tidy(typed: &str) -> String {
    let mut toml = String::with_capacity(typed.len());
    let mut rest = typed;
    while let Some(first) = rest.chars().next() {
        rest = &rest[first.len_utf8()..];
        match plain(first) {
            // A file copied from a chat or a web page often brings its Markdown fence along.
            Some('#' | '`') => rest = &rest[rest.find(['\r', '\n']).unwrap_or(rest.len())..],
            Some(quote @ ('"' | '\'')) => {
                let (string, after) = read_string(rest, first, quote);
                let is_key = after.trim_start().starts_with('=');
                toml += &if is_key { string.to_lowercase() } else { string };
                rest = after;
            }
            other => toml.extend(other),
        }
    }
    toml
}

/// Reads on from `opening`, which stands for `quote`. Gives the string in its quotes, and the rest.
fn read_string(text: &str, opening: char, quote: char) -> (String, &str) {
    let mut string = String::from(quote);
    let mut chars = text.chars();
    while let Some(next) = chars.next() {
        // Between straight quotes, a curly one is part of the text.
        if next == quote || (opening != quote && plain(next) == Some(quote)) {
            string.push(quote);
            break;
        }
        string.push(next);
        if next == '\\' && quote == '"' {
            let escaped = if starts_escape(chars.as_str()) { chars.next() } else { None };
            string.push(escaped.unwrap_or('\\'));
        }
    }
    (string, chars.as_str())
}

/// Any other backslash belongs to a Windows path: `"faces\newt.png"` holds no line break.
fn starts_escape(after_backslash: &str) -> bool {
    match after_backslash.as_bytes() {
        [b'"' | b'\\', ..] => true,
        [b'u', code @ ..] => {
            code.get(..4).is_some_and(|code| code.iter().all(u8::is_ascii_hexdigit))
        }
        _ => false,
    }
}
