//! A level's title and author.

use super::code::{Packer, Tag, Unpacker};
use super::file::{Fault, Field, Table, Writer};
use super::{CodeError, FileError};

/// The fields of a share code, which are the same for both games.
pub(super) const TITLE: Tag = 32;
pub(super) const AUTHOR: Tag = 33;

/// The most characters in a title, and in an author's name.
pub const LABEL_LIMIT: usize = 60;

/// What a level is called and who made it. Both are kept exactly as typed, and may be empty.
///
/// They come from strangers and may hold any character, so show them as text and never as markup.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    title: String,
    author: String,
}

impl Label {
    /// Keeps the first [`LABEL_LIMIT`] characters of each.
    pub fn new(title: &str, author: &str) -> Self {
        let cut = |text: &str| text.chars().take(LABEL_LIMIT).collect();
        Self { title: cut(title), author: cut(author) }
    }

    /// What the level is called.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Who made it.
    pub fn author(&self) -> &str {
        &self.author
    }

    /// A level file's `title` and `author`.
    pub(super) fn read(file: Table<'_>) -> Result<Self, FileError> {
        let read = |field: Field<'_>| match field.line()? {
            text if text.chars().count() <= LABEL_LIMIT => Ok(text.to_owned()),
            text => {
                let count = text.chars().count();
                let reason = format!("has {count} characters; the limit is {LABEL_LIMIT}");
                Err(field.fault(Fault::TextTooLong, reason))
            }
        };
        let title = file.optional("title", read)?.unwrap_or_default();
        Ok(Self { title, author: file.optional("author", read)?.unwrap_or_default() })
    }

    pub(super) fn write(&self, file: &mut Writer) {
        file.text("title", &self.title);
        file.text("author", &self.author);
    }

    pub(super) fn pack(&self, packer: &mut Packer) {
        for (tag, text) in [(TITLE, &self.title), (AUTHOR, &self.author)] {
            packer.list(tag, text.as_bytes(), |&byte, packer| _ = packer.bytes([byte]));
        }
    }

    /// Reads the field with this tag, which is [`TITLE`] or [`AUTHOR`].
    pub(super) fn unpack(
        &mut self,
        tag: Tag,
        unpacker: &mut Unpacker<'_>,
    ) -> Result<(), CodeError> {
        let length = unpacker.number("the length of a title or author", 0..=4 * LABEL_LIMIT)?;
        let text = str::from_utf8(unpacker.bytes(length)?).ok();
        let text = text.filter(|text| text.chars().count() <= LABEL_LIMIT);
        let text = text
            .ok_or_else(|| CodeError::invalid("its title or author is too long, or not UTF-8"))?;
        text.clone_into(if tag == TITLE { &mut self.title } else { &mut self.author });
        Ok(())
    }
}
