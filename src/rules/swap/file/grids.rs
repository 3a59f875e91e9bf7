//! The keys that are drawn as grids: `board`, and `frost` and `chains` over it.

use crate::rules::FileError;
use crate::rules::file::{Field, Table};
use crate::rules::option::excerpt;
use crate::rules::swap::layout::{CHAIN_SYMBOLS, FROST_SYMBOLS, Layout, Token};
use crate::rules::swap::level::SIDES;

const FEWEST: usize = *SIDES.start() as usize;
const MOST: usize = *SIDES.end() as usize;

pub(super) fn read_layout(file: Table<'_>, kinds: u8) -> Result<Layout, FileError> {
    let board = file.require("board", r#""""...""", with a row of cells on each line"#)?;
    let (rows, columns, symbols) = read_grid(board, &|cell| check_cell(cell, kinds))?;
    for (count, name) in [(rows, "rows"), (columns, "columns")] {
        if count < FEWEST {
            return Err(board.error(format!("has too few {name}; a board has {FEWEST} to {MOST}")));
        }
    }
    let tokens = symbols.into_iter().filter_map(|symbol| Token::from_symbol(symbol.into()));
    let mut layout = Layout::new(rows as u8, columns as u8, tokens.collect());
    for (key, counts, symbols, allowed) in [
        ("frost", &mut layout.frost, FROST_SYMBOLS, "1 or 2 for its layers"),
        ("chains", &mut layout.chains, CHAIN_SYMBOLS, "x for a chain"),
    ] {
        let Some(overlay) = file.get(key) else { continue };
        let (own_rows, own_columns, cells) = read_grid(overlay, &|cell| {
            let none = || matches!(cell, "0" | "#").then_some(0);
            let count =
                symbols.iter().position(|&symbol| cell.as_bytes() == [symbol]).or_else(none);
            let fault = || {
                format!("`{}` is not allowed; a cell is {allowed}, or . for none", excerpt(cell))
            };
            count.map(|count| count as u8).ok_or_else(fault)
        })?;
        if (own_rows, own_columns) != (rows, columns) {
            return Err(overlay.error(format!(
                "has {own_rows} rows of {own_columns} cells, but `board` has {rows} of {columns}"
            )));
        }
        *counts = cells;
    }
    Ok(layout)
}

/// The lines that are not blank, each with its number in the file.
pub(super) fn rows(grid: Field<'_>) -> Result<impl Iterator<Item = (usize, &str)>, FileError> {
    Ok(grid.lines()?.filter(|(_, text)| !text.trim().is_empty()))
}

/// The rows, the columns, and what `read_cell` makes of each cell.
fn read_grid(
    grid: Field<'_>,
    read_cell: &dyn Fn(&str) -> Result<u8, String>,
) -> Result<(usize, usize, Vec<u8>), FileError> {
    let (mut height, mut width, mut cells) = (0, 0, Vec::new());
    for (line, text) in rows(grid)? {
        let fault = |reason: String| grid.error(reason).on_line(line);
        if height == MOST {
            return Err(fault(format!("has too many rows; a board has {FEWEST} to {MOST}")));
        }
        let row: Vec<&str> = split_cells(text).take(MOST + 1).collect();
        if row.len() > MOST {
            return Err(fault(format!("has too many columns; a board has {FEWEST} to {MOST}")));
        }
        for cell in &row {
            cells.push(read_cell(cell).map_err(fault)?);
        }
        if height > 0 && row.len() != width {
            return Err(fault(format!(
                "this row has {} cells but the first has {width}",
                row.len()
            )));
        }
        (height, width) = (height + 1, row.len());
    }
    Ok((height, width, cells))
}

/// Cells stand between spaces or commas. In a row with neither, each character is one.
fn split_cells(row: &str) -> Box<dyn Iterator<Item = &str> + '_> {
    let is_gap = |c: char| c == ',' || c.is_whitespace();
    let row = row.trim_matches(is_gap);
    if row.contains(is_gap) {
        Box::new(row.split(is_gap).filter(|cell| !cell.is_empty()))
    } else {
        Box::new(row.split_inclusive(|_| true))
    }
}

/// The cell's symbol, if it is one that the board may hold.
fn check_cell(cell: &str, kinds: u8) -> Result<u8, String> {
    match cell.parse().ok().and_then(Token::from_symbol) {
        Some(token) if token.kind().is_some_and(|kind| kind.number() > kinds) => {
            Err(format!("kind {cell} is not in play; `kinds` allows 1 to {kinds}"))
        }
        Some(token) => Ok(token.symbol() as u8),
        None => Err(format!(
            "`{}` is not a cell; a cell is a kind from 1 to {kinds} or one of ? - | * @ # a b c ~ o .",
            excerpt(cell)
        )),
    }
}
