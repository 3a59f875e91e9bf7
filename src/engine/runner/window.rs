//! The event loop of a desktop window.

use std::fmt::Display;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, OwnedDisplayHandle};
use winit::window::{Window, WindowId};

#[cfg(target_os = "linux")]
use super::display;
use super::driver::Frame;
use super::panic::{Panic, guard};
use super::watch::Watch;
use super::{Driver, FrameClock, Hooks, Pace, RunError, Surface};
use crate::engine::gfx::Adapters;
use crate::engine::profiler::{Trace, TraceError};

/// How long to wait after a frame that could not be drawn.
const RETRY: Duration = Duration::from_millis(50);

/// What a program does only on a desktop.
pub trait WindowHooks: Hooks {
    /// What other threads send through the event loop's proxy.
    type Message: 'static;

    fn warn(&self, message: &dyn Display);

    /// The window exists, and has no surface yet.
    fn opened(&mut self, _window: &Window, _events: &ActiveEventLoop) {}

    fn message(&mut self, _message: Self::Message, _driver: &Driver) {}

    /// A file given to [`Watch::add_file`] has been saved. An error is shown over the scene.
    fn reload(&mut self, _path: &Path) -> Result<(), String> {
        Ok(())
    }

    /// Whether the program wants its window closed.
    fn has_quit(&self) -> bool {
        false
    }

    /// Returns what to tell the user of a panic, which ends the run.
    fn crashed(&self, panic: &Panic) -> String {
        panic.message.clone()
    }

    /// The window is about to close, or its display is gone. After a panic, the scene may be in no
    /// state to be saved.
    ///
    /// Finish every write here: after Cmd+Q, macOS ends the process as soon as this returns, and
    /// nothing is dropped.
    fn closing(&mut self, _has_crashed: bool, _driver: &Driver) {}
}

/// Connects to the display.
pub fn event_loop<Message>() -> Result<EventLoop<Message>, RunError> {
    // winit loads its keyboard library as it starts, and panics if that is not installed.
    guard(|| EventLoop::with_user_event().build())
        .map_err(|panic| RunError::display(panic.message))?
        .map_err(RunError::display)
}

/// Opens the window, and returns once it has been closed.
pub fn run<H: WindowHooks>(
    events: EventLoop<H::Message>,
    mut hooks: H,
    trace: Option<Trace>,
    watch: Watch,
) -> Result<(), RunError> {
    if trace.is_some() {
        hooks.scene().profiler().measure();
    }
    let mut runner = Runner {
        hooks,
        driver: Driver::default(),
        display: events.owned_display_handle(),
        adapters: Adapters::default(),
        trace,
        watch,
        wait: Wait::Pace,
        failure: None,
        has_crashed: false,
        has_closed: false,
    };
    // winit itself may panic once the display is gone, and then the loop never says that it exits.
    runner.attempt(|runner| events.run_app(runner).map_err(RunError::display));
    runner.close();
    runner.failure.map_or(Ok(()), Err)
}

/// What the next frame waits for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wait {
    /// The time that the scene's pace sets.
    Pace,
    /// The system's answer to a request for a redraw.
    Redraw,
    /// The time to try again, after a frame that could not be drawn.
    Retry(Instant),
    /// Any event, as the window was minimised or had no size.
    Event,
    /// The event that says that the window is no longer covered.
    Uncovering,
}

struct Runner<H> {
    hooks: H,
    driver: Driver,
    display: OwnedDisplayHandle,
    adapters: Adapters,
    trace: Option<Trace>,
    watch: Watch,
    wait: Wait,
    failure: Option<RunError>,
    has_crashed: bool,
    has_closed: bool,
}

impl<H: WindowHooks> Runner<H> {
    fn open(&mut self, events: &ActiveEventLoop) -> Result<(), RunError> {
        let window = events.create_window(self.hooks.attributes(events));
        let window = Arc::new(window.map_err(RunError::display)?);
        #[cfg(target_os = "linux")]
        display::watch(&self.display, &window);
        self.hooks.opened(&window, events);
        self.start_graphics(&window)
    }

