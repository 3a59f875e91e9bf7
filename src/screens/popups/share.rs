//! Passing games and progress on, and taking them in.

use super::Form;
use super::daily::result_line;
use super::rows::{button, switch};
use crate::assets::{Art, Text};
use crate::rules::Record;
use crate::rules::daily::Date;
use crate::screens::{Context, Errand, Go};
use crate::ui::{Row, Tone};

#[derive(Clone, Copy)]
pub enum ShareAction {
    Moves,
    Code,
    Link,
    Result,
}

pub struct Share {
    record: Record,
    with_moves: bool,
    /// The day whose result can be copied too.
    daily: Option<Date>,
}

impl Share {
    pub fn new(record: Record) -> Self {
        Self { record, with_moves: false, daily: None }
    }

    pub fn with_result(self, daily: Option<Date>) -> Self {
        Self { daily, ..self }
    }

    fn code(&self) -> String {
        if self.with_moves { self.record.to_code() } else { self.record.without_moves().to_code() }
    }
}

impl Form for Share {
    type Action = ShareAction;
    const NAME: &'static str = "share";
    const TITLE: Text = Text::Share;

    fn rows(&self, context: &Context) -> Vec<Row<ShareAction>> {
        let about = if self.with_moves { Text::AboutReplay } else { Text::AboutCode };
        let code = (button(context, Text::CopyCode, Tone::Jade, Art::IconPaste), ShareAction::Code);
        let link = context.site().map(|_| {
            (button(context, Text::CopyLink, Tone::Jade, Art::IconLink), ShareAction::Link)
        });
        let mut rows = vec![
            Row::note(46.0, context.text(about)),
            Row::buttons([(switch(context, Text::WithMoves, self.with_moves), ShareAction::Moves)]),
            Row::buttons([code].into_iter().chain(link)),
        ];
        rows.extend(self.daily.map(|_| {
            Row::buttons([(
                button(context, Text::CopyResult, Tone::Gold, Art::IconCalendar),
                ShareAction::Result,
            )])
        }));
        rows
    }

    fn act(&mut self, action: ShareAction, context: &mut Context) -> Option<Go> {
        match action {
            ShareAction::Moves => self.with_moves ^= true,
            ShareAction::Result => {
                context.errands.push(Errand::Copy(result_line(self.daily?, context)?))
            }
            ShareAction::Code => context.errands.push(Errand::Copy(self.code())),
            ShareAction::Link => context.errands.push(Errand::Copy(format!(
                "{}#code={}",
                context.site()?,
                self.code()
            ))),
        }
        None
    }
}

#[derive(Clone, Copy)]
pub enum TransferAction {
    Paste,
    Open,
    Export,
}

pub struct Transfer;

impl Form for Transfer {
    type Action = TransferAction;
    const NAME: &'static str = "open";
    const TITLE: Text = Text::Open;

    fn rows(&self, context: &Context) -> Vec<Row<TransferAction>> {
        let row =
            |text, tone, icon, action| Row::buttons([(button(context, text, tone, icon), action)]);
        vec![
            row(Text::PasteCode, Tone::Jade, Art::IconPaste, TransferAction::Paste),
            row(Text::OpenFile, Tone::Jade, Art::IconFolder, TransferAction::Open),
            Row::note(64.0, context.text(Text::AboutOpen)),
            row(Text::ExportProgress, Tone::Violet, Art::IconSave, TransferAction::Export),
        ]
    }

    fn act(&mut self, action: TransferAction, context: &mut Context) -> Option<Go> {
        let errand = match action {
            TransferAction::Paste => Errand::Paste,
            TransferAction::Open => Errand::ChooseFile,
            TransferAction::Export => {
                let name = format!("tercet-progress-{}.json", context.wall_clock.today);
                Errand::Export { name, text: context.profile().to_json().ok()? }
            }
        };
        context.errands.push(errand);
        None
    }
}
