//! Five more moves: the one second chance in a level that has been lost.

use super::turn::Turn;
use super::{Event, Swap};
use crate::rules::{Rules, Status};

/// What [`Move::MoreMoves`](super::Move::MoreMoves) adds to the moves, and to all incense.
pub const MORE_MOVES: u32 = 5;

impl Swap {
    /// Whether [`Move::MoreMoves`](super::Move::MoreMoves) is legal: the level is no puzzle, it has
    /// been lost for the first time, and the board still has a move.
    pub fn can_take_more_moves(&self) -> bool {
        let is_puzzle = !self.level.refills || self.level.rating.is_some();
        self.status() == Status::Lost
            && !(is_puzzle || self.state.is_stuck || self.state.took_more_moves)
    }

    /// Whether they have been taken, so that the game earns one star at most.
    pub fn took_more_moves(&self) -> bool {
        self.state.took_more_moves
    }
}

impl Turn<'_> {
    /// Draws nothing, so the game goes on as one with a higher limit would.
    pub(super) fn take_more_moves(mut self) {
        (self.state.took_more_moves, self.state.is_burnt_out) = (true, false);
        let pieces = self.recount(|_, count| Some(count + MORE_MOVES as u8));
        let moves_left = self.state.moves_spare(self.level).unwrap_or(0);
        self.log.tell(|| Event::MoreMoves { moves_left, pieces });
    }
}
