//! Swap's keys in a level file.

mod goals;
mod grids;

use super::finisher::SPARE_MOVES;
use super::layout::Layout;
use super::level::{
    DEFAULT_KINDS, KINDS, MOVE_LIMITS, REFILL_LIMIT, SECONDS, SOLUTION_LIMIT, Start,
};
use super::{Draft, Kind, Level, Move, Obstacle, Swap, Way};
use crate::rules::file::{
    EDITOR, Fault, Field, HOW_TO_FINISH, MAX_INTEGER, Table, Writer, parse_moves, read_hints,
    read_played,
};
use crate::rules::puzzle::Rating;
use crate::rules::replay::Replay;
use crate::rules::{FileError, Game, Label, MAX_SEED, MOVE_LIMIT};

/// Besides those of the obstacles' own grids.
pub(crate) const KEYS: &[&str] = &[
    "format",
    "game",
    "title",
    "author",
    "rating",
    "seed",
    "kinds",
    "duration",
    "move_limit",
    "free_moves",
    "goals",
    "stars",
    "mooncakes",
    "fireflies",
    "jars",
    "new_incense",
    "board",
    "gates",
    "stream",
    "refill",
    "solution",
    "teach",
    "elapsed_ms",
    "played",
    "start",
    EDITOR,
];

pub(crate) fn read(file: Table<'_>) -> Result<Replay<Swap>, FileError> {
    let mut level = read_level(file)?;
    if let Some(goals) = file.get("goals").filter(|_| level.way == Way::Zen) {
        let advice = "need a `move_limit`; add a line such as move_limit = 20";
        return Err(goals.fault(Fault::Draft, format!("{advice}, or {HOW_TO_FINISH}")));
    }
    let solution = file.optional("solution", |field| field.list(SOLUTION_LIMIT))?;
    level.solution = parse_moves::<Swap>(&solution.unwrap_or_default())?;
    level.teach = file.optional("teach", |field| field.integer(0..=SOLUTION_LIMIT))?.unwrap_or(0);
    level.check().map_err(|flaw| flaw.locate(file))?;
    read_played(file, level)
}

pub(crate) fn read_draft(file: Table<'_>) -> Result<Draft, FileError> {
    let mut level = read_level(file)?;
    let lacks_limit = level.way == Way::Zen && !level.goals.is_empty();
    if lacks_limit {
        level.way = Way::Moves { limit: SPARE_MOVES };
    }
    level.check().map_err(|flaw| flaw.locate(file))?;
    Ok(Draft { level, lacks_limit, hints: read_hints(file)? })
}

/// The level with no solution, not yet checked.
pub(super) fn read_level(file: Table<'_>) -> Result<Level, FileError> {
    let grid_keys = Obstacle::all().filter_map(Obstacle::grid_key);
    file.allow_only(&Vec::from_iter(KEYS.iter().copied().chain(grid_keys)))?;
    let stated_kinds = file.optional("kinds", |field| field.integer(KINDS))?.map(|n| n as u8);
    let free_moves = file.optional("free_moves", Field::boolean)?.unwrap_or(false);
    let mut layout = grids::read_layout(file, stated_kinds.unwrap_or(Kind::COUNT))?;
    check_format(file, &layout)?;
    layout.fireflies = file.optional("fireflies", Field::boolean)?.unwrap_or(false);
    let written = layout.tokens.iter().filter_map(|token| token.kind()).map(Kind::number);
    let kinds = stated_kinds.unwrap_or_else(|| written.fold(DEFAULT_KINDS, u8::max));
    let seed = file.optional("seed", |field| field.integer(0..=MAX_SEED))?.unwrap_or(0);
    let mut level = Level { free_moves, ..Level::new(layout, kinds, read_way(file)?, seed) };
    (level.label, level.rating) = (Label::read(file)?, Rating::read(file)?);
    file.optional("refill", |field| read_refill(field, &mut level))?;
    level.start = file.optional("start", read_start)?.unwrap_or_default();
    goals::read(file, &mut level)?;
    Ok(level)
}

/// Refuses the mechanics that came with format 2 in a file of format 1.
fn check_format(file: Table<'_>, layout: &Layout) -> Result<(), FileError> {
    file.check_format_2(&["fireflies", "gates", "stream", "jars", "incense", "new_incense"])?;
    let refuse = |key, what: String| {
        let name_it =
            |error: FileError| FileError { reason: format!("{what} {}", error.reason), ..error };
        file.check_format_2(&[key]).map_err(name_it)
    };
    if let Some((cell, token)) = layout.cells().zip(&layout.tokens).find(|it| it.1.needs_format_2())
    {
        refuse("board", format!("`{}` at {cell}", token.symbol()))?;
    }
    let played =
        file.get("played").and_then(|field| field.list(MOVE_LIMIT).ok()).unwrap_or_default();
    if played.iter().any(|it| it.string().is_ok_and(|text| text.parse() == Ok(Move::MoreMoves))) {
        refuse("played", format!("`{}`", Move::MoreMoves))?;
    }
    Ok(())
}

fn read_way(file: Table<'_>) -> Result<Way, FileError> {
    match (file.get("duration"), file.get("move_limit")) {
        (Some(_), Some(limit)) => {
            Err(limit.fault(Fault::Conflict, "cannot go with `duration`; keep one of them"))
        }
        (Some(duration), None) => Ok(Way::Timed { seconds: duration.integer(SECONDS)? }),
        (None, Some(limit)) => Ok(Way::Moves { limit: limit.integer(MOVE_LIMITS)? }),
        (None, None) => Ok(Way::Zen),
    }
}

fn read_refill(refill: Field<'_>, level: &mut Level) -> Result<(), FileError> {
    match refill.string().map(str::trim) {
        Ok("none") => level.refills = false,
        Ok(_) => return Err(refill.must_be(r#""none" or a list of kinds in square brackets"#)),
        Err(_) => {
            for item in refill.list(REFILL_LIMIT)? {
                level.refill.push(Kind(item.integer(1..=level.kinds)?));
            }
        }
    }
    Ok(())
}

fn read_start(start: Field<'_>) -> Result<Start, FileError> {
    let start = start.table(&["score", "moves", "generator"])?;
    Ok(Start {
        score: start.optional("score", |field| field.integer(0..=MAX_INTEGER))?.unwrap_or(0),
        moves: start.optional("moves", |field| field.integer(0..=Start::MOST_MOVES))?.unwrap_or(0),
        generator: start.optional("generator", |field| field.integer(0..=MAX_SEED))?,
    })
}

/// Every key but the moves played and `[start]`.
pub(super) fn write_level(level: &Level) -> Writer {
    let mut file = Writer::new("swap");
    level.label.write(&mut file);
    Rating::write(level.rating, &mut file);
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
    if level.fireflies() {
        file.key("fireflies", true);
    }
    goals::write(level, &mut file);
    grids::write_layout(&level.layout, &mut file);
    if !level.refills {
        file.key("refill", r#""none""#);
    }
    file.list("refill", &level.refill);
    file.list("solution", level.solution.iter().map(|played| format!("\"{played}\"")));
    if level.teach > 0 {
        file.key("teach", level.teach);
    }
    file
}

pub(crate) fn write(game: &Game<Swap>) -> String {
    let level = game.level();
    let mut file = write_level(level);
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
