//! The coach on the play screen: its search runs a slice in each frame, and ends in advice.

use super::{PlayScreen, SLICE};
use crate::assets::{Sfx, Text};
use crate::engine::timing::{self, Work};
use crate::games::{Advice, GameRules, GameView, MoveOf, Pointing, Question, Search};
use crate::rules::Game;
use crate::save::Help;
use crate::screen::{Context, Go, Route, Viewing};

pub struct Coach<Move> {
    search: Option<(Question, Box<dyn Search<Move>>)>,
    /// The last winning line found. Hints keep to it for as long as the player does.
    line: Vec<Move>,
}

impl<Move> Default for Coach<Move> {
    fn default() -> Self {
        Self { search: None, line: Vec::new() }
    }
}

impl<Move> Coach<Move> {
    /// A question is about one position, so a move drops it.
    pub fn stop(&mut self) {
        self.search = None;
    }

    /// How far a search has got, from 0 to 1, if there is one.
    pub fn progress(&self) -> Option<f32> {
        self.search.as_ref().map(|(_, search)| f32::from(search.per_mille()) / 1000.0)
    }
}

impl<V: GameView> PlayScreen<V> {
    pub(super) fn ask(&mut self, question: Question) {
        let search = V::Rules::ask(question, &self.game, &self.coach.line);
        self.coach.search = search.map(|search| (question, search));
    }

    pub(super) fn run_coach(&mut self, context: &mut Context) -> Option<Go> {
        let (question, search) = self.coach.search.as_mut()?;
        timing::scope!(Work::Search);
        let (question, advice) = (*question, search.work(SLICE)?);
        self.coach.stop();
        match advice {
            Advice::Line(line) if question == Question::ShowMe => {
                return self.show_me(line, context);
            }
            Advice::Line(line) => {
                context.ui.play(Sfx::Hint);
                self.advise(line, None, context);
            }
            Advice::TurningPoint { keep, line, mistake, text } => {
                context.ui.say(text);
                self.rewind(keep, context);
                self.advise(line, mistake, context);
                self.note_change(context);
            }
            Advice::None(text) => {
                context.ui.say(text);
                // That no win is left is help too.
                self.count_help(Help::Coach, context);
                return self.ending();
            }
        }
        None
    }

    fn advise(&mut self, line: Vec<MoveOf<V>>, mistake: Option<MoveOf<V>>, context: &mut Context) {
        if let Some(next) = line.first().cloned() {
            self.view.point_at(Pointing::Advice { next, mistake }, &mut context.ui);
        }
        self.coach.line = line;
        self.count_help(Help::Coach, context);
    }

    /// The win is watched as a replay, so the player's own game stays as it is.
    fn show_me(&mut self, line: Vec<MoveOf<V>>, context: &mut Context) -> Option<Go> {
        let record = V::Rules::record(Game::replay(self.game.level().clone(), line).ok()?);
        self.count_help(Help::Solution, context);
        context.ui.say(Text::Showing);
        let attempt = self.mode.next_try(&self.attempt, self.score());
        let back = Some(Route::Play(self.attempt.clone(), Box::new(self.snapshot())));
        Some(Go::To(Route::Replay(Box::new(Viewing { record, attempt, back }))))
    }

    fn count_help(&mut self, help: Help, context: &mut Context) {
        if help > self.attempt.help {
            self.attempt.help = help;
            self.attempt.is_changed |= self.attempt.stamp().is_some();
            self.keep(context);
        }
    }
}
