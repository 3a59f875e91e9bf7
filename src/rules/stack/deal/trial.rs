//! Has the bots try out one deal.

use super::band::{Aim, GAMES, Miss};
use crate::rules::stack::{Bot, Job, Level, Rater, Rating};

/// The skilled bot's one game costs about as much as the casual bot's thousand, so it comes
/// after the few that weed out most deals and before the rest.
const GAMES_BEFORE_SKILLED: u32 = 100;

/// Why a deal was dropped.
#[derive(Clone, Copy)]
pub(super) enum Shortfall {
    /// It may be a lottery for one who cannot see the hidden faces.
    SkilledBotLost,
    Band(Miss),
    /// A trap has no triple free at the start.
    NoBait,
}

impl Shortfall {
    /// How badly the deal missed. If none passes, the dealer takes the one with the least.
    pub(super) fn size(self) -> u32 {
        match self {
            Self::SkilledBotLost => 0,
            Self::Band(Miss::TooEasy(by) | Miss::TooHard(by)) => by,
            Self::NoBait => u32::MAX,
        }
    }
}

pub(super) struct Trial {
    pub(super) level: Level,
    casual: Rater,
    skilled: Rater,
    least_skilled_wins: u32,
}

impl Trial {
    pub(super) fn new(level: Level, seed: u64) -> Self {
        Self::with_skilled_games(level, seed, 1, 1)
    }

    /// The skilled bot plays so many `games`, and must have so many `wins`.
    pub(super) fn with_skilled_games(level: Level, seed: u64, games: u32, wins: u32) -> Self {
        let casual = Rater::new(&level, Bot::Casual, GAMES, seed);
        let skilled = Rater::new(&level, Bot::Skilled, games, seed);
        Self { level, casual, skilled, least_skilled_wins: wins }
    }

    /// Plays a little. In the end it gives the casual bot's rating, or why the deal will not do.
    pub(super) fn advance(
        &mut self,
        aim: &Aim,
        spent: &mut u64,
    ) -> Option<Result<Rating, Shortfall>> {
        if self.casual.so_far().games >= GAMES_BEFORE_SKILLED
            && self.skilled.advance(spent)?.wins < self.least_skilled_wins
        {
            return Some(Err(Shortfall::SkilledBotLost));
        }
        let finished = self.casual.advance(spent);
        match aim.miss(self.casual.so_far()) {
            Some(miss) => Some(Err(Shortfall::Band(miss))),
            None => finished.map(Ok),
        }
    }
}
