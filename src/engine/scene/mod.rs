//! The public way in: an [`Engine`] that loads files and runs a [`Scene`].

mod error;
mod host;
#[cfg(target_arch = "wasm32")]
mod page;
mod pictures;
#[cfg(not(target_arch = "wasm32"))]
mod snapshot;
mod sound;
#[cfg(not(target_arch = "wasm32"))]
mod window;

use std::path::PathBuf;
use std::time::Duration;

use glam::{UVec2, Vec2, vec2};

pub use error::Error;
#[cfg(not(target_arch = "wasm32"))]
pub use snapshot::Snapshot;

use super::gfx::{Canvas, DrawList, Font, Typeface, Typesetter};
use super::input::Event;
use super::profiler::{Command, Profiler};
use host::Host;
use pictures::Pictures;
use sound::Sound;

/// A web page that runs a scene. Save it as `index.html`, beside what
/// `wasm-bindgen --target web --out-name scene` writes.
pub const PAGE: &str = include_str!("index.html");

const FONT: &[u8] = include_bytes!("../../../assets/engine/baloo-2-semibold.ttf");

/// Something for an [`Engine`] to run. A closure that only draws is one too.
pub trait Scene {
    /// Takes what the player has done.
    fn input(&mut self, event: Event, engine: &mut Engine) {
        _ = (event, engine);
    }

    /// Moves on by the time since the last frame. That is 0.25 s at most, and the overlay can slow
    /// it or stop it.
    fn update(&mut self, elapsed: Duration, engine: &mut Engine) {
        _ = (elapsed, engine);
    }

    /// Draws the frame, on black. `now` is the sum of all the time that has elapsed. A frame may be
    /// drawn twice, so changes belong in [`update`](Self::update).
    fn draw(&mut self, canvas: &mut Canvas, now: Duration);
}

impl<F: FnMut(&mut Canvas, Duration)> Scene for F {
    fn draw(&mut self, canvas: &mut Canvas, now: Duration) {
        self(canvas, now);
    }
}

/// Holds a scene's pictures, fonts and sounds, and runs it.
///
/// What an engine has loaded can be used with that engine alone. Files can also be loaded while
/// the scene runs, and stay until the engine is dropped.
pub struct Engine {
    title: String,
    /// In logical pixels: the window's size, or before it opens, the size to ask for.
    size: Vec2,
    pixels: UVec2,
    scale_factor: f32,
    now: Duration,
    pictures: Pictures,
    typesetter: Typesetter,
    fonts: u8,
    sound: Sound,
    list: DrawList,
    profiler: Profiler,
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page has no files"))]
    trace: Option<PathBuf>,
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page has no files"))]
    shaders: Option<PathBuf>,
    has_quit: bool,
    /// Kept from one snapshot to the next.
    #[cfg(not(target_arch = "wasm32"))]
    capture: Option<super::gfx::Capture>,
}

impl Engine {
    /// `title` is the window's or the page's. Nothing is opened yet.
    pub fn new(title: &str) -> Self {
        let mut typesetter = Typesetter::default();
        Font::new(FONT, 1.0)
            .into_iter()
            .for_each(|font| typesetter.add_font(&[Typeface::BODY], font));
        let variable = |name| std::env::var_os(name).filter(|it| !it.is_empty()).map(PathBuf::from);
        Self {
            title: title.to_owned(),
            size: vec2(960.0, 540.0),
            pixels: UVec2::ONE,
            scale_factor: 1.0,
            now: Duration::ZERO,
            pictures: Pictures::default(),
            typesetter,
            fonts: 1,
            sound: Sound::default(),
            list: DrawList::default(),
            profiler: Profiler::default(),
            trace: variable("TERCET_TRACE"),
            shaders: variable("TERCET_SHADERS"),
            has_quit: false,
            #[cfg(not(target_arch = "wasm32"))]
            capture: None,
        }
    }

    /// The size that the window opens at, in place of 960x540. On a page the scene fills the page.
    pub fn with_size(self, size: Vec2) -> Self {
        Self { size: size.clamp(Vec2::ONE, Vec2::splat(16_384.0)), ..self }
    }

    /// Starts with the profiler's overlay shown. F3 toggles it in any case.
    pub fn with_overlay(mut self) -> Self {
        if !self.profiler.is_shown() {
            self.profiler.command(Command::Toggle);
        }
        self
    }

    /// Has a window write a Chrome trace, which Perfetto opens. `TERCET_TRACE` in the environment
    /// does the same. It replaces any file that is there.
    pub fn with_trace(self, file: impl Into<PathBuf>) -> Self {
        Self { trace: Some(file.into()), ..self }
    }

    /// Draws with the WGSL in a folder that is laid out like this crate's `shaders/`. A window
    /// reloads a file when it is saved. `TERCET_SHADERS` in the environment does the same. A page
    /// has no folders, and keeps the built-in shaders.
    pub fn with_shaders(self, folder: impl Into<PathBuf>) -> Self {
        Self { shaders: Some(folder.into()), ..self }
    }

    /// The size of the window, the page or the snapshot.
    pub fn size(&self) -> Vec2 {
        self.size
    }

    /// The sum of all the time that has elapsed.
    pub fn now(&self) -> Duration {
        self.now
    }

    /// Loads a TrueType or OpenType font. A character that it lacks comes from any other font.
    pub fn load_font(&mut self, file: &[u8]) -> Result<Typeface, Error> {
        let refusal = |cause: &str| Error::Font(cause.to_owned());
        let font = Font::new(file.to_vec(), 1.0);
        let font = font.ok_or_else(|| refusal("it is not TrueType or OpenType"))?;
        let typeface = Typeface::nth(self.fonts);
        self.fonts = self.fonts.checked_add(1).ok_or_else(|| refusal("254 are loaded already"))?;
        self.typesetter.add_font(&[typeface], font);
        Ok(typeface)
    }

    /// Runs a scene in a window, and returns when that is closed. A program can open one window,
    /// once, from its main thread.
    ///
    /// On a web page it adds a canvas to the page, and returns at once while the scene runs on.
    pub fn run(self, scene: impl Scene + 'static) -> Result<(), Error> {
        Host { engine: self, scene: Box::new(scene) }.run()
    }

    /// Closes the window. On a page it does nothing.
    pub fn quit(&mut self) {
        self.has_quit = true;
    }
}
