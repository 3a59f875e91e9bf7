//! Follows every line from a position, and then measures them.

use super::Analysis;
use super::graph::{Graph, MoveCode, Space};
use super::measure::Measuring;
use crate::rules::job::per_mille;
use crate::rules::stack::{self, Stack};
use crate::rules::swap::{self, Swap};
use crate::rules::{Job, Rules, Status};

// The steps of search that are allowed unless another limit is given. Swap's positions are large.
const SWAP_LIMIT: u64 = 15_000;
const STACK_LIMIT: u64 = 50_000;

/// Why a position has no [`Analysis`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unrated {
    /// The game has ended.
    #[error("the game is over")]
    Over,
    /// Every line was followed and none wins, or the level has no goals.
    #[error("no moves win")]
    Unwinnable,
    /// The search reached its limit, or Stack has over 64 tiles left to pick.
    #[error("there are too many lines to follow them all")]
    TooLarge,
}

/// A [`Job`] that proves, rates and explains a position as a puzzle. `M` is its game's move.
///
/// It knows all that the level decides, hidden faces and coming refills too, and uses no tool.
pub struct Analyser<M> {
    search: Search,
    spell: fn(MoveCode) -> M,
}

impl Analyser<swap::Move> {
    /// Analyses a position of Swap.
    pub fn swap(position: &Swap) -> Self {
        let search = match position.status() {
            Status::Playing if position.goals().is_empty() => Search::failed(Unrated::Unwinnable),
            Status::Playing => Search::new(swap::puzzle::space(position), SWAP_LIMIT),
            Status::Won | Status::Lost | Status::Finished => Search::failed(Unrated::Over),
        };
        Self { search, spell: swap::puzzle::spell }
    }
}

impl Analyser<stack::Move> {
    /// Analyses a position of Stack.
    pub fn stack(position: &Stack) -> Self {
        let search = match stack::puzzle::space(position) {
            _ if position.status() != Status::Playing => Search::failed(Unrated::Over),
            Some(space) => Search::new(space, STACK_LIMIT),
            None => Search::failed(Unrated::TooLarge),
        };
        Self { search, spell: |code| stack::Move::Pick(stack::TileId::new(code)) }
    }
}

impl<M> Analyser<M> {
    /// Answers [`Unrated::TooLarge`] after this many steps of search. The usual limits, 15,000 in
    /// Swap and 50,000 in Stack, are several times what any made puzzle takes. Until the answer
    /// comes, a step may hold 5 KB in Swap and 1 KB in Stack.
    #[must_use]
    pub fn with_limit(mut self, steps: u64) -> Self {
        self.search.limit = steps;
        self
    }
}

impl<M> Job for Analyser<M> {
    type Output = Result<Analysis<M>, Unrated>;

    fn advance(&mut self, spent: &mut u64) -> Option<Self::Output> {
        let answer = self.search.advance(spent)?;
        Some(answer.map(|analysis| analysis.spelled(self.spell)).map_err(|(why, _)| why))
    }

    fn progress(&self) -> u16 {
        match self.search.phase {
            Phase::Done(_) => 1000,
            Phase::Exploring(..) | Phase::Measuring(_) => {
                per_mille(self.search.explored, self.search.limit).min(999)
            }
        }
    }
}

/// A failure comes with the least that any line leaves undone.
pub(super) type Answer = Result<Analysis<MoveCode>, (Unrated, u32)>;

/// An [`Analyser`] that leaves its moves as codes.
pub(super) struct Search {
    phase: Phase,
    /// The steps spent on building the graph, and the most that may be.
    explored: u64,
    limit: u64,
}

enum Phase {
    Exploring(Box<dyn Space>, Graph),
    Measuring(Measuring),
    Done(Answer),
}

impl Search {
    pub(super) fn new(space: Box<dyn Space>, limit: u64) -> Self {
        Self { phase: Phase::Exploring(space, Graph::new()), explored: 0, limit }
    }

    fn failed(why: Unrated) -> Self {
        Self { phase: Phase::Done(Err((why, 0))), explored: 0, limit: 0 }
    }

    pub(super) fn advance(&mut self, spent: &mut u64) -> Option<Answer> {
        match &mut self.phase {
            Phase::Exploring(_, graph) if self.explored > self.limit => {
                self.phase = Phase::Done(Err((Unrated::TooLarge, graph.least_left())));
            }
            Phase::Exploring(space, graph) => match space.expand(graph) {
                Some(cost) => (self.explored, *spent) = (self.explored + cost, *spent + cost),
                None if graph.has_win() => {
                    let graph = std::mem::replace(graph, Graph::new());
                    let measuring = Measuring::new(graph, space.points_for_halving());
                    *spent += measuring.pass_cost();
                    self.phase = Phase::Measuring(measuring);
                }
                None => self.phase = Phase::Done(Err((Unrated::Unwinnable, graph.least_left()))),
            },
            Phase::Measuring(measuring) => {
                *spent += measuring.pass_cost();
                self.phase = Phase::Done(Ok(measuring.advance()?));
            }
            Phase::Done(answer) => return Some(answer.clone()),
        }
        None
    }
}
