//! Runs a [`FrameSource`] in a window or on a web page, or renders one frame of it to a texture.
//!
//! The runner owns the event loop, the surface and the frame clock, replaces a lost GPU, and gives
//! the profiler its keys. A program adds the rest (loading, sound, saving) through [`Hooks`].

mod clock;
#[cfg(target_os = "linux")]
mod display;
mod driver;
mod events;
#[cfg(target_arch = "wasm32")]
pub(crate) mod page;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod panic;
mod surface;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod watch;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod window;

use std::error::Error;
use std::time::Duration;

use glam::UVec2;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::WindowAttributes;

pub use clock::{FrameClock, Pace};
pub(crate) use driver::Driver;
pub(crate) use surface::{Surface, SurfaceError};

use super::audio;
use super::gfx::{Atlas, DrawList, Gpu, Renderer};
use super::input::Event;
use super::profiler::Profiler;

/// A scene as the runner sees it, be it Tercet or a [`Scene`](super::Scene). Input and elapsed time go in, and a draw list comes out. It knows no window.
pub trait FrameSource {
    /// Called before every frame. A side of zero means that nothing will be drawn.
    fn resize(&mut self, pixels: UVec2, scale_factor: f32);

    fn input(&mut self, event: Event);

    fn update(&mut self, elapsed: Duration);

    /// Records a frame of the size last given, with the profiler's overlay on top.
    fn draw(&mut self) -> (&DrawList, &mut Atlas);

    fn profiler(&mut self) -> &mut Profiler;

    /// The GPU was lost with the atlas, so every picture must be added again.
    fn lose_graphics(&mut self);

    fn pace(&self) -> Pace {
        Pace::Full
    }

    /// The window or the overlay has changed, so a scene that is asleep must ask for frames again.
    fn wake(&mut self) {}

    /// Labels the frames in a trace.
    fn name(&self) -> &'static str {
        "scene"
    }
}

/// The program around a scene, as both a window and a page call it.
pub(crate) trait Hooks {
    fn scene(&mut self) -> &mut dyn FrameSource;

    /// The window's title, size and icon, or the page's canvas.
    fn attributes(&self, events: &ActiveEventLoop) -> WindowAttributes;

    /// Sees each of the window's events before the scene does.
    fn before_event(&mut self, _event: &WindowEvent, _driver: &Driver) {}

    /// The place to play sounds and to save, since a hidden window gets events but no frames.
    fn after_event(&mut self, _event: &WindowEvent, _driver: &Driver) {}

    /// Gives the scene the files that have loaded, before a frame. An error ends the run.
    fn load(&mut self) -> Result<(), Box<dyn Error>> {
        Ok(())
    }

    /// The place to draw off screen, after a frame has been shown.
    fn after_frame(&mut self, _gpu: &Gpu, _renderer: &mut Renderer) {}

    /// The mixer's figures for the overlay, or `None` when muted.
    fn audio_stats(&self) -> Option<audio::Stats> {
        None
    }
}

/// Why a run ended early.
#[derive(Debug, thiserror::Error)]
pub(crate) enum RunError {
    #[error("no window could be opened ({0})")]
    Display(String),
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page has no display to lose"))]
    #[error("the connection to the display was lost")]
    DisplayLost,
    #[error(transparent)]
    Surface(#[from] SurfaceError),
    /// A hook failed, or the program panicked.
    #[error("{0}")]
    Program(Box<dyn Error>),
}

impl RunError {
    fn display(cause: impl ToString) -> Self {
        // winit puts the place in its own source before the cause: "os error at FILE:LINE: cause".
        let cause = cause.to_string();
        let plain = cause.strip_prefix("os error at ").and_then(|rest| rest.split_once(": "));
        Self::Display(plain.map_or(cause.as_str(), |(_, cause)| cause).to_owned())
    }
}

/// Draws one frame into `target`, which has the scene's size, and tells the profiler its cost.
pub fn render(
    scene: &mut dyn FrameSource,
    renderer: &mut Renderer,
    gpu: &Gpu,
    target: &wgpu::TextureView,
) {
    renderer.time_passes(gpu, scene.profiler().is_measuring());
    let (list, atlas) = scene.draw();
    let stats = renderer.render(gpu, list, atlas, target);

    let report = &mut scene.profiler().report;
    (report.measures.stats, report.has_timestamps) = (stats, gpu.has_timestamps());
    report.gpu.clear();
    report.gpu.extend(std::iter::from_fn(|| renderer.finished_frame(gpu)));
}
