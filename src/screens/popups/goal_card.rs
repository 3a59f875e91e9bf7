//! The card before a Journey level: what it asks, and the best so far.

use glam::Vec2;

use super::{Form, rows};
use crate::assets::{Art, Text};
use crate::engine::gfx::{Placement, TextStyle, Typeface};
use crate::games::stack::Thumbnail;
use crate::rules::Record;
use crate::rules::stack::Stack;
use crate::rules::swap::Swap;
use crate::save::GameName;
use crate::screens::journey::Stop;
use crate::screens::{Context, Go, Setup, names};
use crate::ui::{Button, Control, Row, Tone, ornament, style};

const STRONG: TextStyle = style::bold(21.0, style::INK);
const SMALL: TextStyle = TextStyle::new(Typeface::Body, 15.0, style::INK);

#[derive(Clone, Copy)]
pub enum Action {
    Continue,
    Play,
}

pub struct GoalCard(pub Stop);

impl GoalCard {
    fn swap_terms(&self, position: &Swap, context: &Context) -> Vec<Row<Action>> {
        let tip = position.goals().iter().find_map(|goal| names::tip(goal.aim));
        let tip = tip.filter(|_| self.0.opens_chapter());
        let moves = position.moves_left().map(|moves| context.strings.count(Text::InMoves, moves));
        [
            Some(rows::goals(position, Text::Goals, context)),
            moves.map(|moves| Row::text(26.0, moves, STRONG)),
            tip.map(|tip| Row::text(40.0, context.text(tip), SMALL)),
            Some(stars(self.0.stars(context.profile()), position.star_scores(), context)),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn stack_terms(&self, position: &Stack, context: &Context) -> Vec<Row<Action>> {
        let (level, thumbnail) = (position.level(), Thumbnail::new(position));
        let tiles = context.strings.count(Text::TileCount, level.tiles().len() as u64);
        let tray = context.strings.count(Text::TrayOf, level.tray() as u64);
        vec![
            Row::drawing(200.0, move |canvas, rect| thumbnail.draw(canvas, rect)),
            Row::text(26.0, format!("{tiles} · {tray}"), STRONG),
            stars(self.0.stars(context.profile()), None, context),
            Row::text(20.0, context.text(Text::StackStars), SMALL),
        ]
    }
}

/// Any win earns the first star, so only the others are marked with their scores.
fn stars(earned: u8, scores: Option<[u64; 3]>, context: &Context) -> Row<Action> {
    let marks = scores.map(|scores| {
        let [_, two, three] = scores.map(|score| score.to_string());
        context.strings.fill(Text::SayStarScores, &[("two", &two), ("three", &three)])
    });
    let words =
        names::list([context.strings.count(Text::SayStars, earned)].into_iter().chain(marks));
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

impl Form for GoalCard {
    type Action = Action;
    const NAME: &'static str = "swap-card";
    const TITLE: Text = Text::LevelNumber;

    fn name(&self) -> &'static str {
        if self.0.game() == GameName::Swap { Self::NAME } else { "stack-card" }
    }

    fn title(&self, context: &Context) -> String {
        context.strings.count(Self::TITLE, self.0.number())
    }

    fn rows(&self, context: &Context) -> Vec<Row<Action>> {
        let (stop, profile) = (self.0, context.profile());
        let chapter = context.text(stop.chapter_name());
        let mut all = vec![Row::text(24.0, chapter, style::bold(19.0, style::CINNABAR))];
        all.extend(match stop.level(context) {
            Some(Record::Swap(game)) => self.swap_terms(game.position(), context),
            Some(Record::Stack(game)) => self.stack_terms(game.position(), context),
            None => vec![Row::note(44.0, context.strings.about(Text::FileRefused, stop.name()))],
        });
        all.extend(stop.best(profile).map(|best| rows::best(context, Some(best))));
        let mut last = Row::new(58.0);
        if Setup::left_at(stop, profile).is_some() {
            let resume = Button::new(context.text(Text::Continue), Tone::Gold).tile(Art::IconStep);
            last = last.with_fixed(92.0, Control::Button(resume, Action::Continue));
        }
        all.push(last.with(Control::Button(rows::play(context), Action::Play)));
        all
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        let setup = match action {
            Action::Continue => Setup::left_at(self.0, context.profile())?,
            Action::Play => Setup::journey(self.0, self.0.level(context)?, context),
        };
        Some(Go::To(setup.screen()))
    }
}
