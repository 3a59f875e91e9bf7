//! The canvas's event loop.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use wasm_bindgen_futures::spawn_local;
use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::platform::web::{EventLoopExtWebSys, WindowAttributesExtWebSys};
use winit::window::{Window, WindowId};

use super::aria;
use super::host::Host;
use super::loader::Loader;
use super::sound::Speaker;
use super::store::LocalStorage;
use crate::app::{App, Pace, Reading};
use crate::assets::{Language, Text};
use crate::platform::{FrameClock, Pad, Surface, SurfaceError, Translator, wall_clock};
use crate::save::Keeper;
use crate::ui::Input;

/// How much of a frame may go on decoding files, in play and while a screen is awaited. Longer
/// would hold up the sound.
const DECODING_IN_PLAY: Duration = Duration::from_millis(6);
const DECODING_IN_WAIT: Duration = Duration::from_millis(20);
/// While no frames come, the music is fed and downloads are taken in this often.
const TICK: Duration = Duration::from_millis(100);

pub struct Shell {
    pub app: App,
    pub speaker: Speaker,
    pub pad: Pad,
    /// What the page's ARIA tree was last built from.
    pub reading: Option<Reading>,
    host: Host,
    store: Keeper<LocalStorage>,
    loader: Loader,
    surface: Option<Surface>,
    /// A surface whose device is gone, waiting to be made anew.
    lost: Option<Surface>,
    translator: Translator,
    clock: FrameClock,
    /// When to tick next, while the app is asleep and no frame has been asked for.
    next_tick: Option<Instant>,
    /// What the page was last told.
    shown: Option<(&'static str, Language, bool)>,
}

impl Shell {
    /// `None` after a failure, which the host has been told of.
    pub fn run(
        app: App,
        store: Keeper<LocalStorage>,
        mute: bool,
        host: Host,
    ) -> Option<Rc<RefCell<Self>>> {
        let events =
            EventLoop::new().map_err(|error| host.fail("crash", &error.to_string())).ok()?;
        let mut shell = Self {
            app,
            speaker: Speaker::new(mute),
            pad: Pad::default(),
            reading: None,
            loader: Loader::new(host.clone(), mute),
            host,
            store,
            surface: None,
            lost: None,
            translator: Translator::default(),
            clock: FrameClock::start(),
            next_tick: None,
            shown: None,
        };
        // Downloads start now, and go on while the GPU is found.
        shell.loader.ask(&mut shell.app, &shell.speaker.sound_player);
        let shell = Rc::new(RefCell::new(shell));
        events.spawn_app(Handler { shell: Rc::clone(&shell), opened: false });
        Some(shell)
    }

    fn event(&mut self, event: &WindowEvent) {
        self.app.set_wall_clock(wall_clock());
        if *event == WindowEvent::RedrawRequested && self.is_frame_due() {
            self.load();
            match self.frame() {
                Err(error)
                    if self.surface.as_ref().is_some_and(|surface| surface.can_recover(&error)) =>
                {
                    self.app.lose_graphics();
                    self.lost = self.surface.take();
                }
                Err(error) => self.stop("graphics", &error.to_string()),
                Ok(()) => {}
            }
        }
        // Input counts even while a lost device is being replaced.
        let scale = self.surface.as_ref().map_or(1.0, |surface| surface.scale);
        self.translator.deliver(event, scale, &mut self.app);
        self.flush();
        self.speaker.follow(event);
    }

    /// Input that comes from the page, and not through winit.
    pub fn deliver(&mut self, input: Input) {
        self.app.set_wall_clock(wall_clock());
        self.app.input(input);
        self.flush();
        if !matches!(input, Input::Focus(_) | Input::FocusLost) {
            self.speaker.note_gesture();
        }
    }

    /// Asks for the display's next refresh, or falls asleep, and tells whether to draw in this one.
    fn is_frame_due(&mut self) -> bool {
        let (pace, now) = (self.app.pace(), Instant::now());
        let due = self.clock.due(pace);
        self.next_tick = due.is_none().then_some(now + TICK);
        if let Some(surface) = self.surface.as_ref().filter(|_| due.is_some()) {
            surface.window.request_redraw();
        }
        pace != Pace::Ambient || due.is_some_and(|due| due <= now)
    }

