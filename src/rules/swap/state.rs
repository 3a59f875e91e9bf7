//! All that changes in a game, apart from its level, so that bots can copy it cheaply.

use super::goal::Tally;
use super::obstacle::Layer;
use super::runs::legal_moves;
use super::{Aim, Board, Goal, Level, MORE_MOVES, Move, Obstacle, Way};
use crate::rules::Status;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct State {
    pub(super) board: Board,
    /// Seeds the next move. Reseeding at each move keeps the state to one number in a file.
    pub(super) generator: u64,
    /// How much of the level's refill list is spent.
    pub(super) refills_used: usize,
    pub(super) tally: Tally,
    pub(super) moves_used: u32,
    /// The moves used when a mooncake last entered, or when the game began.
    pub(super) mooncake_entered_at: u32,
    /// The same, for incense on a new piece.
    pub(super) incense_entered_at: u32,
    pub(super) is_stuck: bool,
    pub(super) is_burnt_out: bool,
    pub(super) took_more_moves: bool,
    pub(super) time_is_up: bool,
}

impl State {
    pub(super) fn score(&self) -> u64 {
        self.tally.of(Aim::Score)
    }

    /// What remains of a goal.
    pub(super) fn left(&self, goal: Goal) -> u64 {
        if !goal.aim.must_clear_all() {
            return goal.target.saturating_sub(self.tally.of(goal.aim));
        }
        let cells = goal.aim.obstacle().map(|obstacle| self.board.cells_of(obstacle));
        cells.unwrap_or_else(|| self.board.occupied()).len().into()
    }

    pub(super) fn is_won(&self, level: &Level) -> bool {
        !level.goals.is_empty() && level.goals.iter().all(|&goal| self.left(goal) == 0)
    }

    /// The moves that the player has not used, if they are counted.
    pub(super) fn moves_spare(&self, level: &Level) -> Option<u32> {
        match level.way {
            Way::Moves { limit } => {
                let extra = if self.took_more_moves { MORE_MOVES } else { 0 };
                Some((limit + extra).saturating_sub(self.moves_used))
            }
            Way::Timed { .. } | Way::Zen => None,
        }
    }

    /// The moves that the board allows, whether or not any is left to the player.
    pub(super) fn moves(&self, level: &Level) -> Vec<Move> {
        legal_moves(&self.board, level.free_moves)
    }

    /// All that sways what can follow. Positions with one key, after as many moves, play alike.
    pub(super) fn key(&self, level: &Level) -> Vec<u8> {
        let board = &self.board;
        let mut key = Vec::with_capacity(64);
        let face = |cell| board.piece(cell).map_or(0, |piece| piece.face.symbol() as u8);
        key.extend(board.open.iter().map(face));
        for obstacle in Obstacle::all().filter(|it| !matches!(it.layer(), Layer::Piece(_))) {
            for cell in board.cells_of(obstacle).iter() {
                key.extend([obstacle as u8, cell.index() as u8, board.strength(obstacle, cell)]);
            }
        }
        if !board.cells_of(Obstacle::Jar).is_empty() {
            key.extend((self.moves_used % level.jars.every).to_le_bytes());
        }
        key.extend(level.goals.iter().flat_map(|&goal| self.left(goal).to_le_bytes()));
        if self.has_luck(level) {
            let entered = [self.mooncake_entered_at, self.incense_entered_at].map(u64::from);
            let luck = [self.generator, self.refills_used as u64].into_iter().chain(entered);
            key.extend(luck.flat_map(u64::to_le_bytes));
        }
        key
    }

    /// Whether anything is still left to chance. Mist spreads at random even where nothing falls in.
    pub(super) fn has_luck(&self, level: &Level) -> bool {
        let has = |obstacle| !self.board.cells_of(obstacle).is_empty();
        level.refills || has(Obstacle::Mist) || level.jars.gives == Aim::Mist && has(Obstacle::Jar)
    }

    pub(super) fn status(&self, level: &Level) -> Status {
        let is_over = self.time_is_up
            || self.is_stuck
            || self.is_burnt_out
            || self.moves_spare(level) == Some(0);
        match (self.is_won(level), is_over) {
            (true, _) => Status::Won,
            (false, false) => Status::Playing,
            (false, true) if level.goals.is_empty() => Status::Finished,
            (false, true) => Status::Lost,
        }
    }
}
