//! A level of Swap whose goals were not met.

use super::{Form, Share, rows};
use crate::assets::{Art, Text};
use crate::rules::Record;
use crate::screens::{Answer, Context, Go, Setup};
use crate::ui::rabbit::Rabbit;
use crate::ui::{Row, Tone};

#[derive(Clone, Copy)]
pub enum Action {
    Retry,
    Share,
    Exit,
}

pub struct Failed {
    pub setup: Setup,
    pub record: Record,
}

impl Form for Failed {
    type Action = Action;
    const NAME: &'static str = "failed";
    const TITLE: Text = Text::NotThisTime;
    const CLOSES: bool = false;

    fn rows(&self, context: &Context) -> Vec<Row<Action>> {
        let rabbit = Rabbit::worried();
        let portrait = Row::drawing(124.0, move |canvas, rect| {
            rabbit.draw(canvas, rect.at(0.5, 0.97), 0.97 * rect.height());
        });
        // On a low screen it would get a whole column to itself.
        let mut all = Vec::from_iter((context.viewport.rect.height() >= 460.0).then_some(portrait));
        if let Record::Swap(game) = &self.record {
            all.push(rows::goals(game.position(), Text::StillWanted, context));
        }
        let (exit, icon) = self.setup.exit_sign();
        let plain = |text, icon, action| (rows::button(context, text, Tone::Violet, icon), action);
        let retry = rows::button(context, Text::TryAgain, Tone::Primary, Art::IconRestart);
        all.extend([
            Row::buttons([(retry, Action::Retry)]).tall(58.0),
            Row::buttons([
                plain(exit, icon, Action::Exit),
                plain(Text::Share, Art::IconShare, Action::Share),
            ]),
        ]);
        all
    }

    fn act(&mut self, action: Action, _context: &mut Context) -> Option<Go> {
        Some(match action {
            Action::Retry => Go::Answer(Answer::Restart),
            Action::Share => Go::Open(super::new(Share::new(self.record.clone()))),
            Action::Exit => self.setup.exit(),
        })
    }
}
