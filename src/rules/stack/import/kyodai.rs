//! Kyodai's `.lay`: a header, a title, and a `0` or `1` for each half tile of a fixed grid.

use std::borrow::Cow;

use super::{Board, Line, damaged, trim};
use crate::rules::FileError;
use crate::rules::text::decode_windows_1252;

const COLUMNS: usize = 34;
const ROWS: usize = 20;
const CELLS: usize = 5 * ROWS * COLUMNS;

pub(super) fn is_header(line: &str) -> bool {
    let Some((name, version)) = trim(line).split_once(' ') else { return false };
    let is_version = matches!(version.trim().as_bytes(), [b'0'..=b'9', b'.', b'0'..=b'9']);
    is_version && name.eq_ignore_ascii_case("kyodai")
}

/// Kyodai itself writes Windows-1252. `text` is `bytes` as Unicode, which its exporters write.
pub(super) fn decode<'a>(text: &'a str, bytes: &[u8]) -> Cow<'a, str> {
    match text.contains(char::REPLACEMENT_CHARACTER) {
        true => decode_windows_1252(bytes).replace("\r\n", "\n").into(),
        false => text.into(),
    }
}

pub(super) fn read(lines: &[Line<'_>]) -> Result<Board, FileError> {
    let mut lines = lines.iter().skip(1).peekable();
    let mut board = Board::default();
    let is_row = |line: &str| line.len() >= COLUMNS && line.starts_with(['0', '1']);
    let is_title =
        |line: &str| !is_row(line) || line.contains(char::is_alphabetic) && line.len() < CELLS;
    if let Some((_, title)) = lines.next_if(|(_, line)| is_title(line)) {
        let title = title.replace(char::is_whitespace, " ");
        let name = title.split_once("::").map_or(&*title, |(name, _category)| name);
        let (title, author) = name.rsplit_once(" by ").unwrap_or((name, ""));
        (board.title, board.author) = (title.to_owned(), author.to_owned());
    }

    let mut count = 0;
    for &(number, line) in lines {
        // Words after a whole grid are no part of it.
        if count == CELLS && !is_row(line) {
            break;
        }
        for mark in line.chars().filter(|mark| !mark.is_whitespace()) {
            let (column, row) = (count % COLUMNS, count / COLUMNS);
            match mark {
                '1' => {
                    board.add_at_halves(column as i64, (row % ROWS) as i64, (row / ROWS) as i64)?
                }
                '0' => {}
                _ => {
                    let reason = format!("{mark:?} is not a cell; they are 0 and 1");
                    return Err(damaged(reason).on_line(number));
                }
            }
            count += 1;
        }
    }
    if count != CELLS {
        return Err(damaged(format!("the grid has {count} cells, but Kyodai's has {CELLS}")));
    }
    Ok(board)
}
