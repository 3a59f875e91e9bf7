//! The pause menu of either game.

use super::rows::button;
use super::{Form, Help, Page, Settings, Share};
use crate::assets::{Art, Text};
use crate::rules::Record;
use crate::save::GameName;
use crate::screens::{Answer, Context, Go, Setup};
use crate::ui::{Row, Shortcut, Tone};

#[derive(Clone, Copy)]
pub enum Action {
    Resume,
    Answer(Answer),
    Previous,
    Share,
    Help,
    Settings,
    Exit,
}

pub struct Pause {
    pub setup: Setup,
    pub record: Record,
}

impl Form for Pause {
    type Action = Action;
    const NAME: &'static str = "pause";
    const TITLE: Text = Text::Paused;
    const SHORTCUT: Option<Shortcut> = Some(Shortcut::Pause);

    fn rows(&self, context: &Context) -> Vec<Row<Action>> {
        let tile =
            |text, icon, action| (button(context, text, Tone::Violet, icon).tile(icon), action);
        let gold = |text, icon, action| (button(context, text, Tone::Gold, icon), action);
        let restart = gold(Text::Restart, Art::IconRestart, Action::Answer(Answer::Restart));
        let show_me = (self.setup.game() == GameName::Stack)
            .then(|| gold(Text::ShowMe, Art::IconShow, Action::Answer(Answer::ShowMe)));
        let previous = self
            .setup
            .previous(context)
            .map(|_| gold(Text::PreviousGame, Art::IconUndo, Action::Previous));
        let (exit, exit_icon) = self.setup.exit_sign();
        let others = [
            tile(exit, exit_icon, Action::Exit),
            tile(Text::Share, Art::IconShare, Action::Share),
            tile(Text::Help, Art::IconHelp, Action::Help),
            tile(Text::Settings, Art::IconSettings, Action::Settings),
        ];
        [
            Some(
                Row::buttons([(
                    button(context, Text::Resume, Tone::Primary, Art::IconPlay),
                    Action::Resume,
                )])
                .tall(58.0),
            ),
            Some(Row::buttons([restart].into_iter().chain(show_me))),
            previous.map(|previous| Row::buttons([previous])),
            Some(Row::buttons(others).tall(64.0)),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        Some(match action {
            Action::Resume => Go::Close,
            Action::Answer(answer) => Go::Answer(answer),
            Action::Previous => Go::To(Setup::resumed(&self.setup.previous(context)?)?.screen()),
            Action::Share => Go::Open(super::new(Share::new(self.record.clone()))),
            Action::Help => Go::Open(super::new(Help(Page::about(&self.record)))),
            Action::Settings => Go::Open(super::new(Settings::General)),
            Action::Exit => self.setup.exit(),
        })
    }
}
