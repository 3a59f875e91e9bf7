//! What a move does to the save.

use super::{PlayScreen, achievements};
use crate::assets::{Art, Text};
use crate::games::{GameRules, GameView, Rescue, Score, names};
use crate::rules::{Record, Status};
use crate::save::MOST_UNFINISHED;
use crate::screen::Context;

impl<V: GameView> PlayScreen<V> {
    /// The game as it stands, with its clock.
    pub(super) fn snapshot(&self) -> Record {
        V::Rules::record(self.game.clone())
    }

    pub(super) fn score(&self) -> Score {
        V::Rules::score(&self.game, self.earlier, self.attempt.help)
    }

    /// Whether there is more of this attempt to come back to.
    pub(super) fn is_under_way(&self) -> bool {
        let can_rescue = |rescue| self.game.position().rescue(rescue).is_some();
        match self.game.status() {
            Status::Playing => true,
            Status::Lost => self.mode.outlasts_a_loss() || Rescue::ALL.into_iter().any(can_rescue),
            Status::Won => self.mode.next_stage(self.score()).is_some(),
            Status::Finished => false,
        }
    }

    /// Saves the game, and enters an ending as soon as it is known, so that closing the window
    /// during the animation loses nothing.
    pub(super) fn note_change(&mut self, context: &mut Context) {
        if self.mode.is_trial() {
            return;
        }
        let could_build = context.player.profile().affordable_stages() > 0;
        if self.mode.is_puzzle() {
            self.note_puzzle_change(context);
        } else {
            self.note_game_change(context);
        }
        if self.game.status() != Status::Playing || self.decided.is_some() {
            self.award_achievements(context);
        }
        if !could_build && context.player.profile().affordable_stages() > 0 {
            context.ui.notify_with_badge(context.ui.text(Text::StarsSuffice).to_owned(), Art::Star);
        }
    }

    /// Called as a game ends or is left, so that nothing is announced in the middle of one.
    pub(super) fn award_achievements(&self, context: &mut Context) {
        achievements::award(achievements::earned_in(&self.attempt, &self.snapshot()), context);
    }

    fn note_game_change(&mut self, context: &mut Context) {
        let (score, is_final, player) = (self.score(), !self.is_under_way(), &mut context.player);
        let is_lost = self.game.status() == Status::Lost;
        if !self.attempt.is_begun() {
            self.mode.count_try(player);
        }
        if is_lost {
            self.mode.count_loss(score, player);
        }
        if is_final || is_lost {
            player.count(&mut self.attempt, score.tally, score.stars > 0);
        }
        if !is_lost && (is_final || V::Rules::is_endless(self.game.level())) {
            self.standing = self.mode.submit(&self.attempt, score, player);
        }
        if is_final {
            player.forget(&mut self.attempt);
            if score.stars > 0 && player.close_other_tries(&self.attempt) {
                context.ui.notify(context.ui.text(Text::OtherTriesClosed).to_owned());
            }
        } else {
            self.attempt.is_changed = true;
            self.keep(context);
        }
    }

    /// Writes any change to the attempt, or else only its clock.
    pub(super) fn keep(&mut self, context: &mut Context) {
        if self.mode.is_trial() || !self.attempt.is_changed && self.attempt.stamp().is_none() {
            return;
        }
        let record = self.snapshot();
        if context.player.keep(&mut self.attempt, &record).is_some() {
            let ui = &mut context.ui;
            let values = [
                ("n", &*MOST_UNFINISHED.to_string()),
                ("what", ui.text(names::game(self.attempt.game))),
            ];
            ui.notify(ui.strings.fill(Text::OldestGameRemoved, &values));
        }
    }
}
