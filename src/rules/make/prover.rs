//! Finds a level's solution, from the moves that its draft suggests or else by search.

use super::Verdict;
use crate::rules::stack::{self, Stack};
use crate::rules::swap::{self, Swap};
use crate::rules::{Job, Rules, Status};

/// What a draft says of its solution. Any of it may be out of date.
#[derive(Clone, Debug)]
pub(crate) struct Hints<R: Rules> {
    pub(crate) solution: Vec<R::Move>,
    pub(crate) played: Vec<R::Move>,
    pub(crate) teach: usize,
}

impl<R: Rules> Default for Hints<R> {
    fn default() -> Self {
        Self { solution: Vec::new(), played: Vec::new(), teach: 0 }
    }
}

impl<R: Rules> Hints<R> {
    /// The moves to be taught, which the solution should begin with.
    pub(crate) fn opening(&self) -> &[R::Move] {
        let line = if self.played.is_empty() { &self.solution } else { &self.played };
        &line[..self.teach.min(line.len())]
    }
}

/// A winning line, or the verdict that stands in its place.
pub(crate) type Proof<R> = Result<Vec<<R as Rules>::Move>, Verdict>;

/// A game's side of a [`Prover`].
pub(crate) trait Solvable: Rules {
    type Solver: Job;

    fn solver(&self, steps: u64) -> Self::Solver;
    fn proof(answer: <Self::Solver as Job>::Output) -> Proof<Self>;
    /// Whether a solution may hold this move.
    fn suits_solution(played: &Self::Move) -> bool;
}

pub(crate) struct Prover<R: Solvable> {
    start: R,
    /// Tried from the last.
    lines: Vec<Vec<R::Move>>,
    /// Given up if no win is found after it.
    opening: Vec<R::Move>,
    solver: Option<R::Solver>,
    limit: u64,
}

impl<R: Solvable> Prover<R> {
    /// Each search may take `limit` steps.
    pub(crate) fn new(level: &R::Level, hints: Hints<R>, limit: u64) -> Self {
        let opening = hints.opening().to_vec();
        let mut lines = vec![hints.played, hints.solution];
        lines.retain(|line| line.starts_with(&opening));
        Self { start: R::start(level), lines, opening, solver: None, limit }
    }

    pub(crate) fn advance(&mut self, spent: &mut u64) -> Option<Proof<R>> {
        if let Some(mut line) = self.lines.pop() {
            let won = self.follow(&mut line, spent).status() == Status::Won;
            return won.then_some(Ok(line));
        }
        let Some(solver) = &mut self.solver else {
            let mut opening = std::mem::take(&mut self.opening);
            self.solver = Some(self.follow(&mut opening, spent).solver(self.limit));
            self.opening = opening;
            return None;
        };
        match R::proof(solver.advance(spent)?) {
            Ok(rest) => Some(Ok([&self.opening[..], &rest].concat())),
            Err(verdict) if self.opening.is_empty() => Some(Err(verdict)),
            Err(_) => {
                (self.opening, self.solver) = (Vec::new(), None);
                None
            }
        }
    }

    /// Plays `line` from the start, and cuts it short where it cannot go on.
    fn follow(&self, line: &mut Vec<R::Move>, spent: &mut u64) -> R {
        let mut position = self.start.clone();
        let mut play = |played: &&R::Move| {
            R::suits_solution(played)
                && position.apply_quietly((*played).clone()).map(|cost| *spent += cost).is_ok()
        };
        line.truncate(line.iter().take_while(&mut play).count());
        *spent += 1;
        position
    }
}

impl Solvable for Stack {
    type Solver = stack::Solver;

    fn solver(&self, steps: u64) -> stack::Solver {
        stack::Solver::new(self).with_limit(steps)
    }

    fn proof(answer: stack::Verdict) -> Proof<Self> {
        match answer {
            stack::Verdict::Winnable(picks) => {
                Ok(picks.into_iter().map(stack::Move::Pick).collect())
            }
            stack::Verdict::Unwinnable => Err(Verdict::Unwinnable),
            stack::Verdict::Unknown => Err(Verdict::Unknown),
        }
    }

    fn suits_solution(played: &stack::Move) -> bool {
        matches!(played, stack::Move::Pick(_))
    }
}

impl Solvable for Swap {
    type Solver = swap::Solver;

    fn solver(&self, steps: u64) -> swap::Solver {
        swap::Solver::new(self).with_step_limit(steps)
    }

    fn proof(answer: swap::Verdict) -> Proof<Self> {
        match answer {
            swap::Verdict::Winnable(moves) => Ok(moves),
            swap::Verdict::Unwinnable => Err(Verdict::Unwinnable),
            swap::Verdict::Unknown => Err(Verdict::Unknown),
        }
    }

    fn suits_solution(played: &swap::Move) -> bool {
        matches!(played, swap::Move::Swap(..) | swap::Move::Tap(_))
    }
}
