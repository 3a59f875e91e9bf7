//! A crowd of moving, turning sprites, drawn through the calls that the games use.

use std::f32::consts::TAU;
use std::ops::RangeInclusive;
use std::time::Duration;

use glam::{Vec2, vec2};

use crate::assets::{Art, Bundle, Text};
use crate::engine::anim::scatter;
use crate::engine::gfx::{Placement, Rect};
use crate::screen::{Activity, Context, Go, Route, Screen};
use crate::ui::{Button, Canvas, Control, Input, Outline, TARGET, Tone, Widgets, hud};

const CHOICES: [(u32, &str); 4] =
    [(1_000, "1,000"), (10_000, "10,000"), (100_000, "100,000"), (1_000_000, "1,000,000")];
/// In logical pixels, and those a second.
const SIDE: f32 = 16.0;
const TOP_SPEED: f32 = 120.0;

#[derive(Clone, Copy)]
enum Action {
    Home,
    Count(u32),
}

struct Jewel {
    position: Vec2,
    velocity: Vec2,
    angle: f32,
    spin: f32,
}

pub struct Stress {
    count: u32,
    jewels: Vec<Jewel>,
    /// `None` for a benchmark, which draws the sprites alone.
    widgets: Option<Widgets<Action>>,
}

impl Stress {
    /// Twice the most, as the outlines view draws, still fits the largest buffer that WebGPU promises.
    pub const COUNTS: RangeInclusive<u32> = 1..=4_000_000;
    pub const USUAL_COUNT: u32 = 100_000;

    pub fn parse_count(text: &str) -> Option<u32> {
        text.trim().parse().ok().filter(|count| Self::COUNTS.contains(count))
    }

    pub fn new(count: u32, has_buttons: bool) -> Self {
        Self { count, jewels: Vec::new(), widgets: has_buttons.then(Widgets::default) }
    }

    fn populate(&mut self, context: &Context) {
        let (screen, speed) = (context.ui.viewport.whole, context.ui.viewport.units(TOP_SPEED));
        self.jewels.truncate(self.count as usize);
        self.jewels.extend((self.jewels.len() as u32..self.count).map(|index| {
            let either_way = |salt| 2.0 * scatter(index, salt) - 1.0;
            Jewel {
                position: screen.at(scatter(index, 0), scatter(index, 1)),
                velocity: speed * vec2(either_way(2), either_way(3)),
                angle: TAU * scatter(index, 4),
                spin: 3.0 * either_way(5),
            }
        }));
    }
}

/// One step along an axis, turning back from its ends.
#[inline(always)]
fn bounce(place: &mut f32, speed: &mut f32, [least, most]: [f32; 2], seconds: f32) {
    *place += *speed * seconds;
    if *place < least {
        *speed = speed.abs();
    } else if *place > most {
        *speed = -speed.abs();
    }
}

impl Screen for Stress {
    fn name(&self) -> &'static str {
        "stress"
    }

    fn bundles(&self) -> &'static [Bundle] {
        &[Bundle::Swap]
    }

    fn resize(&mut self, context: &mut Context) {
        self.populate(context);
        let Some(widgets) = &mut self.widgets else { return };
        let foot = context.ui.viewport.rect.at(0.5, 1.0) - Vec2::Y * (TARGET / 2.0 + hud::MARGIN);
        let row = Rect::centred(foot, vec2(348.0, TARGET));
        let counts = CHOICES.into_iter().enumerate().map(|(index, (count, label))| {
            let tone = if count == self.count { Tone::Gold } else { Tone::Violet };
            let button = Control::Button(Button::new(label, tone), Action::Count(count));
            (row.column(index, CHOICES.len(), 4.0), button)
        });
        let home = hud::round_button(&context.ui, Text::Home, Art::IconHome);
        let corner = hud::corner_buttons(&context.ui.viewport)[1];
        widgets.set(counts.chain([(corner, Control::Button(home, Action::Home))]));
    }

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Option<Go> {
        let (seconds, Rect { min, max }) = (elapsed.as_secs_f32(), context.ui.viewport.whole);
        for Jewel { position, velocity, angle, spin } in &mut self.jewels {
            bounce(&mut position.x, &mut velocity.x, [min.x, max.x], seconds);
            bounce(&mut position.y, &mut velocity.y, [min.y, max.y], seconds);
            *angle += *spin * seconds;
        }
        None
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Option<Go> {
        match (context.ui.press(self.widgets.as_mut()?, input), input) {
            (Some(Action::Home), _) | (_, Input::Back) => return Some(Go::To(Route::Home)),
            (Some(Action::Count(count)), _) => {
                self.count = count;
                self.resize(context);
            }
            (None, _) => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (scale, mut index) = (canvas.viewport.units(SIDE) / 128.0, 0);
        canvas.list.group("sprites");
        for jewel in &self.jewels {
            let placement = Placement::at(jewel.position).scaled(scale).turned(jewel.angle);
            canvas.art(Art::JEWELS[index], placement);
            index = (index + 1) % Art::JEWELS.len();
        }
        canvas.list.group("HUD");
        self.widgets.iter().for_each(|widgets| widgets.draw(canvas));
    }

    fn outline(&self, outline: &mut Outline, context: &Context) {
        outline.entitle(|| context.ui.text(Text::WindowTitle).to_owned());
        self.widgets.iter().for_each(|widgets| widgets.outline(outline));
    }

    fn has_background(&self) -> bool {
        false
    }

    fn activity(&self) -> Activity {
        Activity::Busy
    }
}
