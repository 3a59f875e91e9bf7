//! How a puzzle differs on the play screen: no help, and an ending that its mode decides.

use super::{PlayScreen, SLICE};
use crate::games::GameView;
use crate::rules::Status;
use crate::screen::{Context, Go};

impl<V: GameView> PlayScreen<V> {
    /// Saves the puzzle, or enters its result at once if the mode says that it is decided.
    pub(super) fn note_puzzle_change(&mut self, context: &mut Context) {
        self.decided = self.mode.decide(&self.attempt, &self.snapshot(), &mut context.player);
        self.attempt.is_changed = self.decided.is_none();
        self.keep(context);
    }

    /// Opens a decided puzzle's ending once its last move has been seen. Until it is decided, a
    /// board at rest leaves time to make the next puzzle.
    pub(super) fn update_puzzle(&mut self, context: &mut Context) -> Option<Go> {
        let is_seen = match self.game.status() {
            Status::Playing => self.view.is_at_rest(),
            Status::Won | Status::Lost | Status::Finished => self.view.take_ending(),
        };
        if is_seen && self.decided.is_none() {
            match self.game.status() {
                Status::Playing => context.puzzles.work(SLICE, &mut context.player),
                // It was opened from a file whose moves end it.
                Status::Won | Status::Lost | Status::Finished => self.note_puzzle_change(context),
            }
        }
        self.decided.clone().filter(|_| is_seen).map(Go::Open)
    }
}
