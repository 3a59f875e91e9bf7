//! Stack's keys in a level file.

use std::ops::RangeInclusive;

use super::draft::{Draft, Slot, with_marks};
use super::mechanic::List;
use super::tile::Spot;
use super::{
    Kind, Level, LevelError, Mechanic, MechanicError, Move, Stack, TILE_COUNTS, TRAY_SIZES, Tile,
    TileId, Tool,
};
use crate::rules::file::{
    EDITOR, Fault, Field, Flaw, HOW_TO_FINISH, Table, Within, Writer, parse_moves, read_hints,
    read_played,
};
use crate::rules::make::Note;
use crate::rules::puzzle::Rating;
use crate::rules::replay::Replay;
use crate::rules::{FileError, Game, Label, MAX_SEED, MOVE_LIMIT};

/// The keys that a drawing has too.
pub(super) const SETTINGS: &[&str] =
    &["format", "game", "title", "author", "rating", "seed", "tray", "relaxed", "open", "tools"];
const KEYS: &[&str] = &["tiles", "face_down", "solution", "teach", "elapsed_ms", "played", EDITOR];

const MOST_TILES: usize = *TILE_COUNTS.end();

pub(crate) fn read(file: Table<'_>) -> Result<Replay<Stack>, FileError> {
    let (list, slots) = read_slots(file)?;
    let dealt = |(id, slot): (usize, &Slot)| {
        let open = || {
            let reason = format!("tile {id} has kind 0, so this is a draft; {HOW_TO_FINISH}");
            Flaw::new("tiles", Fault::Draft, reason).at(Within::Item(id)).locate(file)
        };
        Ok(Tile { spot: slot.spot, kind: slot.kind.ok_or_else(open)? })
    };
    let tiles = slots.iter().enumerate().map(dealt).collect::<Result<Vec<_>, FileError>>()?;
    let level = Level::new(tiles).map_err(|error| blame(list, error))?;
    let level = with_marks(level, &slots).map_err(|flaw| flaw.locate(file))?;
    let mut level = read_settings(file, level)?;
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

pub(crate) fn read_draft(file: Table<'_>, notes: &mut Vec<Note>) -> Result<Draft, FileError> {
    let mut draft = Draft::new(read_slots(file)?.1, notes).map_err(|flaw| flaw.locate(file))?;
    (draft.level, draft.hints) = (read_settings(file, draft.level)?, read_hints(file)?);
    Ok(draft)
}

/// Reads the [`SETTINGS`].
pub(super) fn read_settings(file: Table<'_>, level: Level) -> Result<Level, FileError> {
    let mut level = level
        .with_label(Label::read(file)?)
        .with_seed(file.optional("seed", |field| field.integer(0..=MAX_SEED))?.unwrap_or(0))
        .with_relaxed(file.optional("relaxed", Field::boolean)?.unwrap_or(false))
        .with_open(file.optional("open", Field::boolean)?.unwrap_or(false))
        .with_rating(Rating::read(file)?);
    if let Some(tray) = file.get("tray") {
        level = level.with_tray(tray.integer(TRAY_SIZES)?).map_err(|error| blame(tray, error))?;
    }
    if let Some(tools) = file.get("tools") {
        level = read_tools(tools, level)?;
    }
    Ok(level)
}

/// The list at `tiles`, and its tiles with their mechanics, and those of `face_down` turned over.
pub(super) fn read_slots(file: Table<'_>) -> Result<(Field<'_>, Vec<Slot>), FileError> {
    let mechanics = List::ALL.map(List::key);
    file.allow_only(&[SETTINGS, KEYS, &mechanics].concat())?;
    file.check_format_2(&mechanics)?;
    let list = file.require("tiles", "[[0, 0, 0, 1], [8, 0, 0, 1], [4, 4, 1, 1]]")?;
    let read = |(id, item): (usize, Field<'_>)| {
        let name = |error: FileError| format!("tile {id}: {}", error.reason);
        read_slot(item).map_err(|error| item.fault(error.fault.clone(), name(error)))
    };
    let items = list.list(MOST_TILES)?.into_iter().enumerate();
    let mut slots: Vec<_> = items.map(read).collect::<Result<_, _>>()?;
    if let (Some(ids), Some(last)) = (file.get("face_down"), slots.len().checked_sub(1)) {
        for id in ids.list(MOST_TILES)? {
            slots[id.integer(0..=last)?].face_down = true;
        }
    }
    for list in List::ALL {
        file.optional(list.key(), |pairs| read_mechanics(list, pairs, &mut slots))?;
    }
    Ok((list, slots))
}

fn read_mechanics(list: List, pairs: Field<'_>, slots: &mut [Slot]) -> Result<(), FileError> {
    let Some(last) = (slots.len() as u16).checked_sub(1) else { return Ok(()) };
    let (name, range) = list.second(last);
    for (place, pair) in pairs.list(MOST_TILES)?.into_iter().enumerate() {
        let Ok([tile, second]) = <[_; 2]>::try_from(pair.list(2).unwrap_or_default()) else {
            return Err(pair.must_be(format!("a list of pairs, each [tile, {name}]")));
        };
        let numbers = [named("tile", tile, 0..=last)?, named(name, second, range.clone())?];
        for (tile, mechanic) in list.read(place, numbers) {
            if slots[tile.index()].mechanic.replace(mechanic).is_some() {
                return Err(blame(pair, LevelError::Mechanic(tile, MechanicError::Second)));
            }
        }
    }
    Ok(())
}

/// A number in a list, which an error calls `name`.
fn named(name: &str, field: Field<'_>, range: RangeInclusive<u16>) -> Result<u16, FileError> {
    let refuse = |error: FileError| field.fault(error.fault, format!("{name} {}", error.reason));
    field.integer(range).map_err(refuse)
}

fn read_slot(item: Field<'_>) -> Result<Slot, FileError> {
    let Ok([x, y, layer, kind]) = <[_; 4]>::try_from(item.list(4).unwrap_or_default()) else {
        return Err(item.must_be("[x, y, layer, kind]"));
    };
    let number = |name, field, least, most: u8| {
        named(name, field, least..=most.into()).map(|number| number as u8)
    };
    let x = number("x", x, 0, u8::MAX)?;
    let y = number("y", y, 0, u8::MAX)?;
    let layer = number("layer", layer, 0, u8::MAX)?;
    let is_open = kind.integer(0..=0).is_ok();
    let kind = if is_open { None } else { Kind::new(number("kind", kind, 1, Kind::COUNT)?) };
    Ok(Slot { spot: Spot { layer, y, x }, kind, face_down: false, mechanic: None })
}

impl LevelError {
    /// Its kind, and the item of a list that is at fault.
    fn fault(&self) -> (Fault, Option<usize>) {
        match *self {
            Self::Overlap(first, second) => {
                (Fault::TilesOverlap([first, second].map(TileId::index)), Some(second.index()))
            }
            Self::UnevenKind { kind, last, .. } => {
                (Fault::UnevenKind(kind.number()), Some(last.index()))
            }
            Self::IllegalSolution { number, .. } => (Fault::IllegalMove(number), Some(number - 1)),
            Self::UnfinishedSolution(_) => (Fault::SolutionLoses, None),
            Self::Mechanic(tile, _) => (Fault::TileMechanic(tile.index()), None),
            Self::TooMuchTaught(_) => (Fault::Conflict, None),
            Self::TileCount(_) => (Fault::TileCount, None),
            Self::TraySize(_) | Self::NoSuchTile(_) => (Fault::WrongValue, None),
        }
    }

    /// As a flaw of `tiles`.
    pub(super) fn flaw(&self) -> Flaw {
        let (fault, item) = self.fault();
        let flaw = Flaw::new("tiles", fault, self.to_string());
        item.into_iter().fold(flaw, |flaw, at| flaw.at(Within::Item(at)))
    }
}

/// The error for a key's value, or for the item of it that is at fault.
fn blame(field: Field<'_>, error: LevelError) -> FileError {
    let (fault, item) = error.fault();
    let item = item.and_then(|at| field.list(MOST_TILES).ok()?.get(at).copied());
    item.unwrap_or(field).fault(fault, error)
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

/// Starts a file with the [`SETTINGS`], but for the tools.
pub(super) fn write_settings(level: &Level) -> Writer {
    let mut file = Writer::new("stack");
    level.label().write(&mut file);
    Rating::write(level.rating(), &mut file);
    file.key("seed", level.seed());
    file.key("tray", level.tray());
    if level.relaxed() {
        file.key("relaxed", true);
    }
    if level.is_open() {
        file.key("open", true);
    }
    file
}

pub(super) fn write_mechanics(mechanics: &[(TileId, Mechanic)], file: &mut Writer) {
    for list in List::ALL {
        let spell = |[tile, second]: [usize; 2]| format!("[{tile}, {second}]");
        file.list(list.key(), list.pairs(mechanics).into_iter().map(spell));
    }
}

pub(super) fn write_tools(level: &Level, file: &mut Writer) {
    if Tool::ALL.iter().any(|&tool| level.tool(tool) != 1) {
        file.table("tools");
        for &tool in Tool::ALL {
            file.key(tool.name(), level.tool(tool));
        }
    }
}

pub(crate) fn write(game: &Game<Stack>) -> String {
    let level = game.level();
    let mut file = write_settings(level);
    let spell =
        |tile: &Tile| format!("[{}, {}, {}, {}]", tile.x(), tile.y(), tile.layer(), tile.kind);
    file.list("tiles", level.tiles().iter().map(spell));
    file.list("face_down", level.face_down());
    write_mechanics(&Vec::from_iter(level.mechanics()), &mut file);
    file.list("solution", level.solution().into_iter().flatten().map(|id| format!("\"{id}\"")));
    if level.teach() > 0 {
        file.key("teach", level.teach());
    }
    file.progress(game);
    write_tools(level, &mut file);
    file.finish()
}
