//! The positions reached so far, from one clear to the next.

use super::clears::{Clear, Clears};
use super::puzzle::Puzzle;
use super::stage::{Node, Stage};
use crate::rules::stack::TileId;
use crate::rules::stack::mechanic::Progress;

/// How many clears are followed up from a position with too many to list.
const KEPT_OF_MANY: usize = 32;

/// A position in a [`Tree`].
#[derive(Clone, Copy)]
pub(in crate::rules::stack) struct Branch {
    /// How many clears lead to it.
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
        let mut key = puzzle.everything();
        key.extend(puzzle.progress.map(Progress::to_word));
        let mut first = Stage::new(key.len());
        first.add(&key, Node { held: puzzle.held, dug: 0, parent: 0 }, 0);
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

    /// Whether no piece is left there.
    pub fn is_cleared(&self, branch: Branch) -> bool {
        let key = self.stages[branch.depth].key(branch.index);
        key[..self.puzzle.words()].iter().all(|&word| word == 0)
    }

    /// Adds the positions one clear on from `branch`, and gives the cost in steps.
    pub fn grow(&mut self, branch: Branch) -> u64 {
        let from = self.node(branch);
        let key = self.stages[branch.depth].key(branch.index);
        let (left, progress) = key.split_at(self.puzzle.words());
        let progress = progress.first().copied().map(Progress::from_word).unwrap_or_default();
        let mut cost = self.clears.find(&self.puzzle, left, from.held, progress);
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
            path.push(self.puzzle.picks(pair[0].key(parent), pair[1].key(index)));
            index = parent;
        }
        path.reverse();
        path
    }

    fn add(&mut self, from: Branch, clear: Clear) {
        let stage = &self.stages[from.depth];
        stage.key(from.index).clone_into(&mut self.scratch);
        self.clears.take(clear, &mut self.scratch);
        if let Some(progress) = self.scratch.get_mut(self.puzzle.words()) {
            *progress = clear.progress.to_word();
        }
        let dug = stage.node(from.index).dug + clear.dug;
        let node = Node { held: clear.held, dug, parent: from.index };
        if self.stages.len() == from.depth + 1 {
            self.stages.push(Stage::new(self.scratch.len()));
        }
        let is_new = self.stages[from.depth + 1].add(&self.scratch, node, (self.promise)(&node));
        self.size += usize::from(is_new);
    }
}
