//! Tercet in a desktop window: its hooks into the engine's runner.

use std::error::Error;
use std::fmt::Display;
use std::fs::File;
use std::path::{Path, PathBuf};

use accesskit_winit::Adapter;
use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::window::{Window, WindowAttributes};

use super::loader::Loader;
use super::messages::{self, Message};
use super::requests::RequestHandler;
use super::screen_reader::ScreenReader;
use super::sound::{self, SoundMessage, SoundThread};
use super::typing::{self, InputMethod};
use super::{Store, Themes, crash, desktop, read_bounded, warn};
use crate::app::App;
use crate::assets::{Language, Text};
use crate::engine::audio;
use crate::engine::gfx::{Gpu, Renderer};
use crate::engine::profiler::Trace;
use crate::engine::runner::panic::{Panic, guard};
use crate::engine::runner::watch::Watch;
use crate::engine::runner::window::{self, WindowHooks};
use crate::engine::runner::{Driver, FrameSource, Hooks, RunError, Surface};
use crate::platform::picture::PictureTaker;
use crate::platform::wall_clock;
use crate::play::opening::check_quickly;
use crate::rules::FILE_SIZE_LIMIT;
use crate::save::{SaveNews, WindowSettings};
use crate::screen::{Device, Outlet, PlatformRequest, Purpose, Route};

/// All that one run of the game starts from.
pub struct Session {
    pub app: App,
    pub store: Store,
    pub is_muted: bool,
    /// A theme that the app has on for this run, in place of the remembered one.
    pub theme: Option<PathBuf>,
    pub trace: Option<Trace>,
    pub watch: Option<Watch>,
    /// The `--tile-size` that a watched level is reloaded with.
    pub tile_size: Option<u16>,
}

/// Opens the window, and returns once it has been closed.
pub(crate) fn run(session: Session) -> Result<(), RunError> {
    let Session { mut app, store, is_muted, theme, trace, watch, tile_size } = session;
    let events = window::event_loop()?;
    // Decoding starts now, and goes on while the GPU is found.
    let no_thread = |error| format!("a thread could not be started: {error}").into();
    let mut loader = Loader::start().map_err(no_thread).map_err(RunError::Program)?;
    loader.serve(&mut app).map_err(|error| RunError::Program(error.into()))?;
    let proxy = events.create_proxy();
    let wake = move || _ = proxy.send_event(Message::ThemeRead);
    let themes = Themes::start(&mut app, &store.folder, theme, wake);
    let themes = themes.map_err(no_thread).map_err(RunError::Program)?;
    let _listening = messages::listen(&events);
    app.set_fullscreen(app.profile().settings.window.fullscreen);
    // There winit reports no dropped files, and the clipboard takes only text.
    if desktop::wayland_connection(&events.owned_display_handle()).is_some() {
        app.set_device(Device {
            takes_drops: false,
            outlets: &[Outlet::File],
            ..Device::default()
        });
    }
    let game = GameWindow {
        settings: app.profile().settings.window,
        app,
        store,
        loader,
        sound: (!is_muted).then(sound::start).flatten(),
        requests: RequestHandler::new(&events, themes),
        picture_taker: PictureTaker::default(),
        dropped: Vec::new(),
        proxy: events.create_proxy(),
        screen_reader: None,
        input_method: InputMethod::default(),
        title_language: None,
        tile_size,
        bad_adapter: std::env::var("TERCET_REHEARSE_BAD_ADAPTER").ok(),
    };
    window::run(events, game, trace, watch.unwrap_or_default())
}

struct GameWindow {
    app: App,
    store: Store,
    loader: Loader,
    sound: Option<SoundThread>,
    requests: RequestHandler,
    picture_taker: PictureTaker,
    /// Files that are dropped together come one event at a time, and wait here for the rest.
    dropped: Vec<PathBuf>,
    proxy: EventLoopProxy<Message>,
    screen_reader: Option<ScreenReader>,
    input_method: InputMethod,
    /// The window's present size and state, which the next save will hold.
    settings: WindowSettings,
    title_language: Option<Language>,
    tile_size: Option<u16>,
    /// Adapters with this in their name are made to fail, so that a test can see the next tried.
    bad_adapter: Option<String>,
}

