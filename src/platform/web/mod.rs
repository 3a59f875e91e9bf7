//! The browser: a canvas, downloaded assets, sound after a gesture, and localStorage.
//!
//! The page's script in `web/page/` calls [`start`], and lends the game a [`Host`].

mod aria;
mod host;
mod loader;
mod page;
mod phone;
mod probe;
mod sound;
mod store;
mod theme_files;

use std::cell::RefCell;
use std::rc::Rc;

use glam::{UVec2, Vec2};
use wasm_bindgen::prelude::*;
use web_time::Instant;

use crate::app::options::Query;
use crate::app::{App, Launch, Start};
use crate::assets::{Language, Text};
use crate::engine::profiler::Command;
use crate::engine::timing::Work;
use crate::platform::wall_clock;
use crate::rules::MAX_SEED;
use crate::rules::pack::Files;
use crate::save::Keeper;
use crate::theme;
use crate::ui::{Input, Insets, TextEdit};
use host::Host;
use page::GamePage;
use store::LocalStorage;
use theme_files::ThemeFiles;

/// The most notices about refused URL parameters, as each takes seconds to show.
const MOST_NOTICES: usize = 3;

/// The page's handle on the running game.
#[wasm_bindgen]
pub struct Game(Rc<RefCell<GamePage>>);

/// `query` holds the address's names and values in turn; `locales` has the most preferred first.
#[wasm_bindgen]
pub fn start(host: Host, query: Vec<String>, locales: Vec<String>, entropy: u64) -> Option<Game> {
    host.report_panics();
    let pairs = query.as_chunks().0.iter().map(|[name, value]| (name.as_str(), value.as_str()));
    let query = Query::read(pairs, entropy & MAX_SEED, wall_clock().today);
    let mut store = Keeper::new(LocalStorage);
    let profile = store.load();
    let preferred = || locales.iter().find_map(|locale| Language::of_locale(locale));
    let language =
        query.language.or(profile.settings.language()).or_else(preferred).unwrap_or_default();
    let start = Start::At(query.route(&profile));
    // The canvas's size is not known until its first resize.
    let mut app = App::new(Launch { start, profile, language, entropy }, UVec2::ONE, 1.0);
    app.set_site(host.site());
    // A page cannot know whether a screen reader is running.
    app.set_listening(true);
    if query.profile {
        app.control_profiler(Command::Toggle);
    }
    for parameter in query.refused.iter().take(MOST_NOTICES) {
        app.notify(Text::ParameterRefused, parameter);
    }
    GamePage::run(app, store, query.mute, host).map(Game)
}

#[wasm_bindgen]
impl Game {
    /// The margins that notches and rounded corners take, in CSS pixels.
    #[wasm_bindgen(js_name = setInsets)]
    pub fn set_insets(&self, left: f32, top: f32, right: f32, bottom: f32) {
        let insets = Insets { before: Vec2::new(left, top), after: Vec2::new(right, bottom) };
        self.0.borrow_mut().app.set_insets(insets);
    }

    /// A level file, a share code or exported progress. Pasted text and links have no name.
    pub fn open(&self, name: &str, bytes: &[u8]) {
        self.0.borrow_mut().app.open(name, bytes);
    }

    /// Those of a folder's files to read, in order. There are none if it is meant as a theme.
    #[wasm_bindgen(js_name = levelFiles)]
    pub fn level_files(&self, names: Vec<String>) -> Vec<String> {
        if theme::are_levels(&names) { theme::level_files(names) } else { Vec::new() }
    }

    /// Opens those files as one pack.
    #[wasm_bindgen(js_name = openFolder)]
    pub fn open_folder(&self, name: String, names: Vec<String>, contents: Vec<js_sys::Uint8Array>) {
        let mut files = Files::default();
        for (name, bytes) in names.iter().zip(contents) {
            if !files.add_found(name, bytes.to_vec()) {
                break;
            }
        }
        self.0.borrow_mut().app.open_folder(name, files);
    }

    /// A screen reader's `press` or `focus` on a node of the ARIA tree.
    pub fn act(&self, action: &str, id: &str) {
        let page = &mut *self.0.borrow_mut();
        let Some(key) = page.reading.as_ref().and_then(|it| it.key(id.parse().ok()?)) else {
            return;
        };
        page.deliver(if action == "press" { Input::Press(key) } else { Input::Focus(key) });
    }

