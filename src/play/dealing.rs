//! The wait while a deal is proved and rated, a slice a frame.

use std::time::Duration;

use glam::Vec2;

use super::SLICE;
use crate::assets::{Bundle, Music, Text};
use crate::engine::anim::progress;
use crate::engine::gfx::Transform;
use crate::engine::timing::{self, Work};
use crate::rules::stack::{Dealer, Job};
use crate::rules::swap::{Level, Reseeder};
use crate::rules::{Game, Record};
use crate::save::{Attempt, Help};
use crate::screen::{Activity, Context, Go, Route, Screen};
use crate::ui::{Canvas, Input, Outline, hud};

enum Task {
    /// Says whether to tell how hard the deal is, which a standard mode's name says already.
    Stack { dealer: Box<Dealer>, tells_rating: bool },
    /// Other refills for a level of Swap, which now has `old_seed`.
    Swap { reseeder: Box<Reseeder>, old_seed: u64 },
}

pub struct Dealing {
    /// With none the screen only waits, for a picture of it.
    task: Option<Task>,
    attempt: Attempt,
    age: Duration,
}

impl Dealing {
    pub fn new(dealer: Option<Box<Dealer>>, attempt: Attempt, tells_rating: bool) -> Self {
        let task = dealer.map(|dealer| Task::Stack { dealer, tells_rating });
        Self { task, attempt, age: Duration::ZERO }
    }

    pub fn reseeding(level: &Level, seed: u64, attempt: Attempt) -> Self {
        let (reseeder, old_seed) = (Box::new(Reseeder::new(level, seed)), level.seed());
        Self { task: Some(Task::Swap { reseeder, old_seed }), attempt, age: Duration::ZERO }
    }

    fn is_swap(&self) -> bool {
        matches!(self.task, Some(Task::Swap { .. }))
    }

    /// Does a frame's work, and gives the game once it is dealt.
    fn work(&mut self, context: &mut Context) -> Option<Record> {
        timing::scope!(Work::Search);
        Some(match self.task.as_mut()? {
            Task::Stack { dealer, tells_rating } => {
                let deal = dealer.step(SLICE)?;
                if !deal.in_band || *tells_rating {
                    let text = if deal.in_band { Text::Rated } else { Text::RatedNearest };
                    let percent = (deal.casual.per_mille() + 5) / 10;
                    context.ui.notify(context.ui.strings.count(text, percent));
                }
                Record::Stack(Game::new(deal.level))
            }
            Task::Swap { reseeder, old_seed } => {
                let level = reseeder.step(SLICE)?;
                // A solution that was shown tells nothing of other refills.
                if level.seed() != *old_seed {
                    self.attempt.help = Help::None;
                }
                Record::Swap(Game::new(level))
            }
        })
    }

    fn per_mille(&self) -> u16 {
        match &self.task {
            Some(Task::Stack { dealer, .. }) => dealer.progress(),
            Some(Task::Swap { reseeder, .. }) => reseeder.progress(),
            None => 0,
        }
    }
}

impl Screen for Dealing {
    fn name(&self) -> &'static str {
        "dealing"
    }

    fn bundles(&self) -> &'static [Bundle] {
        if self.is_swap() { &[Bundle::Swap] } else { &[Bundle::Stack] }
    }

    fn resize(&mut self, _context: &mut Context) {}

    fn show(&mut self, context: &mut Context) {
        // A retry of Swap keeps the music that is playing.
        if !self.is_swap() {
            context.ui.play_music(Music::Stack);
        }
    }

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Option<Go> {
        self.age += elapsed;
        let record = self.work(context)?;
        Some(Go::To(Route::Play(self.attempt.clone(), Box::new(record))))
    }

    fn input(&mut self, input: Input, _context: &mut Context) -> Option<Go> {
        (input == Input::Back).then_some(Go::To(Route::Home))
    }

    fn draw(&self, canvas: &mut Canvas) {
        // Most deals are ready before this would be seen, and a bar that flashes by only distracts.
        canvas.faded_within(Transform::IDENTITY, progress(self.age, 0.3, 0.2), |canvas| {
            let centre = canvas.viewport.rect.centre();
            let part = f32::from(self.per_mille()) / 1000.0;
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
