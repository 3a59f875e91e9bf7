//! Reading a level file, a share code, a draft or a saved game. That is nearly always quick, but a
//! long game or a draft to be proved gets a progress bar and a way to cancel.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::label;
use crate::assets::{Strings, Text};
use crate::engine::gfx::Rect;
use crate::engine::timing::{self, Work};
use crate::rules::make::{Note, Verdict};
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
        match Opening::with_drafts(bytes) {
            Ok(job) => {
                let mut screen = Self::new(Some(Box::new(job)), purpose);
                screen.work(AT_ONCE, ui).unwrap_or(Opened::Slow(screen))
            }
            Err(error) => refuse(&error, &purpose, ui),
        }
    }

    fn doing(&self) -> Text {
        let is_making = self.job.as_ref().is_some_and(|job| job.source() == Source::Draft);
        if is_making { Text::Making } else { Text::Opening }
    }

    fn work(&mut self, steps: u32, ui: &mut UiContext) -> Option<Opened> {
        let job = self.job.as_mut()?;
        timing::scope!(Work::Search);
        Some(match job.step(steps)? {
            Ok(record) => Opened::To(route(record, job, &self.purpose, ui)),
            Err(error) => refuse(&error, &self.purpose, ui),
        })
    }
}

fn route(record: Record, job: &Opening, purpose: &Purpose, ui: &mut UiContext) -> Route {
    let tile_size = match purpose {
        Purpose::Resume(attempt) => return Route::Play(attempt.clone(), Box::new(record)),
        Purpose::Open { tile_size, .. } => *tile_size,
    };
    for notice in notices(&record, job, &ui.strings) {
        ui.notify(notice);
    }
    let route = match job.source() {
        Source::File | Source::Draft => Route::file(record),
        Source::Code { .. } => Route::code(record),
    };
    route.with_tile_size(tile_size)
}

/// What a player should know of a level that has just been opened, the most pressing first.
fn notices(record: &Record, job: &Opening, strings: &Strings) -> Vec<String> {
    let mut notices = Vec::new();
    if let Source::Code { count: count @ 2.. } = job.source() {
        notices.push(strings.count(Text::SeveralCodes, count as u64));
    }
    if record.lacks_proof() {
        let text = match (job.made().map(|made| made.verdict), record) {
            (Some(Verdict::Unwinnable), Record::Swap(_)) => Text::Unwinnable,
            (Some(Verdict::Unwinnable), Record::Stack(_)) => Text::UnwinnableWithoutTools,
            _ => Text::NoProof,
        };
        notices.push(strings.get(text).to_owned());
    }
    let notes = job.made().into_iter().flat_map(|made| &made.notes);
    notices.extend(notes.filter_map(|&note| match note {
        Note::FirstOfBoards(count) => Some(strings.count(Text::SeveralBoards, count as u64)),
        Note::Dropped(count) => Some(strings.count(Text::TilesDropped, count as u64)),
        Note::NameLeftOut => Some(strings.get(Text::NameLeftOut).to_owned()),
        Note::MissesAim => Some(strings.get(Text::MissesAim).to_owned()),
        Note::ModeUnused => None,
    }));
    notices.extend(label::credit(record.label(), strings));
    notices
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
        hud::draw_progress(canvas, centre + Vec2::Y * 55.0, self.doing(), part);
        self.cancel.draw(canvas);
    }

    fn outline(&self, outline: &mut Outline, context: &Context) {
        outline.entitle(|| context.ui.text(self.doing()).to_owned());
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
