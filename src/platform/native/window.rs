//! The window's event loop.

use std::sync::Arc;
use std::time::Duration;

use accesskit_winit::Adapter;
use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::keyboard::{Key, KeyCode, PhysicalKey};
use winit::window::WindowId;

use super::crash::{self, Panic};
use super::loader::Loader;
use super::messages::{self, Message};
use super::reader::Reader;
use super::requests::{RequestHandler, open_file};
use super::sound::{self, Speaker};
use super::{Store, Trace, TraceError, Watch, desktop, warn};
use crate::app::{App, Pace};
use crate::assets::{AssetError, Language, Text, ThemeSounds};
use crate::platform::{FrameClock, Surface, SurfaceError, Translator, wall_clock};
use crate::save::WindowSettings;
use crate::screens::Errand;

/// How long to wait after a frame that could not be drawn.
const RETRY: Duration = Duration::from_millis(50);
/// A gamepad's press that has waited this long was made while a file dialog held the loop up.
const STALE: Duration = Duration::from_millis(500);

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error("no window could be opened ({0})")]
    Display(String),
    #[error(transparent)]
    Surface(#[from] SurfaceError),
    #[error(transparent)]
    Asset(#[from] AssetError),
    #[error("a thread could not be started: {0}")]
    Thread(#[from] std::io::Error),
    #[error("the game crashed: {message}\nProgress is saved up to the last move. {report}")]
    Crashed { message: String, report: String },
}

/// All that one run of the game starts from.
pub struct Session {
    pub app: App,
    pub store: Store,
    /// `None` is silence.
    pub sounds: Option<ThemeSounds>,
    pub trace: Option<Trace>,
    pub watch: Option<Watch>,
}

/// Opens the window, and returns once it has been closed.
pub fn run(Session { mut app, store, sounds, trace, watch }: Session) -> Result<(), WindowError> {
    let events = open_display()?;
    // Decoding starts now, and goes on while the GPU is found.
    let mut loader = Loader::start()?;
    loader.serve(&mut app)?;
    if trace.is_some() {
        app.profiler.measure();
    }
    let _listening = messages::listen(&events);
    app.set_fullscreen(app.profile().window.fullscreen);
    let mut shell = Shell {
        standing: app.profile().window,
        app,
        store,
        loader,
        speaker: sounds.and_then(sound::start),
        trace,
        watch,
        surface: None,
        translator: Translator::default(),
        requests: RequestHandler::default(),
        proxy: events.create_proxy(),
        reader: None,
        language: None,
        clock: FrameClock::start(),
        frames: Frames::Paced,
        failure: None,
    };
    events.run_app(&mut shell).map_err(no_display)?;
    shell.failure.map_or(Ok(()), Err)
}

/// winit loads its keyboard library as it starts, and panics if that is not installed.
fn open_display() -> Result<EventLoop<Message>, WindowError> {
    crash::guard(|| EventLoop::with_user_event().build())
        .map_err(|panic| no_display(panic.message))?
        .map_err(no_display)
}

fn no_display(cause: impl ToString) -> WindowError {
    // winit puts the place in its own source before the cause: "os error at FILE:LINE: cause".
    let cause = cause.to_string();
    let plain = cause.strip_prefix("os error at ").and_then(|rest| rest.split_once(": "));
    WindowError::Display(plain.map_or(cause.as_str(), |(_, cause)| cause).to_owned())
}

/// What the next frame waits for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Frames {
    /// The app's pace.
    Paced,
    /// The system, which has been asked for it.
    Requested,
    /// This moment, as the last could not be drawn.
    Retry(Instant),
    /// Any news of the window, which was minimised or had no size.
    Unseen,
    /// News that the window is no longer covered.
    Occluded,
}

struct Shell {
    app: App,
    store: Store,
    loader: Loader,
    speaker: Option<Speaker>,
    trace: Option<Trace>,
    watch: Option<Watch>,
    surface: Option<Surface>,
    translator: Translator,
    requests: RequestHandler,
    proxy: EventLoopProxy<Message>,
    reader: Option<Reader>,
    standing: WindowSettings,
    /// That of the window's title.
    language: Option<Language>,
    clock: FrameClock,
    frames: Frames,
    failure: Option<WindowError>,
}

impl Shell {
    fn open(&mut self, events: &ActiveEventLoop) -> Result<(), WindowError> {
        let window = events.create_window(desktop::attributes(&self.app, events));
        let window = Arc::new(window.map_err(no_display)?);
        let adapter = Adapter::with_event_loop_proxy(events, &window, self.proxy.clone());
        self.reader = Some(Reader::new(adapter));
        desktop::show(&window, self.standing);
        self.surface =
            Some(pollster::block_on(Surface::new(window, events.owned_display_handle()))?);
        self.clock = FrameClock::start();
        self.trace(Trace::mark_device);
        Ok(())
    }

    fn event(&mut self, event: WindowEvent) -> Result<(), WindowError> {
        self.rouse();
        if let Some((reader, surface)) = self.reader.as_mut().zip(self.surface.as_ref()) {
            reader.adapter.process_event(&surface.window, &event);
        }
        let scale = self.surface.as_ref().map_or(1.0, |surface| surface.scale);
        self.translator.deliver(&event, scale, &mut self.app);
        if self.frames == Frames::Unseen {
            self.frames = Frames::Paced;
        }
        match event {
            WindowEvent::Occluded(true) => self.frames = Frames::Occluded,
            WindowEvent::Occluded(false) => self.frames = Frames::Paced,
            WindowEvent::RedrawRequested if self.frames != Frames::Occluded => self.frame()?,
            WindowEvent::DroppedFile(path) => open_file(&path, &mut self.app),
            WindowEvent::Resized(_) if let Some(surface) = &self.surface => {
                self.standing = desktop::standing(&surface.window, self.standing);
                self.app.set_fullscreen(self.standing.fullscreen);
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if event.state.is_pressed() && !event.repeat =>
            {
                self.key(&event)
            }
            _ => {}
        }
        self.flush();
        Ok(())
    }

    fn key(&mut self, event: &KeyEvent) {
        let rehearsing = || std::env::var_os("TERCET_REHEARSE_FAULTS").is_some();
        let modifiers = self.translator.modifiers;
        // A layout with no Latin letters has no V, but pastes with the key in its place.
        let is_v = matches!(event.logical_key.as_ref(), Key::Character("v" | "V"))
            || event.physical_key == KeyCode::KeyV;
        match event.physical_key {
            _ if is_v && (modifiers.control_key() || modifiers.super_key()) => {
                self.run(Errand::Paste)
            }
            PhysicalKey::Code(KeyCode::F11) => self.toggle_fullscreen(),
            PhysicalKey::Code(KeyCode::Enter) if modifiers.alt_key() => self.toggle_fullscreen(),
            PhysicalKey::Code(KeyCode::F9) if rehearsing() => {
                self.surface.iter().for_each(Surface::destroy_device)
            }
            PhysicalKey::Code(KeyCode::F10) if rehearsing() => {
                panic!("a rehearsal, asked for with F10")
            }
            _ => {}
        }
    }

    fn toggle_fullscreen(&mut self) {
        self.run(Errand::Fullscreen(!self.standing.fullscreen));
    }

    fn run(&mut self, request: Errand) {
        if let Errand::Fullscreen(on) = request {
            self.standing.fullscreen = on;
        }
        let window = self.surface.as_ref().map(|surface| &*surface.window);
        self.requests.run(request, &mut self.app, window);
    }

    fn message(&mut self, message: Message) {
        self.rouse();
        match message {
            // Gamepads speak to every program, whichever is in front.
            Message::Gamepad(input, sent) => {
                if self.translator.has_focus() && sent.elapsed() < STALE {
                    self.app.input(input);
                }
            }
            Message::Reader(event) => {
                if let Some(reader) = &mut self.reader {
                    reader.answer(event.window_event, &mut self.app);
                }
            }
            Message::ReducedMotion(reduces) => self.app.set_system_reduces_motion(reduces),
        }
        self.flush();
    }

    /// Sets the clocks before the app is told of anything.
    fn rouse(&mut self) {
        self.app.set_wall_clock(wall_clock());
        if self.app.pace() == Pace::Asleep {
            self.clock = FrameClock::start();
        }
    }

    /// Nothing more is saved: what is on disk is whole, and the app may no longer be.
    fn crashed(&self, panic: &Panic) -> WindowError {
        let record = crash::guard(|| self.app.game()).ok().flatten();
        let report = match panic.report(record.as_ref(), &self.store.folder) {
            Ok(path) => format!("A report, with the game's replay, is in {}", path.display()),
            Err(error) => format!("No report could be written: {error}"),
        };
        WindowError::Crashed { message: panic.message.clone(), report }
    }

    fn frame(&mut self) -> Result<(), WindowError> {
        let Some(surface) = &mut self.surface else { return Ok(()) };
        // X11 and Windows do not say when a window is minimised, but it loses focus first.
        let is_minimised =
            !self.translator.has_focus() && surface.window.is_minimized() == Some(true);
        if is_minimised || !surface.fit(&mut self.app) {
            self.frames = Frames::Unseen;
            return Ok(());
        }
        self.loader.serve(&mut self.app)?;
        self.app.update(self.clock.step());
        let shown = match surface.present(&mut self.app) {
            Err(error) if surface.can_recover(&error) => {
                warn(format_args!("{error}; starting it again"));
                self.app.lose_graphics();
                self.surface = self
                    .surface
                    .take()
                    .map(|lost| pollster::block_on(lost.renewed()))
                    .transpose()?;
                self.watch.iter_mut().for_each(Watch::forget_shaders);
                self.trace(Trace::mark_device);
                false
            }
            presented => presented?,
        };
        self.frames = if shown { Frames::Paced } else { Frames::Retry(Instant::now() + RETRY) };
        self.app.profiler.end_frame(self.speaker.as_ref().map(|speaker| speaker.meter.stats()));
        let (report, screen) = (&self.app.profiler.report, self.app.screen_name());
        self.trace.take_if(|trace| trace.add(report, screen).map_err(warn).is_err());
        Ok(())
    }

    /// A trace that cannot be written ends there, and the game goes on.
    fn trace(&mut self, write: impl FnOnce(&mut Trace) -> Result<(), TraceError>) {
        self.trace.take_if(|trace| write(trace).map_err(warn).is_err());
    }

    /// Passes on what the app wants heard or saved. A hidden window may get no frames, so this
    /// follows every event.
    fn flush(&mut self) {
        for sound in self.app.take_sounds() {
            self.speaker.take_if(|speaker| speaker.sounds.send(sound).is_err());
        }
        for request in self.app.take_errands() {
            self.run(request);
        }
        if let Some(surface) = &self.surface {
            self.reader.iter_mut().for_each(|reader| reader.tell(&mut self.app, surface.scale));
            let strings = self.app.strings();
            if self.language.replace(strings.language()) != Some(strings.language()) {
                surface.window.set_title(strings.get(Text::WindowTitle));
            }
        }
        if self.app.take_changed_profile().is_some() {
            // The window's size goes along with other saves, as a drag changes it at every frame.
            self.app.remember_window(self.standing);
            self.app.take_changed_profile();
            self.store.save(self.app.profile());
        }
        for trouble in self.store.troubles() {
            warn(&trouble);
            let (text, what) = trouble.notice();
            self.app.notify(text, what);
        }
    }

    /// Stops the game if the work fails or panics.
    fn guarded(
        &mut self,
        events: &ActiveEventLoop,
        work: impl FnOnce(&mut Self) -> Result<(), WindowError>,
    ) {
        if self.failure.is_none() {
            let outcome = crash::guard(|| work(self));
            self.failure = outcome.unwrap_or_else(|panic| Err(self.crashed(&panic))).err();
        }
        if self.failure.is_some() {
            events.exit();
        }
    }
}

impl ApplicationHandler<Message> for Shell {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.surface.is_none() {
            self.guarded(events, |shell| shell.open(events));
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if matches!(event, WindowEvent::CloseRequested | WindowEvent::Destroyed) {
            return events.exit();
        }
        self.guarded(events, |shell| shell.event(event));
    }

    fn user_event(&mut self, events: &ActiveEventLoop, message: Message) {
        self.guarded(events, |shell| {
            shell.message(message);
            Ok(())
        });
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let Some(surface) = &mut self.surface else { return };
        if let Some(watch) = &mut self.watch {
            watch.look(&mut self.app, surface);
        }
        let mut due = match self.frames {
            Frames::Paced => self.clock.due(self.app.pace()),
            Frames::Retry(moment) => Some(moment),
            Frames::Requested | Frames::Unseen | Frames::Occluded => None,
        };
        if due.take_if(|due| *due <= Instant::now()).is_some() {
            surface.window.request_redraw();
            self.frames = Frames::Requested;
        }
        let next = due.into_iter().chain(self.watch.as_ref().map(|watch| watch.next_look)).min();
        events.set_control_flow(next.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    /// The surface must go while the display that it belongs to is still open.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        if !matches!(self.failure, Some(WindowError::Crashed { .. })) {
            self.app.save();
            self.app.remember_window(self.standing);
            self.flush();
        }
        self.trace(Trace::close);
        (self.reader, self.surface) = (None, None);
    }
}
