//! The positions that the same number of clears lead to.

use std::collections::BinaryHeap;

use crate::rules::stack::held::TrayCounts;

const EMPTY: u32 = u32::MAX;

/// What is known of a position besides its pieces.
#[derive(Clone, Copy)]
pub(in crate::rules::stack) struct Node {
    pub held: TrayCounts,
    /// The sum of the heights of all pieces picked so far.
    pub dug: i32,
    /// The position in the stage before that led here.
    pub parent: u32,
}

/// Positions, each stored once, and a queue of those not yet searched.
///
/// With no tool in play the pieces left fix the tray, so they are the key. Among mechanics it has one
/// more word, of progress, as they do not fix which tile of a kind has cleared. Keys are compared in
/// full: a hash collision must not make a level look lost.
pub(in crate::rules::stack) struct Stage {
    words: usize,
    keys: Vec<u64>,
    nodes: Vec<Node>,
    /// Open addressing, at most half full.
    table: Vec<u32>,
    waiting: BinaryHeap<(i32, u32)>,
}

impl Stage {
    pub fn new(words: usize) -> Self {
        let (keys, nodes, table, waiting) = Default::default();
        Self { words, keys, nodes, table, waiting }
    }

    /// The most memory that one position takes, spare capacity included.
    pub fn bytes_per_position(words: usize) -> usize {
        2 * (8 * words + size_of::<Node>() + size_of::<(i32, u32)>() + 2 * size_of::<u32>())
    }

    /// Queues a position unless it has been seen before, and says whether it was new.
    pub fn add(&mut self, key: &[u64], node: Node, promise: i32) -> bool {
        if 2 * self.nodes.len() >= self.table.len() {
            self.grow();
        }
        let slot = self.slot(key);
        if self.table[slot] != EMPTY {
            return false;
        }
        let index = self.nodes.len() as u32;
        self.table[slot] = index;
        self.keys.extend_from_slice(key);
        self.nodes.push(node);
        self.waiting.push((promise, index));
        true
    }

    /// Takes the most promising position off the queue.
    pub fn pop(&mut self) -> Option<u32> {
        self.waiting.pop().map(|(_, index)| index)
    }

    pub fn key(&self, index: u32) -> &[u64] {
        &self.keys[index as usize * self.words..][..self.words]
    }

    pub fn node(&self, index: u32) -> Node {
        self.nodes[index as usize]
    }

    /// The slot that holds `key`, or the empty one where it belongs.
    fn slot(&self, key: &[u64]) -> usize {
        const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
        let mix = |hash: u64, word: &u64| (hash.rotate_left(32) ^ word).wrapping_mul(GOLDEN);
        let hash = mix(key.iter().fold(0, mix), &0);
        let mut slot = (hash >> (64 - self.table.len().ilog2())) as usize;
        while self.table[slot] != EMPTY && self.key(self.table[slot]) != key {
            slot = (slot + 1) & (self.table.len() - 1);
        }
        slot
    }

    fn grow(&mut self) {
        self.table = vec![EMPTY; (2 * self.table.len()).max(32)];
        for index in 0..self.nodes.len() as u32 {
            let slot = self.slot(self.key(index));
            self.table[slot] = index;
        }
    }
}
