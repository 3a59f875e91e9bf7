//! The whole game, with no window: input and elapsed time go in, a draw list and sounds come out.

mod attention;
mod background;
mod banner;
mod gallery;
mod gallery_library;
mod gallery_places;
mod gallery_puzzles;
mod gallery_sharing;
mod layer;
mod load;
mod narrator;
mod navigation;
mod open;
pub mod options;
mod phone;
mod picture;
mod press_guard;
mod router;
mod stress;
mod theme;
mod typing;

use std::time::Duration;

use glam::UVec2;

use crate::assets::{
    Bundle, Language, Library, Place, Request, Resolution, Sound, Strings, Text, ThemeSounds,
};
use crate::engine::gfx::{Atlas, DrawList, Transform};
use crate::engine::profiler::{Command, Profiler};
use crate::engine::runner::Pace;
use crate::engine::timing::{self, Work};
use crate::rules::Record;
use crate::save::{Attempt, LevelLibrary, PlayerData, Profile, WallClock, WindowSettings};
use crate::screen::{Activity, Context, Device, PlatformRequest, Route, Screen};
use crate::ui::{
    Canvas, Input, Insets, Node, Outline, Part, Phase, Pointer, Shortcut, UiContext, Viewport,
};
use attention::Attention;
pub use gallery::Exhibit;
use narrator::Narrator;
pub use narrator::Reading;
use navigation::Navigation;
pub use stress::Stress;

/// What the game opens on.
pub enum Start {
    At(Route),
    /// One screen or popup, for a picture of it, with the game to show on or under it.
    Exhibit(Exhibit, Attempt, Option<Box<Record>>),
}

impl From<Route> for Start {
    fn from(route: Route) -> Self {
        Self::At(route)
    }
}

/// What the platform knows at launch.
pub struct Launch {
    pub start: Start,
    pub profile: Profile,
    pub language: Language,
    /// Feeds every deal that the player does not seed.
    pub entropy: u64,
}

pub struct App {
    pub library: Library,
    pub profiler: Profiler,
    attention: Attention,
    narrator: Narrator,
    context: Context,
    navigation: Navigation,
    /// The margins that the device takes.
    insets: Insets,
    list: DrawList,
    scratch: String,
    /// Waiting for the platform to play them in place of ours.
    theme_sounds: Option<ThemeSounds>,
}

impl App {
    pub fn new(launch: Launch, pixels: UVec2, scale_factor: f32) -> Self {
        let viewport = Viewport::new(pixels, scale_factor);
        let player = PlayerData::new(launch.profile, launch.entropy);
        let mut context = Context::new(UiContext::new(viewport, launch.language), player);
        let first = match launch.start {
            Start::At(route) => router::screen(route, &mut context).map(|screen| (screen, None)),
            Start::Exhibit(exhibit, attempt, record) => {
                exhibit.screens(attempt, record, &mut context)
            }
        };
        let (screen, popup) = first.unwrap_or_else(|| (router::home(), None));
        let navigation = Navigation::new(screen, popup, &mut context);
        let mut library = Library::default();
        library.language = launch.language;
        library.raise_resolution(Resolution::for_screen(pixels.min_element()));
        let (profiler, attention, narrator, insets, list) = Default::default();
        let scratch = String::with_capacity(256);
        Self {
            library,
            profiler,
            attention,
            narrator,
            context,
            navigation,
            insets,
            list,
            scratch,
            theme_sounds: None,
        }
    }

    /// A size of nothing, as when minimised, changes nothing.
    pub fn resize(&mut self, pixels: UVec2, scale_factor: f32) {
        let viewport = self.context.ui.viewport.resized(pixels, scale_factor);
        if pixels.min_element() > 0 && viewport != self.context.ui.viewport {
            self.context.ui.viewport = viewport;
            self.library.raise_resolution(Resolution::for_screen(pixels.min_element()));
            self.lay_out();
        }
    }

    /// Keeps all but the background clear of the window's edges.
    pub fn set_insets(&mut self, insets: Insets) {
        self.insets = insets;
        self.lay_out();
    }

    /// Lays every layer out afresh, after a change to the window, the settings or the profile.
    fn lay_out(&mut self) {
        let mut insets = self.insets;
        insets.before.y += banner::HEIGHT * f32::from(self.navigation.is_unsaved);
        self.context.ui.viewport = self.context.ui.viewport.with_insets(insets);
        self.navigation.resize(&mut self.context);
        self.narrator.is_stale = true;
        self.wake();
    }

