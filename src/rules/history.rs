//! The positions that undo goes back to.
//!
//! Keeping them all would take hundreds of megabytes at the move limit, and replaying from the
//! start would take seconds. So the latest are kept, and of the rest one in [`STRIDE`]; those in
//! between are played again when undo reaches them.

use super::Rules;

const STRIDE: usize = 128;

/// The moves that have not been undone, and enough positions to find any that they led through.
#[derive(Clone, Debug)]
pub(super) struct History<R: Rules> {
    moves: Vec<R::Move>,
    /// The positions before moves 0, `STRIDE`, 2 x `STRIDE` and so on.
    checkpoints: Vec<R>,
    /// The positions before each of the last moves. Never empty while there are moves.
    recent: Vec<R>,
}

impl<R: Rules> History<R> {
    pub(super) fn new() -> Self {
        Self { moves: Vec::new(), checkpoints: Vec::new(), recent: Vec::new() }
    }

    /// The position before the last move.
    pub(super) fn previous(&self) -> Option<&R> {
        self.recent.last()
    }

    pub(super) fn push(&mut self, before: R, played: R::Move) {
        if self.moves.len().is_multiple_of(STRIDE) {
            self.checkpoints.push(before.clone());
        }
        // Half stays, so that going to and fro over one spot replays nothing.
        if self.recent.len() == 2 * STRIDE {
            self.recent.drain(..STRIDE);
        }
        self.recent.push(before);
        self.moves.push(played);
    }

    /// Forgets the last move and gives it back, with the position it was played in.
    pub(super) fn pop(&mut self) -> Option<(R, R::Move)> {
        let last = self.recent.pop().zip(self.moves.pop());
        self.checkpoints.truncate(self.moves.len().div_ceil(STRIDE));
        if self.recent.is_empty() {
            self.replay_from_checkpoint();
        }
        last
    }

    fn replay_from_checkpoint(&mut self) {
        let Some(mut position) = self.checkpoints.last().cloned() else { return };
        for played in &self.moves[(self.checkpoints.len() - 1) * STRIDE..] {
            self.recent.push(position.clone());
            let outcome = position.apply(played.clone());
            debug_assert!(outcome.is_ok(), "a move that was legal once is legal again");
        }
    }
}
