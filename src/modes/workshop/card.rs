//! The popup of one level or pack of the library, with all that can be done to it.

use std::rc::Rc;

use glam::Vec2;

use super::file_name::file_name;
use super::preview::{self, Preview};
use crate::assets::{Art, Bundle, Text};
use crate::engine::gfx::Placement;
use crate::play::label;
use crate::rules::{LABEL_LIMIT, Label};
use crate::save::{LevelId, LibraryEntry};
use crate::screen::{Context, Form, Go, PlatformRequest, Route, Shared, rows};
use crate::ui::{Button, Row, Tone, UiContext, ornament, style};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Play,
    Edit,
    Rename,
    Copy,
    Share,
    SaveFile,
    Delete,
}

pub struct EntryCard {
    id: LevelId,
    preview: Preview,
}

impl EntryCard {
    pub fn new(id: LevelId, context: &mut Context) -> Option<Self> {
        let entry = context.player.library().get(id)?;
        let (card, label) = (Self { id, preview: Preview::of(entry) }, entry.label());
        context.ask_for_fonts(&label);
        Some(card)
    }

    fn facts(&self, entry: &LibraryEntry, ui: &UiContext) -> Vec<Row<Action>> {
        let (picture, title) = (Rc::clone(&self.preview.picture), preview::title(entry, ui));
        let author = label::legible(entry.label().author());
        let by = (!author.is_empty()).then(|| ui.strings.about(Text::LevelBy, &author));
        let flag = match self.preview {
            Preview { is_playable: false, .. } => Some(Text::DraftFlag),
            Preview { lacks_proof, .. } => lacks_proof.then_some(Text::UnprovedFlag),
        };
        let parts = [preview::kind(entry, ui)].into_iter().chain(flag.map(|it| ui.text(it).into()));
        let line = Vec::from_iter(parts.chain(by)).join(" · ");
        let (spoken, is_low) = (line.clone(), ui.viewport.rect.height() < 440.0);
        let size = if title.chars().count() <= 12 { 26.0 } else { 19.0 };
        vec![
            Row::drawing(if is_low { 120.0 } else { 180.0 }, move |canvas, rect| {
                picture(canvas, rect)
            }),
            Row::text(44.0, title, style::bold(size, style::INK)).growing(0.0).joined(),
            Row::drawing(20.0, move |canvas, rect| {
                let small = style::BODY.sized(15.0).filled(style::BRONZE, style::BRONZE);
                canvas.user_text(&line, rect.centre(), rect.width(), &small);
            })
            .spoken(spoken)
            .joined(),
            results(entry, ui).joined(),
        ]
    }
}

/// The stars, with a level's best or a pack's count beside them.
fn results(entry: &LibraryEntry, ui: &UiContext) -> Row<Action> {
    let best =
        preview::best(entry).map(|best| ui.strings.about(Text::Best, &best.shown(1.0).to_string()));
    let (count, won, figure) = match entry.stars[..] {
        [won] if !entry.is_pack() => (3, won, best.unwrap_or_default()),
        _ => (1, 1, preview::star_total(entry)),
    };
    Row::drawing(34.0, move |canvas, rect| {
        let (style, stars) = (style::bold(18.0, style::BRONZE), 34.0 * f32::from(count));
        let width = canvas.text_width(&figure, &style).min(rect.width() - stars - 12.0);
        let whole = stars + if figure.is_empty() { 0.0 } else { width + 8.0 };
        let left = rect.centre() - Vec2::X * whole / 2.0;
        for star in 0..count {
            let place = Placement::at(left + Vec2::X * 34.0 * (f32::from(star) + 0.5)).scaled(0.23);
            match star < won {
                true => canvas.art(Art::Star, place),
                false => ornament::star_socket(canvas, place),
            }
        }
        canvas.label(&figure, left + Vec2::X * (whole - width / 2.0), width + 1.0, &style);
    })
    .spoken(preview::spoken_results(entry, ui))
}

