//! The whole game, with no window: input and elapsed time go in, a draw list and sounds come out.

use std::time::Duration;

use glam::UVec2;

use crate::assets::{Language, Library, Request, Resolution, Sound, Strings, Text, ThemeSounds};
use crate::gfx::{Atlas, DrawList, Transform};
use crate::profile::Profile;
use crate::rules::{CodeError, OpenError, Record};
use crate::screens::{Context, Errand, Navigation, Screen, Setup, Start, WallClock};
use crate::theme::Loaded;
use crate::ui::{Canvas, Input, Insets, Viewport};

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
        library.sharpen(Resolution::for_screen(pixels.min_element()));
        Self { library, context, navigation, list: DrawList::default(), scratch: String::new() }
    }

    /// A size of nothing, as when minimised, changes nothing.
    pub fn resize(&mut self, pixels: UVec2, scale_factor: f32) {
        let insets = self.context.viewport.insets;
        let viewport = Viewport::new(pixels, scale_factor).with_insets(insets);
        if pixels.min_element() > 0 && viewport != self.context.viewport {
            self.context.viewport = viewport;
            self.library.sharpen(Resolution::for_screen(pixels.min_element()));
            self.navigation.resize(&mut self.context);
        }
    }

    /// Keeps all but the background clear of the window's edges.
    pub fn set_insets(&mut self, insets: Insets) {
        self.context.viewport = self.context.viewport.with_insets(insets);
        self.navigation.resize(&mut self.context);
    }

    /// Leaves whatever is on screen for this game.
    pub fn play(&mut self, setup: Setup) {
        self.navigation.play(setup, &mut self.context);
    }

    /// Opens a level file, a share code or exported progress, or says why it cannot. Pasted text has
    /// no `name`.
    pub fn open(&mut self, name: &str, bytes: &[u8]) {
        if Profile::is_export(bytes) {
            match Profile::import(bytes) {
                Ok(imported) => {
                    self.context.profile_mut().merge(imported);
                    self.navigation.resize(&mut self.context);
                    self.say(Text::Imported, "");
                }
                Err(error) => self.say(Text::FileRefused, &format!("{name}: {error}")),
            }
            return;
        }
        match Record::open(bytes) {
            // A level file goes on from its moves. A code with moves is there to be watched.
            Ok(record) if Record::read(bytes).is_ok() => self.play(Setup::file(record)),
            Ok(record) => self.play(Setup::file(record).watched()),
            Err(OpenError::Code(CodeError::NoCode)) if name.is_empty() => {
                self.say(Text::NoCode, "")
            }
            Err(OpenError::Code(CodeError::NoCode)) => self.say(Text::NotALevel, name),
            Err(OpenError::Code(CodeError::Damaged)) => self.say(Text::CodeDamaged, ""),
            Err(OpenError::Code(CodeError::Newer)) => self.say(Text::CodeNewer, ""),
            Err(error) if name.is_empty() => self.say(Text::FileRefused, &error.to_string()),
            Err(error) => self.say(Text::FileRefused, &format!("{name}: {error}")),
        }
    }

    pub fn set_wall_clock(&mut self, wall_clock: WallClock) {
        self.context.wall_clock = wall_clock;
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
        self.library.start_over();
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
        if let Input::Pointer(pointer) = &mut input {
            let Viewport { whole, pixels_per_unit, .. } = self.context.viewport;
            pointer.position = whole.min + pointer.position / pixels_per_unit;
        }
        self.navigation.input(input, &mut self.context);
    }

    pub fn update(&mut self, elapsed: Duration) {
        self.context.now += elapsed;
        self.navigation.update(elapsed, &self.library, &mut self.context);
    }

    /// Records the frame, and lends what the renderer needs to draw it.
    pub fn draw(&mut self) -> (&DrawList, &mut Atlas) {
        self.record();
        if self.library.typesetter.recover(&mut self.library.atlas) {
            self.record();
        }
        (&self.list, &mut self.library.atlas)
    }

    fn record(&mut self) {
        let Context { viewport, ref strings, now, .. } = self.context;
        self.list.begin(viewport.pixels);
        let scale = viewport.pixels_per_unit;
        self.list.transform(Transform::new(-viewport.whole.min * scale, scale));
        let (list, library, scratch) = (&mut self.list, &mut self.library, &mut self.scratch);
        self.navigation
            .draw(&mut Canvas { list, library, strings, viewport, now, scratch }, &self.context);
    }

    /// The next file to load into the [`library`](Self::library), the most urgent first.
    pub fn next_request(&mut self) -> Option<Request> {
        self.library.next_request(self.navigation.awaited_bundles())
    }

    /// As `next_request`, but only the least that lets the next screen show.
    pub fn next_needed(&mut self) -> Option<Request> {
        self.library.next_needed(self.navigation.awaited_bundles())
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
    pub fn wear(&mut self, theme: Loaded) -> ThemeSounds {
        self.library.apply_theme(theme.look);
        // The terminal has the whole list.
        for skipped in theme.skipped.iter().take(3) {
            self.notify(Text::ThemeSkipped, &skipped.file);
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
}
