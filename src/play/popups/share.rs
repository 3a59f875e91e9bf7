//! Passing a game on as a code or a link.

use crate::assets::{Art, Text};
use crate::rules::Record;
use crate::screen::rows::{button, switch};
use crate::screen::{Context, Form, Go, PlatformRequest};
use crate::ui::{Row, Tone};

#[derive(Clone, Copy)]
pub enum Action {
    Moves,
    Code,
    Link,
    Result,
}

pub struct Share {
    record: Record,
    with_moves: bool,
    /// A line about the result, which can be copied too.
    result: Option<String>,
}

impl Share {
    pub fn new(record: Record, result: Option<String>) -> Self {
        Self { record, with_moves: false, result }
    }

    fn code(&self) -> String {
        if self.with_moves { self.record.to_code() } else { self.record.without_moves().to_code() }
    }
}

impl Form for Share {
    type Action = Action;
    const TITLE: Text = Text::Share;

    fn name(&self) -> &'static str {
        "share"
    }

    fn rows(&self, context: &Context) -> Vec<Row<Action>> {
        let about = if self.with_moves { Text::AboutReplay } else { Text::AboutCode };
        let code = (button(&context.ui, Text::CopyCode, Tone::Jade, Art::IconPaste), Action::Code);
        let link = context.site().map(|_| {
            (button(&context.ui, Text::CopyLink, Tone::Jade, Art::IconLink), Action::Link)
        });
        let mut rows = vec![
            Row::note(46.0, context.ui.text(about)),
            Row::buttons([(switch(&context.ui, Text::WithMoves, self.with_moves), Action::Moves)]),
            Row::buttons([code].into_iter().chain(link)),
        ];
        if self.record.lacks_proof() {
            rows.insert(1, Row::note(46.0, context.ui.text(Text::NoProof)));
        }
        rows.extend(self.result.as_ref().map(|_| {
            Row::buttons([(
                button(&context.ui, Text::CopyResult, Tone::Gold, Art::IconCalendar),
                Action::Result,
            )])
        }));
        rows
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        let text = match action {
            Action::Moves => {
                self.with_moves ^= true;
                return None;
            }
            Action::Result => self.result.clone()?,
            Action::Code => self.code(),
            Action::Link => format!("{}#code={}", context.site()?, self.code()),
        };
        context.platform.requests.push(PlatformRequest::Copy(text));
        None
    }
}