    /// What the `<input>` with this id now holds.
    #[wasm_bindgen(js_name = setText)]
    pub fn set_text(&self, id: &str, text: String) {
        let page = &mut *self.0.borrow_mut();
        if let Some(key) = page.reading.as_ref().and_then(|it| it.key(id.parse().ok()?)) {
            page.app.edit_text(Some(key), TextEdit::Replace(text));
        }
    }

    /// All the gamepads as one: a bit for each button that is held, and the left stick.
    #[wasm_bindgen(js_name = setGamepad)]
    pub fn set_gamepad(&self, held: u32, x: f32, y: f32) {
        let page = &mut *self.0.borrow_mut();
        for input in page.gamepad.update(held, Vec2::new(x, y), Instant::now()) {
            page.deliver(input);
        }
    }

    pub fn pause(&self) {
        self.0.borrow_mut().deliver(Input::FocusLost);
    }

    pub fn save(&self) {
        self.0.borrow_mut().save();
    }

    #[wasm_bindgen(js_name = setReducedMotion)]
    pub fn set_reduced_motion(&self, reduces: bool) {
        self.0.borrow_mut().app.set_system_reduces_motion(reduces);
    }

    #[wasm_bindgen(js_name = setFullscreen)]
    pub fn set_fullscreen(&self, is_fullscreen: bool) {
        self.0.borrow_mut().app.set_fullscreen(is_fullscreen);
    }

    #[wasm_bindgen(js_name = refuseFullscreen)]
    pub fn refuse_fullscreen(&self) {
        self.0.borrow_mut().app.say(Text::NoFullscreen, "");
    }

    /// A report from the mixer's worklet.
    #[wasm_bindgen(js_name = hearMixer)]
    pub fn hear_mixer(&self, report: &[u32]) {
        self.0.borrow_mut().sound.hear(report);
    }

    pub fn copied(&self) {
        self.0.borrow_mut().app.say(Text::Copied, "");
    }

    #[wasm_bindgen(js_name = refusePicture)]
    pub fn refuse_picture(&self) {
        self.0.borrow_mut().app.say(Text::NoPicture, "");
    }

    #[wasm_bindgen(js_name = isThemeFile)]
    pub fn is_theme_file(&self, name: &str) -> bool {
        theme::is_theme_file(name)
    }

    #[wasm_bindgen(js_name = isGameFile)]
    pub fn is_game_file(&self, name: &str) -> bool {
        theme::is_game_file(name)
    }

    /// Names a remembered theme, which Settings can then turn on.
    #[wasm_bindgen(js_name = offerTheme)]
    pub fn offer_theme(&self, name: String) {
        self.0.borrow_mut().app.offer_theme(name);
    }

    /// If the theme comes on, the promise gives the indices of the files that it uses.
    #[wasm_bindgen(js_name = loadTheme)]
    pub fn load_theme(&self, files: ThemeFiles, is_new: bool) -> js_sys::Promise {
        let page = Rc::clone(&self.0);
        let ticket = page.borrow_mut().app.begin_theme(files.name(), is_new);
        wasm_bindgen_futures::future_to_promise(async move {
            let (outcome, used) = match theme_files::read(&files).await {
                Ok((loaded, used)) => (Ok(loaded), used),
                Err(error) => (Err(error), Vec::new()),
            };
            let is_on = page.borrow_mut().app.finish_theme(ticket, outcome);
            Ok(if is_on { js_sys::Uint32Array::from(&used[..]).into() } else { JsValue::UNDEFINED })
        })
    }

    #[wasm_bindgen(js_name = refuseToRememberTheme)]
    pub fn refuse_to_remember_theme(&self) {
        self.0.borrow_mut().app.notify(Text::ThemeNotRemembered, "");
    }

    /// Tells the player of a file that the page could not read.
    #[wasm_bindgen(js_name = refuseFile)]
    pub fn refuse_file(&self, name: &str) {
        self.0.borrow_mut().app.notify(Text::FileRefused, name);
    }

    /// While the overlay shows: the last frame's number and sprites, then its milliseconds of
    /// update, tweens, recording, upload and submit.
    pub fn timings(&self) -> Vec<f32> {
        let report = &self.0.borrow().app.profiler.report.measures;
        let times = Work::LISTED.map(|work| report.milliseconds(work));
        [&[report.number as f32, report.sprites as f32], &times[..]].concat()
    }

    /// What is on screen, as JSON, for tests.
    pub fn probe(&self) -> String {
        probe::describe(&self.0.borrow().app).to_string()
    }
}
