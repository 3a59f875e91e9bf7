//! What beginning and ending a puzzle do to the save.

use super::ratings::Rated;
use super::{Puzzle, PuzzleCounts, Stake, Streak};
use crate::rules::Record;
use crate::save::{Attempt, GameName, Help, Origin, PlayerData, SavedGame};

/// The puzzles that are made for the player, one after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    Rated,
    Streak,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleResult {
    pub is_solved: bool,
    pub effect: PuzzleEffect,
}

/// What a result has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleEffect {
    Rating { before: u16, after: u16 },
    Streak { solved: u32, is_best: bool },
    Nothing,
}

impl PlayerData {
    /// The puzzle of a series that has been dealt and has no result. No other is dealt meanwhile,
    /// so leaving a hard one gains nothing.
    pub fn open_puzzle(&self, game: GameName, series: Series) -> Option<&SavedGame> {
        let progress = self.profile().progress(game);
        progress.unfinished.iter().find(|saved| {
            saved.origin.puzzle().and_then(|it| progress.puzzles.series_of(it)) == Some(series)
        })
    }

    /// The attempt at the next puzzle of a series. It is saved as soon as it is on screen.
    pub fn begin_puzzle(&self, record: &Record, series: Series) -> Option<Attempt> {
        let game = GameName::of(record);
        let puzzles = &self.profile().progress(game).puzzles;
        // Times rise, even if the clock has been set back.
        let after = |last: u64| self.wall_clock.unix_ms.max(last.saturating_add(1));
        let Streak { begun_ms, .. } = puzzles.streak;
        let stake = match (series, puzzles.streak()) {
            (Series::Rated, _) => {
                Stake::Rating { dealt_ms: after(puzzles.ratings.last_dealt_ms()) }
            }
            (Series::Streak, 0) => Stake::Streak { begun_ms: after(begun_ms), solved: 0 },
            (Series::Streak, solved) => Stake::Streak { begun_ms, solved },
        };
        let mut attempt = Attempt::new(game, Origin::Puzzle(Puzzle::of(record, stake)?));
        attempt.is_changed = true;
        Some(attempt)
    }

    /// Enters the result of a try at a puzzle, and takes every try of it off the unfinished games.
    pub fn end_puzzle(
        &mut self,
        attempt: &Attempt,
        record: &Record,
        is_solved: bool,
    ) -> PuzzleResult {
        let mut result = PuzzleResult { is_solved, effect: PuzzleEffect::Nothing };
        let Some(puzzle) = attempt.origin.puzzle() else { return result };
        let (copy, now_ms) = (self.copy(), self.wall_clock.unix_ms);
        let progress = self.profile_mut().progress_mut(attempt.game);
        progress.unfinished.retain(|saved| saved.origin != attempt.origin);
        let puzzles = &mut progress.puzzles;
        if is_solved && attempt.help != Help::Solution {
            puzzles.missed.solve(puzzle.level);
        }
        if puzzles.series_of(puzzle).is_none() {
            return result;
        }

        let mut more = PuzzleCounts::default();
        match puzzle.stake {
            Stake::Rating { dealt_ms } => {
                let (ratings, rating) = (&mut puzzles.ratings, puzzle.rating.unwrap_or_default());
                let before = ratings.now().points();
                ratings.add(Rated(dealt_ms, puzzle.level, rating, is_solved));
                result.effect = PuzzleEffect::Rating { before, after: ratings.now().points() };
                (more.rated, more.rated_solved) = (1, is_solved.into());
            }
            Stake::Streak { begun_ms, solved } => {
                let solved = solved.saturating_add(is_solved.into());
                result.effect =
                    PuzzleEffect::Streak { solved, is_best: solved > puzzles.best_streak };
                puzzles.streak = Streak { begun_ms, over: !is_solved, solved };
                puzzles.best_streak = puzzles.best_streak.max(solved);
                more.streak_solved = is_solved.into();
            }
            Stake::Retry | Stake::Shared => {}
        }
        let counts = puzzles.counts.entry(copy).or_default();
        *counts = counts.combined(more, u64::saturating_add);
        if !is_solved {
            puzzles.missed.add(puzzle.unrated(), &puzzle.start(record), now_ms);
        }
        result
    }

    /// Adds a moment of a game to the puzzles to retry. `record` has the game's first `keep` moves
    /// and then the better ones. False if it has been solved already, or is too long to store.
    pub fn add_turning_point(&mut self, record: &Record, keep: usize) -> bool {
        let Some((puzzle, start)) = Puzzle::of_turning_point(record, keep) else { return false };
        let now_ms = self.wall_clock.unix_ms;
        let puzzles = &mut self.profile_mut().progress_mut(GameName::of(record)).puzzles;
        puzzles.missed.add(puzzle, &start, now_ms)
    }
}
