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
    /// The positions before each of the last moves. When undo has used them up, they are
    /// restored from the last checkpoint on.
    recent: Vec<R>,
    /// How many of the last moves have yet to get their positions back in `recent`.
    missing: usize,
}

impl<R: Rules> History<R> {
    pub(super) fn new() -> Self {
        Self { moves: Vec::new(), checkpoints: Vec::new(), recent: Vec::new(), missing: 0 }
    }

    /// The position before the last move.
    pub(super) fn previous(&mut self) -> Option<&R> {
        self.restore();
        self.recent.last()
    }

    pub(super) fn push(&mut self, before: R, played: R::Move) {
        self.restore();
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
        self.restore();
        let last = self.recent.pop().zip(self.moves.pop());
        self.checkpoints.truncate(self.moves.len().div_ceil(STRIDE));
        if self.recent.is_empty() {
            self.missing = self.moves.len() - self.checkpoints.len().saturating_sub(1) * STRIDE;
        }
        last
    }

    /// Restores one missing position, if there is one, and gives the cost in a job's steps.
    pub(super) fn restore_one(&mut self) -> Option<u64> {
        let left = self.missing.checked_sub(1)?;
        let mut position = self.recent.last().or(self.checkpoints.last())?.clone();
        let cost = match self.recent.is_empty() {
            true => Ok(1),
            false => {
                position.apply_quietly(self.moves[self.moves.len() - self.missing - 1].clone())
            }
        };
        debug_assert!(cost.is_ok(), "a move that was legal once is legal again");
        self.recent.push(position);
        self.missing = left;
        Some(cost.unwrap_or(1))
    }

    fn restore(&mut self) {
        while self.restore_one().is_some() {}
    }
}