    /// Gives the window a surface on the best adapter that starts.
    fn start_graphics(&mut self, window: &Arc<Window>) -> Result<(), RunError> {
        // A window takes only one surface at a time.
        self.driver.surface = None;
        while self.driver.surface.is_none() {
            let start = Surface::new(Arc::clone(window), self.display.clone(), &mut self.adapters);
            // wgpu panics on some faults of a driver.
            match guard(|| pollster::block_on(start)) {
                Ok(Ok(surface)) => self.driver.surface = Some(surface),
                Ok(Err(error)) => self.reject_adapter(error.into())?,
                Err(panic) => self.reject_adapter(RunError::Program(panic.message.into()))?,
            }
        }
        self.driver.clock = FrameClock::default();
        if let Some(surface) = &mut self.driver.surface {
            self.watch.restore_shaders(surface).map_err(|error| RunError::Program(error.into()))?;
        }
        self.trace(|trace, _| trace.mark_device());
        Ok(())
    }

    /// Gives the error back if it is not the fault of an adapter.
    fn reject_adapter(&mut self, error: RunError) -> Result<(), RunError> {
        self.probe_display()?;
        let account = self.adapters.reject(&error).ok_or(error)?;
        self.hooks.warn(&format_args!("{account}; looking for another adapter"));
        Ok(())
    }

    fn restart_graphics(&mut self) -> Result<(), RunError> {
        let window = self.driver.surface.as_ref().map(|surface| Arc::clone(&surface.window));
        window.map_or(Ok(()), |window| self.start_graphics(&window))
    }

    /// Asks the display if it is still there, since its loss first shows as some other failure.
    fn probe_display(&self) -> Result<(), RunError> {
        #[cfg(target_os = "linux")]
        display::probe(&self.display);
        check_display()
    }

    fn event(&mut self, event: &WindowEvent) -> Result<(), RunError> {
        self.hooks.before_event(event, &self.driver);
        self.driver.deliver(event, self.hooks.scene());
        match event {
            WindowEvent::Occluded(true) => self.wait = Wait::Uncovering,
            WindowEvent::Occluded(false) => self.wait = Wait::Pace,
            WindowEvent::RedrawRequested if self.wait != Wait::Uncovering => self.frame()?,
            _ if self.wait == Wait::Event => self.wait = Wait::Pace,
            _ => {}
        }
        self.hooks.after_event(event, &self.driver);
        Ok(())
    }

    fn frame(&mut self) -> Result<(), RunError> {
        // X11 and Windows do not say when a window is minimised, but it loses the focus first.
        let is_minimised = !self.driver.input.has_focus
            && self.driver.window().and_then(Window::is_minimized) == Some(true);
        if is_minimised || !self.driver.fit(self.hooks.scene()) {
            self.wait = Wait::Event;
            return Ok(());
        }
        let is_shown = match self.driver.frame(&mut self.hooks) {
            Ok(Frame::Shown) => true,
            Ok(Frame::Skipped) => false,
            Ok(Frame::DeviceLost(error)) => {
                self.probe_display()?;
                self.hooks.warn(&format_args!("{error}; starting it again"));
                // Whatever took the device, such as sleep, may have changed which adapters work.
                self.adapters = Adapters::default();
                self.restart_graphics().map(|()| false)?
            }
            Err(error @ RunError::Surface(_)) => {
                self.reject_adapter(error)?;
                self.hooks.scene().lose_graphics();
                self.restart_graphics().map(|()| false)?
            }
            Err(error) => return Err(error),
        };
        self.wait = if is_shown { Wait::Pace } else { Wait::Retry(Instant::now() + RETRY) };
        self.trace(|trace, hooks| {
            let name = hooks.scene().name();
            trace.add(&hooks.scene().profiler().report, name)
        });
        Ok(())
    }

