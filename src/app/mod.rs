//! The whole game, with no window: input and elapsed time go in, a draw list and sounds come out.

mod attention;
mod narrator;
mod open;
pub mod options;

use std::time::Duration;

use glam::UVec2;

use crate::assets::{
    Bundle, Language, Library, Request, Resolution, Sound, Strings, Text, ThemeSounds,
};
use crate::engine::gfx::{Atlas, DrawList, Transform};
use crate::engine::profiler::{Command, Profiler};
use crate::engine::runner::Pace;
use crate::engine::timing::{self, Work};
use crate::rules::Record;
use crate::save::{Profile, WindowSettings};
use crate::screens::{Activity, Context, Errand, Navigation, Screen, Setup, Start, WallClock};
use crate::theme::Loaded;
use crate::ui::{Canvas, Input, Insets, Node, Outline, Part, Phase, Pointer, Shortcut, Viewport};
use attention::Attention;
use narrator::Narrator;
pub use narrator::Reading;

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
    list: DrawList,
    scratch: String,
}

impl App {
    pub fn new(launch: Launch, pixels: UVec2, scale_factor: f32) -> Self {
        let viewport = Viewport::new(pixels, scale_factor);
        let mut context = Context::new(viewport, launch.language, launch.profile, launch.entropy);
        let navigation = Navigation::new(launch.start, &mut context);
        let mut library = Library::default();
        library.language = launch.language;
        library.raise_resolution(Resolution::for_screen(pixels.min_element()));
        let (profiler, attention, narrator, list) = Default::default();
        let scratch = String::with_capacity(256);
        Self { library, profiler, attention, narrator, context, navigation, list, scratch }
    }

    /// A size of nothing, as when minimised, changes nothing.
    pub fn resize(&mut self, pixels: UVec2, scale_factor: f32) {
        let viewport = self.context.viewport.resized(pixels, scale_factor);
        if pixels.min_element() > 0 && viewport != self.context.viewport {
            self.context.viewport = viewport;
            self.library.raise_resolution(Resolution::for_screen(pixels.min_element()));
            self.navigation.resize(&mut self.context);
        }
    }

    /// Keeps all but the background clear of the window's edges.
    pub fn set_insets(&mut self, insets: Insets) {
        self.context.viewport = self.context.viewport.with_insets(insets);
        self.navigation.resize(&mut self.context);
        self.wake();
    }

    /// Leaves whatever is on screen for this game.
    pub fn play(&mut self, setup: Setup) {
        self.navigation.play(setup, &mut self.context);
    }

    pub fn set_wall_clock(&mut self, wall_clock: WallClock) {
        self.context.wall_clock = wall_clock;
    }

    pub fn set_fullscreen(&mut self, is_fullscreen: bool) {
        if std::mem::replace(&mut self.context.is_fullscreen, is_fullscreen) != is_fullscreen {
            self.navigation.resize(&mut self.context);
            self.wake();
        }
    }

    /// It holds unless the player has chosen otherwise.
    pub fn set_system_reduces_motion(&mut self, reduces: bool) {
        self.context.system_reduces_motion = reduces;
        self.navigation.resize(&mut self.context);
        self.wake();
    }

    pub fn remember_window(&mut self, window: WindowSettings) {
        if self.profile().window != window {
            self.context.profile_mut().window = window;
        }
    }

    /// Whether a screen reader may be listening. Until then there are no readings.
    pub fn set_listening(&mut self, is_listening: bool) {
        (self.context.is_heard, self.narrator) = (is_listening, Narrator::default());
        self.context.news = self.notices().filter(|_| is_listening).map(String::from).collect();
        self.wake();
    }

    /// The screen in words, if it has changed since this was last asked.
    pub fn take_reading(&mut self) -> Option<Reading> {
        self.front().filter(|_| self.context.is_heard)?;
        self.narrator.read(&self.navigation, &mut self.context)
    }

    /// Where the game is on the web, for links.
    pub fn set_site(&mut self, site: String) {
        self.context.site = Some(site);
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
    }

    pub fn take_errands(&mut self) -> Vec<Errand> {
        std::mem::take(&mut self.context.errands)
    }

    /// Answers something that the player has just done, at once.
    pub fn say(&mut self, text: Text, what: &str) {
        self.context.say_about(text, what);
    }

