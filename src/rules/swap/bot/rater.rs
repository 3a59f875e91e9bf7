//! Has a bot play a level over and over, a move at a time.

use super::{Bot, Outcome, Rating};
use crate::rules::job::per_mille;
use crate::rules::rng::Rng;
use crate::rules::swap::state::State;
use crate::rules::swap::turn::Turn;
use crate::rules::swap::{Level, Move};
use crate::rules::{Job, Status};

/// Stops short of its games after so many steps, since one game may take 200,000 moves.
const PATIENCE: u64 = 2_000_000;

/// A [`Job`] that plays the games that [`Bot::play_as_written`] numbers from 0.
pub(crate) struct Rater {
    level: Level,
    bot: Bot,
    games: u32,
    state: State,
    rng: Rng,
    line: Vec<Move>,
    outcomes: Vec<Outcome>,
    quickest_win: Vec<Move>,
    spent: u64,
}

impl Rater {
    pub(crate) fn new(level: &Level, bot: Bot, games: u32) -> Self {
        let (line, outcomes, quickest_win, spent) = Default::default();
        let (level, state, rng) = (level.clone(), State::start(level), Rng::new(0));
        Self { level, bot, games, state, rng, line, outcomes, quickest_win, spent }
    }

    /// The moves of the shortest game won so far. There are none before the first win.
    pub(in crate::rules::swap) fn quickest_win(&self) -> &[Move] {
        &self.quickest_win
    }

    /// Plays a move or ends a game, and gives the cost in steps.
    fn play(&mut self) -> u64 {
        let Self { level, state, .. } = self;
        if state.status(level) == Status::Playing
            && let Some(played) = self.bot.choose_in(level, state, &mut self.rng)
        {
            self.line.push(played);
            let cells = u64::from(level.rows()) * u64::from(level.columns());
            // The skilled bot plays out some thirty moves for each that it makes.
            let thought = if self.bot == Bot::Casual { 1 } else { 30 };
            return thought * cells / 4 + Turn::new(level, state, None).play(played);
        }
        let won = state.is_won(level);
        self.outcomes.push(Outcome { won, moves: state.moves_used, score: state.score() });
        let line = std::mem::take(&mut self.line);
        if won && (self.quickest_win.is_empty() || line.len() < self.quickest_win.len()) {
            self.quickest_win = line;
        }
        (*state, self.rng) = (State::start(level), Rng::new(self.outcomes.len() as u64));
        20
    }

    fn is_done(&self) -> bool {
        self.outcomes.len() >= self.games as usize || self.spent >= PATIENCE
    }
}

impl Job for Rater {
    type Output = Rating;

    fn advance(&mut self, spent: &mut u64) -> Option<Rating> {
        if !self.is_done() {
            let cost = self.play();
            self.spent += cost;
            *spent += cost;
        }
        self.is_done().then(|| Rating::of(self.outcomes.iter().copied()))
    }

    fn progress(&self) -> u16 {
        per_mille(self.outcomes.len() as u64, self.games.into())
            .max(per_mille(self.spent, PATIENCE))
    }
}
