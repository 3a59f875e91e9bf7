//! The wait while a deal is proved and rated, a slice a frame.

use std::time::Duration;

use glam::Vec2;

use super::SLICE;
use crate::assets::{Bundle, Music, Text};
use crate::engine::anim::progress;
use crate::engine::gfx::Transform;
use crate::engine::timing::{self, Work};
use crate::rules::stack::{Dealer, Job};
use crate::rules::{Game, Record};
use crate::save::Attempt;
use crate::screen::{Activity, Context, Go, Route, Screen};
use crate::ui::{Canvas, Input, Outline, hud};

pub struct Dealing {
    /// With none the screen only waits, for a picture of it.
    dealer: Option<Box<Dealer>>,
    attempt: Attempt,
    /// Whether to say how hard the deal is, which a standard mode's name says already.
    tells_rating: bool,
    age: Duration,
}

impl Dealing {
    pub fn new(dealer: Option<Box<Dealer>>, attempt: Attempt, tells_rating: bool) -> Self {
        Self { dealer, attempt, tells_rating, age: Duration::ZERO }
    }
}

impl Screen for Dealing {
    fn name(&self) -> &'static str {
        "dealing"
    }

    fn bundles(&self) -> &'static [Bundle] {
        &[Bundle::Stack]
    }

    fn resize(&mut self, _context: &mut Context) {}

    fn show(&mut self, context: &mut Context) {
        context.ui.play_music(Music::Stack);
    }

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Option<Go> {
        self.age += elapsed;
        timing::scope!(Work::Search);
        let deal = self.dealer.as_mut()?.step(SLICE)?;
        if !deal.in_band || self.tells_rating {
            let text = if deal.in_band { Text::Rated } else { Text::RatedNearest };
            context.ui.notify(context.ui.strings.count(text, (deal.casual.per_mille() + 5) / 10));
        }
        Some(Go::To(Route::Play(
            self.attempt.clone(),
            Box::new(Record::Stack(Game::new(deal.level))),
        )))
    }

    fn input(&mut self, input: Input, _context: &mut Context) -> Option<Go> {
        (input == Input::Back).then_some(Go::To(Route::Home))
    }

    fn draw(&self, canvas: &mut Canvas) {
        // Most deals are ready before this would be seen, and a bar that flashes by only distracts.
        canvas.faded_within(Transform::IDENTITY, progress(self.age, 0.3, 0.2), |canvas| {
            let centre = canvas.viewport.rect.centre();
            let part =
                self.dealer.as_ref().map_or(0.0, |dealer| f32::from(dealer.progress()) / 1000.0);
            hud::draw_wait(canvas, centre + Vec2::Y * 80.0, Text::Dealing, part);
        });
    }

    fn outline(&self, outline: &mut Outline, context: &Context) {
        outline.entitle(|| context.ui.text(Text::Dealing).to_owned());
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
