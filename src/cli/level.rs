//! Reading the LEVEL that a command is given.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::Failure;
use crate::rules::stack::Stack;
use crate::rules::{FILE_SIZE_LIMIT, Game, Record};

/// Reads a file, or standard input for `-`.
pub fn read(path: &Path) -> Result<Record, Failure> {
    let is_input = path == Path::new("-");
    let name = if is_input { "standard input".into() } else { path.to_string_lossy() };
    let named = |cause: &dyn std::fmt::Display| Failure::Fault(format!("{name}: {cause}"));
    let source: Box<dyn Read> = if is_input {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).map_err(|error| named(&error))?)
    };
    // One byte over is enough for the reader to refuse it, however large it is.
    let mut bytes = Vec::new();
    source
        .take(FILE_SIZE_LIMIT as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| named(&error))?;
    Record::read(&bytes).map_err(|error| named(&error))
}

/// For the commands that need a game that can be won or lost.
pub fn read_stack(path: &Path, command: &str) -> Result<Game<Stack>, Failure> {
    match read(path)? {
        Record::Stack(game) => Ok(game),
        Record::Swap(_) => Err(Failure::Fault(format!(
            "{}: this Swap level has no goal to win; `{command}` takes Stack levels",
            path.display()
        ))),
    }
}
