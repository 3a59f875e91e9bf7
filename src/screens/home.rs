//! The home screen: the logo, the rabbit, and a card for each game.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::popups::{self, ChooseStack, ChooseSwap, Credits, Help, Settings};
use super::rabbit::Rabbit;
use super::{Context, Go, Screen, hud};
use crate::anim::{cycle, scatter, wave};
use crate::assets::{Art, Bundle, Music, Sfx, Text};
use crate::gfx::{Placement, Rect, Transform};
use crate::ui::{
    Button, Canvas, Control, Input, Phase, Pointer, TARGET, Tone, Viewport, Widgets, style,
};

const LOGO: Vec2 = vec2(640.0, 320.0);

#[derive(Clone, Copy)]
enum Action {
    Swap,
    Stack,
    Help,
    Settings,
    Credits,
}

#[derive(Default)]
struct Layout {
    title: Rect,
    /// Standing on the middle of its bottom edge.
    rabbit: Rect,
    cards: Rect,
    buttons: Rect,
}

impl Layout {
    fn new(viewport: &Viewport) -> Self {
        let screen = viewport.rect;
        let buttons_size = vec2(3.0 * TARGET + 28.0, TARGET);
        if viewport.landscape {
            let stage = Rect::centred(screen.centre(), screen.size().min(vec2(860.0, 520.0)));
            let card = (stage.height() * 0.39).min(190.0);
            let cards = Rect::centred(stage.at(0.5, 0.665), vec2(2.0 * card + 16.0, card));
            let height = (stage.height() * 0.46).min((cards.min.x - stage.min.x) * 1.15);
            let feet = vec2(f32::midpoint(stage.min.x, cards.min.x) + 6.0, cards.max.y - 14.0);
            let below = Rect::centred(
                vec2(cards.centre().x, f32::midpoint(cards.max.y, screen.max.y)),
                buttons_size,
            );
            let beside = Rect::centred(
                vec2(cards.max.x + 52.0, cards.centre().y),
                vec2(TARGET, buttons_size.x),
            );
            Self {
                title: Rect::centred(stage.at(0.5, 0.245), vec2(0.56, 0.43) * stage.size()),
                rabbit: Rect::centred(feet - Vec2::Y * height / 2.0, vec2(0.6, 1.0) * height),
                cards,
                buttons: if screen.max.y - cards.max.y >= TARGET + 14.0 { below } else { beside },
            }
        } else {
            let stage = Rect::centred(screen.centre(), screen.size().min(vec2(400.0, 720.0)));
            Self {
                title: Rect::centred(stage.at(0.5, 0.215), vec2(stage.width() - 30.0, 175.0)),
                rabbit: Rect::centred(stage.at(0.5, 0.44), vec2(0.6, 1.0) * stage.height() * 0.215),
                cards: Rect::centred(stage.at(0.5, 0.735), vec2(stage.width() - 28.0, 168.0)),
                buttons: Rect::centred(stage.at(0.5, 0.932), buttons_size),
            }
        }
    }

    fn button(&self, index: usize) -> Rect {
        let last = self.buttons.size() - TARGET;
        let corner = self.buttons.min + last * index as f32 / 2.0;
        Rect::new(corner.x, corner.y, TARGET, TARGET)
    }
}

#[derive(Default)]
pub struct Home {
    layout: Layout,
    widgets: Widgets<Action>,
    rabbit: Rabbit,
}

impl Screen for Home {
    fn name(&self) -> &'static str {
        "home"
    }

    fn bundles(&self) -> &'static [Bundle] {
        &[Bundle::Home]
    }

    fn resize(&mut self, context: &mut Context) {
        self.layout = Layout::new(&context.viewport);
        let card = |index, name, line, tone, picture, action| {
            let button = Button::new(context.text(name), tone).card(picture, context.text(line));
            (self.layout.cards.column(index, 2, 14.0), Control::Button(button, action))
        };
        let round = |index, name, icon, action| {
            (
                self.layout.button(index),
                Control::Button(hud::round_button(context, name, icon), action),
            )
        };
        self.widgets.set([
            card(0, Text::Swap, Text::SwapLine, Tone::Cinnabar, Art::EmblemSwap, Action::Swap),
            card(1, Text::Stack, Text::StackLine, Tone::Jade, Art::EmblemStack, Action::Stack),
            round(0, Text::HowToPlay, Art::IconHelp, Action::Help),
            round(1, Text::Settings, Art::IconSettings, Action::Settings),
            round(2, Text::Credits, Art::IconInfo, Action::Credits),
        ]);
    }

    fn show(&mut self, context: &mut Context) {
        context.play_music(Music::Home);
    }

    fn pause(&mut self, context: &mut Context) {
        context.press(&mut self.widgets, Input::FocusLost);
    }

    fn update(&mut self, _elapsed: Duration, context: &mut Context) -> Option<Go> {
        self.rabbit.update(context.now);
        None
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Option<Go> {
        if let Input::Pointer(Pointer { phase: Phase::Down, position, .. }) = input
            && self.layout.rabbit.contains(position)
        {
            self.rabbit.cheer(0.84, context.now);
            context.play(Sfx::Hint);
        }
        Some(Go::Open(match context.press(&mut self.widgets, input)? {
            Action::Swap => popups::new(ChooseSwap),
            Action::Stack => popups::new(ChooseStack),
            Action::Help => popups::new(Help::Swap),
            Action::Settings => popups::new(Settings),
            Action::Credits => popups::new(Credits),
        }))
    }

    fn draw(&self, canvas: &mut Canvas) {
        draw_title(canvas, self.layout.title);
        self.rabbit.draw_on_cloud(
            canvas,
            self.layout.rabbit.at(0.5, 1.0),
            self.layout.rabbit.height(),
        );
        self.widgets.draw(canvas);
    }

    fn buttons(&self) -> Vec<(Rect, &Button)> {
        self.widgets.buttons().collect()
    }
}

/// The logo, or a theme's own title, floating within `rect`.
pub fn draw_title(canvas: &mut Canvas, rect: Rect) {
    let (now, logo) = (canvas.now, Rect::centred(Vec2::ZERO, LOGO));
    let floating = rect.moved(Vec2::Y * 3.0 * wave(now, 4.0, 0.0));
    canvas.within(
        Transform::fitting(logo, floating).turned(0.008 * wave(now, 6.0, 0.0)),
        |canvas| {
            if let Some(title) = canvas.library.title.take() {
                canvas.paragraph(&title, logo.grown(-16.0), &style::gilded(112.0));
                canvas.library.title = Some(title);
            } else {
                canvas.art(Art::Logo, Placement::at(Vec2::ZERO));
            }
            for glint in 0..5 {
                let part = (cycle(now, 5.0) + glint as f32 / 5.0).fract() * 5.0;
                let position =
                    vec2((scatter(glint, 3) - 0.5) * 520.0, -20.0 - 70.0 * scatter(glint, 4));
                let size = (part.min(1.0) * std::f32::consts::PI).sin();
                canvas.art(
                    Art::Spark,
                    Placement::at(position).scaled(0.9 * size).turned(part).glowing(),
                );
            }
        },
    );
}
