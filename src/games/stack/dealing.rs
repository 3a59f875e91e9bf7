//! The wait while a deal is proved and rated, a slice a frame.

use std::time::Duration;

use glam::Vec2;

use super::StackScreen;
use super::coach::SLICE;
use crate::assets::{Bundle, Music, Text};
use crate::engine::anim::progress;
use crate::engine::gfx::Transform;
use crate::engine::timing::{self, Work};
use crate::rules::Game;
use crate::rules::stack::{Dealer, Job, Options};
use crate::screens::home::Home;
use crate::screens::{Activity, Context, Go, Screen, Setup, hud, load};
use crate::ui::rabbit::Rabbit;
use crate::ui::{Canvas, Input, Outline};

pub struct Dealing {
    /// With none, the screen only waits.
    dealer: Option<Dealer>,
    setup: Setup,
    age: Duration,
}

impl Dealing {
    pub(crate) fn new(options: &Options, setup: Setup) -> Self {
        // A `Setup` has checked its options.
        Self { dealer: Dealer::new(options).ok(), ..Self::waiting(setup) }
    }

    /// The screen as it looks before any work is done.
    pub(crate) fn waiting(setup: Setup) -> Self {
        Self { dealer: None, setup, age: Duration::ZERO }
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
        context.play_music(Music::Stack);
    }

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Option<Go> {
        self.age += elapsed;
        let _span = timing::span(Work::Search);
        let deal = self.dealer.as_mut()?.step(SLICE)?;
        if !deal.in_band || self.setup.contest().is_none() {
            let text = if deal.in_band { Text::Rated } else { Text::RatedNearest };
            context.notify(context.strings.count(text, (deal.casual.per_mille() + 5) / 10));
        }
        Some(Go::to(StackScreen::new(Game::new(deal.level), self.setup.clone())))
    }

    fn input(&mut self, input: Input, _context: &mut Context) -> Option<Go> {
        (input == Input::Back).then(|| Go::to(Home::default()))
    }

    fn draw(&self, canvas: &mut Canvas) {
        // Most deals are ready before this would be seen, and a bar that flashes by only distracts.
        canvas.faded_within(Transform::IDENTITY, progress(self.age, 0.3, 0.2), |canvas| {
            let centre = canvas.viewport.rect.centre();
            Rabbit::default().draw_on_cloud(canvas, centre + Vec2::Y * 20.0, 160.0);
            let part =
                self.dealer.as_ref().map_or(0.0, |dealer| f32::from(dealer.progress()) / 1000.0);
            load::draw_progress(canvas, centre + Vec2::Y * 80.0, Text::Dealing, part);
        });
    }

    fn outline(&self, outline: &mut Outline, context: &Context) {
        outline.entitle(|| context.text(Text::Dealing).to_owned());
    }

    fn activity(&self) -> Activity {
        Activity::Busy
    }

    fn dusk(&self) -> f32 {
        hud::DUSK
    }
}
