//! Reading a level file, a share code, a draft, a pack or a saved game. That is nearly always quick, but a
//! long game or a draft to be proved gets a progress bar and a way to cancel.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::label;
use crate::assets::{Strings, Text};
use crate::engine::gfx::Rect;
use crate::engine::timing::{self, Work};
use crate::rules::daily::Finder;
use crate::rules::invitation::Invitation;
use crate::rules::make::{Note, Verdict};
use crate::rules::pack::{Files, Pack, PackError, PackOpening};
use crate::rules::{CodeError, Job, Label, OpenError, Opening, Record, Source};
use crate::save::{LibraryEntry, Origin};
use crate::screen::{Activity, Context, Go, Purpose, Route, Screen};
use crate::ui::{Button, Canvas, Control, Input, Outline, TARGET, Tone, UiContext, Widgets, hud};

/// Steps of work that are done before this screen is shown: about 30 ms.
const AT_ONCE: u32 = 30_000;
/// Nothing else needs the frame, so it takes more than other jobs do.
const EACH_FRAME: u32 = 15_000;

pub struct OpeningScreen {
    /// With none the screen only waits, for a picture of it.
    job: Option<Reading>,
    purpose: Purpose,
    cancel: Widgets<()>,
}

pub enum Opened {
    To(Route),
    Slow(OpeningScreen),
    /// The player has been told why.
    Refused,
}

enum Reading {
    Level(Box<Opening>),
    Pack(Box<PackOpening>),
    /// A level that has been read, and may be a daily.
    Daily(Box<Opening>, Box<Record>, Box<Finder>),
    Invitation(Box<Invitation>),
}

impl Reading {
    fn new(bytes: &[u8]) -> Result<Self, PackError> {
        match Opening::with_drafts(bytes) {
            Err(error) if error.is_pack() => Ok(Self::Pack(Box::new(PackOpening::new(bytes)?))),
            Err(OpenError::Code(CodeError::Invitation)) => {
                Ok(Self::Invitation(Box::new(Invitation::open(bytes)?)))
            }
            opening => Ok(Self::Level(Box::new(opening?))),
        }
    }

    fn progress(&self) -> u16 {
        match self {
            Self::Level(job) => job.progress(),
            Self::Pack(job) => job.progress(),
            Self::Daily(.., job) => job.progress(),
            Self::Invitation(_) => 0,
        }
    }
}

/// Finds the faults that take only a moment to find, so that a terminal can be told of them.
pub fn check_quickly(bytes: &[u8]) -> Result<(), PackError> {
    const STEPS: u32 = 200_000;
    match Reading::new(bytes)? {
        Reading::Level(job) if job.source() == Source::Draft => {}
        Reading::Level(mut job) => _ = job.step(STEPS).transpose()?,
        Reading::Pack(mut job) => _ = job.step(STEPS).transpose()?,
        Reading::Daily(..) | Reading::Invitation(_) => {}
    }
    Ok(())
}

impl OpeningScreen {
    /// A screen that only waits.
    pub fn new(purpose: Purpose) -> Self {
        Self { job: None, purpose, cancel: Widgets::default() }
    }

    pub fn begin(bytes: &[u8], purpose: Purpose, context: &mut Context) -> Opened {
        Self::start(Reading::new(bytes), purpose, context)
    }

    pub fn begin_folder(name: String, files: Files, context: &mut Context) -> Opened {
        let job = PackOpening::of_files(Label::new(&name, ""), files);
        let job = job.map(|job| Reading::Pack(Box::new(job)));
        Self::start(job, Purpose::Open { name, tile_size: None }, context)
    }

    fn start(job: Result<Reading, PackError>, purpose: Purpose, context: &mut Context) -> Opened {
        match job {
            Ok(job) => {
                let mut screen = Self { job: Some(job), ..Self::new(purpose) };
                screen.work(AT_ONCE, context).unwrap_or(Opened::Slow(screen))
            }
            Err(error) => refuse(&error, &purpose, &mut context.ui),
        }
    }

    fn doing(&self) -> Text {
        match &self.job {
            Some(Reading::Level(job)) if job.source() == Source::Draft => Text::Making,
            Some(Reading::Pack(_)) => Text::OpeningPack,
            Some(Reading::Level(_) | Reading::Daily(..) | Reading::Invitation(_)) | None => {
                Text::Opening
            }
        }
    }

