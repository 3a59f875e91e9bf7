//! mah's JSON: boards whose layers list rows of half tiles, with runs.

use serde_json::Value;

use super::json::{self, integer, list};
use super::{Board, damaged};
use crate::rules::FileError;

pub(super) fn is_in(text: &str) -> bool {
    text.contains("\"mah\"") && text.contains("\"boards\"")
        || text.split("\"map\"").skip(1).any(starts_list)
}

fn starts_list(after_key: &str) -> bool {
    after_key
        .trim_start()
        .strip_prefix(':')
        .is_some_and(|value| value.trim_start().starts_with('['))
}

/// The boards of `{"mah": "1.0", "boards": [...]}`, of a bare list, or one bare board.
pub(super) fn boards(text: &str) -> Result<Vec<Value>, FileError> {
    let mut boards = Vec::new();
    for mut value in json::values(text, is_in)? {
        if let Some(inner) = value.get_mut("boards") {
            value = inner.take();
        }
        match value.as_array_mut() {
            Some(list) => boards.append(list),
            None => boards.push(value),
        }
    }
    Ok(boards)
}

pub(super) fn read(source: &Value) -> Result<Board, FileError> {
    let text = |key| source[key].as_str().unwrap_or_default().to_owned();
    let mut board = Board { title: text("name"), author: text("by"), ..Board::default() };
    for layer in list(&source["map"], "a board's `map`")? {
        let (layer, rows) = pair(layer, "a layer is [layer, rows]")?;
        for row in list(rows, "a layer's rows")? {
            let (y, cells) = pair(row, "a row is [y, cells]")?;
            for cell in cells.as_array().map_or(std::slice::from_ref(cells), Vec::as_slice) {
                let (first, count) = run(cell)?;
                (0..count).try_for_each(|step| board.add_at_halves(first + 2 * step, y, layer))?;
            }
        }
    }
    Ok(board)
}

/// The first x of a cell, and how many tiles lie side by side from there.
fn run(cell: &Value) -> Result<(i64, i64), FileError> {
    if !cell.is_array() {
        return Ok((integer(cell, "an x in `map`")?, 1));
    }
    let (first, count) = pair(cell, "a run is [x, count]")?;
    match integer(count, "a run's count")? {
        count @ ..0 => Err(damaged(format!("a run's count cannot be {count}"))),
        count => Ok((first, count)),
    }
}

/// A list of a number and one more value. An error says its `form`.
fn pair<'a>(value: &'a Value, form: &str) -> Result<(i64, &'a Value), FileError> {
    match value.as_array().map(Vec::as_slice) {
        Some([number, rest]) => Ok((integer(number, "a position in `map`")?, rest)),
        _ => Err(damaged(format!("in `map`, {form}"))),
    }
}
