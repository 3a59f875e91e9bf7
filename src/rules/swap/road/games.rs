//! A bot's games on a level of the road, played a move at a time.

use crate::rules::rng::Rng;
use crate::rules::swap::{Bot, Level, Move, Outcome, Rating, Swap};
use crate::rules::{Rules, Status};

/// What starting a game costs, in steps.
const START_COST: u64 = 40;

/// Where each game's random cells and refills come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Luck {
    /// The level's seed, as in a first try.
    Own,
    /// Another seed, as in a retry.
    Other,
}

pub(super) struct Games {
    pub(super) level: Level,
    bot: Bot,
    luck: Luck,
    rng: Rng,
    game: Option<(Swap, Vec<Move>)>,
    outcomes: Vec<Outcome>,
    /// The highest score of a win, and its moves.
    pub(super) best: (u64, Vec<Move>),
}

impl Games {
    pub(super) fn new(level: Level, bot: Bot, luck: Luck, seed: u64) -> Self {
        let (game, outcomes, best) = Default::default();
        Self { level, bot, luck, rng: Rng::new(seed), game, outcomes, best }
    }

    /// Plays a move. When a game ends, it gives the rating of all so far.
    pub(super) fn advance(&mut self, spent: &mut u64) -> Option<Rating> {
        let (position, line) = self.game.get_or_insert_with(|| {
            *spent += START_COST;
            let other =
                (self.luck == Luck::Other).then(|| self.level.reseeded(self.rng.next_seed()));
            (Swap::start(other.as_ref().unwrap_or(&self.level)), Vec::new())
        });
        if let Some(played) = self.bot.choose(position, self.rng.next_seed())
            && let Ok(cost) = position.apply_quietly(played)
        {
            *spent += cost + if self.bot == Bot::Casual { 8 } else { 400 };
            line.push(played);
            return None;
        }
        let (position, line) = self.game.take()?;
        let (won, score) = (position.status() == Status::Won, position.score());
        self.outcomes.push(Outcome { won, moves: position.moves_used(), score });
        if won && score > self.best.0 {
            self.best = (score, line);
        }
        Some(Rating::of(self.outcomes.iter().copied()))
    }
}
