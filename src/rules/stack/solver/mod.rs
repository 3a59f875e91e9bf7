//! Decides whether a position can be won with no tool.

mod clears;
mod puzzle;
mod stage;
mod tree;

use stage::Stage;
pub(super) use {puzzle::Puzzle, stage::Node, tree::Branch, tree::Tree};

use super::{Job, Move, Place, Stack, TileId};
use crate::rules::job::per_mille;
use crate::rules::{Rules, Status};

/// The search gives up rather than hold more than this.
const MEMORY_LIMIT: usize = 240 << 20;

/// What the solver found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// These picks win. There are none if the game is already won.
    Winnable(Vec<TileId>),
    /// No order of picks wins: the search was complete.
    Unwinnable,
    /// The search reached its limit of steps or memory first.
    Unknown,
}

/// A [`Job`] that looks for picks that win from a position, shelf included.
///
/// It knows every face, hidden or not, and is never wrong.
pub struct Solver {
    position: Stack,
    lines_to_try: Vec<Vec<TileId>>,
    /// Built on the first step that needs it, and dropped with the verdict.
    tree: Option<Tree>,
    depth: usize,
    nodes: u64,
    spent: u64,
    limit: u64,
    verdict: Option<Verdict>,
}

impl Solver {
    /// The steps that a solver may take unless it is given another limit.
    pub const DEFAULT_LIMIT: u64 = 1_000_000;

    /// Solves from `position`. If the level's solution or the last shuffle's line still wins
    /// from there, that is the answer, and it comes with no search.
    pub fn new(position: &Stack) -> Self {
        Self {
            position: position.clone(),
            lines_to_try: vec![position.proof.to_vec()],
            tree: None,
            depth: 0,
            nodes: 0,
            spent: 0,
            limit: Self::DEFAULT_LIMIT,
            verdict: None,
        }
    }

    /// Answers [`Verdict::Unknown`] after this many steps.
    #[must_use]
    pub fn with_limit(self, steps: u64) -> Self {
        Self { limit: steps, ..self }
    }

    /// How many positions have been searched.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Tries what is left of `line` before anything else.
    pub(super) fn trying(mut self, line: &[TileId]) -> Self {
        self.lines_to_try.push(line.to_vec());
        self
    }

    fn work(&mut self) -> Option<Verdict> {
        if self.position.status() == Status::Won {
            return Some(Verdict::Winnable(Vec::new()));
        }
        if let Some(line) = self.lines_to_try.pop() {
            self.spent += line.len() as u64 / 4;
            return rest_that_wins(self.position.clone(), line).map(Verdict::Winnable);
        }
        let Some(tree) = &mut self.tree else {
            let puzzle = Puzzle::of(&self.position);
            self.spent += puzzle.cost();
            self.tree = Some(Tree::new(puzzle, promise));
            return None;
        };

        // Taking the best position of each depth in turn dives like a depth-first search, yet
        // never sinks all its time under one early mistake.
        let depths = tree.depths();
        let mut in_turn = (self.depth..depths).chain(0..self.depth);
        let Some(branch) = in_turn.find_map(|depth| tree.take_best(depth)) else {
            return Some(if tree.exhaustive { Verdict::Unwinnable } else { Verdict::Unknown });
        };
        if tree.is_cleared(branch) {
            return Some(Verdict::Winnable(tree.path(branch).concat()));
        }
        let words = tree.puzzle().words() + usize::from(tree.puzzle().progress.is_some());
        let most_positions = MEMORY_LIMIT / Stage::bytes_per_position(words);
        if self.spent >= self.limit || tree.size >= most_positions {
            return Some(Verdict::Unknown);
        }
        self.spent += tree.grow(branch);
        self.nodes += 1;
        self.depth = branch.depth + 1;
        None
    }
}

impl Job for Solver {
    type Output = Verdict;

    fn advance(&mut self, spent: &mut u64) -> Option<Verdict> {
        if self.verdict.is_none() {
            let before = self.spent;
            self.verdict = self.work();
            *spent += self.spent - before;
        }
        if self.verdict.is_some() {
            self.tree = None;
        }
        self.verdict.clone()
    }

    fn progress(&self) -> u16 {
        if self.verdict.is_some() { 1000 } else { per_mille(self.spent, self.limit) }
    }
}

/// Favours positions that have worn the tall stacks down and keep little in the tray.
fn promise(node: &Node) -> i32 {
    node.dug - 6 * node.held.singles() as i32 - 9 * node.held.pairs() as i32
}

/// The picks of `line` that have not been made yet, if they win from `position`.
fn rest_that_wins(mut position: Stack, mut line: Vec<TileId>) -> Option<Vec<TileId>> {
    line.retain(|&tile| matches!(position.place(tile), Some(Place::Board | Place::Shelf)));
    let legal = line.iter().all(|&tile| position.apply(Move::Pick(tile)).is_ok());
    (legal && position.status() == Status::Won).then_some(line)
}