    /// Leaves whatever is on screen.
    pub fn go_to(&mut self, route: Route) {
        self.navigation.go_to(route, &mut self.context);
        self.wake();
    }

    pub fn set_wall_clock(&mut self, wall_clock: WallClock) {
        self.context.player.wall_clock = wall_clock;
    }

    pub fn set_device(&mut self, device: Device) {
        self.context.platform.device = device;
        self.lay_out();
    }

    pub fn set_fullscreen(&mut self, is_fullscreen: bool) {
        if std::mem::replace(&mut self.context.platform.is_fullscreen, is_fullscreen)
            != is_fullscreen
        {
            self.lay_out();
        }
    }

    /// It holds unless the player has chosen otherwise.
    pub fn set_system_reduces_motion(&mut self, reduces: bool) {
        self.context.platform.reduces_motion = reduces;
        self.context.apply_settings();
        self.lay_out();
    }

    pub fn remember_window(&mut self, window: WindowSettings) {
        if self.profile().settings.window != window {
            self.context.player.change_settings(|settings| settings.window = window);
        }
    }

    /// Whether a screen reader may be listening. Until then there are no readings.
    pub fn set_listening(&mut self, is_listening: bool) {
        self.narrator = Narrator::default();
        self.context.ui.speech = is_listening.then(|| self.notices().map(String::from).collect());
        self.wake();
    }

    /// The screen in words, if it has changed since this was last asked.
    pub fn take_reading(&mut self) -> Option<Reading> {
        self.front().filter(|_| self.context.ui.speech.is_some())?;
        self.narrator.read(&self.navigation, &mut self.context)
    }

    /// Where the game is on the web, for links.
    pub fn set_site(&mut self, site: String) {
        self.context.platform.site = Some(site);
    }

    /// Writes the game on screen to the profile, clock and all. Call it before exiting.
    pub fn save(&mut self) {
        self.navigation.save(&mut self.context);
    }

    /// The game on screen.
    pub fn game(&self) -> Option<Record> {
        self.navigation.record()
    }

    /// Pauses, and wants every picture again, as the GPU that held them is gone.
    pub fn lose_graphics(&mut self) {
        self.input(Input::FocusLost);
        self.library.reload_pictures();
        self.finish_picture(false);
    }

    pub fn take_requests(&mut self) -> Vec<PlatformRequest> {
        std::mem::take(&mut self.context.platform.requests)
    }

    /// Answers something that the player has just done, at once.
    pub fn say(&mut self, text: Text, what: &str) {
        self.context.ui.say_about(text, what);
    }

    /// Pointer positions are in pixels.
    pub fn input(&mut self, mut input: Input) {
        self.wake();
        self.narrator.is_stale |=
            !matches!(input, Input::Pointer(Pointer { phase: Phase::Move, .. }));
        self.narrator.wants_all |= input == Input::Shortcut(Shortcut::Read);
        if let Input::Pointer(pointer) = &mut input {
            let Viewport { whole, pixels_per_unit, .. } = self.context.ui.viewport;
            pointer.position = whole.min + pointer.position / pixels_per_unit;
        }
        self.navigation.input(input, &mut self.context);
    }

    pub fn control_profiler(&mut self, command: Command) {
        self.profiler.command(command);
        self.wake();
    }

    /// Something has changed what is on screen.
    pub fn wake(&mut self) {
        self.attention.stir();
    }

    /// How often frames are worth drawing, as things stand.
    pub fn pace(&self) -> Pace {
        self.attention.pace(self.activity())
    }

    fn activity(&self) -> Activity {
        let is_busy = self.profiler.is_shown() || self.notices().next().is_some();
        self.front().filter(|_| !is_busy).map_or(Activity::Busy, Screen::activity)
    }

    pub fn update(&mut self, elapsed: Duration) {
        timing::scope!(Work::Update);
        let (game_time, sounds) = (self.profiler.game_time(elapsed), self.context.ui.sounds.len());
        self.context.ui.now += game_time;
        self.show_theme_loading();
        self.keep_near_places();
        self.navigation.update(game_time, &self.library, &mut self.context);
        self.attention.update(elapsed, self.navigation.scene(), self.activity());
        // Whatever is heard is also seen.
        if self.context.ui.sounds.len() > sounds {
            self.attention.enliven();
        }
    }

    /// Records the frame, and lends what the renderer needs to draw it.
    pub fn draw(&mut self) -> (&DrawList, &mut Atlas) {
        self.record();
        if self.library.typesetter.recover(&mut self.library.atlas) {
            self.record();
        }
        (&self.list, &mut self.library.atlas)
    }

