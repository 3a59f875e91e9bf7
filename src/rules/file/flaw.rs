//! A fault found in a level after it was read, from a file or from a code.

use std::fmt::{self, Display};

use super::{Fault, Field, FileError, Table};

/// Why a level cannot be played, and which key of its file is to blame.
#[derive(Clone)]
pub(crate) struct Flaw {
    key: &'static str,
    within: Option<Within>,
    fault: Fault,
    reason: String,
}

/// A part of a key's value.
#[derive(Clone, Copy)]
pub(crate) enum Within {
    /// Of a grid, from 0.
    Row(u8),
    /// Of a table.
    Key(&'static str),
    /// Of a list, from 0.
    Item(usize),
}

impl Flaw {
    pub(crate) fn new(key: &'static str, fault: Fault, reason: impl Into<String>) -> Self {
        Self { key, within: None, fault, reason: reason.into() }
    }

    /// `number` is the move's place in the list at `key`, from 1.
    pub(crate) fn illegal_move(
        key: &'static str,
        number: usize,
        played: impl Display,
        refusal: impl Display,
    ) -> Self {
        let played = crate::rules::option::excerpt(&played.to_string());
        let reason = format!("move {number} ({played}) is illegal because {refusal}");
        Self::new(key, Fault::IllegalMove(number), reason).at(Within::Item(number - 1))
    }

    pub(crate) fn at(self, within: Within) -> Self {
        Self { within: Some(within), ..self }
    }

    /// The error for a file that has no such key.
    pub(crate) fn in_whole_file(&self) -> FileError {
        FileError::whole_file(self.fault.clone(), &self.reason)
    }

    /// The error that names the flaw's key and line in `file`.
    pub(crate) fn locate(&self, file: Table<'_>) -> FileError {
        let error = |field: Field<'_>| field.fault(self.fault.clone(), &self.reason);
        let Some(field) = file.get(self.key) else { return self.in_whole_file() };
        let part = self.within.and_then(|within| match within {
            Within::Row(row) => Some(error(field).on_line(field.rows().ok()?.nth(row.into())?.0)),
            Within::Key(key) => field.any_table().ok()?.get(key).map(error),
            Within::Item(at) => field.list(usize::MAX).ok()?.get(at).copied().map(error),
        });
        part.unwrap_or_else(|| error(field))
    }
}

impl Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.within {
            Some(Within::Key(inner)) => write!(f, "{}.{inner}: {}", self.key, self.reason),
            Some(Within::Row(_) | Within::Item(_)) | None => {
                write!(f, "{}: {}", self.key, self.reason)
            }
        }
    }
}
