//! A level of Swap whose goals were not met.

use crate::assets::{Art, Text};
use crate::play::Exit;
use crate::rules::swap::Swap;
use crate::rules::{Game, Record};
use crate::save::Attempt;
use crate::screen::{Answer, Context, Form, Go, Route, rows};
use crate::ui::rabbit::Rabbit;
use crate::ui::{Row, Tone};

#[derive(Clone, Copy)]
pub enum Action {
    Answer(Answer),
    Share,
    Exit,
}

pub struct Failed {
    pub game: Game<Swap>,
    pub exit: Exit,
    pub attempt: Attempt,
    pub is_challenge: bool,
}

impl Form for Failed {
    type Action = Action;
    const TITLE: Text = Text::NotThisTime;
    const CLOSES: bool = false;

    fn name(&self) -> &'static str {
        "failed"
    }

    fn back(&self) -> Option<Action> {
        Some(Action::Exit)
    }

    fn rows(&self, context: &Context) -> Vec<Row<Action>> {
        let rabbit = Rabbit::worried();
        let portrait = Row::drawing(124.0, move |canvas, rect| {
            rabbit.draw(canvas, rect.at(0.5, 0.97), 0.97 * rect.height());
        });
        // On a low screen it would get a whole column to itself.
        let mut all =
            Vec::from_iter((context.ui.viewport.rect.height() >= 560.0).then_some(portrait));
        all.push(rows::goals(self.game.position(), Text::StillWanted, &context.ui));
        let ui = &context.ui;
        all.extend(
            self.game.position().is_burnt_out().then(|| Row::note(26.0, ui.text(Text::BurntOut))),
        );
        let retry = rows::button(ui, Text::TryAgain, Tone::Primary, Art::IconRestart);
        let review = rows::button(ui, Text::WhereWrong, Tone::Gold, Art::IconSearch);
        all.extend([
            match self.is_challenge {
                true => rows::concede(ui, Action::Answer(Answer::Concede)),
                false => Row::buttons([(retry, Action::Answer(Answer::Restart))]).tall(58.0),
            },
            Row::buttons([(review, Action::Answer(Answer::Review))]),
            Row::buttons([
                (rows::tile(ui, self.exit.name, self.exit.icon), Action::Exit),
                (rows::tile(ui, Text::Share, Art::IconShare), Action::Share),
                (rows::tile(ui, Text::ShowMe, Art::IconShow), Action::Answer(Answer::ShowMe)),
            ])
            .tall(62.0),
        ]);
        all
    }

    fn act(&mut self, action: Action, _context: &mut Context) -> Option<Go> {
        Some(match action {
            Action::Answer(answer) => Go::Answer(answer),
            Action::Share => Go::Open(Route::ShareResult(
                self.attempt.clone(),
                Box::new(Record::Swap(self.game.clone())),
            )),
            Action::Exit => Go::To(self.exit.route.clone()),
        })
    }
}
