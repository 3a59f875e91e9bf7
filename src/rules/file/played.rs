//! The keys that turn a level into a game in progress.

use super::{Field, FileError, MAX_INTEGER, Table};
use crate::rules::{Game, MOVE_LIMIT, Rules};

/// Plays the file's `played` on `level`, and sets the clock from `elapsed_ms`.
pub(crate) fn read_game<R: Rules>(file: Table<'_>, level: R::Level) -> Result<Game<R>, FileError> {
    let elapsed_ms = file.optional("elapsed_ms", |field| field.integer(0..=MAX_INTEGER))?;
    let fields = file.optional("played", |field| field.list(MOVE_LIMIT))?.unwrap_or_default();
    let mut game = Game::replay(level, parse_moves::<R>(&fields)?)
        .map_err(|illegal| fields[illegal.number - 1].error(&illegal))?;
    game.set_elapsed_ms(elapsed_ms.unwrap_or(0));
    Ok(game)
}

/// The moves that the items of a list spell.
pub(crate) fn parse_moves<R: Rules>(fields: &[Field<'_>]) -> Result<Vec<R::Move>, FileError> {
    let parse = |(number, field): (usize, &Field<'_>)| {
        field.move_text()?.parse().map_err(|error| field.error(format!("move {number}: {error}")))
    };
    (1..).zip(fields).map(parse).collect()
}
