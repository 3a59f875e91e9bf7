//! Taking in a code, a level or progress, and exporting progress.

use crate::assets::{Art, Text};
use crate::play::label;
use crate::rules::Label;
use crate::save::LevelId;
use crate::screen::rows::button;
use crate::screen::{Context, Form, Go, PlatformRequest, Route};
use crate::ui::{Button, Row, Tone};

#[derive(Clone, Copy)]
pub enum Action {
    Paste,
    ChooseFile,
    Export,
    Pack(LevelId),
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
        let mut rows = vec![
            row(Text::PasteCode, Tone::Jade, Art::IconPaste, Action::Paste),
            row(Text::OpenFile, Tone::Jade, Art::IconFolder, Action::ChooseFile),
            Row::note(64.0, context.ui.text(about)),
            row(Text::ExportProgress, Tone::Violet, Art::IconSave, Action::Export),
        ];
        if let Some((id, pack)) = context.player.profile().packs.latest() {
            let last = context.ui.text(Text::LastPack);
            let button = match label::caption(&Label::new(&pack.title, "")) {
                Some(title) => Button::new(last, Tone::Gold).captioned(title),
                None => Button::new(last, Tone::Gold),
            };
            rows.insert(2, Row::buttons([(button, Action::Pack(id))]).tall(58.0));
        }
        rows
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        let request = match action {
            Action::Paste => PlatformRequest::Paste,
            Action::ChooseFile => PlatformRequest::ChooseFile,
            Action::Pack(id) => return Some(Go::To(Route::Pack(id))),
            Action::Export => context.export(),
        };
        context.platform.requests.push(request);
        None
    }
}
