//! The wait for a level of the endless road that was not made ahead.

use std::time::Duration;

use glam::Vec2;

use super::JourneyLevel;
use crate::assets::Text;
use crate::engine::anim::progress;
use crate::engine::gfx::Transform;
use crate::save::Attempt;
use crate::screen::{Activity, Context, Go, Route, Screen};
use crate::ui::{Canvas, Input, Outline, hud};

/// Steps of work in a frame in which the player only waits.
pub(super) const EACH_FRAME: u32 = 12_000;

#[derive(Default)]
pub struct RoadWait {
    /// With none the screen only waits, for a picture of it.
    task: Option<(JourneyLevel, Attempt)>,
    done: f32,
    age: Duration,
}

impl RoadWait {
    /// There is one only if the attempt's level has yet to be made.
    pub fn before(attempt: &Attempt, context: &Context) -> Option<Self> {
        let level = JourneyLevel::of(attempt.game, &attempt.origin)?;
        let task = Some((level, attempt.clone()));
        (!level.is_made(context)).then(|| Self { task, ..Self::default() })
    }
}

impl Screen for RoadWait {
    fn name(&self) -> &'static str {
        "road-wait"
    }

    fn resize(&mut self, _context: &mut Context) {}

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Option<Go> {
        self.age += elapsed;
        let (level, attempt) = self.task.as_ref()?;
        level.make(EACH_FRAME, context);
        self.done = context.road.progress().max(self.done);
        level.is_made(context).then(|| Go::To(Route::Deal(attempt.clone())))
    }

    fn input(&mut self, input: Input, _context: &mut Context) -> Option<Go> {
        let map = self.task.as_ref().map(|(level, _)| Route::Map(level.game(), None));
        (input == Input::Back).then_some(Go::To(map.unwrap_or(Route::Home)))
    }

    fn draw(&self, canvas: &mut Canvas) {
        // Most waits are over before this would be seen.
        canvas.faded_within(Transform::IDENTITY, progress(self.age, 0.3, 0.2), |canvas| {
            let centre = canvas.viewport.rect.centre();
            hud::draw_wait(canvas, centre + Vec2::Y * 80.0, Text::Making, self.done);
        });
    }

    fn outline(&self, outline: &mut Outline, context: &Context) {
        outline.entitle(|| context.ui.text(Text::Making).to_owned());
    }

    fn is_wait(&self) -> bool {
        true
    }

    fn activity(&self) -> Activity {
        Activity::Busy
    }

    fn dusk(&self) -> f32 {
        hud::DUSK
    }
}
