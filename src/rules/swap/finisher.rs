//! Gives a draft of Swap the move limit, solution and stars that it lacks.

use super::bot::Rater;
use super::{Bot, Level, Move, Rating, Swap, Way};
use crate::rules::make::{Finished, Hints, Prover, Terms, Verdict};
use crate::rules::{Game, Job, Mode, Record, Rules};

/// The limit that a draft is played with until it has its own.
pub(super) const SPARE_MOVES: u32 = 200;
const CASUAL_GAMES: u32 = 200;
const SKILLED_GAMES: u32 = 15;

/// A level that has been checked, but has no solution.
#[derive(Clone, Debug)]
pub(crate) struct Draft {
    pub(super) level: Level,
    /// If so, the level has [`SPARE_MOVES`].
    pub(crate) lacks_limit: bool,
    pub(super) hints: Hints<Swap>,
}

pub(crate) struct Finisher {
    draft: Draft,
    terms: Terms,
    phase: Phase,
    misses_aim: bool,
}

enum Phase {
    Beginning,
    /// The casual bot shows how many moves the level needs.
    Counting(Rater),
    Proving(Prover<Swap>),
    /// The casual bot and then the skilled one show what wins score.
    Scoring(Rater, Option<Rating>),
}

impl Finisher {
    pub(crate) fn new(mut draft: Draft, terms: Terms) -> Self {
        if let Some(seed) = terms.seed {
            draft.level = draft.level.reseeded(seed);
        }
        Self { draft, terms, phase: Phase::Beginning, misses_aim: false }
    }

    pub(crate) fn advance(&mut self, spent: &mut u64) -> Option<Finished> {
        let level = &self.draft.level;
        self.phase = match &mut self.phase {
            Phase::Beginning if level.goals.is_empty() => return self.end(Err(Verdict::NoGoal)),
            Phase::Beginning if self.draft.lacks_limit => {
                Phase::Counting(Rater::new(level, Bot::Casual, CASUAL_GAMES))
            }
            Phase::Beginning => self.prove(),
            Phase::Counting(rater) => {
                let casual = rater.advance(spent)?;
                let quickest = rater.quickest_win().to_vec();
                self.set_limit_by(&casual, quickest);
                self.prove()
            }
            Phase::Proving(prover) => {
                match prover.advance(spent)? {
                    Ok(line) => self.set_solution(line),
                    Err(verdict) => return self.end(Err(verdict)),
                }
                if self.draft.level.stars.is_some() {
                    return self.end(Ok(()));
                }
                Phase::Scoring(Rater::new(&self.draft.level, Bot::Casual, CASUAL_GAMES), None)
            }
            Phase::Scoring(rater, None) => {
                let casual = rater.advance(spent)?;
                Phase::Scoring(Rater::new(level, Bot::Skilled, SKILLED_GAMES), Some(casual))
            }
            Phase::Scoring(rater, Some(casual)) => {
                let skilled = rater.advance(spent)?;
                self.draft.level.stars = Some(stars(level, casual, &skilled, spent));
                return self.end(Ok(()));
            }
        };
        None
    }

    pub(crate) fn proved_so_far(&self) -> Option<&Level> {
        matches!(self.phase, Phase::Scoring(..)).then_some(&self.draft.level)
    }

    fn prove(&self) -> Phase {
        let Draft { level, hints, .. } = &self.draft;
        Phase::Proving(Prover::new(level, hints.clone(), self.terms.search_limit))
    }

    /// If the casual bot never wins, the limit waits for the solver's line.
    fn set_limit_by(&mut self, casual: &Rating, quickest_win: Vec<Move>) {
        let percent = match self.terms.mode.unwrap_or_default() {
            Mode::Easy => 90,
            Mode::Normal => 50,
            Mode::Hard => 15,
            Mode::Expert => 1,
        };
        let wanted = casual.moves_needed(percent);
        self.misses_aim = wanted.is_none() && self.terms.mode.is_some_and(|it| it != Mode::Expert);
        let slowest_win = || (1..percent).rev().find_map(|lower| casual.moves_needed(lower));
        let Some(limit) = wanted.or_else(slowest_win) else { return };
        (self.draft.level.way, self.draft.lacks_limit) = (Way::Moves { limit }, false);
        if self.draft.hints.opening().is_empty() {
            self.draft.hints.played = quickest_win;
        }
    }

    fn set_solution(&mut self, line: Vec<Move>) {
        let Draft { level, lacks_limit, hints } = &mut self.draft;
        if *lacks_limit {
            let quarters_to_spare = match self.terms.mode.unwrap_or_default() {
                Mode::Easy => 4,
                Mode::Normal => 2,
                Mode::Hard => 1,
                Mode::Expert => 0,
            };
            let moves = line.len() as u32;
            level.way = Way::Moves { limit: moves + moves * quarters_to_spare / 4 };
        }
        (level.teach, level.solution) = (hints.teach.min(line.len()), line);
    }

    fn end(&self, proof: Result<(), Verdict>) -> Option<Finished> {
        let record = Record::Swap(Game::new(self.draft.level.clone()));
        Some(Finished { misses_aim: self.misses_aim, ..Finished::new(record, proof) })
    }
}

/// Two stars for two in three of the casual bot's wins, and three for half of the skilled bot's.
/// Where a bot never won, the solution's score stands in.
fn stars(level: &Level, casual: &Rating, skilled: &Rating, spent: &mut u64) -> [u64; 3] {
    let mut position = Swap::start(level);
    for &played in &level.solution {
        *spent += position.apply_quietly(played).unwrap_or(0);
    }
    let three = skilled.winning_score(50).or(casual.winning_score(80)).unwrap_or(position.score());
    let two = casual.winning_score(35).unwrap_or(three).min(three / 10 * 9);
    let rounded = |score: u64| if score < 100 { score } else { score - score % 10 };
    let one = rounded(two / 2).max(1);
    let two = rounded(two).max(one + 1);
    [one, two, rounded(three).max(two + 1)]
}
