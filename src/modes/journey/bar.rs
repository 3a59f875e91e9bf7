//! What stays put over a map: the way home, the chapter's name, the stars, and the way on.

use glam::{Vec2, vec2};

use super::{JourneyLevel, Summary};
use crate::assets::{Art, Text};
use crate::engine::gfx::{Panel, Placement, Rect};
use crate::games::names;
use crate::screen::Context;
use crate::ui::hud::{self, MARGIN};
use crate::ui::{Button, Canvas, Control, Outline, Role, Tone, Widgets, ornament, style};

const PLAY: Vec2 = vec2(170.0, 54.0);
const STARS: Vec2 = vec2(108.0, 38.0);

#[derive(Clone, Copy)]
pub enum Action {
    Home,
    Play(JourneyLevel),
}

#[derive(Default)]
pub struct Bar {
    pub widgets: Widgets<Action>,
    title: Rect,
    stars: Rect,
    play: Rect,
    heading: String,
    total: String,
}

impl Bar {
    pub fn describe(&mut self, current: JourneyLevel, context: &Context) {
        let (screen, game) = (context.ui.viewport.rect, current.game());
        let [home, corner] = hud::corner_buttons(&context.ui.viewport);
        self.stars = Rect::centred(corner.at(1.0, 0.5) - Vec2::X * STARS.x / 2.0, STARS);
        let room = (self.stars.min.x - home.max.x - 20.0).min(200.0);
        self.title = Rect::new(home.max.x + MARGIN, home.min.y + 1.0, room, home.height() - 2.0);
        self.heading =
            context.ui.strings.about(Text::JourneyOf, context.ui.text(names::game(game)));
        self.total = Summary::of(game, context.player.profile()).stars_line();

        let foot = match context.ui.viewport.landscape {
            // The path runs along the foot of a low screen.
            true if screen.height() < 460.0 => {
                vec2(self.title.max.x.midpoint(self.stars.min.x), PLAY.y / 2.0 + 1.5 * MARGIN)
            }
            true => screen.max - PLAY / 2.0 - 2.0 * MARGIN,
            false => screen.at(0.5, 1.0) - Vec2::Y * (PLAY.y / 2.0 + 2.5 * MARGIN),
        };
        self.play = Rect::centred(foot, PLAY);
        let label = context.ui.strings.count(Text::PlayLevel, current.number());
        let play = Button::new(label, Tone::Primary);
        let leave = hud::round_button(&context.ui, Text::Home, Art::IconHome);
        self.widgets.set([
            (home, Control::Button(leave, Action::Home)),
            (self.play, Control::Button(play, Action::Play(current))),
        ]);
    }

    pub fn outline(&self, outline: &mut Outline, context: &Context) {
        outline.entitle(|| self.heading.clone());
        outline.fact(Role::Text, self.stars, || {
            context.ui.strings.about(Text::StarTotal, &self.total)
        });
        self.widgets.outline(outline);
    }

    /// Whether any of it lies over `rect`.
    pub fn hides(&self, rect: Rect) -> bool {
        let mut parts = self.widgets.places().chain([self.title, self.stars]);
        parts.any(|part| part.intersection(rect).size().min_element() > 0.0)
    }

    pub fn draw(&self, canvas: &mut Canvas, chapter: Text, is_on_road: bool) {
        let mut shade = canvas.viewport.whole.grown(2.0);
        shade.max.y = self.title.max.y + 26.0;
        canvas.panel(
            Panel::new(shade, 0.0, style::NIGHT.faded(0.8)).down_to(style::NIGHT.faded(0.0)),
        );

        if !canvas.viewport.landscape {
            let mut foot = canvas.viewport.whole.grown(2.0);
            foot.min.y = self.play.min.y - 36.0;
            canvas.panel(
                Panel::new(foot, 0.0, style::NIGHT.faded(0.0)).down_to(style::NIGHT.faded(0.9)),
            );
        }

        ornament::plaque(canvas, self.title, 16.0);
        let room = self.title.width() - 22.0;
        let heading =
            if is_on_road { canvas.strings.get(Text::EndlessRoad) } else { &self.heading };
        canvas.label(heading, self.title.at(0.5, 0.29), room, &style::CAPTION.sized(13.0));
        let name = canvas.strings.get(chapter);
        canvas.label(name, self.title.at(0.5, 0.65), room, &style::gilded(20.0));

        ornament::plaque(canvas, self.stars, STARS.y / 2.0);
        canvas.art(Art::Star, Placement::at(self.stars.at(0.1, 0.47)).scaled(0.25).turned(-0.2));
        let figures = style::heading(18.0, style::NIGHT);
        canvas.label(&self.total, self.stars.at(0.6, 0.5), 0.62 * STARS.x, &figures);
        // A frame keeps the button apart from the levels that pass beneath it.
        ornament::plaque(canvas, self.play.grown(5.0), 20.0);
        self.widgets.draw(canvas);
    }
}
