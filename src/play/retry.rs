//! Where Restart, Try again, New deal and Play again lead.

use super::GameMode;
use crate::games::Score;
use crate::rules::Record;
use crate::save::{Attempt, Help, PlayerData};
use crate::screen::Route;

/// The try that is being left.
pub struct Retry<'a> {
    pub attempt: &'a Attempt,
    pub record: &'a Record,
    pub score: Score,
}

impl Retry<'_> {
    /// The same level, unless the mode deals anew for every try.
    pub fn same_level(&self, mode: &dyn GameMode, player: &mut PlayerData) -> Route {
        let next = mode.next_try(self.attempt, self.score);
        match mode.retry_level(self.record, self.score) {
            Some(level) => Route::NewTry(next, Box::new(level)),
            None => Route::Deal(redealt(&next, player).unwrap_or(next)),
        }
    }

    /// Another deal, unless the mode has only the one level.
    pub fn new_deal(&self, mode: &dyn GameMode, player: &mut PlayerData) -> Route {
        match redealt(&mode.next_try(self.attempt, self.score), player) {
            Some(next) => Route::Deal(next),
            None => self.same_level(mode, player),
        }
    }
}

fn redealt(attempt: &Attempt, player: &mut PlayerData) -> Option<Attempt> {
    let mut next = attempt.moved_to(attempt.origin.reseeded(player.fresh_seed())?);
    // A solution that was shown tells nothing of another deal.
    if !next.is_begun() {
        (next.help, next.earlier_tries) = (Help::None, 0);
    }
    Some(next)
}
