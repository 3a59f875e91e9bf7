//! Swap's keys in a level file.

use super::layout::{Layout, Token};
use super::level::{KINDS, MOVE_LIMITS, REFILL_LIMIT, SECONDS, SIDES, Start};
use super::reshuffle::shape_allows_move;
use super::{Board, Kind, Level, Swap, Way};
use crate::rules::file::{Field, MAX_INTEGER, Table, Writer, read_game};
use crate::rules::option::excerpt;
use crate::rules::{FileError, Game, MAX_SEED};

const KEYS: &[&str] = &[
    "format",
    "game",
    "seed",
    "kinds",
    "duration",
    "move_limit",
    "free_moves",
    "board",
    "refill",
    "elapsed_ms",
    "played",
    "start",
];

const DEFAULT_KINDS: u8 = 5;

pub(crate) fn read(file: Table<'_>) -> Result<Game<Swap>, FileError> {
    file.allow_only(KEYS)?;
    let stated_kinds = file.optional("kinds", |field| field.integer(KINDS))?.map(|n| n as u8);
    let free_moves = file.optional("free_moves", Field::boolean)?.unwrap_or(false);
    let board = file.require("board", r#""""...""", with a row of cells on each line"#)?;
    let layout = read_layout(board, stated_kinds.unwrap_or(Kind::COUNT))?;
    if !shape_allows_move(&Board::new(&layout), free_moves) {
        return Err(board.error(if free_moves {
            "its shape allows no move: it needs two cells side by side"
        } else {
            "its shape allows no move: it needs three cells in a line and a fourth next to them"
        }));
    }
    let written = layout.tokens.iter().filter_map(|token| token.kind()).map(Kind::number);
    let kinds = stated_kinds.unwrap_or_else(|| written.fold(DEFAULT_KINDS, u8::max));
    let level = Level {
        seed: file.optional("seed", |field| field.integer(0..=MAX_SEED))?.unwrap_or(0),
        kinds,
        way: read_way(file)?,
        free_moves,
        layout,
        refill: file.optional("refill", |field| read_refill(field, kinds))?.unwrap_or_default(),
        start: file.optional("start", read_start)?.unwrap_or_default(),
    };
    read_game(file, level)
}

fn read_way(file: Table<'_>) -> Result<Way, FileError> {
    match (file.get("duration"), file.get("move_limit")) {
        (Some(_), Some(limit)) => Err(limit.error("cannot go with `duration`; keep one of them")),
        (Some(duration), None) => Ok(Way::Timed { seconds: duration.integer(SECONDS)? }),
        (None, Some(limit)) => Ok(Way::Moves { limit: limit.integer(MOVE_LIMITS)? }),
        (None, None) => Ok(Way::Zen),
    }
}

fn read_refill(refill: Field<'_>, kinds: u8) -> Result<Vec<Kind>, FileError> {
    refill.list(REFILL_LIMIT)?.into_iter().map(|item| item.integer(1..=kinds).map(Kind)).collect()
}

fn read_start(start: Field<'_>) -> Result<Start, FileError> {
    let start = start.table(&["score", "moves", "generator"])?;
    Ok(Start {
        score: start.optional("score", |field| field.integer(0..=MAX_INTEGER))?.unwrap_or(0),
        moves: start.optional("moves", |field| field.integer(0..=Start::MOST_MOVES))?.unwrap_or(0),
        generator: start.optional("generator", |field| field.integer(0..=MAX_SEED))?,
    })
}

fn read_layout(board: Field<'_>, kinds: u8) -> Result<Layout, FileError> {
    let (fewest, most) = (*SIDES.start() as usize, *SIDES.end() as usize);
    let mut rows: Vec<Vec<Token>> = Vec::new();
    for (line, text) in board.lines()?.filter(|(_, text)| !text.trim().is_empty()) {
        let fault = |reason: String| board.error(reason).on_line(line);
        if rows.len() == most {
            return Err(fault(format!("has too many rows; a board has {fewest} to {most}")));
        }
        let cells: Vec<&str> = split_cells(text).take(most + 1).collect();
        if cells.len() > most {
            return Err(fault(format!("has too many columns; a board has {fewest} to {most}")));
        }
        let row: Result<Vec<Token>, _> = cells.iter().map(|cell| read_cell(cell, kinds)).collect();
        let row = row.map_err(fault)?;
        if let Some(first) = rows.first().filter(|first| first.len() != row.len()) {
            let (here, there) = (row.len(), first.len());
            return Err(fault(format!("this row has {here} cells but the first has {there}")));
        }
        rows.push(row);
    }
    let columns = rows.first().map_or(0, Vec::len);
    for (count, name) in [(rows.len(), "rows"), (columns, "columns")] {
        if count < fewest {
            return Err(board.error(format!("has too few {name}; a board has {fewest} to {most}")));
        }
    }
    Ok(Layout { rows: rows.len() as u8, columns: columns as u8, tokens: rows.concat() })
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

fn read_cell(cell: &str, kinds: u8) -> Result<Token, String> {
    match cell.parse().ok().and_then(Token::from_symbol) {
        Some(token) if token.kind().is_some_and(|kind| kind.number() > kinds) => {
            Err(format!("kind {cell} is not in play; `kinds` allows 1 to {kinds}"))
        }
        Some(token) => Ok(token),
        None => Err(format!(
            "`{}` is not a cell; a cell is a kind from 1 to {kinds} or one of ? - | * @ #",
            excerpt(cell)
        )),
    }
}

pub(crate) fn write(game: &Game<Swap>) -> String {
    let level = game.level();
    let mut file = Writer::new("swap");
    file.key("seed", level.seed);
    file.key("kinds", level.kinds);
    match level.way {
        Way::Timed { seconds } => file.key("duration", seconds),
        Way::Moves { limit } => file.key("move_limit", limit),
        Way::Zen => {}
    }
    if level.free_moves {
        file.key("free_moves", true);
    }
    file.key("board", format!("\"\"\"\n{}\n\"\"\"", level.layout.row_strings().join("\n")));
    file.list("refill", &level.refill);
    file.progress(game);
    if level.start != Start::default() {
        file.table("start");
        file.key("score", level.start.score);
        file.key("moves", level.start.moves);
        if let Some(generator) = level.start.generator {
            file.key("generator", generator);
        }
    }
    file.finish()
}
