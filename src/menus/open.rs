//! Taking in a code, a level or progress, and exporting progress.

use crate::assets::{Art, Text};
use crate::screen::rows::button;
use crate::screen::{Context, Form, Go, PlatformRequest};
use crate::ui::{Row, Tone};

#[derive(Clone, Copy)]
pub enum Action {
    Paste,
    ChooseFile,
    Export,
    CopyProgress,
}

pub struct Open;

impl Form for Open {
    type Action = Action;
    const TITLE: Text = Text::Open;

    fn name(&self) -> &'static str {
        "open"
    }

    fn rows(&self, context: &Context) -> Vec<Row<Action>> {
        let row = |text, tone, icon, action| {
            Row::buttons([(button(&context.ui, text, tone, icon), action)])
        };
        let takes_drops = context.platform.device.takes_drops;
        let about = if takes_drops { Text::AboutOpen } else { Text::AboutOpenNoDrop };
        vec![
            row(Text::PasteCode, Tone::Jade, Art::IconPaste, Action::Paste),
            row(Text::OpenFile, Tone::Jade, Art::IconFolder, Action::ChooseFile),
            Row::note(64.0, context.ui.text(about)),
            row(Text::ExportProgress, Tone::Violet, Art::IconSave, Action::Export),
            row(Text::CopyProgress, Tone::Violet, Art::IconCopy, Action::CopyProgress),
        ]
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        let request = match action {
            Action::Paste => PlatformRequest::Paste,
            Action::ChooseFile => PlatformRequest::ChooseFile,
            Action::Export => context.export(),
            Action::CopyProgress => PlatformRequest::Copy(context.player.export().to_json()),
        };
        context.platform.requests.push(request);
        None
    }
}