impl GameWindow {
    /// The keys that only a desktop has.
    fn key(&mut self, event: &KeyEvent, driver: &Driver) {
        let rehearsing = || std::env::var_os("TERCET_REHEARSE_FAULTS").is_some();
        let modifiers = driver.input.modifiers;
        let toggle_fullscreen = PlatformRequest::Fullscreen(!self.settings.fullscreen);
        let is_v = typing::is_letter(event, "v", KeyCode::KeyV);
        match event.physical_key {
            _ if is_v
                && (modifiers.control || modifiers.logo)
                && self.app.active_field().is_none() =>
            {
                self.run(PlatformRequest::Paste, driver)
            }
            PhysicalKey::Code(KeyCode::F11) => self.run(toggle_fullscreen, driver),
            PhysicalKey::Code(KeyCode::Enter) if modifiers.alt => {
                self.run(toggle_fullscreen, driver)
            }
            // All that Cmd+Q does on macOS.
            PhysicalKey::Code(KeyCode::F8) if rehearsing() => {
                self.closing(false, driver);
                std::process::exit(0)
            }
            PhysicalKey::Code(KeyCode::F9) if rehearsing() => {
                driver.surface.iter().for_each(Surface::destroy_device)
            }
            PhysicalKey::Code(KeyCode::F10) if rehearsing() => {
                panic!("a rehearsal, asked for with F10")
            }
            _ => {}
        }
    }

    fn run(&mut self, request: PlatformRequest, driver: &Driver) {
        if let PlatformRequest::Fullscreen(on) = request {
            self.settings.fullscreen = on;
        }
        self.requests.run(request, &mut self.app, driver.window());
    }

    /// Passes on the app's sounds, requests, words for a screen reader, and changes to the save.
    fn flush(&mut self, driver: &Driver) {
        let theme = self.app.take_theme_sounds().map(SoundMessage::Theme);
        for sound in theme.into_iter().chain(self.app.take_sounds().map(SoundMessage::Play)) {
            self.sound.take_if(|thread| thread.sounds.send(sound).is_err());
        }
        for request in self.app.take_requests() {
            self.run(request, driver);
        }
        if let Some((window, reader)) = driver.window().zip(self.screen_reader.as_mut()) {
            reader.tell(&mut self.app, driver.scale());
            let strings = self.app.strings();
            if self.title_language.replace(strings.language()) != Some(strings.language()) {
                window.set_title(strings.get(Text::WindowTitle));
            }
        }
        if let Some(window) = driver.window() {
            self.input_method.follow(&mut self.app, window, driver.scale());
        }
        if self.app.take_changed_profile().is_some() {
            // The window's size goes along with other saves, as a drag changes it at every frame.
            self.app.remember_window(self.settings);
            self.app.take_changed_profile();
            self.store.save(self.app.profile());
        }
        if let Some(entries) = self.app.take_library_changes() {
            self.store.save_library(entries);
        }
        self.store.look_for_changes();
        for news in self.store.news() {
            if let SaveNews::Trouble(trouble) = &news {
                warn(trouble);
            }
            self.app.hear_of_save(news);
        }
    }
}

impl Hooks for GameWindow {
    fn scene(&mut self) -> &mut dyn FrameSource {
        &mut self.app
    }

    fn attributes(&self, events: &ActiveEventLoop) -> WindowAttributes {
        desktop::attributes(&self.app, events)
    }

    fn before_event(&mut self, event: &WindowEvent, driver: &Driver) {
        self.app.set_wall_clock(wall_clock());
        if let Some((reader, window)) = self.screen_reader.as_mut().zip(driver.window()) {
            reader.adapter.process_event(window, event);
        }
        // This comes before the app has the key, or the Space that opens a field would be typed in it.
        typing::deliver(event, driver.input.modifiers, &mut self.app, &mut self.requests.clipboard);
        if let Some((name, surface)) = self.bad_adapter.as_ref().zip(driver.surface.as_ref())
            && surface.adapter_name().contains(name)
        {
            surface.destroy_device();
        }
    }

