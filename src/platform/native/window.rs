//! The window's event loop.

use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::{Key, ModifiersState, NamedKey};
use winit::window::{Window, WindowId};

use super::crash::{self, Panic};
use super::errands::{Errands, open_file};
use super::loader::Loader;
use super::sound::{self, Speaker};
use super::{Store, Trace, TraceError, Watch, warn};
use crate::app::{App, Pace};
use crate::assets::{AssetError, Text, ThemeSounds};
use crate::platform::{FrameClock, Surface, SurfaceError, Translator, wall_clock};
use crate::screens::Errand;

/// How long to wait after a frame that could not be drawn.
const RETRY: Duration = Duration::from_millis(50);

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
        app.inspector.measure();
    }
    let mut shell = Shell {
        app,
        store,
        loader,
        speaker: sounds.and_then(sound::start),
        trace,
        watch,
        surface: None,
        translator: Translator::default(),
        errands: Errands::default(),
        modifiers: ModifiersState::default(),
        clock: FrameClock::start(),
        frames: Frames::Paced,
        failure: None,
    };
    events.run_app(&mut shell).map_err(no_display)?;
    shell.failure.map_or(Ok(()), Err)
}

/// winit loads its keyboard library as it starts, and panics if that is not installed.
fn open_display() -> Result<EventLoop<()>, WindowError> {
    crash::guard(EventLoop::new).map_err(|panic| no_display(panic.message))?.map_err(no_display)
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
    errands: Errands,
    modifiers: ModifiersState,
    clock: FrameClock,
    frames: Frames,
    failure: Option<WindowError>,
}

impl Shell {
    fn open(&mut self, events: &ActiveEventLoop) -> Result<(), WindowError> {
        let attributes = Window::default_attributes()
            .with_title(self.app.strings().get(Text::WindowTitle))
            .with_inner_size(first_size(events))
            .with_min_inner_size(LogicalSize::new(320, 320));
        let window = Arc::new(events.create_window(attributes).map_err(no_display)?);
        self.surface =
            Some(pollster::block_on(Surface::new(window, events.owned_display_handle()))?);
        self.clock = FrameClock::start();
        self.trace(Trace::mark_device);
        Ok(())
    }

    fn event(&mut self, event: WindowEvent) -> Result<(), WindowError> {
        self.app.set_wall_clock(wall_clock());
        let scale = self.surface.as_ref().map_or(1.0, |surface| surface.scale);
        if self.app.pace() == Pace::Asleep {
            self.clock = FrameClock::start();
        }
        self.translator.deliver(&event, scale, &mut self.app);
        if self.frames == Frames::Unseen {
            self.frames = Frames::Paced;
        }
        match event {
            WindowEvent::Occluded(true) => self.frames = Frames::Occluded,
            WindowEvent::Occluded(false) => self.frames = Frames::Paced,
            WindowEvent::RedrawRequested if self.frames != Frames::Occluded => self.frame()?,
            WindowEvent::DroppedFile(path) => open_file(&path, &mut self.app),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput { event, .. }
                if event.state.is_pressed() && !event.repeat =>
            {
                self.key(&event.logical_key)
            }
            _ => {}
        }
        self.flush();
        Ok(())
    }

    fn key(&mut self, key: &Key) {
        let rehearsing = || std::env::var_os("TERCET_REHEARSE_FAULTS").is_some();
        match key.as_ref() {
            Key::Character("v" | "V")
                if self.modifiers.control_key() || self.modifiers.super_key() =>
            {
                self.errands.run(Errand::Paste, &mut self.app);
            }
            Key::Named(NamedKey::F9) if rehearsing() => {
                self.surface.iter().for_each(Surface::destroy_device)
            }
            Key::Named(NamedKey::F10) if rehearsing() => panic!("a rehearsal, asked for with F10"),
            _ => {}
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
        self.app.inspector.end_frame(self.speaker.as_ref().map(|speaker| speaker.meter.stats()));
        let (report, screen) = (&self.app.inspector.report, self.app.screen_name());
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
        for errand in self.app.take_errands() {
            self.errands.run(errand, &mut self.app);
        }
        if let Some(profile) = self.app.take_changed_profile() {
            self.store.save(profile);
        }
        for trouble in self.store.troubles() {
            warn(&trouble);
            let (text, what) = trouble.notice();
            self.app.notify(text, what);
        }
    }

    fn stop_on(&mut self, result: Result<(), WindowError>, events: &ActiveEventLoop) {
        if let Err(failure) = result {
            self.failure = Some(failure);
            events.exit();
        }
    }
}

/// 1280x720, or as much of that as leaves room on the screen.
fn first_size(events: &ActiveEventLoop) -> LogicalSize<f64> {
    let screen = events
        .primary_monitor()
        .map(|monitor| monitor.size().to_logical::<f64>(monitor.scale_factor()));
    let fit = screen
        .map_or(1.0, |screen| (0.9 * screen.width / 1280.0).min(0.85 * screen.height / 720.0))
        .clamp(0.5, 1.0);
    LogicalSize::new((1280.0 * fit).round(), (720.0 * fit).round())
}

impl ApplicationHandler for Shell {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.surface.is_none() {
            let opened = self.open(events);
            self.stop_on(opened, events);
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if matches!(event, WindowEvent::CloseRequested | WindowEvent::Destroyed) {
            return events.exit();
        }
        if self.failure.is_none() {
            let outcome = crash::guard(|| self.event(event));
            let outcome = outcome.unwrap_or_else(|panic| Err(self.crashed(&panic)));
            self.stop_on(outcome, events);
        }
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
            self.flush();
        }
        self.trace(Trace::close);
        self.surface = None;
    }
}
