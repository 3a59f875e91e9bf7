//! The pause menu of a puzzle. While something rides on it, the only way to start it over, see its
//! answer or share it is to give it up.

use super::try_again;
use crate::assets::{Art, Bundle, Text};
use crate::rules::Record;
use crate::save::{Attempt, Series};
use crate::screen::{Context, Form, Go, HelpPage, Route, rows};
use crate::ui::{Row, Shortcut, TARGET, Tone, style};

#[derive(Clone, Copy)]
pub enum Action {
    Resume,
    /// The first press only asks.
    GiveUp,
    Restart,
    Answer,
    Share,
    Help,
    Settings,
    Exit,
}

pub struct PuzzlePause {
    attempt: Attempt,
    record: Record,
    is_asking: bool,
}

impl PuzzlePause {
    pub fn new(attempt: Attempt, record: Record) -> Self {
        Self { attempt, record, is_asking: false }
    }

    /// What giving up would cost, if anything rides on the puzzle.
    fn cost(&self, context: &Context) -> Option<String> {
        let (puzzle, strings) = (self.attempt.origin.puzzle()?, &context.ui.strings);
        let puzzles = &context.player.profile().progress(self.attempt.game).puzzles;
        Some(match puzzles.series_of(puzzle)? {
            Series::Rated => {
                let now = puzzles.ratings.now();
                let after = now.after(puzzle.rating?, false);
                strings.count(Text::RatingWouldFall, now.points().saturating_sub(after.points()))
            }
            Series::Streak => strings.get(Text::StreakWouldEnd).to_owned(),
        })
    }
}

impl Form for PuzzlePause {
    type Action = Action;
    const TITLE: Text = Text::Paused;

    fn name(&self) -> &'static str {
        "puzzle-pause"
    }

    fn bundles(&self) -> &'static [Bundle] {
        &[Bundle::Puzzles]
    }

    fn shortcut(&self, shortcut: Shortcut) -> Option<Action> {
        (shortcut == Shortcut::Pause).then_some(Action::Resume)
    }

    fn back(&self) -> Option<Action> {
        Some(Action::Exit)
    }

    fn rows(&self, context: &Context) -> Vec<Row<Action>> {
        let (ui, cost) = (&context.ui, self.cost(context));
        let is_level = self.attempt.origin.puzzle().is_some_and(|it| it.turning_point.is_none());
        let share = (rows::tile(ui, Text::Share, Art::IconShare), Action::Share);
        let others = [
            Some((rows::tile(ui, Text::Puzzles, Art::IconPuzzle), Action::Exit)),
            (is_level && cost.is_none()).then_some(share),
            Some((rows::tile(ui, Text::Help, Art::IconHelp), Action::Help)),
            Some((rows::tile(ui, Text::Settings, Art::IconSettings), Action::Settings)),
        ];
        let resume = rows::button(ui, Text::Resume, Tone::Primary, Art::IconPlay);
        let mut all = vec![Row::buttons([(resume, Action::Resume)]).tall(58.0)];
        let gold = |text, icon, action| (rows::button(ui, text, Tone::Gold, icon), action);
        match cost {
            // The button that confirms is elsewhere, so that a double click cannot press it.
            Some(cost) if self.is_asking => {
                let confirm = rows::button(ui, Text::ReallyGiveUp, Tone::Cinnabar, Art::IconFlag);
                all.push(Row::text(TARGET, cost, style::bold(19.0, style::CINNABAR)).growing(0.0));
                all.push(Row::buttons([(confirm, Action::GiveUp)]));
            }
            Some(_) => {
                all.push(Row::buttons([gold(Text::GiveUp, Art::IconFlag, Action::GiveUp)]));
                all.push(Row::note(TARGET, ui.text(Text::AboutLeavingPuzzle)).growing(0.0));
            }
            None => all.push(Row::buttons([
                gold(Text::Restart, Art::IconRestart, Action::Restart),
                gold(Text::Answer, Art::IconShow, Action::Answer),
            ])),
        }
        all.push(Row::buttons(others.into_iter().flatten()).tall(64.0));
        all
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        let was_asking = std::mem::take(&mut self.is_asking);
        let (attempt, record) = (self.attempt.clone(), Box::new(self.record.clone()));
        Some(match action {
            Action::Resume => Go::Close,
            Action::GiveUp if !was_asking => {
                self.is_asking = true;
                return None;
            }
            Action::GiveUp => {
                let result = context.player.end_puzzle(&attempt, &record, false);
                Go::Open(Route::PuzzleEnding(attempt, record, result))
            }
            Action::Restart => {
                context.player.forget(&mut self.attempt);
                Go::To(try_again(&attempt, &record)?)
            }
            Action::Answer => {
                context.player.forget(&mut self.attempt);
                Go::To(Route::PuzzleAnswer(attempt, record))
            }
            Action::Share => Go::Open(Route::Share(record)),
            Action::Help => Go::Open(Route::Help(HelpPage::Puzzles)),
            Action::Settings => Go::Open(Route::Settings),
            Action::Exit => Go::To(Route::Puzzles),
        })
    }
}
