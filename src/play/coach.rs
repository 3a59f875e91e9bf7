//! The coach on the play screen: its search runs a slice in each frame, and ends in advice.

use super::{GameMode, PlayScreen, SLICE};
use crate::assets::{Sfx, Text};
use crate::engine::timing::{self, Work};
use crate::games::{Advice, GameRules, GameView, MoveOf, Pointing, Question, Search, reasons};
use crate::rules::Game;
use crate::save::{Attempt, Help};
use crate::screen::{Context, Go, Route, Viewing};

pub struct Coach<Move> {
    search: Option<Box<dyn Search<Move>>>,
    /// The last winning line found. Hints keep to it for as long as the player does.
    line: Vec<Move>,
    /// The moves that are numbered on the board, of which the player has followed `done`.
    steps: Vec<Move>,
    done: usize,
}

impl<Move> Default for Coach<Move> {
    fn default() -> Self {
        Self { search: None, line: Vec::new(), steps: Vec::new(), done: 0 }
    }
}

impl<Move: PartialEq> Coach<Move> {
    /// A question is about one position, so a move drops it. The steps stay while they are followed.
    pub fn follow(&mut self, played: Option<&Move>) {
        let follows = self.steps.get(self.done) == played;
        (self.search, self.done) = (None, if follows { self.done + 1 } else { self.steps.len() });
    }

    /// How far a search has got, from 0 to 1, if there is one.
    pub fn progress(&self) -> Option<f32> {
        self.search.as_ref().map(|search| f32::from(search.per_mille()) / 1000.0)
    }
}

impl<V: GameView> PlayScreen<V> {
    /// Goes on after the first `keep` moves of `line`, with the rest numbered on the board.
    pub fn guided(
        attempt: Attempt,
        mode: Box<dyn GameMode>,
        line: &Game<V::Rules>,
        keep: usize,
    ) -> Option<Self> {
        let (kept, steps) = line.played().split_at_checked(keep)?;
        let mut game = Game::replay(line.level().clone(), kept.iter().cloned()).ok()?;
        game.set_elapsed_ms(line.elapsed_ms());
        let mut screen = Self::new(attempt, mode, game);
        (screen.coach.steps, screen.coach.line) = (steps.to_vec(), steps.to_vec());
        Some(screen)
    }

    pub(super) fn ask(&mut self, question: Question) {
        self.coach.search = V::Rules::ask(question, &self.game, &self.coach.line);
    }

    pub(super) fn run_coach(&mut self, context: &mut Context) -> Option<Go> {
        timing::scope!(Work::Search);
        let advice = self.coach.search.as_mut()?.work(SLICE)?;
        self.coach.search = None;
        match advice {
            Advice::Line(line) => return self.show_me(line, context),
            Advice::Hint { line, steps, reason, is_hidden } => {
                context.ui.play(Sfx::Hint);
                (self.coach.steps, self.coach.done) = (line[..steps].to_vec(), 0);
                self.coach.line = line;
                self.point_at_steps(context);
                context.ui.tell(reasons::hint(reason, is_hidden, &context.ui));
                self.count_help(Help::Coach, context);
            }
            // Only the review screen asks for one.
            Advice::TurningPoint { .. } => {}
            Advice::None(text) => {
                context.ui.say(text);
                // That no win is left is help too.
                self.count_help(Help::Coach, context);
                return self.ending();
            }
        }
        None
    }

    pub(super) fn point_at_steps(&mut self, context: &mut Context) {
        let Coach { steps, done, .. } = &self.coach;
        if *done < steps.len() {
            let pointing = Pointing::Advice { steps: steps.clone(), done: *done, mistake: None };
            self.view.point_at(pointing, &mut context.ui);
        }
    }

    /// A review counts as help, because a tool may yet save the game that it is about.
    pub(super) fn review(&mut self, context: &mut Context) -> Go {
        self.count_help(Help::Coach, context);
        let (attempt, record) = (self.attempt.clone(), self.snapshot());
        let back = Route::Play(attempt.clone(), Box::new(record.clone()));
        Go::To(Route::Review(attempt, Box::new(record), Box::new(back)))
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
            self.mode.count_help(help, &mut context.player);
            self.attempt.is_changed |= self.attempt.stamp().is_some();
            self.keep(context);
        }
    }
}
