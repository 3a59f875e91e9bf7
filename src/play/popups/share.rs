//! Passing a game, a level or a pack on as a code, a link or a QR code.

use crate::assets::{Art, Text};
use crate::rules::Record;
use crate::screen::rows::{button, switch};
use crate::screen::{Context, Form, Go, PlatformRequest, Route, Shared};
use crate::ui::{QrCode, Row, Tone};

#[derive(Clone, Copy)]
pub enum Action {
    Moves,
    Code,
    Link,
    QrCode,
}

pub struct Share {
    shared: Shared,
    /// The game, whose moves can go along.
    record: Option<Record>,
    with_moves: bool,
}

impl Share {
    pub fn new(record: Record) -> Self {
        let shared = Shared::level(&record);
        Self { shared, record: Some(record), with_moves: false }
    }

    pub fn as_is(shared: Shared) -> Self {
        Self { shared, record: None, with_moves: false }
    }

    fn link(&self, context: &Context) -> Option<String> {
        context.link(&self.shared.code)
    }
}

impl Form for Share {
    type Action = Action;
    const TITLE: Text = Text::Share;

    fn name(&self) -> &'static str {
        "share"
    }

    fn rows(&self, context: &Context) -> Vec<Row<Action>> {
        let (ui, link) = (&context.ui, self.link(context));
        let (about, warning) = match self.shared.is_pack {
            true => (Text::AboutPackCode, Text::PackLacksProof),
            false if self.with_moves => (Text::AboutReplay, Text::NoProof),
            false => (Text::AboutCode, Text::NoProof),
        };
        let mut rows = vec![Row::note(46.0, ui.text(about))];
        rows.extend(self.shared.lacks_proof.then(|| Row::note(46.0, ui.text(warning))));
        if self.record.is_some() {
            rows.push(Row::buttons([(
                switch(ui, Text::WithMoves, self.with_moves),
                Action::Moves,
            )]));
        }
        let copy_code = (button(ui, Text::CopyCode, Tone::Jade, Art::IconPaste), Action::Code);
        let copy_link = (button(ui, Text::CopyLink, Tone::Jade, Art::IconLink), Action::Link);
        rows.push(Row::buttons([copy_code].into_iter().chain(link.as_ref().map(|_| copy_link))));
        if link.is_some_and(|link| QrCode::fits(&link)) {
            rows.push(Row::buttons([(
                button(ui, Text::QrCode, Tone::Violet, Art::IconQr),
                Action::QrCode,
            )]));
        }
        rows
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        let text = match action {
            Action::Moves => {
                self.with_moves ^= true;
                let record = self.record.as_ref()?;
                self.shared.code =
                    if self.with_moves { record.to_code() } else { Shared::level(record).code };
                return None;
            }
            Action::QrCode => return Some(Go::Open(Route::QrCode(self.link(context)?))),
            Action::Code => self.shared.code.clone(),
            Action::Link => self.link(context)?,
        };
        context.platform.requests.push(PlatformRequest::Copy(text));
        None
    }
}
