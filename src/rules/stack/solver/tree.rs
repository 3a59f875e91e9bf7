//! The positions reached so far, from one clear to the next.

use super::clears::{Clear, Clears};
use super::puzzle::Puzzle;
use super::stage::{Node, Stage};
use crate::rules::stack::TileId;

/// How many clears are followed up from a position with too many to list.
const KEPT_OF_MANY: usize = 32;

/// A position in a [`Tree`].
#[derive(Clone, Copy)]
pub(in crate::rules::stack) struct Branch {
    /// How many triples have been cleared on the way to it.
    pub depth: usize,
    index: u32,
}

/// What the solver and the skilled bot share. They differ in which branches they grow.
pub(in crate::rules::stack) struct Tree {
    puzzle: Puzzle,
    stages: Vec<Stage>,
    clears: Clears,
    scratch: Vec<u64>,
    /// Rates a position against others of its depth.
    promise: fn(&Node) -> i32,
    /// How many positions it holds.
    pub size: usize,
    /// Whether every clear of every position grown has been tried.
    pub exhaustive: bool,
}

impl Tree {
    /// A tree that holds only the start.
    pub fn new(puzzle: Puzzle, promise: fn(&Node) -> i32) -> Self {
        let mut first = Stage::new(puzzle.words());
        first.add(&puzzle.everything(), Node { held: puzzle.held, dug: 0, parent: 0 }, 0);
        let (clears, scratch) = Default::default();
        Self { puzzle, stages: vec![first], clears, scratch, promise, size: 1, exhaustive: true }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// One more than the greatest depth reached.
    pub fn depths(&self) -> usize {
        self.stages.len()
    }

    /// The most promising position of this depth that has not been taken yet.
    pub fn take_best(&mut self, depth: usize) -> Option<Branch> {
        Some(Branch { depth, index: self.stages.get_mut(depth)?.pop()? })
    }

    pub fn node(&self, branch: Branch) -> Node {
        self.stages[branch.depth].node(branch.index)
    }

    /// Adds the positions one clear on from `branch`, and gives the cost in steps.
    pub fn grow(&mut self, branch: Branch) -> u64 {
        let from = self.node(branch);
        let left = self.stages[branch.depth].left(branch.index);
        let mut cost = self.clears.find(&self.puzzle, left, from.held);
        if self.puzzle.is_whole
            && let Some(clear) = self.clears.harmless(&self.puzzle, left)
        {
            self.add(branch, clear);
            return cost;
        }
        cost += self.clears.found.len() as u64 / 6;
        if self.clears.partial {
            // A search that skips clears cannot prove a loss, so it keeps few and goes deep.
            self.exhaustive = false;
            self.clears.found.sort_by_key(|clear| (clear.held.len(), -clear.dug));
            self.clears.found.truncate(KEPT_OF_MANY);
        }
        for at in 0..self.clears.found.len() {
            self.add(branch, self.clears.found[at]);
        }
        cost
    }

    /// The picks that lead from the start to `branch`, a list for each clear.
    pub fn path(&self, Branch { depth, mut index }: Branch) -> Vec<Vec<TileId>> {
        let mut path = Vec::new();
        for pair in self.stages[..=depth].windows(2).rev() {
            let parent = pair[1].node(index).parent;
            path.push(self.puzzle.picks(pair[0].left(parent), pair[1].left(index)).collect());
            index = parent;
        }
        path.reverse();
        path
    }

    fn add(&mut self, from: Branch, clear: Clear) {
        let stage = &self.stages[from.depth];
        stage.left(from.index).clone_into(&mut self.scratch);
        self.clears.take(clear, &mut self.scratch);
        let dug = stage.node(from.index).dug + clear.dug;
        let node = Node { held: clear.held, dug, parent: from.index };
        if self.stages.len() == from.depth + 1 {
            self.stages.push(Stage::new(self.puzzle.words()));
        }
        let is_new = self.stages[from.depth + 1].add(&self.scratch, node, (self.promise)(&node));
        self.size += usize::from(is_new);
    }
}
