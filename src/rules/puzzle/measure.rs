//! Measures a whole [`Graph`] that has a win, a pass at a time, and turns that into a rating.
//!
//! The chief measure is of six model players. Each looks one to six steps ahead along every line,
//! and takes any move that leads to the best-looking end. Their odds of winning are exact.

use super::graph::{Edge, Graph, MoveCode};
use super::{Analysis, Odds, Rating, Reason};

/// How many steps the last model player looks ahead.
const FURTHEST: usize = 6;

// What a rating is made of, in points.
const BASE: u32 = 520;
/// For each model player, in proportion to its losses.
const FOR_BEATEN_PLAYER: u8 = 230;
/// In proportion to the first moves that lose.
const FOR_LOSING_FIRST_MOVES: u32 = 120;
const FOR_TRAP: u32 = 80;

/// How good a position looks from some steps away. A win or a loss outweighs all else.
type Value = i32;

const WON: Value = Value::MAX;
const LOST: Value = Value::MIN;

pub(super) struct Measuring {
    graph: Graph,
    points_for_halving: u32,
    /// By node: whether a win is left.
    can_win: Vec<bool>,
    /// By node: the most steps that can follow.
    lasts: Vec<u8>,
    random_odds: Odds,
    /// By node, with no step of looking ahead, and then with each more that has been measured.
    values: Vec<Vec<Value>>,
    /// The odds of each model player that has been measured, or of an earlier one if better.
    players: Vec<Odds>,
}

impl Measuring {
    pub(super) fn new(graph: Graph, points_for_halving: u32) -> Self {
        let (mut can_win, mut lasts) = (vec![false; graph.len()], vec![0_u8; graph.len()]);
        let mut values = with_ends(&graph);
        can_win[Graph::WON] = true;
        for node in last_to_first(&graph) {
            for edge in graph.edges(node) {
                let to = edge.to as usize;
                can_win[node] |= can_win[to];
                lasts[node] = lasts[node].max(lasts[to].saturating_add(edge.ends_step.into()));
                values[node] = graph.worth(node);
            }
        }
        let random_odds = odds_of(&graph, &can_win, |_, _| true);
        let (values, players) = (vec![values], Vec::new());
        Self { graph, points_for_halving, can_win, lasts, random_odds, values, players }
    }

    /// What one pass costs, in a job's steps.
    pub(super) fn pass_cost(&self) -> u64 {
        1 + (self.graph.edge_count() / 150) as u64
    }

    /// Measures the next model player, or sums up after the last.
    pub(super) fn advance(&mut self) -> Option<Analysis<MoveCode>> {
        if self.players.len() == FURTHEST {
            return Some(self.analysis());
        }
        let nearer = &self.values[self.players.len()];
        let values = self.one_step_further(nearer, |_| true);
        let is_best = |node: usize, edge: &Edge| value_of(edge, nearer, &values) == values[node];
        let odds = odds_of(&self.graph, &self.can_win, is_best);
        // A puzzle that only misleads those who think too much is not hard for that.
        self.players.push(odds.max(self.players.last().copied().unwrap_or_default()));
        self.values.push(values);
        None
    }

    /// The best value that each node can reach in a step more, by `allowed` moves.
    fn one_step_further(&self, nearer: &[Value], allowed: impl Fn(&&Edge) -> bool) -> Vec<Value> {
        let mut values = with_ends(&self.graph);
        for node in last_to_first(&self.graph) {
            let edges = self.graph.edges(node).iter().filter(&allowed);
            values[node] = edges.map(|edge| value_of(edge, nearer, &values)).max().unwrap_or(LOST);
        }
        values
    }

    fn analysis(&self) -> Analysis<MoveCode> {
        let (solution, reason) = self.solution();
        let first_moves = self.graph.edges(Graph::ROOT).len() as u32;
        let winning_first_moves = self.winning_moves(Graph::ROOT);
        let points = BASE
            + self.players.iter().map(|odds| odds.losing_share(FOR_BEATEN_PLAYER)).sum::<u32>()
            + self.points_for_halving * self.random_odds.halvings_in_sixteenths() / 16
            + FOR_LOSING_FIRST_MOVES * (first_moves - winning_first_moves) / first_moves
            + if matches!(reason, Reason::Trap { .. }) { FOR_TRAP } else { 0 };
        Analysis {
            rating: Rating::nearest(points as i32),
            solution,
            reason,
            first_moves,
            winning_first_moves,
            random_odds: self.random_odds,
            lookahead: 1 + self.players.partition_point(|&odds| odds < Odds::EVEN) as u8,
        }
    }

