//! Judges moves and positions by what a player can see, in points.

use std::cmp::Reverse;

use super::cells::Cells;
use super::state::State;
use super::turn::Turn;
use super::{Aim, Board, Face, Goal, Level, Move, Special, Swap};

/// More than any move can earn otherwise.
pub(super) const WIN: i64 = 1 << 20;

impl Swap {
    /// A good legal move for the level's goals, unless the game is over. It does not peek at
    /// refills.
    pub fn hint(&self) -> Option<Move> {
        let glance = Glance::at(&self.level, &self.state);
        self.legal_moves().into_iter().min_by_key(|&played| Reverse(glance.looks(played)))
    }
}

/// Judges the moves of one position by their first round, up to where pieces would fall.
pub(super) struct Glance<'a> {
    level: &'a Level,
    before: &'a State,
    work_left: i64,
}

impl<'a> Glance<'a> {
    pub(super) fn at(level: &'a Level, before: &'a State) -> Self {
        Self { level, before, work_left: work_left(level, before) }
    }

    /// A move's points, the work that it saves, and a guess at what the specials it makes will earn.
    pub(super) fn looks(&self, played: Move) -> i64 {
        let mut after = self.before.clone();
        let mut turn = Turn::new(self.level, &mut after, None);
        let trigger = turn.begin(played);
        let made = turn.clear(trigger, 1).unwrap_or_default();
        let points = (after.score() - self.before.score()) as i64;
        let saved = self.work_left - work_left(self.level, &after);
        points + saved + worth_of_specials(&after.board, made)
    }
}

/// How well a position stands, in the terms of [`Glance::looks`]. Points count from `base_score`.
pub(super) fn standing(level: &Level, state: &State, base_score: u64) -> i64 {
    let specials = worth_of_specials(&state.board, state.board.loose_specials());
    (state.score() - base_score) as i64 + specials - work_left(level, state)
}

fn worth_of_specials(board: &Board, cells: Cells) -> i64 {
    let worth = |face| if face == Face::Special(Special::Colour) { 35 } else { 25 };
    cells.iter().filter_map(|cell| board.piece(cell)).map(|piece| worth(piece.face)).sum()
}

/// What stands between a position and a win. A plain run of three, for scale, earns 7 points.
fn work_left(level: &Level, state: &State) -> i64 {
    const BLOCKER: i64 = 8;
    if level.goals.is_empty() {
        return 0;
    }
    if state.is_won(level) {
        return -WIN;
    }
    let obstacles = &state.board.obstacles;
    let in_the_way = obstacles.crates.total() + (obstacles.chains | obstacles.mist).len();
    let goals: i64 = level.goals.iter().map(|&goal| work_for(goal, state)).sum();
    goals + BLOCKER * i64::from(in_the_way)
}

fn work_for(goal: Goal, state: &State) -> i64 {
    const PIECE: i64 = 10;
    const OBSTACLE: i64 = 25;
    // The cap leaves room to multiply, and is more than any game will collect.
    let left = state.left(goal).min(1 << 40) as i64;
    let obstacles = &state.board.obstacles;
    match goal.aim {
        _ if left == 0 => 0,
        Aim::Score => left,
        Aim::Kind(_) => PIECE * left,
        Aim::Frost => OBSTACLE * i64::from(obstacles.frost.total()),
        Aim::Crates => OBSTACLE * i64::from(obstacles.crates.total()),
        Aim::Chains | Aim::Mist => OBSTACLE * left,
        Aim::Mooncakes => OBSTACLE * cells_to_fall(&state.board, left),
    }
}

/// What lies under the mooncakes, with a whole column for each of `wanted` that has yet to enter.
fn cells_to_fall(board: &Board, wanted: i64) -> i64 {
    let filled = board.open - board.empty();
    let under = board.mooncakes().iter().map(|cake| {
        (filled & Cells::column(cake.column)).iter().filter(|cell| cell.row >= cake.row).count()
    });
    let to_enter = (wanted - i64::from(board.mooncakes().len())).max(0);
    under.sum::<usize>() as i64 + to_enter * i64::from(board.rows())
}
