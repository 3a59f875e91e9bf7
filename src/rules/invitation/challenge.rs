//! The sender's game in an invitation. It holds moves and no score, so a result is what the rules
//! make of them.

use super::LevelName;
use crate::rules::code::{Packer, Unpacker, pack};
use crate::rules::stack::{self, Stack, TileId, Tool};
use crate::rules::{CodeError, Game, Record, Rules, Status, swap};

/// The most moves in a challenge, so that it is quick to play through.
pub const CHALLENGE_MOVE_LIMIT: usize = 2_000;

/// A game that has ended, without its level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Challenge {
    /// What the sender says of the coach's help: 0 for none, 1 for a hint, 2 for Show me.
    pub help: u8,
    /// Which try the sender says that it was, or 0.
    pub try_number: u64,
    pub(super) elapsed_ms: u64,
    pub(super) moves: Vec<u8>,
    /// Of a Journey level of Swap, whose retries have other luck.
    pub(super) seed: Option<u64>,
    /// Of a named level, which another release may have changed.
    pub(super) checksum: Option<u32>,
}

impl Challenge {
    /// `None` unless the game has ended within the limit of moves.
    pub(super) fn of(record: &Record, name: Option<&LevelName>) -> Option<Self> {
        let is_short = (1..=CHALLENGE_MOVE_LIMIT).contains(&record.move_count());
        if !is_short || record.status() == Status::Playing {
            return None;
        }
        let mut packer = Packer::default();
        let (elapsed_ms, seed) = match record {
            Record::Swap(game) => {
                game.played().iter().for_each(|played| swap::code::pack_move(played, &mut packer));
                let may_be_reseeded = matches!(name, Some(LevelName::SwapJourney(_)));
                (game.elapsed_ms(), may_be_reseeded.then(|| game.level().seed()))
            }
            Record::Stack(game) => {
                pack_stack(game, &mut packer)?;
                (game.elapsed_ms(), None)
            }
        };
        let (moves, checksum) = (packer.finish(), name.map(|_| checksum(record)));
        Some(Self { elapsed_ms, moves, seed, checksum, ..Self::default() })
    }

    /// The level that the sender played, from this release's level of that name. `None` if the two
    /// differ by more than their luck.
    pub fn level_from(&self, own: Record) -> Option<Record> {
        let level = match (own, self.seed) {
            (Record::Swap(game), Some(seed)) if seed != game.level().seed() => {
                Record::Swap(Game::new(game.level().reseeded(seed)))
            }
            (own @ (Record::Swap(_) | Record::Stack(_)), _) => own,
        };
        self.checksum.is_none_or(|stated| stated == checksum(&level)).then_some(level)
    }

    /// Plays the sender's moves from the start of `level`.
    pub fn game(&self, level: &Record) -> Result<Record, CodeError> {
        Ok(match level {
            Record::Swap(game) => {
                Record::Swap(self.replay(game, |unpacker, _| swap::code::unpack_move(unpacker))?)
            }
            Record::Stack(game) => Record::Stack(self.replay(game, unpack_stack_move)?),
        })
    }

    fn replay<R: Rules>(
        &self,
        start: &Game<R>,
        unpack: fn(&mut Unpacker<'_>, &R) -> Result<R::Move, CodeError>,
    ) -> Result<Game<R>, CodeError> {
        let (mut game, mut unpacker) =
            (Game::new(start.level().clone()), Unpacker::new(&self.moves));
        while !unpacker.is_at_end() {
            let number = game.played().len() + 1;
            if number > CHALLENGE_MOVE_LIMIT {
                let cause = format!("its challenge has over {CHALLENGE_MOVE_LIMIT} moves");
                return Err(CodeError::InvalidLevel(cause));
            }
            game.play_quietly(unpack(&mut unpacker, game.position())?).map_err(|refusal| {
                CodeError::invalid(format_args!("move {number} is illegal because {refusal}"))
            })?;
        }
        if game.status() == Status::Playing {
            return Err(CodeError::invalid("its challenge is a game that has not ended"));
        }
        game.set_elapsed_ms(self.elapsed_ms);
        Ok(game)
    }
}

/// Swap's leaves out the solution and the lesson, which a retry lacks or has of its own.
fn checksum(record: &Record) -> u32 {
    crc32fast::hash(&pack(&match record {
        Record::Swap(game) => Record::Swap(Game::new(game.level().reseeded(game.level().seed()))),
        Record::Stack(_) => record.without_moves(),
    }))
}

fn pickable(position: &Stack) -> impl Iterator<Item = TileId> {
    position.level().ids().filter(|&tile| position.can_pick(tile).is_ok())
}

/// A pick is written as its place among the tiles that can be picked, which halves a link.
fn pack_stack(played: &Game<Stack>, packer: &mut Packer) -> Option<()> {
    let mut game = Game::<Stack>::new(played.level().clone());
    for next in played.played() {
        let written = match next {
            stack::Move::Pick(tile) => {
                let place = pickable(game.position()).position(|it| it == *tile)?;
                &stack::Move::Pick(TileId::new(place as u16))
            }
            stack::Move::Use(_) | stack::Move::ShuffleTo(_) => next,
        };
        stack::code::pack_move(written, packer);
        game.play_quietly(next.clone()).ok()?;
    }
    Some(())
}

fn unpack_stack_move(
    unpacker: &mut Unpacker<'_>,
    position: &Stack,
) -> Result<stack::Move, CodeError> {
    match stack::code::unpack_move(unpacker)? {
        stack::Move::Pick(place) => (pickable(position).nth(place.index()).map(stack::Move::Pick))
            .ok_or_else(|| CodeError::invalid("its challenge picks no free tile")),
        // Planning one takes a search, and a game records the outcome anyway.
        stack::Move::Use(Tool::Shuffle) => Err(CodeError::invalid("a shuffle has no outcome")),
        tool @ (stack::Move::Use(_) | stack::Move::ShuffleTo(_)) => Ok(tool),
    }
}
