//! Reading a level file, a share code or a saved game. Playing its moves is nearly always quick,
//! but a long game gets a progress bar and a way to cancel.

use std::time::Duration;

use glam::{Vec2, vec2};

use crate::assets::Text;
use crate::engine::gfx::Rect;
use crate::engine::timing::{self, Work};
use crate::rules::{Job, OpenError, Opening, Record, Source};
use crate::screen::{Activity, Context, Go, Purpose, Route, Screen};
use crate::ui::rabbit::Rabbit;
use crate::ui::{Button, Canvas, Control, Input, Outline, TARGET, Tone, UiContext, Widgets, hud};

/// Steps of work that are done before this screen is shown: about 30 ms.
const AT_ONCE: u32 = 30_000;
/// Nothing else needs the frame, so it takes more than other jobs do.
const EACH_FRAME: u32 = 15_000;

pub struct OpeningScreen {
    /// With none the screen only waits, for a picture of it.
    job: Option<Box<Opening>>,
    purpose: Purpose,
    cancel: Widgets<()>,
}

pub enum Opened {
    To(Route),
    Slow(OpeningScreen),
    /// The player has been told why.
    Refused,
}

impl OpeningScreen {
    pub fn new(job: Option<Box<Opening>>, purpose: Purpose) -> Self {
        Self { job, purpose, cancel: Widgets::default() }
    }

    pub fn begin(bytes: &[u8], purpose: Purpose, ui: &mut UiContext) -> Opened {
        match Opening::new(bytes) {
            Ok(job) => {
                let mut screen = Self::new(Some(Box::new(job)), purpose);
                screen.work(AT_ONCE, ui).unwrap_or(Opened::Slow(screen))
            }
            Err(error) => refuse(&error, &purpose, ui),
        }
    }

    fn work(&mut self, steps: u32, ui: &mut UiContext) -> Option<Opened> {
        let job = self.job.as_mut()?;
        timing::scope!(Work::Search);
        Some(match job.step(steps)? {
            Ok(record) => Opened::To(route(record, job.source(), &self.purpose, ui)),
            Err(error) => refuse(&error, &self.purpose, ui),
        })
    }
}

fn route(record: Record, source: Source, purpose: &Purpose, ui: &mut UiContext) -> Route {
    match (purpose, source) {
        (Purpose::Resume(attempt), _) => Route::Play(attempt.clone(), Box::new(record)),
        (Purpose::Open { tile_size, .. }, Source::File) => {
            Route::file(record).with_tile_size(*tile_size)
        }
        (Purpose::Open { tile_size, .. }, Source::Code { count }) => {
            if count > 1 {
                ui.notify(ui.strings.count(Text::SeveralCodes, count as u64));
            }
            Route::code(record).with_tile_size(*tile_size)
        }
    }
}

fn refuse(error: &OpenError, purpose: &Purpose, ui: &mut UiContext) -> Opened {
    let name = match purpose {
        Purpose::Open { name, .. } => name.clone(),
        Purpose::Resume(_) => ui.text(Text::SavedGame).to_owned(),
    };
    let (text, what) = ui.strings.level_refused(&name, error);
    ui.say_about(text, &what);
    Opened::Refused
}

impl Screen for OpeningScreen {
    fn name(&self) -> &'static str {
        "opening"
    }

    fn resize(&mut self, context: &mut Context) {
        let place = context.ui.viewport.rect.centre() + Vec2::Y * 135.0;
        let button = Button::new(context.ui.text(Text::Cancel), Tone::Violet);
        self.cancel.set([(Rect::centred(place, vec2(150.0, TARGET)), Control::Button(button, ()))]);
    }

    fn update(&mut self, _elapsed: Duration, context: &mut Context) -> Option<Go> {
        match self.work(EACH_FRAME, &mut context.ui)? {
            Opened::To(route) => Some(Go::To(route)),
            Opened::Slow(_) | Opened::Refused => Some(Go::To(Route::Home)),
        }
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Option<Go> {
        let cancels = context.ui.press(&mut self.cancel, input).is_some() || input == Input::Back;
        cancels.then_some(Go::To(Route::Home))
    }

    fn draw(&self, canvas: &mut Canvas) {
        let centre = canvas.viewport.rect.centre();
        Rabbit::default().draw_on_cloud(canvas, centre - Vec2::Y * 5.0, 160.0);
        let part = self.job.as_ref().map_or(0.0, |job| f32::from(job.progress()) / 1000.0);
        hud::draw_progress(canvas, centre + Vec2::Y * 55.0, Text::Opening, part);
        self.cancel.draw(canvas);
    }

    fn outline(&self, outline: &mut Outline, context: &Context) {
        outline.entitle(|| context.ui.text(Text::Opening).to_owned());
        self.cancel.outline(outline);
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
