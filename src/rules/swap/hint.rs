//! Judges moves and positions by what a player can see, in points.

use std::cmp::Reverse;

use super::cells::Cells;
use super::state::State;
use super::turn::Turn;
use super::{Aim, Board, Face, Goal, Level, Move, Obstacle, Special, Swap};

/// More than any move can earn otherwise.
pub(super) const WIN: i64 = 1 << 20;

impl Swap {
    /// A good legal move for the level's goals, unless the game is over. It does not peek at
    /// refills.
    pub fn hint(&self) -> Option<Move> {
        let judge = MoveJudge::new(&self.level, &self.state);
        self.legal_moves().into_iter().min_by_key(|&played| Reverse(judge.worth(played)))
    }
}

/// Judges the moves of one position by their first round, up to where pieces would fall.
pub(super) struct MoveJudge<'a> {
    level: &'a Level,
    before: &'a State,
    work_left: i64,
}

impl<'a> MoveJudge<'a> {
    pub(super) fn new(level: &'a Level, before: &'a State) -> Self {
        Self { level, before, work_left: work_left(level, before) }
    }

    /// A move's points, the work that it saves, and a guess at what the specials it makes will earn.
    pub(super) fn worth(&self, played: Move) -> i64 {
        let mut after = self.before.clone();
        let mut turn = Turn::new(self.level, &mut after, None);
        let trigger = turn.begin(played);
        let made = turn.clear(trigger, 1).unwrap_or_default();
        let points = (after.score() - self.before.score()) as i64;
        let saved = self.work_left - work_left(self.level, &after);
        points + saved + worth_of_specials(&after.board, made)
    }
}

/// How well a position stands, in the terms of [`MoveJudge::worth`]. Points count from `base_score`.
pub(super) fn position_worth(level: &Level, state: &State, base_score: u64) -> i64 {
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
    const HARMFUL_JAR: i64 = 12;
    let incense: i64 = state.board.incense_counts().map(danger).sum();
    if level.goals.is_empty() {
        return incense;
    }
    if state.is_won(level) {
        return -WIN;
    }
    let blockers = Obstacle::all().filter(|obstacle| obstacle.layer().blocks());
    let in_the_way: u64 = blockers.map(|blocker| state.board.obstacles.total(blocker)).sum();
    let goals: i64 = level.goals.iter().map(|&goal| work_for(goal, state)).sum();
    let jars_harm = level.jars.gives.obstacle().is_some_and(|it| it != Obstacle::Mooncake);
    let jars = if jars_harm { state.board.obstacles.total(Obstacle::Jar) } else { 0 };
    goals + incense + BLOCKER * in_the_way as i64 + HARMFUL_JAR * jars as i64
}

/// What it is worth to be rid of incense with this count. It rises steeply in the last moves.
fn danger(count: u8) -> i64 {
    match i64::from(count) {
        0 => 5_000,
        count => 15 + 1_200 / (count * count),
    }
}

fn work_for(goal: Goal, state: &State) -> i64 {
    const PIECE: u64 = 10;
    const HIT: u64 = 25;
    const STRANDED: u64 = 40;
    // The cap leaves room to multiply, and is more than any game will collect.
    let left = state.left(goal).min(1 << 40);
    (match goal.aim.obstacle() {
        _ if left == 0 => 0,
        Some(obstacle) => HIT * (obstacle.description().hits_needed)(&state.board, left),
        None if goal.aim == Aim::Score => left,
        None if goal.aim == Aim::Pieces => PIECE * left + STRANDED * stranded_kinds(&state.board),
        None => PIECE * left,
    }) as i64
}

/// How many kinds have too few pieces left for a run, so that only a special can clear them.
fn stranded_kinds(board: &Board) -> u64 {
    board.kinds().filter(|cells| cells.len() < 3).count() as u64
}
