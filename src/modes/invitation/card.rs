//! The result that a challenge sets to beat. The board stays hidden until the clock runs.

use super::table::{self, Column};
use crate::assets::{Art, Text};
use crate::play::GameMode;
use crate::play::post::{Report, level_title};
use crate::rules::Record;
use crate::save::Attempt;
use crate::screen::{Context, Form, Go, Route, rows};
use crate::ui::{Row, Tone, style};

pub struct ChallengeCard {
    attempt: Attempt,
    mode: Box<dyn GameMode>,
    level: Record,
    report: Report,
}

impl ChallengeCard {
    pub fn new(
        attempt: Attempt,
        mode: Box<dyn GameMode>,
        senders: &Record,
        context: &mut Context,
    ) -> Option<Self> {
        context.ask_for_fonts(senders.label());
        let report = Report::of_sender(mode.challenge()?, senders);
        Some(Self { attempt, mode, level: senders.without_moves(), report })
    }
}

impl Form for ChallengeCard {
    type Action = ();
    const TITLE: Text = Text::Challenge;

    fn name(&self) -> &'static str {
        "challenge"
    }

    fn dismissed(&self) -> Go {
        Go::To(Route::Home)
    }

    fn rows(&self, context: &Context) -> Vec<Row<()>> {
        let (ui, report) = (&context.ui, self.report);
        let title = level_title(self.mode.as_ref(), &self.level, &ui.strings);
        let to_beat = Column { heading: Text::ToBeat, report, is_claimed: true, is_winner: false };
        let [table, note] = table::rows(vec![to_beat], ui);
        let accept = rows::button(ui, Text::AcceptChallenge, Tone::Primary, Art::IconPlay);
        vec![
            table,
            note,
            Row::text(30.0, title, style::bold(19.0, style::CINNABAR)),
            Row::note(66.0, ui.text(Text::AboutChallenge)).joined(),
            Row::buttons([(accept, ())]).tall(58.0),
        ]
    }

    fn act(&mut self, (): (), _context: &mut Context) -> Option<Go> {
        Some(Go::To(Route::Start(self.attempt.clone(), Some(Box::new(self.level.clone())))))
    }
}
