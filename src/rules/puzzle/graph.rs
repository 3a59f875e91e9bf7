//! Every position that a puzzle can reach, and the moves between them, for either game.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;
use std::ops::Range;

/// A move of either game, in a number that only its [`Space`] can read.
pub(in crate::rules) type MoveCode = u16;

/// One game's side of a search: it plays the moves and fills in the [`Graph`].
pub(in crate::rules) trait Space: Send {
    /// Adds the moves of the next few positions, and gives the cost in a job's steps. It gives
    /// nothing once the graph is whole.
    fn expand(&mut self, graph: &mut Graph) -> Option<u64>;

    /// The points that a rating gains each time the odds of random play halve. Stack's odds fall
    /// faster than Swap's for the same effort, as each of its steps is several picks.
    fn points_for_halving(&self) -> u32;
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) to: u32,
    pub(super) played: MoveCode,
    /// Whether it ends a *step*, the unit of looking ahead: a triple of Stack, or any move of Swap.
    pub(super) ends_step: bool,
}

struct Node {
    edges: Range<u32>,
    /// How good it looks to a player who looks no further.
    worth: i32,
}

/// Nodes are numbered in the order they were reached. So a move leads to a higher number, or to
/// one of the two ends.
pub(in crate::rules) struct Graph {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    has_win: bool,
    /// The least that any line leaves undone, which tells how near a draft is to having a win.
    least_left: u32,
}

impl Graph {
    pub(super) const LOST: usize = 0;
    pub(super) const WON: usize = 1;
    pub(super) const ROOT: usize = 2;

    pub(super) fn new() -> Self {
        let nodes = (0..=Self::ROOT).map(|_| Node { edges: 0..0, worth: 0 }).collect();
        Self { nodes, edges: Vec::new(), has_win: false, least_left: u32::MAX }
    }

    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    pub(super) fn edge_count(&self) -> usize {
        self.edges.len()
    }

    pub(super) fn edges(&self, node: usize) -> &[Edge] {
        let Range { start, end } = self.nodes[node].edges;
        &self.edges[start as usize..end as usize]
    }

    pub(super) fn worth(&self, node: usize) -> i32 {
        self.nodes[node].worth
    }

    pub(super) fn has_win(&self) -> bool {
        self.has_win
    }

    pub(super) fn least_left(&self) -> u32 {
        self.least_left
    }
}

/// Where a move leads.
pub(in crate::rules) enum Target<K, S> {
    Won,
    /// With this many pieces or tiles still there.
    Lost {
        left: u32,
    },
    /// Positions with the same `key` after the same number of moves are one.
    Playing {
        key: K,
        state: S,
        worth: i32,
    },
}

/// The positions of a breadth-first search whose moves have yet to be added.
pub(in crate::rules) struct Frontier<K, S> {
    waiting: VecDeque<S>,
    /// The positions one move deeper than the one being expanded.
    seen: HashMap<K, u32>,
    /// The node being expanded.
    current: usize,
    /// The first node that is deeper than it.
    next_layer: usize,
    ends_at_first_win: bool,
}

impl<K: Hash + Eq, S> Frontier<K, S> {
    pub(in crate::rules) fn new(root: S) -> Self {
        Self {
            waiting: VecDeque::from([root]),
            seen: HashMap::new(),
            current: Graph::ROOT - 1,
            next_layer: Graph::ROOT,
            ends_at_first_win: false,
        }
    }

    /// Treats lines that are longer than the shortest win as lost.
    pub(in crate::rules) fn ending_at_first_win(self) -> Self {
        Self { ends_at_first_win: true, ..self }
    }

    /// The next position to expand. [`link`](Self::link) then adds its moves.
    pub(in crate::rules) fn pop(&mut self, graph: &mut Graph) -> Option<S> {
        if self.current + 1 == self.next_layer {
            if self.ends_at_first_win && graph.has_win {
                return None;
            }
            self.seen.clear();
            self.next_layer = graph.len();
        }
        let state = self.waiting.pop_front()?;
        self.current += 1;
        let start = graph.edges.len() as u32;
        graph.nodes[self.current].edges = start..start;
        Some(state)
    }

    pub(in crate::rules) fn link(
        &mut self,
        graph: &mut Graph,
        played: MoveCode,
        ends_step: bool,
        target: Target<K, S>,
    ) {
        let to = match target {
            Target::Won => {
                graph.has_win = true;
                Graph::WON as u32
            }
            Target::Lost { left } => {
                graph.least_left = graph.least_left.min(left);
                Graph::LOST as u32
            }
            Target::Playing { key, state, worth } => *self.seen.entry(key).or_insert_with(|| {
                self.waiting.push_back(state);
                graph.nodes.push(Node { edges: 0..0, worth });
                graph.len() as u32 - 1
            }),
        };
        graph.edges.push(Edge { to, played, ends_step });
        graph.nodes[self.current].edges.end += 1;
    }
}
