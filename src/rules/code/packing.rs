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
pub(crate) struct Packer(Vec<u8>);

impl Packer {
    pub(crate) fn bytes(&mut self, bytes: impl IntoIterator<Item = u8>) {
        self.0.extend(bytes);
    }

    pub(crate) fn number(&mut self, number: impl Into<u64>) {
        let mut rest = number.into();
        while rest >= MORE.into() {
            self.0.push(rest as u8 | MORE);
            rest >>= 7;
        }
        self.0.push(rest as u8);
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

    pub(super) fn finish(self) -> Vec<u8> {
        self.0
    }
}

pub(crate) struct Unpacker<'a>(&'a [u8]);

impl<'a> Unpacker<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    pub(crate) fn bytes(&mut self, count: usize) -> Result<&'a [u8], CodeError> {
        self.0.split_off(..count).ok_or_else(|| CodeError::invalid("its data ends early"))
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
        if !self.0.is_empty() {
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