    /// Takes the most tempting step that wins, over and over, and notes where another tempted more.
    fn solution(&self) -> (Vec<MoveCode>, Reason<MoveCode>) {
        let keeps_win = |edge: &&Edge| self.can_win[edge.to as usize];
        let (tempting, winning) =
            (&self.values[1], self.one_step_further(&self.values[0], keeps_win));
        let (mut solution, mut node) = (Vec::new(), Graph::ROOT);
        let (mut trap, mut only_move) = (None, None);
        while node != Graph::WON {
            if tempting[node] > winning[node] {
                let step = self.best_step(node, tempting, |_| true);
                let lasts = step.last().map_or(0, |edge| self.lasts[edge.to as usize]);
                if trap.as_ref().is_none_or(|&(_, _, longest)| lasts > longest) {
                    trap = Some((solution.len(), step, lasts));
                }
            }
            for edge in self.best_step(node, &winning, keeps_win) {
                let choices = self.graph.edges(node).len() as u32;
                if self.winning_moves(node) == 1 && choices > only_move.map_or(1, |(_, most)| most)
                {
                    only_move = Some((solution.len(), choices));
                }
                solution.push(edge.played);
                node = edge.to as usize;
            }
        }
        let reason = match (trap, only_move) {
            (Some((at, step, lasts)), _) => {
                Reason::Trap { at, tempting: step.iter().map(|edge| edge.played).collect(), lasts }
            }
            (None, Some((at, choices))) => Reason::OnlyMove { at, choices },
            (None, None) => Reason::Straight,
        };
        (solution, reason)
    }

    /// The first line of `allowed` moves from `node` that reaches its value in one step.
    fn best_step(
        &self,
        mut node: usize,
        values: &[Value],
        allowed: impl Fn(&&Edge) -> bool,
    ) -> Vec<Edge> {
        let mut step: Vec<Edge> = Vec::new();
        while step.last().is_none_or(|edge| !edge.ends_step)
            && let Some(&edge) = (self.graph.edges(node).iter().filter(&allowed))
                .find(|edge| value_of(edge, &self.values[0], values) == values[node])
        {
            step.push(edge);
            node = edge.to as usize;
        }
        step
    }

    fn winning_moves(&self, node: usize) -> u32 {
        self.graph.edges(node).iter().filter(|edge| self.can_win[edge.to as usize]).count() as u32
    }
}

/// Every node but the two ends, each after all that its moves lead to.
fn last_to_first(graph: &Graph) -> impl Iterator<Item = usize> {
    (Graph::ROOT..graph.len()).rev()
}

/// A value for each node, of which only the two ends' are set.
fn with_ends(graph: &Graph) -> Vec<Value> {
    let mut values = vec![LOST; graph.len()];
    values[Graph::WON] = WON;
    values
}

/// A move's value to a player who has `values`, and so `nearer` once a step is used up.
fn value_of(edge: &Edge, nearer: &[Value], values: &[Value]) -> Value {
    (if edge.ends_step { nearer } else { values })[edge.to as usize]
}

/// The odds of a player who takes any move that it `considers`, each as likely as another.
fn odds_of(graph: &Graph, can_win: &[bool], considers: impl Fn(usize, &Edge) -> bool) -> Odds {
    let mut odds = vec![Odds::default(); graph.len()];
    odds[Graph::WON] = Odds::CERTAIN;
    for node in last_to_first(graph).filter(|&node| can_win[node]) {
        let choices = graph.edges(node).iter().filter(|edge| considers(node, edge));
        odds[node] = Odds::mean(choices.map(|edge| odds[edge.to as usize]));
    }
    odds[Graph::ROOT]
}
