//! A pack's levels with their stars. All are open, since a stranger's level may be unwinnable.

use crate::assets::{Art, Text};
use crate::play::label;
use crate::save::{LevelId, LibraryEntry};
use crate::screen::{Context, Form, Go, Route, Shared, rows};
use crate::ui::{Button, Control, Row, Shape, TARGET, Tone, style};

const COLUMNS: usize = 5;
const PER_PAGE: usize = 4 * COLUMNS;

#[derive(Clone, Copy)]
pub enum Action {
    Play(usize),
    Page(usize),
    Share,
}

pub struct PackLevels {
    id: LevelId,
    pack: LibraryEntry,
    page: usize,
}

impl PackLevels {
    /// It opens on the page of the first level that is not won.
    pub fn new(id: LevelId, context: &mut Context) -> Option<Self> {
        let pack = context.player.library().get(id)?.clone();
        context.ask_for_fonts(&pack.label());
        Some(Self { id, page: pack.first_unwon().unwrap_or(0) / PER_PAGE, pack })
    }

    fn level(&self, index: usize, context: &Context) -> Control<Action> {
        let Some(&stars) = self.pack.stars.get(index) else {
            return Control::Spoken(String::new());
        };
        let tone = match stars {
            _ if self.pack.first_unwon() == Some(index) => Tone::Primary,
            0 => Tone::Violet,
            _ => Tone::Cinnabar,
        };
        let (number, strings) = (index as u64 + 1, &context.ui.strings);
        let button = Button::new(strings.count(Text::LevelNumber, number), tone)
            .detailed(strings.count(Text::SayStars, stars));
        Control::Button(
            Button { shape: Shape::Starred(number, stars), ..button },
            Action::Play(index),
        )
    }
}

impl Form for PackLevels {
    type Action = Action;
    const TITLE: Text = Text::Levels;

    fn name(&self) -> &'static str {
        "pack"
    }

    fn dismissed(&self) -> Go {
        Go::To(Route::Workshop(Some(self.id)))
    }

    fn rows(&self, context: &Context) -> Vec<Row<Action>> {
        let (ui, count) = (&context.ui, self.pack.stars.len());
        let title = label::legible(self.pack.title());
        let title =
            (!title.is_empty()).then(|| Row::text(44.0, title, style::bold(19.0, style::INK)));
        let mut all = Vec::new();
        // A short last page keeps its height, so that the buttons stay under the finger.
        let firsts = (0..count.min(PER_PAGE)).step_by(COLUMNS).map(|at| self.page * PER_PAGE + at);
        for (line, first) in firsts.enumerate() {
            let levels = (first..first + COLUMNS).map(|index| self.level(index, context));
            let row = levels.fold(Row::new(TARGET + 4.0), Row::with);
            all.push(if line == 0 { row } else { row.joined() });
        }
        // On its side the levels have the left column to themselves.
        let place = if ui.viewport.landscape { all.len() } else { 0 };
        all.splice(place..place, title);
        let last = count.saturating_sub(1) / PER_PAGE;
        all.extend((last > 0).then(|| rows::pager(ui, self.page, last, Action::Page).narrow()));

        all.extend(self.pack.lacks_proof.then(|| Row::note(40.0, ui.text(Text::PackLacksProof))));
        all.push(Row::buttons([(
            rows::button(ui, Text::Share, Tone::Gold, Art::IconShare),
            Action::Share,
        )]));
        all
    }

    fn act(&mut self, action: Action, _context: &mut Context) -> Option<Go> {
        match action {
            Action::Play(index) => Some(Go::To(Route::PackLevel(self.id, index))),
            Action::Page(page) => {
                self.page = page;
                None
            }
            Action::Share => Some(Go::Open(Route::ShareAsIs(Shared::pack(&self.pack.pack()?)))),
        }
    }
}
