//! The numbers and tagged fields inside a code, and the two fields that both games have.

use std::ops::RangeInclusive;

use super::CodeError;
use crate::rules::file::MAX_INTEGER;
use crate::rules::{Game, MOVE_LIMIT, Rules};

/// The number that says which field follows. It keeps its meaning in every later release.
pub(crate) type Tag = u64;

pub(crate) const ELAPSED_MS: Tag = 0;
pub(crate) const PLAYED: Tag = 1;

/// In LEB128, the bit of a byte that says that another follows.
const MORE: u8 = 0x80;
/// No number in a code has more bits.
const BITS: u32 = MAX_INTEGER.count_ones();

#[derive(Default)]
pub(crate) struct Packer(Vec<u8>);

impl Packer {
    /// Starts a field. Tags must rise.
    pub(crate) fn field(&mut self, tag: Tag) -> &mut Self {
        self.number(tag)
    }

    /// A field of one number, unless it has the value that a reader takes when it is missing.
    pub(crate) fn optional(&mut self, tag: Tag, number: impl Into<u64>, usual: u64) {
        let number = number.into();
        if number != usual {
            self.field(tag).number(number);
        }
    }

    pub(crate) fn bytes(&mut self, bytes: impl IntoIterator<Item = u8>) -> &mut Self {
        self.0.extend(bytes);
        self
    }

    pub(crate) fn number(&mut self, number: impl Into<u64>) -> &mut Self {
        let mut rest = number.into();
        while rest >= MORE.into() {
            self.0.push(rest as u8 | MORE);
            rest >>= 7;
        }
        self.bytes([rest as u8])
    }

    pub(crate) fn count(&mut self, count: usize) -> &mut Self {
        self.number(count as u64)
    }

    /// A field of a length and that many items, unless there are none.
    pub(crate) fn list<T>(&mut self, tag: Tag, items: &[T], pack: fn(&T, &mut Self)) {
        if !items.is_empty() {
            self.field(tag).count(items.len());
            items.iter().for_each(|item| pack(item, self));
        }
    }

    /// Writes the game's clock and moves, which have the lowest tags.
    pub(crate) fn progress<R: Rules>(&mut self, game: &Game<R>, pack: fn(&R::Move, &mut Self)) {
        self.optional(ELAPSED_MS, game.elapsed_ms(), 0);
        self.list(PLAYED, game.played(), pack);
    }

    pub(crate) fn finish(self) -> Vec<u8> {
        self.0
    }
}

pub(crate) struct Unpacker<'a> {
    bytes: &'a [u8],
    /// In a version that writes no tags, those of the fields still to come.
    implied: Option<&'static [Tag]>,
    last_tag: Option<Tag>,
}

impl<'a> Unpacker<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, implied: None, last_tag: None }
    }

    /// `untagged` has the order of the fields in versions 1 and 2, which write no tags.
    pub(super) fn with_order(self, version: u8, untagged: [&'static [Tag]; 2]) -> Self {
        Self { implied: untagged.get(usize::from(version - b'1')).copied(), ..self }
    }

    /// The tag of the next field, until the data ends.
    pub(crate) fn next_tag(&mut self) -> Result<Option<Tag>, CodeError> {
        match &mut self.implied {
            Some([]) | None if self.bytes.is_empty() => Ok(None),
            Some([]) => Err(CodeError::invalid("its data goes on after the last move")),
            Some(tags) => Ok(tags.split_off_first().copied()),
            None => {
                let lowest = self.last_tag.map_or(0, |last| last + 1);
                self.last_tag = Some(self.number("the next tag", lowest..=Tag::MAX)?);
                Ok(self.last_tag)
            }
        }
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.bytes.is_empty()
    }

    /// Whether a later release may have written the code, since its version allows new fields.
    pub(crate) fn is_tagged(&self) -> bool {
        self.implied.is_none()
    }

    pub(crate) fn bytes(&mut self, count: usize) -> Result<&'a [u8], CodeError> {
        self.bytes.split_off(..count).ok_or_else(|| CodeError::invalid("its data ends early"))
    }

    /// The next number, which an error calls `name`.
    pub(crate) fn number<T>(&mut self, name: &str, range: RangeInclusive<T>) -> Result<T, CodeError>
    where
        T: TryFrom<u64> + PartialOrd,
    {
        let number = self.any_number()?;
        let allowed = T::try_from(number).ok().filter(|number| range.contains(number));
        allowed
            .ok_or_else(|| CodeError::invalid(format_args!("{name} is out of range at {number}")))
    }

    pub(crate) fn flag(&mut self, name: &str) -> Result<bool, CodeError> {
        Ok(self.number(name, 0..=1_u8)? == 1)
    }

    /// A length, and that many moves.
    pub(crate) fn moves<M>(
        &mut self,
        unpack: fn(&mut Self) -> Result<M, CodeError>,
    ) -> Result<Vec<M>, CodeError> {
        match self.any_number()? {
            count if count > MOVE_LIMIT as u64 => Err(CodeError::TooLarge),
            count => (0..count).map(|_| unpack(self)).collect(),
        }
    }

    pub(crate) fn any_number(&mut self) -> Result<u64, CodeError> {
        let mut number = 0;
        for shift in (0..BITS).step_by(7) {
            let byte = self.bytes(1)?[0];
            number |= u64::from(byte & !MORE) << shift;
            if byte < MORE {
                return Ok(number);
            }
        }
        Err(CodeError::invalid("a number in it has over 63 bits"))
    }
}
