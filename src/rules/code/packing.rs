//! The numbers inside a code, and the clock and moves that end it in both games.

use std::ops::RangeInclusive;

use super::CodeError;
use crate::rules::file::MAX_INTEGER;
use crate::rules::{Game, MOVE_LIMIT, Rules};

/// In LEB128, the bit of a byte that says that another follows.
const MORE: u8 = 0x80;
/// No number in a code has more bits.
const BITS: u32 = MAX_INTEGER.count_ones();

#[derive(Default)]
pub(crate) struct Packer {
    bytes: Vec<u8>,
    is_extended: bool,
}

impl Packer {
    /// Notes that the fields of version 2 follow.
    pub(crate) fn extend(&mut self) {
        self.is_extended = true;
    }

    pub(crate) fn bytes(&mut self, bytes: impl IntoIterator<Item = u8>) {
        self.bytes.extend(bytes);
    }

    pub(crate) fn number(&mut self, number: impl Into<u64>) {
        let mut rest = number.into();
        while rest >= MORE.into() {
            self.bytes.push(rest as u8 | MORE);
            rest >>= 7;
        }
        self.bytes.push(rest as u8);
    }

    pub(crate) fn count(&mut self, count: usize) {
        self.number(count as u64);
    }

    /// Writes the game's clock and moves.
    pub(crate) fn progress<R: Rules>(&mut self, game: &Game<R>, pack: fn(&R::Move, &mut Self)) {
        self.number(game.elapsed_ms());
        self.count(game.played().len());
        game.played().iter().for_each(|played| pack(played, self));
    }

    /// The bytes, and whether they need version 2.
    pub(super) fn finish(self) -> (Vec<u8>, bool) {
        (self.bytes, self.is_extended)
    }
}

pub(crate) struct Unpacker<'a> {
    bytes: &'a [u8],
    is_extended: bool,
}

impl<'a> Unpacker<'a> {
    pub(super) fn new(bytes: &'a [u8], is_extended: bool) -> Self {
        Self { bytes, is_extended }
    }

    /// Whether the level has the fields of version 2.
    pub(crate) fn is_extended(&self) -> bool {
        self.is_extended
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
        allowed.ok_or_else(|| out_of_range(name, number))
    }

    pub(crate) fn flag(&mut self, name: &str) -> Result<bool, CodeError> {
        Ok(self.number(name, 0..=1_u8)? == 1)
    }

    /// Plays the moves on `level` and sets the clock. Nothing may follow them.
    pub(crate) fn progress<R: Rules>(
        mut self,
        level: R::Level,
        unpack: fn(&mut Self) -> Result<R::Move, CodeError>,
    ) -> Result<Game<R>, CodeError> {
        let elapsed_ms = self.any_number()?;
        let count = self.any_number()?;
        if count > MOVE_LIMIT as u64 {
            return Err(CodeError::TooLarge);
        }
        let moves: Vec<_> = (0..count).map(|_| unpack(&mut self)).collect::<Result<_, _>>()?;
        if !self.bytes.is_empty() {
            return Err(CodeError::invalid("its data goes on after the last move"));
        }
        let mut game = Game::replay(level, moves).map_err(CodeError::invalid)?;
        game.set_elapsed_ms(elapsed_ms);
        Ok(game)
    }

    fn any_number(&mut self) -> Result<u64, CodeError> {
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

fn out_of_range(name: &str, number: u64) -> CodeError {
    CodeError::invalid(format_args!("{name} is out of range at {number}"))
}