    /// Pointer positions are in pixels.
    pub fn input(&mut self, mut input: Input) {
        self.wake();
        self.context.is_reading_stale |=
            !matches!(input, Input::Pointer(Pointer { phase: Phase::Move, .. }));
        self.narrator.wants_all |= input == Input::Shortcut(Shortcut::Read);
        if let Input::Pointer(pointer) = &mut input {
            let Viewport { whole, pixels_per_unit, .. } = self.context.viewport;
            pointer.position = whole.min + pointer.position / pixels_per_unit;
            let area = self.context.viewport.overlay_area();
            if pointer.phase == Phase::Down && self.profiler.press(pointer.position, area) {
                return;
            }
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
        let _span = timing::span(Work::Update);
        let (game_time, sounds) = (self.profiler.game_time(elapsed), self.context.sounds.len());
        self.context.now += game_time;
        self.navigation.update(game_time, &self.library, &mut self.context);
        self.attention.update(elapsed, self.screen_name(), self.activity());
        // Whatever is heard is also seen.
        if self.context.sounds.len() > sounds {
            self.attention.enliven();
        }
        self.profiler.report.motion = self.navigation.motion();
    }

    /// Records the frame, and lends what the renderer needs to draw it.
    pub fn draw(&mut self) -> (&DrawList, &mut Atlas) {
        self.record();
        if self.library.typesetter.recover(&mut self.library.atlas) {
            self.record();
        }
        (&self.list, &mut self.library.atlas)
    }

    /// The frame that was last recorded.
    pub fn drawn(&self) -> &DrawList {
        &self.list
    }

    fn record(&mut self) {
        let recording = timing::span(Work::Record);
        let Context { viewport, ref strings, now, .. } = self.context;
        self.list.begin(viewport.pixels);
        let scale = viewport.pixels_per_unit;
        self.list.transform(Transform::new(-viewport.whole.min * scale, scale));
        let (list, library, scratch) = (&mut self.list, &mut self.library, &mut self.scratch);
        let comfort = self.context.comfort();
        let canvas = &mut Canvas { list, library, strings, viewport, comfort, now, scratch };
        self.navigation.draw(canvas, &self.context);
        drop(recording);
        self.profiler.draw(&mut canvas.plain(), viewport.overlay_area());
    }

    /// The next file to load into the [`library`](Self::library), the most urgent first.
    pub fn next_request(&mut self) -> Option<Request> {
        self.library.next_request(self.navigation.awaited_bundles())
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
        self.context.sounds.drain(..)
    }

    pub fn profile(&self) -> &Profile {
        self.context.profile()
    }

    /// The profile, if it has changed since this was last asked.
    pub fn take_changed_profile(&mut self) -> Option<&Profile> {
        self.context.take_changed_profile()
    }

    /// Shows a short notice over whatever is on screen.
    pub fn notify(&mut self, text: Text, what: &str) {
        self.context.notify(self.context.strings.about(text, what));
    }

    /// The notice that is showing, and those that wait.
    pub fn notices(&self) -> impl Iterator<Item = &str> {
        self.context.notices()
    }

    /// Takes on a player's theme, and names the files in it that could not be used. Its sounds
    /// are handed back, for the platform to play.
    pub fn apply_theme(&mut self, theme: Loaded) -> ThemeSounds {
        self.context.themed = (theme.look.pieces.len(), theme.look.faces.len());
        self.library.apply_theme(theme.look);
        for line in crate::theme::explain_all(&theme.skipped, self.strings()).into_iter().take(3) {
            self.context.notify(line);
        }
        theme.sounds
    }

    pub fn strings(&self) -> &Strings {
        &self.context.strings
    }

    pub fn viewport(&self) -> Viewport {
        self.context.viewport
    }

    /// Of the screen or popup on top, even while it gives way to the next.
    pub fn screen_name(&self) -> &'static str {
        self.navigation.uppermost().name()
    }

    /// The screen or popup that takes input, or none while one gives way to the next.
    pub fn front(&self) -> Option<&dyn Screen> {
        self.navigation.front()
    }

    /// The buttons of that screen or popup that are in view, pieces and tiles aside.
    pub fn buttons(&self) -> Vec<Node> {
        let mut outline = Outline::named();
        self.front().inspect(|screen| screen.outline(&mut outline, &self.context));
        let is_button = |node: &Node| {
            node.role.is_pressed() && !matches!(node.key.part, Part::Board | Part::Day)
        };
        outline.nodes.into_iter().filter(|node| node.in_view && is_button(node)).collect()
    }
}
