//! A crowd of moving, turning sprites, drawn through the calls that the games use.

mod crowd;

use std::ops::RangeInclusive;
use std::time::Duration;

use glam::{Vec2, vec2};

use crate::assets::{Art, Bundle, Text};
use crate::engine::gfx::Rect;
use crate::screen::{Activity, Context, Go, Route, Screen, SpritePath};
use crate::ui::{Button, Canvas, Control, Input, Outline, TARGET, Tone, Widgets, hud};
use crowd::Crowd;

/// The rows of buttons, from the bottom. Like the profiler, they are in English only.
const CHOICES: [&[(Action, &str)]; 2] = [
    &[
        (Action::Count(1_000), "1,000"),
        (Action::Count(10_000), "10,000"),
        (Action::Count(100_000), "100,000"),
        (Action::Count(1_000_000), "1,000,000"),
    ],
    &[
        (Action::Path(SpritePath::Immediate), "Immediate"),
        (Action::Path(SpritePath::Moved), "Moved"),
        (Action::Path(SpritePath::Retained), "Retained"),
    ],
];

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Home,
    Count(u32),
    Path(SpritePath),
}

pub struct Stress {
    count: u32,
    path: SpritePath,
    crowd: Crowd,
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

    pub fn new(count: u32, path: SpritePath, has_buttons: bool) -> Self {
        Self { count, path, crowd: Crowd::default(), widgets: has_buttons.then(Widgets::default) }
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
        self.crowd.fill(self.count, self.path, &context.ui.viewport);
        let Some(widgets) = &mut self.widgets else { return };
        let foot = context.ui.viewport.rect.at(0.5, 1.0) - Vec2::Y * (TARGET / 2.0 + hud::MARGIN);
        let chosen = [Action::Count(self.count), Action::Path(self.path)];
        let choices = CHOICES.into_iter().enumerate().rev().flat_map(|(up, choices)| {
            let row =
                Rect::centred(foot - Vec2::Y * up as f32 * (TARGET + 4.0), vec2(348.0, TARGET));
            choices.iter().enumerate().map(move |(index, &(action, label))| {
                let tone = if chosen.contains(&action) { Tone::Gold } else { Tone::Violet };
                let button = Control::Button(Button::new(label, tone), action);
                (row.column(index, choices.len(), 4.0), button)
            })
        });
        let home = hud::round_button(&context.ui, Text::Home, Art::IconHome);
        let corner = hud::corner_buttons(&context.ui.viewport)[1];
        widgets.set(choices.chain([(corner, Control::Button(home, Action::Home))]));
    }

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Option<Go> {
        self.crowd.update(elapsed, context.ui.viewport.whole);
        None
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Option<Go> {
        match (context.ui.press(self.widgets.as_mut()?, input), input) {
            (Some(Action::Home), _) | (_, Input::Back) => return Some(Go::To(Route::Home)),
            (Some(Action::Count(count)), _) => self.count = count,
            (Some(Action::Path(path)), _) => self.path = path,
            (None, _) => return None,
        }
        self.resize(context);
        None
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.list.group("sprites");
        self.crowd.draw(canvas);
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