    /// Records the frame with its layers as plain quads, so that two frames can be compared.
    pub fn draw_unfolded(&mut self) -> &DrawList {
        self.list.unfold_layers(true);
        self.draw();
        self.list.unfold_layers(false);
        &self.list
    }

    /// The frame that was last recorded.
    pub fn drawn(&self) -> &DrawList {
        &self.list
    }

    fn record(&mut self) {
        let UiContext { viewport, ref strings, now, comfort, .. } = self.context.ui;
        self.library.looks = self.context.player.settings().looks();
        self.list.begin(viewport.pixels);
        let scale = viewport.pixels_per_unit;
        self.list.transform(Transform::new(-viewport.whole.min * scale, scale));
        let (list, library, scratch) = (&mut self.list, &mut self.library, &mut self.scratch);
        let trim = self.navigation.trim();
        let canvas = &mut Canvas { list, library, strings, viewport, comfort, trim, now, scratch };
        {
            timing::scope!(Work::Record);
            self.navigation.draw(canvas, &self.context);
        }
        self.profiler.draw(&mut canvas.plain(), viewport.overlay_area());
    }

    /// The next file to load into the [`library`](Self::library), the most urgent first.
    pub fn next_request(&mut self) -> Option<Request> {
        self.keep_near_places();
        self.library.next_request(self.navigation.awaited_bundles())
    }

    fn keep_near_places(&mut self) {
        self.library.keep_places(self.navigation.near_places(&self.context));
    }

    /// The place that is showing, if it is not the night market.
    pub fn place(&self) -> Option<Place> {
        self.navigation.place()
    }

    /// As `next_request`, but only the least that lets the next screen show.
    pub fn next_needed(&mut self) -> Option<Request> {
        self.library.next_needed(self.navigation.awaited_bundles())
    }

    /// Whether the next screen is waiting for files.
    pub fn is_loading(&self) -> bool {
        let has = |bundles| self.library.has(bundles);
        self.front().is_none()
            && !(has(&Bundle::ALWAYS_NEEDED) && has(self.navigation.awaited_bundles()))
    }

    pub fn take_sounds(&mut self) -> impl Iterator<Item = Sound> {
        self.context.ui.sounds.drain(..)
    }

    pub fn profile(&self) -> &Profile {
        self.context.player.profile()
    }

    /// The profile, if it has changed since this was last asked.
    pub fn take_changed_profile(&mut self) -> Option<&Profile> {
        self.context.player.take_changed_profile()
    }

    /// The whole save as an export has it, with the Workshop's library.
    pub fn export(&self) -> Profile {
        self.context.player.export()
    }

    /// The entries of the Workshop's library that have changed since this was last asked.
    pub fn take_library_changes(&mut self) -> Option<LevelLibrary> {
        self.context.player.take_library_changes()
    }

    /// Shows a short notice over whatever is on screen.
    pub fn notify(&mut self, text: Text, what: &str) {
        self.context.ui.notify(self.context.ui.strings.about(text, what));
    }

    /// The notice that is showing, and those that wait.
    pub fn notices(&self) -> impl Iterator<Item = &str> {
        self.context.ui.notices.texts()
    }

    pub fn strings(&self) -> &Strings {
        &self.context.ui.strings
    }

    pub fn viewport(&self) -> Viewport {
        self.context.ui.viewport
    }

    /// Of the screen or popup on top, even while it gives way to the next.
    pub fn screen_name(&self) -> &'static str {
        self.navigation.uppermost().name()
    }

    /// The screen or popup that takes input, or none while one gives way to the next.
    pub fn front(&self) -> Option<&dyn Screen> {
        self.navigation.front()
    }

    /// The app's clock, which no pause stops.
    pub fn now(&self) -> Duration {
        self.context.ui.now
    }

    /// Whether a press would be taken, wherever it fell. A screen that has just come takes none.
    pub fn takes_presses(&self) -> bool {
        self.navigation.takes_presses(self.now())
    }

    /// The buttons of that screen or popup that are in view, pieces and tiles aside.
    pub fn buttons(&self) -> Vec<Node> {
        let mut outline = Outline::named();
        self.front().inspect(|_| self.navigation.describe(&mut outline, &self.context));
        let is_button = |node: &Node| {
            node.role.is_pressed() && !matches!(node.key.part, Part::Board | Part::Day)
        };
        outline.nodes.into_iter().filter(|node| node.in_view && is_button(node)).collect()
    }
}