    fn work(&mut self, steps: u32, context: &mut Context) -> Option<Opened> {
        timing::scope!(Work::Search);
        let route = match self.job.as_mut()? {
            Reading::Level(job) => match job.step(steps)? {
                Ok(record) if let Some(finder) = finder(&record, job, &self.purpose, context) => {
                    let Some(Reading::Level(job)) = self.job.take() else { return None };
                    self.job = Some(Reading::Daily(job, Box::new(record), Box::new(finder)));
                    return self.work(steps, context);
                }
                Ok(record) => Ok(route(record, job, &self.purpose, None, context)),
                Err(error) => Err(error.into()),
            },
            Reading::Daily(job, record, finder) => {
                let daily = finder.step(steps)?.map(|(date, which)| Origin::daily(date, which));
                Ok(route((**record).clone(), job, &self.purpose, daily, context))
            }
            Reading::Pack(job) => job.step(steps)?.map(|pack| enter(&pack, job, context)),
            Reading::Invitation(invitation) => {
                let tile_size = match self.purpose {
                    Purpose::Open { tile_size, .. } | Purpose::Reload { tile_size, .. } => {
                        tile_size
                    }
                    Purpose::Resume(_) | Purpose::Start(_) => None,
                };
                Ok(Route::Invitation(invitation.clone(), tile_size))
            }
        };
        Some(route.map_or_else(|error| refuse(&error, &self.purpose, &mut context.ui), Opened::To))
    }
}

/// A file with moves goes on from them, and they are not the player's, so it is never a daily.
fn finder(record: &Record, job: &Opening, purpose: &Purpose, context: &Context) -> Option<Finder> {
    let starts_afresh = matches!(job.source(), Source::Code { .. }) || record.move_count() == 0;
    // A friend's calendar can be two days ahead.
    let latest = context.player.wall_clock.today.add_days(2)?;
    (starts_afresh && matches!(purpose, Purpose::Open { .. }))
        .then(|| Finder::new(record, latest))?
}

fn route(
    record: Record,
    job: &Opening,
    purpose: &Purpose,
    daily: Option<Origin>,
    context: &mut Context,
) -> Route {
    if matches!(purpose, Purpose::Open { .. }) && daily.is_none() {
        context.player.receive_level(&record);
    }
    let ui = &mut context.ui;
    if !matches!(purpose, Purpose::Resume(_)) {
        notices(&record, job, &ui.strings).into_iter().for_each(|notice| ui.notify(notice));
    }
    match (purpose, job.source()) {
        (Purpose::Resume(attempt), _) => Route::Play(attempt.clone(), Box::new(record)),
        (Purpose::Start(attempt), _) => Route::Start(attempt.clone(), Some(Box::new(record))),
        (
            Purpose::Open { tile_size, .. } | Purpose::Reload { tile_size, .. },
            Source::File | Source::Draft,
        ) => Route::file(record).with_origin(daily).with_tile_size(*tile_size),
        (
            Purpose::Open { tile_size, .. } | Purpose::Reload { tile_size, .. },
            Source::Code { .. },
        ) => Route::code(record).with_origin(daily).with_tile_size(*tile_size),
    }
}

/// Keeps a pack in the library, and leads to its first level that is not won.
fn enter(pack: &Pack, job: &PackOpening, context: &mut Context) -> Route {
    let ui = &mut context.ui;
    let title = label::credit(pack.label(), &ui.strings).or_else(|| label::caption(pack.label()));
    let size = ui.strings.count(Text::PackOf, pack.levels().len() as u64);
    ui.notify(title.map_or(size.clone(), |title| format!("{title} · {size}")));
    let count =
        |is_told: fn(&Note) -> bool| job.notes().iter().filter(|(_, it)| is_told(it)).count();
    for (text, count) in [
        (Text::FilesLeftOut, count(|note| *note == Note::NotALevel)),
        (Text::LevelsTrimmed, count(|note| matches!(note, Note::Dropped(_)))),
        (Text::FirstBoardsOnly, count(|note| matches!(note, Note::FirstOfBoards(_)))),
    ] {
        if count > 0 {
            ui.notify(ui.strings.count(text, count as u64));
        }
    }
    context.ask_for_fonts(pack.label());
    let id = context.player.receive_pack(pack);
    let first = context.player.library().get(id).and_then(LibraryEntry::first_unwon);
    first.map_or(Route::Pack(id), |index| Route::PackLevel(id, index))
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
        Note::ModeUnused | Note::NoProof | Note::NotALevel => None,
    }));
    notices.extend(label::credit(record.label(), strings));
    notices
}

fn refuse(error: &PackError, purpose: &Purpose, ui: &mut UiContext) -> Opened {
    let name = match purpose {
        Purpose::Open { name, .. } | Purpose::Reload { name, .. } => name.clone(),
        Purpose::Resume(_) | Purpose::Start(_) => ui.text(Text::SavedGame).to_owned(),
    };
    let parts = [name].into_iter().filter(|name| !name.is_empty()).chain(error.level.clone());
    let (text, what) = ui.strings.level_refused(&Vec::from_iter(parts).join(", "), &error.cause);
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
        match self.work(EACH_FRAME, context)? {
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
        let part = self.job.as_ref().map_or(0.0, |job| f32::from(job.progress()) / 1000.0);
        hud::draw_wait(canvas, centre + Vec2::Y * 55.0, self.doing(), part);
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
