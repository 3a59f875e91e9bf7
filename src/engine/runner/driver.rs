//! What the loops of a window and of a page share: passing on an event, and running one frame.

use winit::event::WindowEvent;
use winit::window::Window;

use super::events::InputState;
use super::{FrameClock, FrameSource, Hooks, RunError, Surface, SurfaceError};

#[derive(Default)]
pub struct Driver {
    /// `None` until the GPU has been found, and while a lost one is being replaced.
    pub surface: Option<Surface>,
    pub input: InputState,
    pub(super) clock: FrameClock,
}

pub(super) enum Frame {
    Shown,
    Skipped,
    /// The scene has been told. The loop must make a new surface.
    DeviceLost(#[cfg_attr(target_arch = "wasm32", expect(dead_code))] SurfaceError),
}

impl Driver {
    pub fn window(&self) -> Option<&Window> {
        self.surface.as_ref().map(|surface| &*surface.window)
    }

    /// The scene's pixels to one of the window's. Natively 1, unless no texture is large enough.
    pub fn scale(&self) -> f32 {
        self.surface.as_ref().map_or(1.0, |surface| surface.scale)
    }

    /// Gives an event to the profiler if it wants it, and otherwise to the scene.
    pub(super) fn deliver(&mut self, event: &WindowEvent, scene: &mut dyn FrameSource) {
        match self.input.translate(event, self.scale()) {
            Some(input) if scene.profiler().input(input) => scene.wake(),
            Some(input) => scene.input(input),
            None if matches!(event, WindowEvent::Resized(_) | WindowEvent::Occluded(false)) => {
                scene.wake();
            }
            None => {}
        }
    }

    /// Gives the scene the window's size, and tells whether there is anything to draw on.
    pub(super) fn fit(&mut self, scene: &mut dyn FrameSource) -> bool {
        self.surface.as_mut().is_some_and(|surface| surface.fit(scene))
    }

    /// Loads, updates and draws. Call [`fit`](Self::fit) first.
    pub(super) fn frame(&mut self, hooks: &mut impl Hooks) -> Result<Frame, RunError> {
        let Some(surface) = &mut self.surface else { return Ok(Frame::Skipped) };
        hooks.load().map_err(RunError::Program)?;
        let (audio, scene) = (hooks.audio_stats(), hooks.scene());
        scene.update(self.clock.step());
        let frame = match surface.present(scene) {
            Ok(true) => Frame::Shown,
            Ok(false) => Frame::Skipped,
            Err(error) if surface.can_recover(&error) => {
                scene.lose_graphics();
                Frame::DeviceLost(error)
            }
            Err(error) => return Err(error.into()),
        };
        scene.profiler().end_frame(audio);
        if matches!(frame, Frame::Shown) {
            hooks.after_frame(&surface.gpu, &mut surface.renderer);
        }
        Ok(frame)
    }
}
