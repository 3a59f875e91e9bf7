//! Stack's keys in a level file.

use super::{Kind, Level, LevelError, Move, Stack, TILE_COUNTS, TRAY_SIZES, Tile, TileId, Tool};
use crate::rules::file::{Fault, Field, Table, Writer, parse_moves, read_played};
use crate::rules::puzzle::Rating;
use crate::rules::replay::Replay;
use crate::rules::{FileError, Game, MAX_SEED, MOVE_LIMIT};

const KEYS: &[&str] = &[
    "format",
    "game",
    "rating",
    "seed",
    "tray",
    "relaxed",
    "open",
    "tiles",
    "face_down",
    "solution",
    "teach",
    "elapsed_ms",
    "played",
    "tools",
];

const MOST_TILES: usize = *TILE_COUNTS.end();

pub(crate) fn read(file: Table<'_>) -> Result<Replay<Stack>, FileError> {
    file.allow_only(KEYS)?;
    let tiles = file.require("tiles", "[[0, 0, 0, 1], [8, 0, 0, 1], [4, 4, 1, 1]]")?;
    let mut level = read_tiles(tiles)?
        .with_seed(file.optional("seed", |field| field.integer(0..=MAX_SEED))?.unwrap_or(0))
        .with_relaxed(file.optional("relaxed", Field::boolean)?.unwrap_or(false))
        .with_open(file.optional("open", Field::boolean)?.unwrap_or(false))
        .with_rating(Rating::read(file)?);
    if let Some(tray) = file.get("tray") {
        level = level.with_tray(tray.integer(TRAY_SIZES)?).map_err(|error| blame(tray, error))?;
    }
    if let Some(face_down) = file.get("face_down") {
        level = read_face_down(face_down, level)?;
    }
    if let Some(tools) = file.get("tools") {
        level = read_tools(tools, level)?;
    }
    if let Some(solution) = file.get("solution") {
        level = read_solution(solution, level)?;
    }
    if let Some(teach) = file.get("teach") {
        level = level
            .with_teach(teach.integer(0..=MOST_TILES)?)
            .map_err(|error| blame(teach, error))?;
    }
    read_played(file, level)
}

fn read_tiles(list: Field<'_>) -> Result<Level, FileError> {
    let items = list.list(MOST_TILES)?;
    let read = |(id, &item)| {
        let name = |error: FileError| format!("tile {id}: {}", error.reason);
        read_tile(item).map_err(|error| item.fault(error.fault.clone(), name(error)))
    };
    let tiles: Vec<_> = items.iter().enumerate().map(read).collect::<Result<_, _>>()?;
    Level::new(tiles).map_err(|error| blame(list, error))
}

/// The error for a key's value, or for the item of it that is at fault.
fn blame(field: Field<'_>, error: LevelError) -> FileError {
    let (fault, item) = match error {
        LevelError::Overlap(first, second) => {
            (Fault::TilesOverlap([first, second].map(TileId::index)), Some(second.index()))
        }
        LevelError::UnevenKind { kind, last, .. } => {
            (Fault::UnevenKind(kind.number()), Some(last.index()))
        }
        LevelError::IllegalSolution { number, .. } => {
            (Fault::IllegalMove(number), Some(number - 1))
        }
        LevelError::UnfinishedSolution(_) => (Fault::SolutionLoses, None),
        LevelError::TooMuchTaught(_) => (Fault::Conflict, None),
        LevelError::TileCount(_) | LevelError::TraySize(_) | LevelError::NoSuchTile(_) => {
            (Fault::WrongValue, None)
        }
    };
    let item = item.and_then(|at| field.list(MOST_TILES).ok()?.get(at).copied());
    item.unwrap_or(field).fault(fault, error)
}

fn read_tile(item: Field<'_>) -> Result<Tile, FileError> {
    let Ok([x, y, layer, kind]) = <[_; 4]>::try_from(item.list(4).unwrap_or_default()) else {
        return Err(item.must_be("[x, y, layer, kind]"));
    };
    let number = |name: &str, field: Field<'_>, range| {
        field
            .integer(range)
            .map_err(|error| field.fault(error.fault, format!("{name} {}", error.reason)))
    };
    let x = number("x", x, 0..=u8::MAX)?;
    let y = number("y", y, 0..=u8::MAX)?;
    let layer = number("layer", layer, 0..=u8::MAX)?;
    let known = Kind::new(number("kind", kind, 1..=Kind::COUNT)?);
    Ok(Tile::new(x, y, layer, known.ok_or_else(|| kind.must_be("a kind"))?))
}

fn read_face_down(list: Field<'_>, level: Level) -> Result<Level, FileError> {
    let last = level.tiles().len() as u16 - 1;
    let ids = list.list(MOST_TILES)?.into_iter().map(|id| id.integer(0..=last).map(TileId::new));
    level.with_face_down(ids.collect::<Result<Vec<_>, _>>()?).map_err(|error| blame(list, error))
}

fn read_tools(table: Field<'_>, mut level: Level) -> Result<Level, FileError> {
    let names: Vec<_> = Tool::ALL.iter().map(|tool| tool.name()).collect();
    let table = table.table(&names)?;
    for &tool in Tool::ALL {
        if let Some(uses) = table.get(tool.name()) {
            level = level.with_tool(tool, uses.integer(0..=MOVE_LIMIT as u32)?);
        }
    }
    Ok(level)
}

fn read_solution(list: Field<'_>, level: Level) -> Result<Level, FileError> {
    let items = list.list(MOST_TILES)?;
    let pick = |(at, played): (usize, Move)| match played {
        Move::Pick(tile) => Ok(tile),
        Move::Use(_) | Move::ShuffleTo(_) => {
            let reason = format!("move {} is a tool; a solution uses none", at + 1);
            Err(items[at].fault(Fault::IllegalMove(at + 1), reason))
        }
    };
    let picks = parse_moves::<Stack>(&items)?.into_iter().enumerate().map(pick);
    level.with_solution(picks.collect::<Result<Vec<_>, _>>()?).map_err(|error| blame(list, error))
}

pub(crate) fn write(game: &Game<Stack>) -> String {
    let level = game.level();
    let mut file = Writer::new("stack");
    Rating::write(level.rating(), &mut file);
    file.key("seed", level.seed());
    file.key("tray", level.tray());
    if level.relaxed() {
        file.key("relaxed", true);
    }
    if level.is_open() {
        file.key("open", true);
    }
    let spell =
        |tile: &Tile| format!("[{}, {}, {}, {}]", tile.x(), tile.y(), tile.layer(), tile.kind);
    file.list("tiles", level.tiles().iter().map(spell));
    file.list("face_down", level.face_down());
    file.list("solution", level.solution().into_iter().flatten().map(|id| format!("\"{id}\"")));
    if level.teach() > 0 {
        file.key("teach", level.teach());
    }
    file.progress(game);
    if Tool::ALL.iter().any(|&tool| level.tool(tool) != 1) {
        file.table("tools");
        for &tool in Tool::ALL {
            file.key(tool.name(), level.tool(tool));
        }
    }
    file.finish()
}
