//! Help for a player: a hint's reason, a winning line to watch, and a review.

use super::review::{METHOD, Outcome};
use super::{Level, Move, Solver, Swap};
use crate::rules::review::{Reason, Reviewer};
use crate::rules::{Game, Rules};

/// What is good about a move, from the board alone. An illegal move has no reason.
pub fn reason(position: &Swap, wanted: Move) -> Option<Reason> {
    position.legal_moves().contains(&wanted).then_some(())?;
    Outcome::of(position, wanted).advantage_over(&Outcome::default())
}

/// A job that gives a winning line from the start: the level's own, or else one that it finds.
pub fn show_me(level: &Level) -> Solver {
    Solver::new(&Swap::start(level)).knowing(level.solution())
}

/// A job that finds the turning points of `game`, without knowing its refills.
pub fn review(game: &Game<Swap>) -> Reviewer<Swap> {
    Reviewer::new(game, METHOD)
}
