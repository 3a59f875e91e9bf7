//! Looks for a win with the level's own refills.
//!
//! It is a beam search, begun again twice as wide after each failure. A beam that never had to drop
//! a position has tried every line, and only then is the answer that there is no win.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::hint::position_worth;
use super::state::State;
use super::turn::Turn;
use super::{Level, Move, Swap};
use crate::rules::job::per_mille;
use crate::rules::{Job, Status};

const FIRST_WIDTH: usize = 8;
/// A position takes about 3 KB, so the two layers in memory take about 200 MB.
const WIDEST: usize = 1 << 15;
const DEFAULT_LIMIT: u64 = 1_000_000;
const STEPS_FOR_A_NODE: u64 = 4;

/// What a [`Solver`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// These moves win.
    Winnable(Vec<Move>),
    /// No moves win, or the level has no goals.
    Unwinnable,
    /// The search reached its limit.
    Unknown,
}

/// A move from a position of the beam.
#[derive(Clone, Copy)]
struct Step {
    parent: usize,
    played: Move,
}

/// A [`Job`] that looks for moves that win from a position.
pub struct Solver {
    root: Swap,
    width: usize,
    beam: Vec<State>,
    /// For each depth so far, the steps that led to its beam.
    trail: Vec<Vec<Step>>,
    /// How many positions of the beam have had their moves tried.
    expanded: usize,
    /// Those moves, with the worth of each. Keeping their positions would take far more memory.
    candidates: Vec<(i64, Step)>,
    has_dropped: bool,
    nodes: u64,
    limit: u64,
    verdict: Option<Verdict>,
}

impl Solver {
    /// A search that gives up after a million positions.
    pub fn new(position: &Swap) -> Self {
        let verdict = match position.state.status(&position.level) {
            Status::Won => Some(Verdict::Winnable(Vec::new())),
            Status::Playing if !position.goals().is_empty() => None,
            Status::Playing | Status::Lost | Status::Finished => Some(Verdict::Unwinnable),
        };
        Self {
            root: position.clone(),
            width: FIRST_WIDTH,
            beam: vec![State::clone(&position.state)],
            trail: Vec::new(),
            expanded: 0,
            candidates: Vec::new(),
            has_dropped: false,
            nodes: 0,
            limit: DEFAULT_LIMIT,
            verdict,
        }
    }

    /// Sets the positions to look at before the answer is [`Verdict::Unknown`].
    #[must_use]
    pub fn with_limit(self, nodes: u64) -> Self {
        Self { limit: nodes, ..self }
    }

    /// Like [`with_limit`](Self::with_limit), in a job's steps.
    pub(in crate::rules) fn with_step_limit(self, steps: u64) -> Self {
        self.with_limit(steps / STEPS_FOR_A_NODE)
    }

    /// Answers with `line` at once, if there is one that is known to win.
    pub(super) fn knowing(self, line: Option<&[Move]>) -> Self {
        Self { verdict: line.map(|line| Verdict::Winnable(line.to_vec())).or(self.verdict), ..self }
    }

    /// The positions looked at so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    fn search(&mut self) -> Option<Verdict> {
        if self.expanded == self.beam.len() {
            self.descend()
        } else if self.nodes >= self.limit {
            Some(Verdict::Unknown)
        } else {
            self.expanded += 1;
            self.expand(self.expanded - 1).map(Verdict::Winnable)
        }
    }

    fn expand(&mut self, parent: usize) -> Option<Vec<Move>> {
        let (level, before) = (&self.root.level, &self.beam[parent]);
        for played in before.moves(level) {
            self.nodes += 1;
            let (step, state) = (Step { parent, played }, after(level, before, played));
            match state.status(level) {
                Status::Won => return Some(self.line_to(step)),
                Status::Playing => {
                    self.candidates.push((position_worth(level, &state, self.root.score()), step));
                }
                Status::Lost | Status::Finished => {}
            }
        }
        if self.candidates.len() > 4 * self.width {
            self.keep_best();
        }
        None
    }

    fn keep_best(&mut self) {
        self.has_dropped |= self.candidates.len() > self.width;
        self.candidates.sort_by_key(|&(worth, _)| Reverse(worth));
        self.candidates.truncate(self.width);
    }

    fn descend(&mut self) -> Option<Verdict> {
        self.expanded = 0;
        self.keep_best();
        if self.candidates.is_empty() {
            return self.widen();
        }
        let (level, mut seen) = (&self.root.level, HashSet::new());
        let reach =
            |(_, step): (_, Step)| (step, after(level, &self.beam[step.parent], step.played));
        // With no refill, moves in another order often reach the same board.
        let is_new = |(_, state): &(_, State)| level.refills || seen.insert(state.key(level));
        let steps;
        (steps, self.beam) = self.candidates.drain(..).map(reach).filter(is_new).unzip();
        self.trail.push(steps);
        None
    }

    fn widen(&mut self) -> Option<Verdict> {
        if !self.has_dropped {
            return Some(Verdict::Unwinnable);
        }
        let (width, nodes, limit) = (2 * self.width, self.nodes, self.limit);
        *self = Self { width, nodes, limit, ..Self::new(&self.root) };
        (width > WIDEST).then_some(Verdict::Unknown)
    }

    fn line_to(&self, mut step: Step) -> Vec<Move> {
        let mut line = vec![step.played];
        for steps in self.trail.iter().rev() {
            step = steps[step.parent];
            line.push(step.played);
        }
        line.reverse();
        line
    }
}

fn after(level: &Level, before: &State, played: Move) -> State {
    let mut state = before.clone();
    Turn::new(level, &mut state, None).play(played);
    state
}

impl Job for Solver {
    type Output = Verdict;

    fn advance(&mut self, spent: &mut u64) -> Option<Verdict> {
        if self.verdict.is_none() {
            let nodes = self.nodes;
            self.verdict = self.search();
            *spent += 1 + STEPS_FOR_A_NODE * (self.nodes - nodes);
        }
        self.verdict.clone()
    }

    fn progress(&self) -> u16 {
        if self.verdict.is_some() { 1000 } else { per_mille(self.nodes, self.limit) }
    }
}
