//! The keys that turn a level into a game in progress.

use super::{Fault, Field, FileError, MAX_INTEGER, Table};
use crate::rules::make::Hints;
use crate::rules::replay::Replay;
use crate::rules::{MOVE_LIMIT, Rules};

/// The file's `played` and `elapsed_ms`, ready to be played on `level`.
pub(crate) fn read_played<R: Rules>(
    file: Table<'_>,
    level: R::Level,
) -> Result<Replay<R>, FileError> {
    let elapsed_ms = file.optional("elapsed_ms", |field| field.integer(0..=MAX_INTEGER))?;
    let fields = file.optional("played", |field| field.list(MOVE_LIMIT))?.unwrap_or_default();
    Ok(Replay::new(level, parse_moves::<R>(&fields)?, elapsed_ms.unwrap_or(0)))
}

/// A draft's `solution`, `played` and `teach`. Whether the moves are legal is not asked.
pub(crate) fn read_hints<R: Rules>(file: Table<'_>) -> Result<Hints<R>, FileError> {
    let moves = |key| {
        let fields = file.optional(key, |field| field.list(MOVE_LIMIT))?;
        parse_moves::<R>(&fields.unwrap_or_default())
    };
    let teach = file.optional("teach", |field| field.integer(0..=MOVE_LIMIT))?.unwrap_or(0);
    Ok(Hints { solution: moves("solution")?, played: moves("played")?, teach })
}

/// The moves that the items of a list spell.
pub(crate) fn parse_moves<R: Rules>(fields: &[Field<'_>]) -> Result<Vec<R::Move>, FileError> {
    let parse = |(number, field): (usize, &Field<'_>)| {
        let misspelt =
            |error| field.fault(Fault::IllegalMove(number), format!("move {number}: {error}"));
        field.move_text()?.parse().map_err(misspelt)
    };
    (1..).zip(fields).map(parse).collect()
}
