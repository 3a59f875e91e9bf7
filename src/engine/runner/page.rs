//! The event loop of a canvas on a web page.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use wasm_bindgen_futures::spawn_local;
use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::event::{Touch, TouchPhase, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::platform::web::{EventLoopExtWebSys, WindowExtWebSys};
use winit::window::{Window, WindowId};

use super::driver::Frame;
use super::{Driver, FrameClock, Hooks, Pace, RunError, Surface, SurfaceError};

/// How often a scene that is asleep is given its downloads, and its music is fed.
const TICK: Duration = Duration::from_millis(100);

/// What a program does only on a page, where it has no other threads.
pub trait PageHooks: Hooks + 'static {
    /// A frame has reached the canvas.
    fn frame_shown(&mut self) {}

    /// Background work. Called after every frame, and on a timer while the scene is asleep.
    fn maintain(&mut self) {}

    /// Whether the canvas's WebGL context is gone, which wgpu does not notice. No frame is drawn
    /// meanwhile, so it must hold until the restored context has been taken.
    fn is_context_lost(&self) -> bool {
        false
    }

    /// True once after the browser has restored a lost WebGL context, which comes back empty.
    fn take_restored_context(&mut self) -> bool {
        false
    }

    /// No more frames will be drawn.
    fn failed(&mut self, error: RunError);
}

/// Starts the loop and returns. The page's script may borrow `hooks` between the loop's calls.
pub fn run(hooks: Rc<RefCell<impl PageHooks>>) -> Result<(), RunError> {
    let runner = Runner { hooks, driver: Rc::default(), next_tick: None, is_open: false };
    EventLoop::new().map_err(RunError::display)?.spawn_app(runner);
    Ok(())
}

/// Whether a browser lets sound start after this event. A touch counts only once it ends.
pub fn is_gesture(event: &WindowEvent) -> bool {
    matches!(
        event,
        WindowEvent::Touch(Touch { phase: TouchPhase::Ended, .. })
            | WindowEvent::MouseInput { .. }
            | WindowEvent::KeyboardInput { .. }
    )
}

/// A Firefox that resists fingerprinting claims a scale factor of 2 on any screen. winit scales the
/// pointer by that claim, yet measures the canvas in true pixels.
pub(super) fn true_to_claimed_pixels(window: &Window) -> f32 {
    let css_width = window.canvas().map_or(0, |canvas| canvas.client_width());
    let ratio =
        window.inner_size().width as f32 / (css_width as f32 * window.scale_factor() as f32);
    // Both widths are rounded, so an honest browser's ratio is only near 1.
    if ratio.is_normal() && (ratio - 1.0).abs() > 0.01 { ratio } else { 1.0 }
}

struct Runner<H> {
    hooks: Rc<RefCell<H>>,
    /// Shared with the task that waits for the GPU.
    driver: Rc<RefCell<Driver>>,
    /// `None` unless the scene is asleep and no frame has been asked for.
    next_tick: Option<Instant>,
    /// A page that is returned to through the history resumes a second time.
    is_open: bool,
}

impl<H: PageHooks> Runner<H> {
    /// Starts drawing on a surface once it is ready.
    fn install(&self, surface: impl Future<Output = Result<Surface, SurfaceError>> + 'static) {
        let (hooks, driver) = (Rc::clone(&self.hooks), Rc::clone(&self.driver));
        spawn_local(async move {
            match surface.await {
                Ok(surface) => driver.borrow_mut().surface.insert(surface).window.request_redraw(),
                Err(error) => hooks.borrow_mut().failed(error.into()),
            }
        });
    }

    fn renew(&self, driver: &mut Driver) {
        driver.surface.take().into_iter().for_each(|lost| self.install(lost.renewed()));
    }

    /// Asks for the display's next refresh, or falls asleep, and draws if a frame is due.
    fn redraw(&mut self) {
        let (hooks, driver) = (&mut *self.hooks.borrow_mut(), &mut *self.driver.borrow_mut());
        let (pace, now) = (hooks.scene().pace(), Instant::now());
        match driver.clock.due(pace) {
            Some(due) => {
                self.next_tick = None;
                driver.window().map(Window::request_redraw);
                if pace == Pace::Ambient && now < due {
                    return;
                }
            }
            None => self.next_tick = Some(now + TICK),
        }
        if hooks.is_context_lost() {
            return hooks.maintain();
        }
        driver.fit(hooks.scene());
        match driver.frame(hooks) {
            Ok(Frame::Shown) => hooks.frame_shown(),
            Ok(Frame::Skipped) => {}
            Ok(Frame::DeviceLost(_)) => self.renew(driver),
            Err(error) => return stop(hooks, driver, error),
        }
        hooks.maintain();
    }

    /// Does the work that cannot wait for a frame, and returns when to do so again.
    fn tick(&mut self) -> Option<Instant> {
        let (hooks, driver) = (&mut *self.hooks.borrow_mut(), &mut *self.driver.borrow_mut());
        if hooks.take_restored_context() {
            hooks.scene().lose_graphics();
            hooks.scene().wake();
            self.renew(driver);
        }
        if self.next_tick? <= Instant::now() {
            self.next_tick = Some(Instant::now() + TICK);
            match hooks.load() {
                Ok(()) => hooks.maintain(),
                Err(error) => stop(hooks, driver, RunError::Program(error)),
            }
        }
        if hooks.scene().pace() != Pace::Asleep {
            (self.next_tick, driver.clock) = (None, FrameClock::default());
            driver.window()?.request_redraw();
        }
        self.next_tick
    }
}

fn stop(hooks: &mut impl PageHooks, driver: &mut Driver, error: RunError) {
    driver.surface = None;
    hooks.failed(error);
}

impl<H: PageHooks> ApplicationHandler for Runner<H> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if std::mem::replace(&mut self.is_open, true) {
            return;
        }
        let attributes = self.hooks.borrow().attributes(events);
        match events.create_window(attributes) {
            Ok(window) => {
                self.install(Surface::first(Arc::new(window), events.owned_display_handle()));
            }
            Err(error) => self.hooks.borrow_mut().failed(RunError::display(error)),
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.hooks.borrow_mut().before_event(&event, &self.driver.borrow());
        if event == WindowEvent::RedrawRequested {
            self.redraw();
        }
        // Input counts even while a lost device is being replaced.
        let (hooks, driver) = (&mut *self.hooks.borrow_mut(), &mut *self.driver.borrow_mut());
        driver.deliver(&event, hooks.scene());
        hooks.after_event(&event, driver);
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        events.set_control_flow(self.tick().map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }
}
