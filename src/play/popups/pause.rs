//! The pause menu.

use crate::assets::{Art, Text};
use crate::play::Exit;
use crate::rules::Record;
use crate::save::{Attempt, Origin};
use crate::screen::{Answer, Context, Form, Go, HelpPage, Route, rows};
use crate::ui::{Row, Shortcut, Tone};

#[derive(Clone, Copy)]
pub enum Action {
    Resume,
    Answer(Answer),
    Previous,
    Edit,
    Share,
    Help,
    Settings,
    Exit,
}

pub struct Pause {
    pub attempt: Attempt,
    pub record: Record,
    pub exit: Exit,
}

impl Pause {
    /// The way to the game of this kind that was played before this one, if it is unfinished.
    fn previous(&self, context: &Context) -> Option<Route> {
        let mut games = context.player.profile().unfinished(Some(self.attempt.game)).into_iter();
        games.find(|(_, saved)| Some(saved.id) != self.attempt.id()).map(Route::resume)
    }
}

impl Form for Pause {
    type Action = Action;
    const TITLE: Text = Text::Paused;

    fn name(&self) -> &'static str {
        "pause"
    }

    fn shortcut(&self, shortcut: Shortcut) -> Option<Action> {
        (shortcut == Shortcut::Pause).then_some(Action::Resume)
    }

    fn back(&self) -> Option<Action> {
        Some(Action::Exit)
    }

    fn rows(&self, context: &Context) -> Vec<Row<Action>> {
        let ui = &context.ui;
        let gold = |text, icon, action| (rows::button(ui, text, Tone::Gold, icon), action);
        let resume = rows::button(ui, Text::Resume, Tone::Primary, Art::IconPlay);
        let restart = gold(Text::Restart, Art::IconRestart, Action::Answer(Answer::Restart));
        let can_be_won =
            !matches!(&self.record, Record::Swap(game) if game.level().goals().is_empty());
        let show_me =
            can_be_won.then(|| gold(Text::ShowMe, Art::IconShow, Action::Answer(Answer::ShowMe)));
        let previous = Row::buttons([gold(Text::PreviousGame, Art::IconUndo, Action::Previous)]);
        let others = [
            (rows::tile(ui, self.exit.name, self.exit.icon), Action::Exit),
            (rows::tile(ui, Text::Share, Art::IconShare), Action::Share),
            (rows::tile(ui, Text::Help, Art::IconHelp), Action::Help),
            (rows::tile(ui, Text::Settings, Art::IconSettings), Action::Settings),
        ];
        let mut all = vec![
            Row::buttons([(resume, Action::Resume)]).tall(58.0),
            Row::buttons([restart].into_iter().chain(show_me)),
        ];
        all.extend(self.previous(context).map(|_| previous));
        let edit = (rows::button(ui, Text::EditCopy, Tone::Violet, Art::IconEdit), Action::Edit);
        // The editor would show the tower's hidden faces and a win, and neither would be counted.
        let offers_copy = !matches!(
            self.attempt.origin,
            Origin::Trial(_) | Origin::DailyClimb(_) | Origin::Invited(_)
        );
        all.extend(offers_copy.then(|| Row::buttons([edit])));
        all.push(Row::buttons(others).tall(64.0));
        all
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        Some(match action {
            Action::Resume => Go::Close,
            Action::Answer(answer) => Go::Answer(answer),
            Action::Previous => Go::To(self.previous(context)?),
            Action::Edit => Go::To(Route::EditCopy(Box::new(self.record.clone()))),
            Action::Share => Go::Open(Route::Share(Box::new(self.record.clone()))),
            Action::Help => Go::Open(Route::Help(HelpPage::about(&self.record))),
            Action::Settings => Go::Open(Route::Settings),
            Action::Exit => Go::To(self.exit.route.clone()),
        })
    }
}