    /// A trace that cannot be written ends there, and the scene goes on.
    fn trace(&mut self, write: impl FnOnce(&mut Trace, &mut H) -> Result<(), TraceError>) {
        let hooks = &mut self.hooks;
        self.trace.take_if(|trace| write(trace, hooks).map_err(|it| hooks.warn(&it)).is_err());
    }

    fn reload_saved_files(&mut self) {
        let Some(surface) = &mut self.driver.surface else {
            return;
        };
        let mut reloaded = Vec::new();
        for (path, shader) in self.watch.saved_files() {
            let outcome = match shader {
                Some(shader) => surface.renderer.programs.load_file(&surface.gpu, shader, &path),
                None => self.hooks.reload(&path),
            };
            let name = path.to_string_lossy();
            match &outcome {
                Ok(()) => self.hooks.warn(&format_args!("loaded {name}")),
                Err(fault) => self.hooks.warn(&format_args!("{name}: {fault}")),
            }
            if outcome.is_ok() {
                reloaded.push(format!("reload {name}"));
            }
            self.hooks.scene().profiler().note_reload(&name, outcome);
            self.hooks.scene().wake();
        }
        self.trace(|trace, _| reloaded.iter().try_for_each(|mark| trace.mark(mark)));
    }

    /// Handles one call from the loop, and ends the run if `work` fails or panics.
    fn handle(
        &mut self,
        events: &ActiveEventLoop,
        work: impl FnOnce(&mut Self) -> Result<(), RunError>,
    ) {
        if self.failure.is_none() {
            self.attempt(|runner| {
                check_display()?;
                // The time spent asleep must not count towards the next frame.
                if runner.hooks.scene().pace() == Pace::Asleep {
                    runner.driver.clock = FrameClock::default();
                }
                work(runner)
            });
        }
        if self.failure.is_some() || self.hooks.has_quit() {
            events.exit();
        }
    }

    /// Keeps the first error or panic as the run's failure.
    fn attempt(&mut self, work: impl FnOnce(&mut Self) -> Result<(), RunError>) {
        let outcome = guard(|| work(self));
        if matches!(outcome, Ok(Ok(()))) || self.failure.is_some() {
            return;
        }
        self.failure = match (self.probe_display(), outcome) {
            (Err(lost), _) => Some(lost),
            (Ok(()), Ok(outcome)) => outcome.err(),
            (Ok(()), Err(panic)) => {
                self.has_crashed = true;
                Some(RunError::Program(self.hooks.crashed(&panic).into()))
            }
        };
    }

    fn close(&mut self) {
        if !std::mem::replace(&mut self.has_closed, true) {
            self.hooks.closing(self.has_crashed, &self.driver);
            self.trace(|trace, _| trace.close());
            self.driver.surface = None;
        }
    }
}

fn check_display() -> Result<(), RunError> {
    #[cfg(target_os = "linux")]
    if display::is_lost() {
        return Err(RunError::DisplayLost);
    }
    Ok(())
}

impl<H: WindowHooks> ApplicationHandler<H::Message> for Runner<H> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.driver.surface.is_none() {
            self.handle(events, |runner| runner.open(events));
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if matches!(event, WindowEvent::CloseRequested | WindowEvent::Destroyed) {
            return events.exit();
        }
        self.handle(events, |runner| runner.event(&event));
    }

    fn user_event(&mut self, events: &ActiveEventLoop, message: H::Message) {
        self.handle(events, |runner| {
            runner.hooks.message(message, &runner.driver);
            Ok(())
        });
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        self.handle(events, |runner| {
            runner.reload_saved_files();
            Ok(())
        });
        let Some(window) = self.driver.window() else { return };
        let mut due = match self.wait {
            Wait::Pace => self.driver.clock.due(self.hooks.scene().pace()),
            Wait::Retry(moment) => Some(moment),
            Wait::Redraw | Wait::Event | Wait::Uncovering => None,
        };
        if due.take_if(|due| *due <= Instant::now()).is_some() {
            window.request_redraw();
            self.wait = Wait::Redraw;
        }
        let next = due.into_iter().chain(self.watch.next_look).min();
        events.set_control_flow(next.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.close();
    }
}
