//! What follows a Journey's last written level.

use super::{JourneyLevel, Summary};
use crate::assets::{Art, Text};
use crate::engine::anim::{cycle, scatter};
use crate::engine::gfx::{Placement, Rect};
use crate::save::GameName;
use crate::screen::{Context, Form, Go, Route, rows};
use crate::ui::rabbit::Rabbit;
use crate::ui::{Button, Canvas, Control, Row, Tone, ornament, style};

#[derive(Clone, Copy)]
pub enum Action {
    Map,
    Play(JourneyLevel),
}

pub struct JourneysEnd(pub GameName);

fn draw_homecoming(canvas: &mut Canvas, rect: Rect) {
    ornament::well(canvas, rect);
    for star in 0..14 {
        let place = rect.grown(-14.0).at(scatter(star, 1), scatter(star, 2));
        let twinkle = (cycle(canvas.ambient(), 2.4) + scatter(star, 3)) * std::f32::consts::PI;
        canvas.art(Art::Spark, Placement::at(place).scaled(0.3 * twinkle.sin().abs()).glowing());
    }
    canvas.art(Art::Moon, Placement::at(rect.at(0.5, 0.46)).scaled(rect.height() / 470.0));
    Rabbit::joyful().draw_on_cloud(canvas, rect.at(0.5, 0.83), 0.6 * rect.height());
}

impl Form for JourneysEnd {
    type Action = Action;
    const TITLE: Text = Text::JourneysEnd;

    fn name(&self) -> &'static str {
        "journeys-end"
    }

    fn rows(&self, context: &Context) -> Vec<Row<Action>> {
        let summary = Summary::of(self.0, context.player.profile());
        let left = match 3 * summary.levels - summary.written_stars {
            0 => context.ui.text(Text::EveryStar).to_owned(),
            left => context.ui.strings.count(Text::StarsLeft, left),
        };
        let stars = context.ui.strings.about(Text::StarTotal, &summary.stars_line());
        let onward = JourneyLevel::current(self.0, context.player.profile());
        let play = context.ui.strings.count(Text::PlayLevel, onward.number());
        let map = rows::tile(&context.ui, Text::Map, Art::IconMap);
        vec![
            Row::drawing(200.0, draw_homecoming),
            Row::note(44.0, context.ui.text(Text::AboutEnd)),
            Row::text(30.0, stars, style::bold(24.0, style::CINNABAR)),
            Row::text(22.0, left, style::BODY.sized(15.0)),
            Row::new(58.0)
                .with_fixed(64.0, Control::Button(map, Action::Map))
                .with(Control::Button(Button::new(play, Tone::Primary), Action::Play(onward))),
        ]
    }

    fn act(&mut self, action: Action, _context: &mut Context) -> Option<Go> {
        Some(match action {
            Action::Map => Go::Close,
            Action::Play(level) => Go::Open(Route::LevelCard(self.0, level.index())),
        })
    }
}
