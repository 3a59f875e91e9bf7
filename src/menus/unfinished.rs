//! The list of unfinished games, each with a picture, to continue or discard.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::assets::{Art, Bundle, Text};
use crate::games::{names, thumbnail};
use crate::modes;
use crate::play::SLICE;
use crate::rules::{Job, Label, Opening, Record};
use crate::save::{Attempt, GameName, SavedGame, Stamp};
use crate::screen::{Context, Form, Go, Route, rows};
use crate::ui::{Button, Control, Drawing, Row, TARGET, Tone, hud, ornament};

const PER_PAGE: usize = 4;
const PICTURE: f32 = 74.0;

#[derive(Clone, Copy)]
pub enum Action {
    Page(usize),
    Resume(GameName, Stamp),
    /// The first press only asks.
    Discard(GameName, Stamp),
}

/// What is shown of a game, once its moves have been played.
enum Preview {
    Opening(Box<Opening>),
    Ready { picture: Drawing, moves: usize, label: Label },
    Unreadable,
}

#[derive(Default)]
pub struct UnfinishedGames {
    page: usize,
    previews: BTreeMap<(GameName, Stamp), Preview>,
    to_discard: Option<(GameName, Stamp)>,
}

impl UnfinishedGames {
    /// The games on the page, the page's index, and the last page's.
    fn shown<'a>(&self, context: &'a Context) -> (Vec<(GameName, &'a SavedGame)>, usize, usize) {
        let all = context.player.profile().unfinished(None);
        let last = all.len().saturating_sub(1) / PER_PAGE;
        let page = self.page.min(last);
        (all.into_iter().skip(page * PER_PAGE).take(PER_PAGE).collect(), page, last)
    }

    fn row(&self, game: GameName, saved: &SavedGame, context: &Context) -> Row<Action> {
        let (ui, key) = (&context.ui, (game, saved.stamp));
        let blank: Drawing = Rc::new(ornament::well);
        let (picture, progress) = match self.previews.get(&key) {
            Some(Preview::Ready { picture, moves, .. }) => {
                (Rc::clone(picture), ui.strings.count(Text::MovesMade, *moves as u64))
            }
            Some(Preview::Unreadable) => (blank, ui.text(Text::CannotBeOpened).to_owned()),
            Some(Preview::Opening(_)) | None => (blank, String::new()),
        };
        let mode = modes::of(game, &saved.origin);
        let caption = match self.previews.get(&key) {
            Some(Preview::Ready { label, .. }) => mode.caption_of(label, &ui.strings),
            Some(Preview::Opening(_) | Preview::Unreadable) | None => mode.caption(&ui.strings),
        };
        let date = context.player.wall_clock.date_of(saved.changed_ms);
        let line = format!("{} · {progress}", ui.text(names::game(game)));
        let spoken =
            names::list([ui.text(names::game(game)).to_owned(), date.to_string(), progress]);
        let (discard, plain) = (Action::Discard(game, saved.stamp), |name, icon| Button {
            tone: Tone::Plain,
            ..hud::round_button(ui, name, icon)
        });
        let (main, corner) = if self.to_discard == Some(key) {
            let puzzles = &context.player.profile().progress(game).puzzles;
            let confirm = match saved.origin.puzzle().and_then(|it| puzzles.series_of(it)) {
                Some(_) => (Text::ReallyGiveUp, ui.text(Text::CountsAsFailed).to_owned()),
                None => (Text::ReallyDiscard, caption),
            };
            let confirm = Button::new(ui.text(confirm.0), Tone::Cinnabar).captioned(confirm.1);
            (
                Control::Button(confirm, discard),
                Control::Button(plain(Text::Keep, Art::IconUndo), Action::Page(self.page)),
            )
        } else {
            let resume = Button::new(caption, Tone::Jade).captioned(line).detailed(spoken);
            (
                Control::Button(resume, Action::Resume(game, saved.stamp)),
                Control::Button(plain(Text::Discard, Art::IconClose), discard),
            )
        };
        Row::new(PICTURE)
            .with_fixed(PICTURE, Control::Drawing(picture))
            .with(main)
            .with_fixed(TARGET, corner)
    }
}

impl Form for UnfinishedGames {
    type Action = Action;
    const TITLE: Text = Text::Continue;

    fn name(&self) -> &'static str {
        "unfinished"
    }

    fn bundles(&self) -> &'static [Bundle] {
        &[Bundle::Swap, Bundle::Stack]
    }

    fn work(&mut self, context: &mut Context) -> bool {
        let (mut has_changed, mut labels) = (false, Vec::new());
        for (game, saved) in self.shown(context).0 {
            let preview = self.previews.entry((game, saved.stamp)).or_insert_with(|| {
                has_changed = true;
                let job = Opening::new(saved.level.as_bytes());
                job.map_or(Preview::Unreadable, |job| Preview::Opening(Box::new(job)))
            });
            let Preview::Opening(job) = preview else { continue };
            let Some(opened) = job.step(SLICE) else { continue };
            labels.extend(opened.iter().map(|record| record.label().clone()));
            *preview = opened.map_or(Preview::Unreadable, |record| Preview::Ready {
                picture: thumbnail(&record),
                label: record.label().clone(),
                moves: match &record {
                    Record::Swap(game) => game.played().len(),
                    Record::Stack(game) => game.played().len(),
                },
            });
            has_changed = true;
        }
        labels.iter().for_each(|label| context.ask_for_fonts(label));
        has_changed
    }

    fn rows(&self, context: &Context) -> Vec<Row<Action>> {
        let ((games, page, last), ui) = (self.shown(context), &context.ui);
        let mut rows: Vec<_> =
            games.iter().map(|&(game, saved)| self.row(game, saved, context)).collect();
        if rows.is_empty() {
            rows.push(Row::note(TARGET, ui.text(Text::NoUnfinishedGames)));
        }
        if last > 0 {
            // A short last page keeps its height, so that the buttons stay under the finger.
            rows.resize_with(PER_PAGE, || Row::new(PICTURE));
            rows.push(rows::pager(ui, page, last, Action::Page));
        }
        rows
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        let asked = self.to_discard.take();
        match action {
            Action::Page(page) => self.page = page,
            Action::Resume(game, stamp) => return Some(Go::To(Route::Resume(game, stamp))),
            Action::Discard(game, stamp) if asked == Some((game, stamp)) => {
                let mut attempt = Attempt::resuming(game, context.player.saved(game, stamp)?);
                context.player.forget(&mut attempt);
                context.ui.say(Text::Discarded);
            }
            Action::Discard(game, stamp) => self.to_discard = Some((game, stamp)),
        }
        None
    }
}
