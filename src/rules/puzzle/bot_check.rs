//! Has the casual and the skilled bot try a hard puzzle, which they must mostly lose.

use super::Rating;
use crate::rules::{Job, Record, stack, swap};

/// One bot's trial.
struct Trial {
    /// The lowest rating that must pass it.
    from: u16,
    bots: (swap::Bot, stack::Bot),
    games: u32,
    most_wins: u32,
}

/// The promises are 5% for the casual bot and 30% for the skilled one. These allow far less, so
/// that other games of the same bots keep the promises too.
const TRIALS: &[Trial] = &[
    Trial { from: 1_500, bots: (swap::Bot::Casual, stack::Bot::Casual), games: 300, most_wins: 3 },
    Trial { from: 2_200, bots: (swap::Bot::Skilled, stack::Bot::Skilled), games: 30, most_wins: 2 },
];

/// About what one move of Swap costs each bot of [`TRIALS`], in a job's steps.
const STEPS_FOR_A_SWAP: [u64; 2] = [6, 100];

pub(super) struct BotCheck {
    rating: Rating,
    trial: usize,
    games: u32,
    wins: u32,
}

impl BotCheck {
    pub(super) fn new(rating: Rating) -> Self {
        Self { rating, trial: 0, games: 0, wins: 0 }
    }

    /// Plays one game, and says whether the puzzle passes once that is known.
    pub(super) fn advance(&mut self, puzzle: &Record, spent: &mut u64) -> Option<bool> {
        let Some(trial) = TRIALS.get(self.trial).filter(|trial| trial.from <= self.rating.get())
        else {
            return Some(true);
        };
        self.wins += match puzzle {
            Record::Swap(game) => {
                let outcome = trial.bots.0.play_as_written(game.level(), self.games.into());
                *spent += u64::from(outcome.moves) * STEPS_FOR_A_SWAP[self.trial];
                outcome.won.into()
            }
            Record::Stack(game) => {
                let mut rater = stack::Rater::new(game.level(), trial.bots.1, 1, self.games.into());
                loop {
                    if let Some(rating) = rater.advance(spent) {
                        break rating.wins;
                    }
                }
            }
        };
        self.games += 1;
        if self.wins > trial.most_wins {
            return Some(false);
        }
        if self.games == trial.games {
            *self = Self { trial: self.trial + 1, ..Self::new(self.rating) };
        }
        None
    }
}
