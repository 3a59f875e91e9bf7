//! Two bots whose win rates measure how hard a level is.

mod rater;
mod rating;
mod skilled;

use std::cmp::Reverse;

pub(crate) use rater::Rater;
pub use rating::{Outcome, Rating};

use super::hint::MoveJudge;
use super::state::State;
use super::turn::Turn;
use super::{Level, Move, Swap, Way};
use crate::rules::rng::Rng;
use crate::rules::{Rules, Status};

/// The casual bot plays any legal move once in this many.
const ERRS_ONCE_IN: u32 = 5;

/// A way of playing. Neither bot sees coming refills, or looks at the move limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Bot {
    /// Takes the move that looks best now, as the hint does, but one time in five any move.
    Casual,
    /// Plays the best-looking moves out with refills that it imagines, and looks one move further.
    Skilled,
}

impl Bot {
    /// Plays the level from its start, with the luck that `number` gives: the same on every
    /// platform, and the same for both bots.
    ///
    /// A level whose moves are not counted is left at its start, because it would not end.
    pub fn play(self, level: &Level, number: u64) -> Outcome {
        let mut rng = Rng::new(number);
        self.play_out(&level.reseeded(rng.next_seed()), rng)
    }

    /// Like [`play`](Self::play), but with the level's own random cells and refills, as a player
    /// meets them. `number` decides only the bot's errors, ties and imagination.
    pub fn play_as_written(self, level: &Level, number: u64) -> Outcome {
        self.play_out(level, Rng::new(number))
    }

    fn play_out(self, level: &Level, mut rng: Rng) -> Outcome {
        let mut state = State::start(level);
        while matches!(level.way, Way::Moves { .. })
            && state.status(level) == Status::Playing
            && let Some(played) = self.choose_in(level, &state, &mut rng)
        {
            Turn::new(level, &mut state, None).play(played);
        }
        Outcome { won: state.is_won(level), moves: state.moves_used, score: state.score() }
    }

    /// The bot's move, unless the game is over. `seed` feeds its errors, ties and imagination.
    pub fn choose(self, position: &Swap, seed: u64) -> Option<Move> {
        (position.status() == Status::Playing)
            .then(|| self.choose_in(&position.level, &position.state, &mut Rng::new(seed)))?
    }

    fn choose_in(self, level: &Level, state: &State, rng: &mut Rng) -> Option<Move> {
        let mut moves = state.moves(level);
        rng.shuffle(&mut moves);
        match self {
            Self::Casual if rng.below(ERRS_ONCE_IN) == 0 => moves.pop(),
            Self::Casual => {
                let judge = MoveJudge::new(level, state);
                moves.into_iter().min_by_key(|&played| Reverse(judge.worth(played)))
            }
            Self::Skilled => skilled::choose(level, state, moves, rng),
        }
    }
}
