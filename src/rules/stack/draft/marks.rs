//! What the characters of a drawing stand for: the usual marks, and those that `[marks]` defines.

use crate::rules::FileError;
use crate::rules::file::{Field, is_cell_gap};
use crate::rules::stack::mechanic::List;
use crate::rules::stack::{Kind, Mechanic};

/// A tile, on a pile of plain dealt tiles.
#[derive(Clone, Copy, Default)]
pub(super) struct Mark {
    pub(super) under: u8,
    pub(super) kind: Option<Kind>,
    pub(super) face_down: bool,
    pub(super) mechanic: Option<Mechanic>,
}

/// The marks that a drawing defines.
#[derive(Default)]
pub(super) struct Marks {
    /// Each with the number of the ribbon that its last tile began, if that has no other end yet.
    own: Vec<(char, Mark, Option<u16>)>,
    ribbons: u16,
}

impl Marks {
    pub(super) fn read(table: Field<'_>) -> Result<Self, FileError> {
        let read = |(name, field): (&str, Field<'_>)| match Vec::from_iter(name.chars())[..] {
            [name] if !is_blank(name) && !is_cell_gap(name) => Ok((name, read_mark(field)?, None)),
            _ => Err(field.error("a mark's name must be one character that is not a blank")),
        };
        let own = table.entries()?.into_iter().map(read).collect::<Result<_, _>>()?;
        Ok(Self { own, ribbons: 0 })
    }

    /// What to lay for the next use of a mark, if it is one.
    pub(super) fn next(&mut self, name: char) -> Option<Mark> {
        let Some((_, mark, begun)) = self.own.iter_mut().find(|(own, ..)| *own == name) else {
            return usual_mark(name);
        };
        if let Some(Mechanic::Ribbon(number)) = &mut mark.mechanic {
            *number = begun.take().unwrap_or_else(|| {
                self.ribbons += 1;
                *begun.insert(self.ribbons)
            });
        }
        Some(*mark)
    }
}

pub(super) fn is_blank(mark: char) -> bool {
    matches!(mark, '.' | ' ' | '0' | '-' | '_')
}

pub(super) fn lettered(letter: char) -> Option<Kind> {
    ('a'..).zip(Kind::all()).find_map(|(name, kind)| (name == letter).then_some(kind))
}

fn usual_mark(name: char) -> Option<Mark> {
    let plain = Mark::default();
    Some(match name {
        '#' | '*' | 'x' => plain,
        '?' => Mark { face_down: true, ..plain },
        '1'..='9' => Mark { under: name as u8 - b'1', ..plain },
        _ => Mark { kind: Some(lettered(name)?), ..plain },
    })
}

fn read_mark(field: Field<'_>) -> Result<Mark, FileError> {
    let keys = field.table(&["ice", "lock", "key", "ribbon", "kind", "face_down", "under"])?;
    let flag = |key| keys.optional(key, Field::boolean).map(Option::unwrap_or_default);
    let mut mechanics = Vec::from_iter(flag("ribbon")?.then_some(Mechanic::Ribbon(0)));
    for (key, list) in [("ice", List::Ice), ("lock", List::Locks), ("key", List::Keys)] {
        let number = keys.optional(key, |number| number.integer(list.second(0).1))?;
        mechanics.extend(number.map(|number| list.mechanic(number)));
    }
    if mechanics.len() > 1 {
        return Err(field.error("a mark can have only one of ice, lock, key and ribbon"));
    }
    let kind = |kind: Field<'_>| {
        let letter = kind.string().ok().and_then(|text| text.trim().parse().ok());
        letter.and_then(lettered).ok_or_else(|| kind.must_be(r#"a letter from "a" to "r""#))
    };
    Ok(Mark {
        under: keys.optional("under", |count| count.integer(0..=9))?.unwrap_or(0),
        kind: keys.optional("kind", kind)?,
        face_down: flag("face_down")?,
        mechanic: mechanics.pop(),
    })
}
