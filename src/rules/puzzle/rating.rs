//! The scale that puzzles are rated on.

use std::fmt;
use std::str::FromStr;

use crate::rules::code::{Packer, Tag, Unpacker};
use crate::rules::file::{Table, Writer};
use crate::rules::{CodeError, FileError, ParseError};

/// How hard a puzzle is, from 600 to 2,600. The scale comes from search and bots, not from people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u16);

impl Rating {
    /// The easiest.
    pub const MIN: Self = Self(600);
    /// The hardest.
    pub const MAX: Self = Self(2_600);

    /// The rating with this number, if it is on the scale.
    pub const fn new(points: u16) -> Option<Self> {
        if points >= Self::MIN.0 && points <= Self::MAX.0 { Some(Self(points)) } else { None }
    }

    /// The rating on the scale that is nearest to `points`.
    pub fn nearest(points: i32) -> Self {
        Self(points.clamp(Self::MIN.0.into(), Self::MAX.0.into()) as u16)
    }

    /// Its number.
    pub const fn get(self) -> u16 {
        self.0
    }

    /// The number that lies as far from `easiest` to `hardest` as this does along the scale.
    pub(in crate::rules) fn between(self, easiest: u32, hardest: u32) -> u32 {
        let (along, length) =
            (u32::from(self.0 - Self::MIN.0), u32::from(Self::MAX.0 - Self::MIN.0));
        (easiest * (length - along) + hardest * along + length / 2) / length
    }

    /// A level file's `rating`.
    pub(in crate::rules) fn read(file: Table<'_>) -> Result<Option<Self>, FileError> {
        file.optional("rating", |field| field.integer(Self::MIN.0..=Self::MAX.0).map(Self))
    }

    pub(in crate::rules) fn write(rating: Option<Self>, file: &mut Writer) {
        if let Some(rating) = rating {
            file.key("rating", rating);
        }
    }

    pub(in crate::rules) fn unpack(unpacker: &mut Unpacker<'_>) -> Result<Self, CodeError> {
        unpacker.number("rating", Self::MIN.0..=Self::MAX.0).map(Self)
    }

    pub(in crate::rules) fn pack(rating: Option<Self>, tag: Tag, packer: &mut Packer) {
        packer.optional(tag, rating.map_or(0, Self::get), 0);
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Rating {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let rating = text.trim().parse().ok().and_then(Self::new);
        rating.ok_or_else(|| ParseError::new(text, "a rating: a whole number from 600 to 2600"))
    }
}
