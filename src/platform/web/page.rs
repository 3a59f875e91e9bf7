//! Tercet on a web page: its hooks into the engine's runner.

use std::cell::RefCell;
use std::error::Error;
use std::rc::Rc;
use std::time::Duration;

use web_time::Instant;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::platform::web::WindowAttributesExtWebSys;
use winit::window::{Window, WindowAttributes};

use super::aria;
use super::host::Host;
use super::loader::Loader;
use super::phone::Phone;
use super::sound::PageSound;
use super::store::LocalStorage;
use crate::app::{App, Reading};
use crate::assets::{Language, Text};
use crate::engine::audio;
use crate::engine::gfx::{Gpu, Renderer};
use crate::engine::runner::page::{self, PageHooks};
use crate::engine::runner::{Driver, FrameSource, Hooks, RunError};
use crate::platform::gamepad::Gamepad;
use crate::platform::picture::PictureTaker;
use crate::platform::wall_clock;
use crate::save::{Keeper, SYNC_INTERVAL};
use crate::screen::PlatformRequest;
use crate::theme::ThemeRequest;
use crate::ui::Input;

/// How much of a frame may go on decoding files, in play and while a screen is awaited.
const DECODING_IN_PLAY: Duration = Duration::from_millis(6);
const DECODING_IN_WAIT: Duration = Duration::from_millis(20);

pub struct GamePage {
    pub app: App,
    pub sound: PageSound,
    pub gamepad: Gamepad,
    /// What the page's ARIA tree was last built from.
    pub reading: Option<Reading>,
    host: Host,
    phone: Phone,
    picture_taker: PictureTaker,
    store: Keeper<LocalStorage>,
    last_sync: Instant,
    loader: Loader,
    /// The arguments of the last call of [`Host::show`].
    shown: Option<(&'static str, Language, bool)>,
}

impl GamePage {
    /// `None` after a failure, which the host has been told of.
    pub fn run(
        app: App,
        store: Keeper<LocalStorage>,
        mute: bool,
        host: Host,
    ) -> Option<Rc<RefCell<Self>>> {
        let mut game = Self {
            app,
            sound: PageSound::new((!mute).then(|| host.speaker())),
            gamepad: Gamepad::default(),
            reading: None,
            loader: Loader::new(host.clone(), mute),
            host,
            phone: Phone::default(),
            picture_taker: PictureTaker::default(),
            store,
            last_sync: Instant::now(),
            shown: None,
        };
        // Downloads start now, and go on while the GPU is found.
        game.loader.ask(&mut game.app, &game.sound.sound_player);
        let game = Rc::new(RefCell::new(game));
        page::run(Rc::clone(&game)).map_err(|error| game.borrow_mut().failed(error)).ok()?;
        Some(game)
    }

    /// Input that comes from the page's script, and not through winit.
    pub fn deliver(&mut self, input: Input) {
        self.app.set_wall_clock(wall_clock());
        self.app.input(input);
        self.flush();
        if !matches!(input, Input::Focus(_) | Input::FocusLost) {
            self.sound.note_gesture();
        }
    }

    /// Saves at once, clock and all. The page may get no other chance.
    pub fn save(&mut self) {
        self.app.set_wall_clock(wall_clock());
        self.app.save();
        self.flush();
        self.store.sync();
    }

    /// Passes on the app's sounds, changes to the save, requests, and words for a screen reader.
    fn flush(&mut self) {
        self.phone.follow(&self.app, &self.host);
        if let Some(theme) = self.app.take_theme_sounds() {
            self.sound.sound_player.apply_theme(theme);
        }
        for sound in self.app.take_sounds() {
            self.sound.play(sound);
        }
        let entries = self.app.take_library_changes();
        let has_entries = entries.map(|entries| self.store.add_to_library(entries)).is_some();
        if let Some(profile) = self.app.take_changed_profile() {
            self.store.save(profile.clone());
        } else if has_entries || self.last_sync.elapsed() >= SYNC_INTERVAL {
            self.last_sync = Instant::now();
            self.store.sync();
        }
        for request in self.app.take_requests() {
            match request {
                PlatformRequest::Theme(ThemeRequest::TurnOff) => self.app.turn_theme_off(),
                PlatformRequest::Theme(ThemeRequest::Forget) => self.app.forget_theme(),
                _ => {}
            }
            self.host.run(request);
        }
        if let Some(reading) = self.app.take_reading() {
            self.host.describe(&aria::describe(&reading, self.app.viewport().whole).to_string());
            self.reading = Some(reading);
        }
        for news in self.store.take_news() {
            self.app.hear_of_save(news);
        }
    }
}

impl Hooks for GamePage {
    fn scene(&mut self) -> &mut dyn FrameSource {
        &mut self.app
    }

    fn attributes(&self, _: &ActiveEventLoop) -> WindowAttributes {
        // Left to prevent defaults, winit would swallow the browser's shortcuts. The page's style
        // sheet stops scrolling instead. The focus is in its ARIA tree, which passes keys on.
        Window::default_attributes()
            .with_canvas(Some(self.host.canvas()))
            .with_title(self.app.strings().get(Text::WindowTitle))
            .with_prevent_default(false)
            .with_focusable(false)
            .with_active(false)
    }

    fn before_event(&mut self, _: &WindowEvent, _: &Driver) {
        self.app.set_wall_clock(wall_clock());
    }

    fn after_event(&mut self, event: &WindowEvent, _: &Driver) {
        self.flush();
        self.sound.follow(event);
    }

    fn load(&mut self) -> Result<(), Box<dyn Error>> {
        let time = if self.app.front().is_some() { DECODING_IN_PLAY } else { DECODING_IN_WAIT };
        let (deadline, sounds) = (Instant::now() + time, &mut self.sound.sound_player);
        while self.loader.work(&mut self.app, sounds)? && Instant::now() < deadline {}
        Ok(())
    }

    fn after_frame(&mut self, gpu: &Gpu, renderer: &mut Renderer) {
        if let Some(picture) = self.picture_taker.work(&mut self.app, gpu, renderer) {
            self.host.keep_picture(picture.as_raw(), picture.width());
        }
    }

    fn audio_stats(&self) -> Option<audio::Stats> {
        self.sound.stats()
    }
}

impl PageHooks for GamePage {
    fn frame_shown(&mut self) {
        let (screen, strings) = (self.app.screen_name(), self.app.strings());
        let stalled = self.loader.is_stalled() && self.app.is_loading();
        let shown = Some((screen, strings.language(), stalled));
        if std::mem::replace(&mut self.shown, shown) != shown {
            let (language, title) = (strings.language().code(), strings.get(Text::WindowTitle));
            self.host.show(screen, language, title, stalled);
        }
    }

    fn maintain(&mut self) {
        self.loader.ask(&mut self.app, &self.sound.sound_player);
        self.sound.maintain();
    }

    fn is_context_lost(&self) -> bool {
        self.host.is_context_lost()
    }

    fn take_restored_context(&mut self) -> bool {
        self.host.take_restored_context()
    }

    fn failed(&mut self, error: RunError) {
        self.sound.mute();
        let reason = if matches!(error, RunError::Program(_)) { "crash" } else { "graphics" };
        self.host.fail(reason, &error.to_string());
    }
}
