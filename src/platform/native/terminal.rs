//! All text on its way to a terminal. Much of it quotes files, whose text must not act as commands.

use std::fmt::{Display, Write as _};
use std::io::{self, Write as _};

use crate::rules::text::reorders_text;

/// The characters that a long line keeps from its start, which names the file, and from its end,
/// which gives the cause.
const KEPT: usize = 300;

/// Writes control codes and the marks that reorder text as `\u001b`, which in JSON is the same string.
pub fn printable(text: impl Display) -> String {
    let mut safe = String::new();
    for character in text.to_string().chars() {
        match reorders_text(character)
            || character.is_control() && !matches!(character, '\n' | '\t')
        {
            true => _ = write!(safe, "\\u{:04x}", u32::from(character)),
            false => safe.push(character),
        }
    }
    safe
}

/// A [printable] message, without the middle of a long line or of very many lines.
pub fn brief(message: impl Display) -> String {
    let lines: Vec<_> = printable(message).lines().map(|line| ends(line, KEPT)).collect();
    ends(&lines.join("\n"), 10 * KEPT)
}

fn ends(text: &str, kept: usize) -> String {
    let starts = || text.char_indices().map(|(at, _)| at);
    match starts().nth(kept).zip(starts().nth_back(kept - 1)) {
        Some((from, to)) if from < to => format!("{} ... {}", &text[..from], &text[to..]),
        _ => text.to_owned(),
    }
}

/// Tells whoever started the game from a terminal. A closed standard error is no reason to stop.
pub fn warn(message: impl Display) {
    _ = writeln!(io::stderr(), "tercet: {}", brief(message));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_are_escaped_and_json_keeps_its_value() {
        let hostile = "a\u{1b}[2J\u{9b}\u{7f}\r\u{202e}\u{2066}月\n\tb";
        assert_eq!(printable(hostile), "a\\u001b[2J\\u009b\\u007f\\u000d\\u202e\\u2066月\n\tb");
        let json = printable(serde_json::json!(hostile));
        assert!(json.replace('月', "").is_ascii(), "{json}");
        assert_eq!(serde_json::from_str::<String>(&json).unwrap(), hostile);
    }

    #[test]
    fn a_long_message_keeps_its_two_ends() {
        let message = brief(format_args!("file: {} is unknown", "月".repeat(2_000_000)));
        assert!(message.starts_with("file: 月") && message.ends_with("月 is unknown"));
        assert_eq!(message.chars().count(), 2 * KEPT + " ... ".len());
        assert_eq!(brief("x".repeat(2 * KEPT)).len(), 2 * KEPT);
        assert_eq!(brief("x\n".repeat(1_000_000)).len(), 20 * KEPT + " ... ".len());
    }
}
