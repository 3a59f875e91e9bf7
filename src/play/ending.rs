//! Where the play screen leads: the pause menu, the end of a game, and the next try.

use super::{PlayScreen, Retry};
use crate::games::GameView;
use crate::rules::{Record, Status};
use crate::screen::{Context, Duel, Go, Outcome, Route, Screen};

impl<V: GameView> PlayScreen<V> {
    pub(super) fn pause_menu(&mut self, context: &mut Context) -> Go {
        if let Some(ending) = self.decided.clone() {
            return Go::Open(ending);
        }
        // Saving may give the attempt its id, by which the menu tells it from other games.
        self.save(context);
        Go::Open(Route::Pause(self.attempt.clone(), Box::new(self.snapshot())))
    }

    /// Where the game leads, if it is over.
    pub(super) fn ending(&self) -> Option<Go> {
        let (attempt, record, score) =
            (self.attempt.clone(), Box::new(self.snapshot()), self.score());
        Some(match self.game.status() {
            Status::Playing => return None,
            // The offer stands for as long as the game is saved, which is until it is declined.
            Status::Lost
                if let Record::Swap(game) = &*record
                    && game.position().can_take_more_moves()
                    && attempt.stamp().is_some() =>
            {
                Go::Open(Route::MoreMoves(Box::new(game.position().clone())))
            }
            _ if self.ghost.is_some() && (!self.is_under_way() || attempt.stamp().is_none()) => {
                self.versus()
            }
            Status::Lost => Go::Open(Route::Lost(attempt, record)),
            Status::Won if let Some((origin, number)) = self.mode.next_stage(score) => {
                Go::Open(Route::StageCleared(attempt.moved_to(origin), number))
            }
            Status::Won | Status::Finished => {
                Go::To(Route::Result(attempt, record, Outcome { score, standing: self.standing }))
            }
        })
    }

    fn versus(&self) -> Go {
        let (attempt, record, standing) = (self.attempt.clone(), self.snapshot(), self.standing);
        Go::To(Route::Versus(Box::new(Duel { attempt, record, standing, has_watched: false })))
    }

    /// Once the friend's moves can be seen, the game can no longer be rescued.
    pub(super) fn concede(&mut self, context: &mut Context) -> Go {
        context.player.forget(&mut self.attempt);
        self.versus()
    }

    /// The try that is left can still be continued, unless it is lost or has no move.
    pub(super) fn retry(&mut self, wants_new_deal: bool, context: &mut Context) -> Go {
        let (mode, player) = (self.mode.as_ref(), &mut context.player);
        let retry = Retry { attempt: &self.attempt, record: &self.snapshot(), score: self.score() };
        let route = if wants_new_deal {
            retry.new_deal(mode, player)
        } else {
            retry.same_level(mode, player)
        };
        let is_spent = self.game.status() == Status::Lost || self.game.played().is_empty();
        if is_spent && !mode.outlasts_a_loss() {
            player.forget(&mut self.attempt);
        }
        Go::To(route)
    }
}
