//! The keys of a level file.

use toml::Spanned;
use toml::de::{DeString, DeTable};

use super::tokens::check_tokens;
use super::{Fault, Field, FileError};
use crate::rules::option::excerpt;
use crate::rules::swap;
use crate::rules::text::line_at;

/// A parsed file.
pub(crate) struct Document<'a> {
    text: &'a str,
    entries: DeTable<'a>,
}

impl<'a> Document<'a> {
    pub(crate) fn parse(text: &'a str) -> Result<Self, FileError> {
        check_tokens(text)?;
        match DeTable::parse(text) {
            Ok(entries) => Ok(Self { text, entries: entries.into_inner() }),
            Err(error) => Err(syntax_error(text, &error)),
        }
    }

    pub(crate) fn root(&self) -> Table<'_> {
        Table { text: self.text, name: None, entries: &self.entries }
    }
}

fn syntax_error(text: &str, error: &toml::de::Error) -> FileError {
    let line = error.span().map(|span| line_at(text, span.start));
    let key = line
        .and_then(|line| text.lines().nth(line - 1)?.split_once('='))
        .map(|(key, _)| excerpt(key.trim()))
        .filter(|key| !key.is_empty());
    FileError {
        line,
        key,
        reason: format!("not valid TOML: {}", error.message()),
        fault: Fault::Syntax,
    }
}

/// The top level of a file, or a `[table]` in it.
#[derive(Clone, Copy)]
pub(crate) struct Table<'a> {
    pub(super) text: &'a str,
    pub(super) name: Option<&'static str>,
    pub(super) entries: &'a DeTable<'a>,
}

impl<'a> Table<'a> {
    /// Refuses the first key that is not one of `known`.
    pub(crate) fn allow_only(self, known: &[&str]) -> Result<(), FileError> {
        let unknown = self.entries.keys().filter(|key| !known.contains(&key.get_ref().as_ref()));
        let Some(first) = unknown.min_by_key(|key| key.span().start) else { return Ok(()) };
        Err(self.unknown_key(first, known))
    }

    fn unknown_key(self, typed: &Spanned<DeString<'_>>, known: &[&str]) -> FileError {
        let key = excerpt(typed.get_ref());
        let near = nearest(&key, known);
        let reason = match near {
            Some(near) => format!("unknown key; did you mean `{near}`?"),
            None => format!("unknown key; the keys here are {}", known.join(", ")),
        };
        let line = line_at(self.text, typed.span().start);
        let fault = Fault::UnknownKey(near.map(Box::from));
        FileError { line: Some(line), key: Some(path(self.name, &key)), reason, fault }
    }

    /// Refuses a `format` that is not from 1 to `newest`.
    pub(crate) fn check_format(self, newest: u64) -> Result<(), FileError> {
        let field = self.require("format", &newest.to_string())?.unquoted()?;
        let allowed = match newest {
            1 => "1, the only format this release reads".into(),
            _ => format!("from 1 to {newest}, the formats this release reads"),
        };
        let unknown = |_| FileError { fault: Fault::UnknownFormat, ..field.must_be(allowed) };
        field.integer(1..=newest).map(drop).map_err(unknown)
    }

    /// Refuses the first of `keys` in a file that says `format = 1`.
    pub(crate) fn check_format_2(self, keys: &[&'static str]) -> Result<(), FileError> {
        let is_first = self.get("format").is_some_and(|format| format.integer(1..=1).is_ok());
        match keys.iter().find_map(|key| self.get(key)).filter(|_| is_first) {
            Some(field) => {
                Err(field.fault(Fault::Conflict, "is not in format 1; write `format = 2`"))
            }
            None => Ok(()),
        }
    }

    /// The bytes in the whole file.
    pub(crate) fn file_size(self) -> usize {
        self.text.len()
    }

    pub(crate) fn get(self, key: &'static str) -> Option<Field<'a>> {
        let value = self.entries.get(key)?;
        Some(Field { text: self.text, table: self.name, key, value })
    }

    /// The field at `key`. If there is none, the error shows `example` as the value to write.
    pub(crate) fn require(self, key: &'static str, example: &str) -> Result<Field<'a>, FileError> {
        self.get(key).ok_or_else(|| {
            // `gates` is much like `game`, and `title` like `tiles`, but neither is a misspelling.
            let is_near = |typed: &str| {
                !swap::file::KEYS.contains(&typed) && nearest(&excerpt(typed), &[key]).is_some()
            };
            match self.entries.keys().find(|typed| is_near(typed.get_ref())) {
                Some(misspelt) => self.unknown_key(misspelt, &[key]),
                None => FileError {
                    line: None,
                    key: Some(path(self.name, key)),
                    reason: format!("missing; add a line such as {key} = {example}"),
                    fault: Fault::MissingKey,
                },
            }
        })
    }

    /// What `read` makes of the field at `key`, if there is one.
    pub(crate) fn optional<T>(
        self,
        key: &'static str,
        read: impl FnOnce(Field<'a>) -> Result<T, FileError>,
    ) -> Result<Option<T>, FileError> {
        self.get(key).map(read).transpose()
    }
}

pub(super) fn path(table: Option<&str>, key: &str) -> String {
    table.map_or_else(|| key.to_owned(), |table| format!("{table}.{key}"))
}

/// The known key most like `typed`, unless more than half of it would have to change.
fn nearest<'k>(typed: &str, known: &[&'k str]) -> Option<&'k str> {
    let (distance, key) = known.iter().map(|&key| (edit_distance(typed, key), key)).min()?;
    (2 * distance <= key.len().max(typed.len())).then_some(key)
}

fn edit_distance(from: &str, to: &str) -> usize {
    let mut row: Vec<usize> = (0..=to.len()).collect();
    for old in from.bytes() {
        let mut diagonal = row[0];
        row[0] += 1;
        for (at, new) in to.bytes().enumerate() {
            let replaced = diagonal + usize::from(old != new);
            diagonal = row[at + 1];
            row[at + 1] = replaced.min(diagonal + 1).min(row[at] + 1);
        }
    }
    row[to.len()]
}