/// The label of a copy. The title gives way to the word that marks it.
fn label_of_copy(entry: &LibraryEntry, ui: &UiContext) -> Label {
    let room = LABEL_LIMIT - ui.strings.about(Text::CopyOf, "").chars().count();
    let title = if entry.title().is_empty() { ui.text(Text::Untitled) } else { entry.title() };
    let title = String::from_iter(title.chars().take(room));
    Label::new(&ui.strings.about(Text::CopyOf, &title), entry.label().author())
}

impl Form for EntryCard {
    type Action = Action;
    const TITLE: Text = Text::Workshop;

    fn name(&self) -> &'static str {
        "library-entry"
    }

    fn bundles(&self) -> &'static [Bundle] {
        &[Bundle::Swap, Bundle::Stack, Bundle::Editor]
    }

    fn rows(&self, context: &Context) -> Vec<Row<Action>> {
        let ui = &context.ui;
        let Some(entry) = context.player.library().get(self.id) else {
            return vec![Row::note(60.0, ui.text(Text::EntryGone))];
        };
        let (play, edit) = (
            (Text::Play, Art::IconPlay, Action::Play),
            (Text::EditEntry, Art::IconEdit, Action::Edit),
        );
        let (main, second) =
            if self.preview.is_playable || entry.is_pack() { (play, edit) } else { (edit, play) };
        let tile = |(name, icon, action)| {
            let dull = !self.preview.is_playable && matches!(action, Action::Play | Action::Share);
            let tone = if action == Action::Delete { Tone::Cinnabar } else { Tone::Violet };
            (Button { dull, tone, ..rows::tile(ui, name, icon) }, action)
        };
        let changes = [
            second,
            (Text::RenameEntry, Art::IconRename, Action::Rename),
            (Text::CopyEntry, Art::IconCopy, Action::Copy),
        ];
        let ways_out = [
            (Text::Share, Art::IconShare, Action::Share),
            (Text::SaveEntry, Art::IconSave, Action::SaveFile),
            (Text::DeleteEntry, Art::IconTrash, Action::Delete),
        ];
        let mut all = self.facts(entry, ui);
        all.extend([
            Row::buttons([(rows::button(ui, main.0, Tone::Primary, main.1), main.2)]).tall(58.0),
            Row::buttons(changes.into_iter().skip(entry.is_pack().into()).map(tile)).tall(58.0),
            Row::buttons(ways_out.map(tile)).tall(58.0).joined(),
        ]);
        all
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        let (id, ui) = (self.id, &mut context.ui);
        let entry = context.player.library().get(id)?;
        Some(match action {
            Action::Play | Action::Share if !self.preview.is_playable => {
                ui.say(Text::FinishFirst);
                return None;
            }
            Action::Play if entry.is_pack() => Go::Open(Route::Pack(id)),
            Action::Play => Go::To(Route::PlayEntry(id)),
            Action::Edit if entry.is_mine => Go::To(Route::Editor(id)),
            Action::Edit => Go::To(Route::EditCopy(Box::new(entry.record()?))),
            Action::Rename => Go::Open(Route::Naming(id)),
            Action::Copy => {
                let label = label_of_copy(entry, ui);
                Go::To(Route::Workshop(context.player.copy_entry(id, &label)))
            }
            Action::Share if entry.is_pack() => {
                Go::Open(Route::ShareAsIs(Shared::pack(&entry.pack()?)))
            }
            Action::Share => Go::Open(Route::ShareAsIs(Shared::level(&entry.record()?))),
            Action::SaveFile => {
                if self.preview.lacks_proof {
                    ui.notify(
                        ui.text(if entry.is_pack() { Text::PackLacksProof } else { Text::NoProof })
                            .to_owned(),
                    );
                }
                let (name, text) = (file_name(entry.title()), preview::file(entry)?);
                context.platform.requests.push(PlatformRequest::Export { name, text });
                return None;
            }
            Action::Delete => {
                ui.say(Text::EntryDeleted);
                context.player.delete(id);
                Go::Close
            }
        })
    }
}