    /// Does what a sleeping app needs, and returns when to do so again.
    fn doze(&mut self) -> Option<Instant> {
        if self.next_tick? <= Instant::now() {
            self.next_tick = Some(Instant::now() + TICK);
            self.load();
            self.loader.ask(&mut self.app, &self.speaker.sound_player);
            self.speaker.maintain();
        }
        if self.app.pace() != Pace::Asleep {
            (self.next_tick, self.clock) = (None, FrameClock::start());
            self.surface.as_ref()?.window.request_redraw();
        }
        self.next_tick
    }

    fn load(&mut self) {
        let began = Instant::now();
        let time = if self.app.front().is_some() { DECODING_IN_PLAY } else { DECODING_IN_WAIT };
        loop {
            match self.loader.work(&mut self.app, &mut self.speaker.sound_player) {
                Ok(true) if began.elapsed() < time => {}
                Ok(_) => return,
                Err(error) => return self.stop("crash", &error.to_string()),
            }
        }
    }

    fn frame(&mut self) -> Result<(), SurfaceError> {
        let Some(surface) = &mut self.surface else { return Ok(()) };
        let has_room = surface.fit(&mut self.app);
        self.app.update(self.clock.step());
        if has_room && surface.present(&mut self.app)? {
            self.announce();
        }
        self.loader.ask(&mut self.app, &self.speaker.sound_player);
        self.speaker.maintain();
        self.app.profiler.end_frame(self.speaker.stats());
        Ok(())
    }

    fn announce(&mut self) {
        let (screen, strings) = (self.app.screen_name(), self.app.strings());
        let (language, stalled) = (strings.language(), self.loader.is_stalled());
        let shown = Some((screen, language, stalled));
        if std::mem::replace(&mut self.shown, shown) != shown {
            self.host.show(screen, language.code(), strings.get(Text::WindowTitle), stalled);
        }
    }

    /// Passes on what the app wants heard or saved. A hidden tab gets no frames, so this follows
    /// every event.
    fn flush(&mut self) {
        for sound in self.app.take_sounds() {
            self.speaker.sound_player.play(sound);
        }
        if let Some(profile) = self.app.take_changed_profile() {
            self.store.save(profile.clone());
        }
        for request in self.app.take_errands() {
            self.host.run(request);
        }
        if let Some(reading) = self.app.take_reading() {
            self.host.describe(&aria::describe(&reading, self.app.viewport().whole).to_string());
            self.reading = Some(reading);
        }
        for trouble in self.store.take_troubles() {
            let (text, what) = trouble.notice();
            self.app.notify(text, what);
        }
    }

    fn stop(&mut self, reason: &str, detail: &str) {
        (self.surface, self.speaker) = (None, Speaker::new(true));
        self.host.fail(reason, detail);
    }
}

struct Handler {
    shell: Rc<RefCell<Shell>>,
    /// A page that is returned to through the history resumes again.
    opened: bool,
}

impl Handler {
    /// Starts drawing on a surface once it is ready.
    fn install(&self, surface: impl Future<Output = Result<Surface, SurfaceError>> + 'static) {
        let shell = Rc::clone(&self.shell);
        spawn_local(async move {
            match surface.await {
                Ok(surface) => shell.borrow_mut().surface.insert(surface).window.request_redraw(),
                Err(error) => shell.borrow_mut().stop("graphics", &error.to_string()),
            }
        });
    }
}

impl ApplicationHandler for Handler {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if std::mem::replace(&mut self.opened, true) {
            return;
        }
        let shell = Rc::clone(&self.shell);
        // Left to prevent defaults, winit would swallow the browser's shortcuts. The page's style
        // sheet stops scrolling instead. The focus is in its ARIA tree, which passes keys on.
        let attributes = Window::default_attributes()
            .with_canvas(Some(shell.borrow().host.canvas()))
            .with_title(shell.borrow().app.strings().get(Text::WindowTitle))
            .with_prevent_default(false)
            .with_focusable(false)
            .with_active(false);
        let window = match events.create_window(attributes) {
            Ok(window) => Arc::new(window),
            Err(error) => return shell.borrow_mut().stop("graphics", &error.to_string()),
        };
        self.install(Surface::new(window, events.owned_display_handle()));
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.shell.borrow_mut().event(&event);
        if let Some(lost) = self.shell.borrow_mut().lost.take() {
            self.install(lost.renewed());
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let next_tick = self.shell.borrow_mut().doze();
        events.set_control_flow(next_tick.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }
}
