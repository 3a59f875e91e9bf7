//! A scene drawn to a picture, with no window.

use std::path::Path;
use std::time::Duration;

use glam::UVec2;
use image::{ImageFormat, RgbaImage};

use super::{Engine, Error, Scene};
use crate::engine::gfx::{Capture, Colour, ShaderFolder};

const FRAME: Duration = Duration::from_micros(16_667);

/// The pixels of one frame.
#[derive(Clone, PartialEq, Eq)]
pub struct Snapshot(RgbaImage);

impl Snapshot {
    /// The width and the height.
    pub fn size(&self) -> UVec2 {
        self.0.dimensions().into()
    }

    /// Rows of pixels from the top, each of red, green, blue and alpha.
    pub fn rgba(&self) -> &[u8] {
        &self.0
    }

    /// `None` outside the picture.
    pub fn pixel(&self, x: u32, y: u32) -> Option<Colour> {
        self.0.get_pixel_checked(x, y).map(|pixel| Colour(pixel.0))
    }

    /// Writes a PNG, in place of any file that is there.
    pub fn save(&self, file: impl AsRef<Path>) -> Result<(), Error> {
        let saved = self.0.save_with_format(&file, ImageFormat::Png);
        saved.map_err(|cause| Error::File(format!("{}: {cause}", file.as_ref().display())))
    }
}

impl Engine {
    /// Moves a scene on by `time` in frames of a sixtieth of a second, and draws it with no window
    /// and no sound. A later call goes on from there. A software adapter will do.
    ///
    /// ```
    /// use std::time::Duration;
    /// use tercet::engine::{Canvas, Colour, Engine, Panel, Rect, glam::uvec2};
    ///
    /// let mut scene = |canvas: &mut Canvas, now: Duration| {
    ///     let square = Rect::new(100.0 * now.as_secs_f32(), 0.0, 20.0, 20.0);
    ///     canvas.panel(Panel::new(square, 4.0, Colour::WHITE));
    /// };
    /// let picture = Engine::new("").snapshot(&mut scene, uvec2(200, 20), Duration::from_secs(1))?;
    /// assert_eq!(picture.pixel(110, 10), Some(Colour::WHITE));
    /// # Ok::<(), tercet::engine::Error>(())
    /// ```
    pub fn snapshot(
        &mut self,
        scene: &mut impl Scene,
        size: UVec2,
        mut time: Duration,
    ) -> Result<Snapshot, Error> {
        if size.min_element() == 0 {
            return Err(Error::Graphics(format!("{}x{} px is no picture", size.x, size.y)));
        }
        let mut capture = self.capture.take().map_or_else(|| self.start_capture(), Ok)?;
        self.resize(size, 1.0);
        loop {
            let step = time.min(FRAME);
            self.advance(scene, step);
            time -= step;
            if time.is_zero() {
                break;
            }
        }
        let (list, atlas) = self.record(scene);
        let (picture, _) = capture.picture(list, atlas).map_err(Error::of_gpu)?;
        self.profiler.end_frame(None);
        self.capture = Some(capture);
        Ok(Snapshot(picture))
    }

    fn start_capture(&mut self) -> Result<Capture, Error> {
        let mut capture = pollster::block_on(Capture::new()).map_err(Error::of_gpu)?;
        if let Some(folder) = &self.shaders {
            let Capture { gpu, renderer } = &mut capture;
            let loaded =
                ShaderFolder::open(folder).and_then(|it| it.load(gpu, &mut renderer.programs));
            loaded.map_err(Error::file)?;
        }
        // An earlier renderer may have taken the pictures, and then failed.
        self.lose_graphics();
        Ok(capture)
    }
}
