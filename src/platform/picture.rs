//! Draws the picture that the app wants to send, with the window's own renderer.

use image::RgbaImage;

use crate::app::App;
use crate::engine::gfx::{Gpu, Readback, Renderer};

#[derive(Default)]
pub struct PictureTaker(Option<Readback>);

impl PictureTaker {
    /// Call it after each frame. It never waits, and gives a picture once its pixels are back.
    pub fn work(&mut self, app: &mut App, gpu: &Gpu, renderer: &mut Renderer) -> Option<RgbaImage> {
        if let Some((list, atlas)) = app.draw_picture() {
            self.0 = Readback::of_list(gpu, renderer, list, atlas).ok();
        }
        let picture = match self.0.as_ref().filter(|_| app.awaits_picture()) {
            Some(readback) => readback.poll(gpu)?.ok(),
            None => None,
        };
        self.0 = None;
        app.finish_picture(picture.is_some());
        picture
    }
}
