//! The card before a Journey level: what it asks, and the best so far.

use super::{Form, rows};
use crate::assets::{Art, Text};
use crate::gfx::Placement;
use crate::profile::GameName;
use crate::rules::Record;
use crate::rules::swap::Way;
use crate::screens::journey::Stop;
use crate::screens::stack::Thumbnail;
use crate::screens::{Context, Go, Setup};
use crate::ui::{Button, Control, Row, Tone, style};

#[derive(Clone, Copy)]
pub enum Action {
    Continue,
    Play,
}

pub struct GoalCard(pub Stop);

/// What a level asks, in pictures and a line or two.
fn terms(level: &Record, context: &Context) -> Vec<Row<Action>> {
    let (strings, strong) = (&context.strings, style::bold(21.0, style::INK));
    match level {
        Record::Swap(game) => {
            let goals = rows::goals(game.position(), context.text(Text::Goals));
            let moves = match game.level().way() {
                Way::Moves { limit } => strings.count(Text::InMoves, limit),
                _ => String::new(),
            };
            vec![goals, Row::text(30.0, moves, strong)]
        }
        Record::Stack(game) => {
            let (level, thumbnail) = (game.level(), Thumbnail::new(game.position()));
            let tiles = strings.count(Text::TileCount, level.tiles().len() as u64);
            let tray = strings.count(Text::TrayOf, level.tray() as u64);
            vec![
                Row::drawing(190.0, move |canvas, rect| thumbnail.draw(canvas, rect)),
                Row::text(28.0, format!("{tiles} · {tray}"), strong),
                Row::text(38.0, context.text(Text::StackStars), style::BODY.sized(15.0)),
            ]
        }
    }
}

fn stars(earned: u8) -> Row<Action> {
    Row::drawing(56.0, move |canvas, rect| {
        for star in 0..3 {
            let side = f32::from(star) - 1.0;
            let place = rect.at(0.5 + 0.2 * side, 0.5 + 0.08 * side.abs());
            let socket = Placement::at(place).scaled(0.38 - 0.07 * side.abs()).turned(0.22 * side);
            match star < earned {
                true => canvas.art(Art::Star, socket),
                false => canvas.art(Art::StarEmpty, socket.faded(0.45)),
            }
        }
    })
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
        all.extend(stop.level(context).map(|level| terms(&level, context)).unwrap_or_default());
        all.push(stars(stop.stars(profile)));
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
