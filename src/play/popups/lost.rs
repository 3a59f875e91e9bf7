//! A deal of Stack whose tray is full, or that is stuck.

use crate::assets::{Art, Text};
use crate::games::stack::{rescue_tool, tool_button};
use crate::games::{GameRules, Rescue};
use crate::play::Exit;
use crate::rules::stack::Stack;
use crate::rules::{Game, Record};
use crate::save::Attempt;
use crate::screen::{Answer, Context, Form, Go, Route, rows};
use crate::ui::{Row, Shortcut, Tone};

pub struct Lost {
    pub game: Game<Stack>,
    pub tries: Option<String>,
    pub retry: Text,
    pub has_other_deals: bool,
    pub exit: Exit,
    pub attempt: Attempt,
    pub is_challenge: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Answer(Answer),
    Share,
    Exit,
}

impl Form for Lost {
    type Action = Action;
    const TITLE: Text = Text::TrayFull;
    const CLOSES: bool = false;

    fn name(&self) -> &'static str {
        "lost"
    }

    fn title(&self, context: &Context) -> String {
        let is_stuck = self.game.position().is_stuck();
        context.ui.text(if is_stuck { Text::NoTileToPick } else { Self::TITLE }).to_owned()
    }

    fn shortcut(&self, shortcut: Shortcut) -> Option<Action> {
        let undoes =
            shortcut == Shortcut::Undo && self.game.position().rescue(Rescue::Undo).is_some();
        undoes.then_some(Action::Answer(Answer::Rescue(Rescue::Undo)))
    }

    fn back(&self) -> Option<Action> {
        Some(Action::Exit)
    }

    fn rows(&self, context: &Context) -> Vec<Row<Action>> {
        let (ui, position) = (&context.ui, self.game.position());
        let rescues = Rescue::ALL.into_iter().filter(|&it| position.rescue(it).is_some());
        let rescues: Vec<_> = rescues
            .map(|it| {
                (tool_button(rescue_tool(it), position, ui), Action::Answer(Answer::Rescue(it)))
            })
            .collect();
        let gold = |text, icon, answer| {
            Row::buttons([(rows::button(ui, text, Tone::Gold, icon), Action::Answer(answer))])
        };
        let new_deal =
            (rows::tile(ui, Text::NewDeal, Art::IconTiles), Action::Answer(Answer::NewDeal));
        let others = [
            (rows::tile(ui, self.exit.name, self.exit.icon), Action::Exit),
            (rows::tile(ui, Text::Share, Art::IconShare), Action::Share),
            (rows::tile(ui, Text::ShowMe, Art::IconShow), Action::Answer(Answer::ShowMe)),
        ];
        let left = ui.strings.count(Text::TilesToGo, position.tiles_left() as u64);
        let mut all = vec![Row::note(26.0, left)];
        all.extend(self.tries.clone().map(|tries| Row::note(24.0, tries)));
        all.extend((!rescues.is_empty()).then(|| Row::buttons(rescues)));
        all.extend(self.is_challenge.then(|| rows::concede(ui, Action::Answer(Answer::Concede))));
        all.extend([
            gold(self.retry, Art::IconRestart, Answer::Restart),
            gold(Text::WhereWrong, Art::IconSearch, Answer::Review),
            Row::buttons(others.into_iter().chain(self.has_other_deals.then_some(new_deal)))
                .tall(62.0),
        ]);
        all
    }

    fn act(&mut self, action: Action, _context: &mut Context) -> Option<Go> {
        Some(match action {
            Action::Answer(answer) => Go::Answer(answer),
            Action::Share => Go::Open(Route::ShareResult(
                self.attempt.clone(),
                Box::new(Record::Stack(self.game.clone())),
            )),
            Action::Exit => Go::To(self.exit.route.clone()),
        })
    }
}
