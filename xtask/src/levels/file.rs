//! Writes a level with no more bytes than it needs, since the web build downloads it.

use std::fmt::Display;

use tercet::rules::stack::{Level, Tile};

use super::drawing::Drawing;

const LINE_WIDTH: usize = 100;

pub fn write(drawing: &Drawing, level: &Level) -> String {
    let mut file = format!("# {}\nformat = 1\ngame = \"stack\"\n", drawing.idea);
    file += &format!("tray = {}\n", level.tray());
    if !drawing.teach.is_empty() {
        file += &format!("teach = {}\n", drawing.teach.len());
    }
    let spell =
        |tile: &Tile| format!("[{},{},{},{}]", tile.x(), tile.y(), tile.layer(), tile.kind());
    file += &list("tiles", level.tiles().iter().map(spell));
    file += &list("face_down", level.face_down());
    file + &list("solution", level.solution().unwrap_or_default())
}

/// A TOML array under `key`, or an empty string if there are no items.
fn list(key: &str, items: impl IntoIterator<Item = impl Display>) -> String {
    let mut lines: Vec<String> = Vec::new();
    for item in items.into_iter().map(|item| format!("{item},")) {
        match lines.last_mut() {
            Some(line) if line.len() + item.len() <= LINE_WIDTH => *line += &item,
            _ => lines.push(item),
        }
    }
    if lines.is_empty() { String::new() } else { format!("{key} = [\n{}\n]\n", lines.join("\n")) }
}
