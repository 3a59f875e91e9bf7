//! Writes level files, with long lists wrapped.

use std::fmt::Display;

use super::FORMAT;
use super::text::quoted;
use crate::rules::{Game, Rules};

const LINE_WIDTH: usize = 100;

/// A level file in the making.
pub(crate) struct Writer(String);

impl Writer {
    /// Starts a file with its `format` and `game`.
    pub(crate) fn new(game: &str) -> Self {
        Self(format!("format = {FORMAT}\ngame = \"{game}\"\n"))
    }

    /// Writes `value` as it prints.
    pub(crate) fn key(&mut self, key: &str, value: impl Display) {
        self.0 += &format!("{key} = {value}\n");
    }

    /// Writes any text in quotes, unless it is empty.
    pub(crate) fn text(&mut self, key: &str, text: &str) {
        if !text.is_empty() {
            self.key(key, quoted(text));
        }
    }

    /// Writes lines between triple quotes, unless there are none.
    pub(crate) fn lines(&mut self, key: &str, lines: &[String]) {
        if !lines.is_empty() {
            self.key(key, format_args!("\"\"\"\n{}\n\"\"\"", lines.join("\n")));
        }
    }

    /// Writes a list, wrapped if it is long and left out if it is empty.
    pub(crate) fn list(&mut self, key: &str, items: impl IntoIterator<Item = impl Display>) {
        let mut lines: Vec<String> = Vec::new();
        for item in items {
            let item = item.to_string();
            match lines.last_mut() {
                Some(line) if line.len() + item.len() + ", ,".len() <= LINE_WIDTH => {
                    line.push_str(", ");
                    line.push_str(&item);
                }
                _ => lines.push(format!("  {item}")),
            }
        }
        match lines.as_slice() {
            [] => {}
            [line] => self.key(key, format_args!("[{}]", line.trim_start())),
            _ => self.key(key, format_args!("[\n{},\n]", lines.join(",\n"))),
        }
    }

    /// Writes the game's `elapsed_ms` and `played`.
    pub(crate) fn progress<R: Rules>(&mut self, game: &Game<R>) {
        if game.elapsed_ms() > 0 {
            self.key("elapsed_ms", game.elapsed_ms());
        }
        self.list("played", game.played().iter().map(|played| format!("\"{played}\"")));
    }

    /// Starts a table. Every later key belongs to it.
    pub(crate) fn table(&mut self, name: &str) {
        self.0 += &format!("\n[{name}]\n");
    }

    pub(crate) fn finish(self) -> String {
        self.0
    }
}