    fn after_event(&mut self, event: &WindowEvent, driver: &Driver) {
        match event {
            WindowEvent::DroppedFile(path) => {
                self.dropped.push(path.clone());
                _ = self.proxy.send_event(Message::Dropped);
            }
            WindowEvent::Resized(_) if let Some(window) = driver.window() => {
                self.settings = desktop::settings(window, self.settings);
                self.app.set_fullscreen(self.settings.fullscreen);
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if event.state.is_pressed() && !event.repeat =>
            {
                self.key(event, driver)
            }
            _ => {}
        }
        self.flush(driver);
    }

    fn load(&mut self) -> Result<(), Box<dyn Error>> {
        Ok(self.loader.serve(&mut self.app)?)
    }

    fn after_frame(&mut self, gpu: &Gpu, renderer: &mut Renderer) {
        if let Some(picture) = self.picture_taker.work(&mut self.app, gpu, renderer) {
            self.requests.picture = picture;
        }
    }

    fn audio_stats(&self) -> Option<audio::Stats> {
        self.sound.as_ref().map(|thread| thread.meter.stats())
    }
}

impl WindowHooks for GameWindow {
    type Message = Message;

    fn warn(&self, message: &dyn Display) {
        warn(message);
    }

    fn opened(&mut self, window: &Window, events: &ActiveEventLoop) {
        let adapter = Adapter::with_event_loop_proxy(events, window, self.proxy.clone());
        self.screen_reader = Some(ScreenReader::new(adapter));
        desktop::show(window, self.settings);
    }

    fn message(&mut self, message: Message, driver: &Driver) {
        self.app.set_wall_clock(wall_clock());
        match message {
            // Every program gets a gamepad's input, whichever has the focus.
            Message::Gamepad(input) => {
                if driver.input.has_focus {
                    self.app.input(input);
                }
            }
            // A system with no dialog looks the same as a player who cancels.
            Message::FilesChosen(paths) if paths.is_empty() => self.app.say_no_file_was_chosen(),
            Message::FilesChosen(paths) => self.requests.open_paths(paths, &mut self.app),
            Message::ScreenReader(event) => {
                if let Some(reader) = &mut self.screen_reader {
                    reader.answer(event.window_event, &mut self.app);
                }
            }
            Message::ReducedMotion(reduces) => self.app.set_system_reduces_motion(reduces),
            Message::Dropped => {
                self.requests.open_paths(std::mem::take(&mut self.dropped), &mut self.app)
            }
            Message::ThemeRead => self.requests.themes.serve(&mut self.app),
        }
        self.flush(driver);
    }

    fn reload(&mut self, level: &Path) -> Result<(), String> {
        let bytes = File::open(level).and_then(|file| read_bounded(file, FILE_SIZE_LIMIT));
        let bytes = bytes.map_err(|error| error.to_string())?;
        check_quickly(&bytes).map_err(|error| error.to_string())?;
        let name = level.file_name().unwrap_or_default().to_string_lossy().into();
        self.app.go_to(Route::Read(bytes, Purpose::Reload { name, tile_size: self.tile_size }));
        Ok(())
    }

    fn crashed(&self, panic: &Panic) -> String {
        let record = guard(|| self.app.game()).ok().flatten();
        let report = match crash::report(panic, record.as_ref(), &self.store.folder) {
            Ok(path) => format!("A report, with the game's replay, is in {}", path.display()),
            Err(error) => format!("No report could be written: {error}"),
        };
        let message = &panic.message;
        let saved = match self.store.finish_saving() {
            true => "Progress is saved up to the last move.",
            false => "The latest progress could NOT be saved.",
        };
        format!("the game crashed: {message}\n{saved} {report}")
    }

    fn closing(&mut self, has_crashed: bool, driver: &Driver) {
        if !has_crashed {
            self.app.save();
            self.app.remember_window(self.settings);
            self.flush(driver);
            if !self.store.finish_saving() {
                warn(format_args!(
                    "the latest progress is not saved in {}",
                    self.store.folder.display()
                ));
            }
        }
        // The adapter must be dropped before its window.
        self.screen_reader = None;
    }
}
