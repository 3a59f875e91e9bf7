//! The card before a Journey level: what it asks, and the best so far.

use glam::Vec2;

use super::{JourneyLevel, wait};
use crate::assets::{Art, Text};
use crate::engine::gfx::{Placement, TextStyle, Typeface};
use crate::games::names;
use crate::games::stack::Thumbnail;
use crate::rules::Record;
use crate::rules::stack::Stack;
use crate::rules::swap::Swap;
use crate::save::{Attempt, GameName};
use crate::screen::{Context, Form, Go, Route, rows};
use crate::ui::{Button, Control, Row, Tone, hud, ornament, style};

const STRONG: TextStyle = style::bold(21.0, style::INK);
const SMALL: TextStyle = TextStyle::new(Typeface::BODY, 15.0, style::INK);

#[derive(Clone, Copy)]
pub enum Action {
    Edit,
    Restart,
    Play,
}

pub struct LevelCard(pub JourneyLevel);

impl LevelCard {
    /// A game in progress holds its level of the road, which this release may make differently.
    fn record(&self, context: &Context) -> Option<Record> {
        let (level, profile) = (self.0, context.player.profile());
        let saved = profile.unfinished_try(level.game(), &level.origin());
        let held = saved.filter(|_| level.is_on_road());
        let held = held.and_then(|saved| Record::read(saved.level.as_bytes()).ok());
        held.map(|record| record.without_moves()).or_else(|| level.record(context))
    }

    fn swap_terms(&self, position: &Swap, context: &Context) -> Vec<Row<Action>> {
        let tip = names::tip(position);
        let tip = tip.filter(|_| self.0.opens_chapter());
        let moves =
            position.moves_left().map(|moves| context.ui.strings.count(Text::InMoves, moves));
        [
            Some(rows::goals(position, Text::Goals, &context.ui)),
            moves.map(|moves| Row::text(26.0, moves, STRONG)),
            tip.map(|tip| Row::text(40.0, context.ui.text(tip), SMALL)),
            Some(stars(self.0.stars(context.player.profile()), position.star_scores(), context)),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn stack_terms(&self, position: &Stack, context: &Context) -> Vec<Row<Action>> {
        let (level, thumbnail) = (position.level(), Thumbnail::new(position));
        let tiles = context.ui.strings.count(Text::TileCount, level.tiles().len() as u64);
        let tray = context.ui.strings.count(Text::TrayOf, level.tray() as u64);
        vec![
            Row::drawing(200.0, move |canvas, rect| thumbnail.draw(canvas, rect)),
            Row::text(26.0, format!("{tiles} · {tray}"), STRONG),
            stars(self.0.stars(context.player.profile()), None, context),
            Row::text(20.0, context.ui.text(Text::StackStars), SMALL),
        ]
    }
}

/// Stands in for the terms of a level that is being made, and is about as tall.
fn making(game: GameName, context: &Context) -> Row<Action> {
    let part = context.road.progress();
    Row::drawing(if game == GameName::Swap { 236.0 } else { 326.0 }, move |canvas, rect| {
        ornament::well(canvas, rect);
        hud::draw_progress(canvas, rect.centre() - Vec2::Y * 16.0, Text::Making, part);
    })
    .spoken(context.ui.text(Text::Making))
}

/// Any win earns the first star, so only the others are marked with their scores.
fn stars(earned: u8, scores: Option<[u64; 3]>, context: &Context) -> Row<Action> {
    let marks = scores.map(|scores| {
        let [_, two, three] = scores.map(|score| score.to_string());
        context.ui.strings.fill(Text::SayStarScores, &[("two", &two), ("three", &three)])
    });
    let words =
        names::list([context.ui.strings.count(Text::SayStars, earned)].into_iter().chain(marks));
    Row::drawing(if scores.is_some() { 78.0 } else { 56.0 }, move |canvas, rect| {
        for star in 0..3 {
            let side = f32::from(star) - 1.0;
            let place = rect.at(0.5 + 0.22 * side, 0.0) + Vec2::Y * (28.0 + 4.0 * side.abs());
            let socket = Placement::at(place).scaled(0.36 - 0.06 * side.abs()).turned(0.22 * side);
            match star < earned {
                true => canvas.art(Art::Star, socket),
                false => ornament::star_socket(canvas, socket),
            }
            let (below, marks) =
                (place.with_y(rect.max.y - 12.0), style::bold(15.0, style::BRONZE));
            match scores {
                Some(_) if star == 0 => {
                    canvas.label(canvas.strings.get(Text::AnyWin), below, 58.0, &marks)
                }
                Some(scores) => canvas.value(scores[usize::from(star)], below, 58.0, &marks),
                None => {}
            }
        }
    })
    .spoken(words)
}

impl Form for LevelCard {
    type Action = Action;
    const TITLE: Text = Text::LevelNumber;

    fn name(&self) -> &'static str {
        if self.0.game() == GameName::Swap { "swap-card" } else { "stack-card" }
    }

    fn title(&self, context: &Context) -> String {
        context.ui.strings.count(Self::TITLE, self.0.number())
    }

    fn work(&mut self, context: &mut Context) -> bool {
        let is_waiting = !self.0.is_made(context);
        self.0.make(wait::EACH_FRAME, context);
        is_waiting
    }

    fn rows(&self, context: &Context) -> Vec<Row<Action>> {
        let (level, profile) = (self.0, context.player.profile());
        let chapter = context.ui.text(level.chapter_name());
        let mut all = vec![Row::text(24.0, chapter, style::bold(19.0, style::CINNABAR))];
        all.extend(match self.record(context) {
            Some(Record::Swap(game)) => self.swap_terms(game.position(), context),
            Some(Record::Stack(game)) => self.stack_terms(game.position(), context),
            None if level.is_on_road() => vec![making(level.game(), context)],
            None => {
                let title = self.title(context);
                vec![Row::note(44.0, context.ui.strings.about(Text::FileRefused, &title))]
            }
        });
        all.extend(level.best(profile).map(|best| rows::best(&context.ui, Some(best))));
        let ui = &context.ui;
        let edit = Control::Button(rows::tile(ui, Text::EditEntry, Art::IconEdit), Action::Edit);
        let row = Row::new(58.0).with_fixed(56.0, edit);
        all.push(match profile.unfinished_try(level.game(), &level.origin()) {
            Some(_) => {
                let restart =
                    Button::new(ui.text(Text::Restart), Tone::Gold).tile(Art::IconRestart);
                let resume = rows::button(ui, Text::Continue, Tone::Primary, Art::IconPlay);
                let row = row.with_fixed(70.0, Control::Button(restart, Action::Restart));
                row.with(Control::Button(resume, Action::Play))
            }
            None => row.with(Control::Button(rows::play(ui), Action::Play)),
        });
        all
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        let attempt = Attempt::new(self.0.game(), self.0.origin());
        Some(Go::To(match action {
            Action::Edit => Route::EditCopy(Box::new(self.record(context)?)),
            Action::Restart => Route::Deal(attempt),
            Action::Play => Route::Start(attempt, None),
        }))
    }
}
