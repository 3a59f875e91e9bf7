//! The list of puzzles to retry, each with a picture.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::{PuzzleMode, series};
use crate::assets::{Bundle, Text};
use crate::games::thumbnail;
use crate::play::{GameMode, SLICE};
use crate::rules::{Job, Opening, Record};
use crate::save::{GameName, LevelId, Missed};
use crate::screen::{Context, Form, Go, Route, rows};
use crate::ui::{Button, Control, Drawing, Row, Tone, UiContext, ornament};

const PER_PAGE: usize = 4;
const PICTURE: f32 = 84.0;

#[derive(Clone)]
pub enum Action {
    Page(usize),
    Retry(Box<Route>),
}

enum Preview {
    Opening(Box<Opening>),
    Ready(Drawing, Box<Record>),
    Unreadable,
}

pub struct MissedPuzzles {
    game: GameName,
    page: usize,
    previews: BTreeMap<LevelId, Preview>,
}

impl MissedPuzzles {
    pub fn new(game: GameName) -> Self {
        Self { game, page: 0, previews: BTreeMap::new() }
    }

    /// The puzzles on the page, the page's index, and the last page's.
    fn shown<'a>(&self, context: &'a Context) -> (Vec<&'a Missed>, usize, usize) {
        let all = &context.player.profile().progress(self.game).puzzles.missed;
        let last = all.iter().count().saturating_sub(1) / PER_PAGE;
        let page = self.page.min(last);
        (all.iter().skip(page * PER_PAGE).take(PER_PAGE).collect(), page, last)
    }

    fn row(&self, missed: &Missed, context: &Context) -> Row<Action> {
        let (ui, puzzle) = (&context.ui, missed.puzzle.clone());
        let blank: Drawing = Rc::new(ornament::well);
        let (picture, terms) = match self.previews.get(&puzzle.level) {
            Some(Preview::Ready(picture, record)) => (Rc::clone(picture), terms(record, ui)),
            Some(Preview::Unreadable) => (blank, ui.text(Text::CannotBeOpened).to_owned()),
            Some(Preview::Opening(_)) | None => (blank, String::new()),
        };
        let (name, line) = match puzzle.rating {
            Some(rating) => (ui.strings.count(Text::RatedAt, rating), terms),
            None => {
                let task = PuzzleMode { game: self.game, puzzle }.caption(&ui.strings);
                (ui.text(Text::TurningPointPuzzle).to_owned(), task)
            }
        };
        let retry = Action::Retry(Box::new(series::retry(self.game, missed, context)));
        let button = Control::Button(Button::new(name, Tone::Jade).captioned(line), retry);
        Row::new(PICTURE).with_fixed(1.2 * PICTURE, Control::Drawing(picture)).with(button)
    }
}

/// Such as "21 tiles · tray of 4".
fn terms(record: &Record, ui: &UiContext) -> String {
    let count = |text, count: usize| ui.strings.count(text, count as u64);
    match record {
        Record::Swap(game) => {
            count(Text::InMoves, game.position().moves_left().unwrap_or(0) as usize)
        }
        Record::Stack(game) => {
            let (tiles, tray) = (game.level().tiles().len(), game.level().tray());
            format!("{} · {}", count(Text::TileCount, tiles), count(Text::TrayOf, tray))
        }
    }
}

impl Form for MissedPuzzles {
    type Action = Action;
    const TITLE: Text = Text::MissedPuzzles;

    fn name(&self) -> &'static str {
        "missed"
    }

    fn bundles(&self) -> &'static [Bundle] {
        match self.game {
            GameName::Swap => &[Bundle::Swap],
            GameName::Stack => &[Bundle::Stack],
        }
    }

    fn work(&mut self, context: &mut Context) -> bool {
        let mut has_changed = false;
        for missed in self.shown(context).0 {
            let preview = self.previews.entry(missed.puzzle.level).or_insert_with(|| {
                has_changed = true;
                let job = Opening::new(missed.code.as_bytes());
                job.map_or(Preview::Unreadable, |job| Preview::Opening(Box::new(job)))
            });
            let Preview::Opening(job) = preview else { continue };
            let Some(opened) = job.step(SLICE) else { continue };
            let ready = |record| Preview::Ready(thumbnail(&record), Box::new(record));
            (*preview, has_changed) = (opened.map_or(Preview::Unreadable, ready), true);
        }
        has_changed
    }

    fn rows(&self, context: &Context) -> Vec<Row<Action>> {
        let ((shown, page, last), ui) = (self.shown(context), &context.ui);
        let mut all: Vec<_> = shown.iter().map(|missed| self.row(missed, context)).collect();
        if all.is_empty() {
            all.push(Row::note(72.0, ui.text(Text::AboutNothingMissed)));
        }
        if last > 0 {
            // A short last page keeps its height, so that the buttons stay under the finger.
            all.resize_with(PER_PAGE, || Row::new(PICTURE));
            all.push(rows::pager(ui, page, last, Action::Page));
        }
        all
    }

    fn act(&mut self, action: Action, _context: &mut Context) -> Option<Go> {
        match action {
            Action::Page(page) => self.page = page,
            Action::Retry(route) => return Some(Go::To(*route)),
        }
        None
    }
}
