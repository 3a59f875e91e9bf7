//! One value of a level file, read as the type that its key calls for.

use std::fmt::Display;
use std::ops::RangeInclusive;

use toml::Spanned;
use toml::de::DeValue;

use super::table::path;
use super::{Fault, FileError, Table};
use crate::rules::option::excerpt;
use crate::rules::text::line_at;

/// A value, or an item of a list, that knows its key and line.
#[derive(Clone, Copy)]
pub(crate) struct Field<'a> {
    pub(super) text: &'a str,
    pub(super) table: Option<&'static str>,
    pub(super) key: &'static str,
    pub(super) value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Field<'a> {
    /// An error that names this field's key and line.
    pub(crate) fn error(self, reason: impl Display) -> FileError {
        self.fault(Fault::WrongValue, reason)
    }

    /// Like [`error`](Self::error), for a fault of a more exact kind.
    pub(crate) fn fault(self, fault: Fault, reason: impl Display) -> FileError {
        FileError {
            fault,
            line: Some(line_at(self.text, self.value.span().start)),
            key: Some(path(self.table, self.key)),
            reason: reason.to_string(),
        }
    }

    /// An error that sets what is allowed against what was written.
    pub(crate) fn must_be(self, allowed: impl Display) -> FileError {
        self.error(format!("must be {allowed}, not {}", excerpt(self.written())))
    }

    pub(crate) fn integer<T>(self, range: RangeInclusive<T>) -> Result<T, FileError>
    where
        T: TryFrom<i64> + PartialOrd + Display,
    {
        let integer = self.unquoted()?.value.get_ref().as_integer();
        integer
            .and_then(|integer| i64::from_str_radix(integer.as_str(), integer.radix()).ok())
            .and_then(|integer| T::try_from(integer).ok())
            .filter(|integer| range.contains(integer))
            .ok_or_else(|| {
                let [least, most] = [range.start(), range.end()].map(T::to_string);
                let error = self.must_be(format!("a whole number from {least} to {most}"));
                FileError { fault: Fault::OutOfRange([least, most].into()), ..error }
            })
    }

    /// Refuses a number in quotes, which other errors would seem to set against itself.
    pub(crate) fn unquoted(self) -> Result<Self, FileError> {
        match self.value.get_ref().as_str().map(|text| text.trim().parse::<i64>()) {
            Some(Ok(_)) => Err(self.must_be("a number without quotes")),
            _ => Ok(self),
        }
    }

    pub(crate) fn boolean(self) -> Result<bool, FileError> {
        self.value.get_ref().as_bool().ok_or_else(|| self.must_be("true or false"))
    }

    /// The text between the quotes, which is in lower case unless its key is one that
    /// [`tidy`](super::tidy) leaves as typed.
    pub(crate) fn string(self) -> Result<&'a str, FileError> {
        self.value.get_ref().as_str().ok_or_else(|| self.must_be("text in quotes"))
    }

    /// Text that is kept as typed, which only text on the line of its key is.
    pub(crate) fn line(self) -> Result<&'a str, FileError> {
        if self.written().contains('\n') {
            return Err(self.error("must be text in quotes, on one line"));
        }
        self.string()
    }

    /// The lines of a string, each with its number in the file.
    pub(crate) fn lines(self) -> Result<impl Iterator<Item = (usize, &'a str)>, FileError> {
        let span = self.value.span();
        // TOML drops a line break that comes straight after the opening quotes.
        let dropped = ["\"\"\"\n", "'''\n"].iter().any(|open| self.written().starts_with(open));
        let first = line_at(self.text, span.start) + usize::from(dropped);
        // An escaped line break starts no new line of the file.
        let last = line_at(self.text, span.end);
        Ok((first..).map(move |line| line.min(last)).zip(self.string()?.lines()))
    }

    /// The lines of a grid that hold cells, each with its number in the file.
    pub(crate) fn rows(self) -> Result<impl Iterator<Item = (usize, &'a str)>, FileError> {
        Ok(self.lines()?.filter(|(_, text)| !text.chars().all(is_cell_gap)))
    }

    /// The items of a list that holds at most `limit`.
    pub(crate) fn list(self, limit: usize) -> Result<Vec<Self>, FileError> {
        let items = self.value.get_ref().as_array();
        let items = items.ok_or_else(|| self.must_be("a list in square brackets"))?;
        if items.len() > limit {
            let reason = format!("has {} items; the limit is {limit}", items.len());
            return Err(self.fault(Fault::TooManyItems(limit), reason));
        }
        Ok(items.iter().map(|value| Self { value, ..self }).collect())
    }

    /// A table whose keys are all among `known`.
    pub(crate) fn table(self, known: &[&str]) -> Result<Table<'a>, FileError> {
        let table = self.any_table()?;
        table.allow_only(known)?;
        Ok(table)
    }

    /// The names and values of a table whose keys are the writer's own.
    pub(crate) fn entries(self) -> Result<Vec<(&'a str, Self)>, FileError> {
        let entries = self.any_table()?.entries.iter();
        Ok(entries.map(|(name, value)| (name.get_ref().as_ref(), Self { value, ..self })).collect())
    }

    /// Where it starts in the file.
    pub(crate) fn offset(self) -> usize {
        self.value.span().start
    }

    pub(super) fn any_table(self) -> Result<Table<'a>, FileError> {
        let entries = self.value.get_ref().as_table();
        let entries = entries.ok_or_else(|| self.must_be(format!("a table, [{}]", self.key)))?;
        Ok(Table { text: self.text, name: Some(self.key), entries })
    }

    /// A move: text, or a bare number where a number spells one.
    pub(super) fn move_text(self) -> Result<&'a str, FileError> {
        if self.value.get_ref().is_integer() { Ok(self.written()) } else { self.string() }
    }

    fn written(self) -> &'a str {
        self.text.get(self.value.span()).unwrap_or_default()
    }
}

/// Whether a character may stand between the cells of a grid.
pub(crate) fn is_cell_gap(character: char) -> bool {
    matches!(character, ',' | ';') || character.is_whitespace()
}
