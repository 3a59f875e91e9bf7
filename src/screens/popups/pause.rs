//! The pause menu of either game.

use super::rows::button;
use super::{Form, Help, Settings};
use crate::assets::{Art, Text};
use crate::screens::home::Home;
use crate::screens::{Answer, Context, Go};
use crate::ui::{Row, Tone};

#[derive(Clone, Copy)]
pub enum Action {
    Resume,
    Answer(Answer),
    Help,
    Settings,
    Home,
}

/// Holds the page of help for the game that is paused.
pub struct Pause(pub Help);

impl Form for Pause {
    type Action = Action;
    const NAME: &'static str = "pause";
    const TITLE: Text = Text::Paused;

    fn rows(&self, context: &Context) -> Vec<Row<Action>> {
        let tile =
            |text, icon, action| (button(context, text, Tone::Violet, icon).tile(icon), action);
        let restart = (
            button(context, Text::Restart, Tone::Gold, Art::IconRestart),
            Action::Answer(Answer::Restart),
        );
        let show_me = (
            button(context, Text::ShowMe, Tone::Gold, Art::IconShow),
            Action::Answer(Answer::ShowMe),
        );
        vec![
            Row::buttons([(
                button(context, Text::Resume, Tone::Primary, Art::IconPlay),
                Action::Resume,
            )])
            .tall(58.0),
            Row::buttons([restart].into_iter().chain((self.0 == Help::Stack).then_some(show_me))),
            Row::buttons([
                tile(Text::Home, Art::IconHome, Action::Home),
                tile(Text::HowToPlay, Art::IconHelp, Action::Help),
                tile(Text::Settings, Art::IconSettings, Action::Settings),
            ])
            .tall(66.0),
        ]
    }

    fn act(&mut self, action: Action, _context: &mut Context) -> Option<Go> {
        Some(match action {
            Action::Resume => Go::Close,
            Action::Answer(answer) => Go::Answer(answer),
            Action::Help => Go::Open(super::new(self.0)),
            Action::Settings => Go::Open(super::new(Settings)),
            Action::Home => Go::to(Home::default()),
        })
    }
}
