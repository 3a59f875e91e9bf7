//! Recording the picture that a screen wants to send.

use super::App;
use crate::engine::gfx::{Atlas, DrawList, Rect};
use crate::screen::{PICTURE_PIXELS, Picture};
use crate::ui::{Canvas, Drawing, Trim, UiContext};

impl App {
    /// Records a picture that is wanted, once. Answer with [`finish_picture`](Self::finish_picture).
    pub fn draw_picture(&mut self) -> Option<(&DrawList, &mut Atlas)> {
        let Picture::Wanted(drawing, bundles) = &self.context.platform.picture else { return None };
        let drawing = self.library.has(bundles).then(|| drawing.clone())?;
        self.context.platform.picture = Picture::Drawn;
        self.record_picture(&drawing);
        if self.library.typesetter.recover(&mut self.library.atlas) {
            self.record_picture(&drawing);
        }
        Some((&self.list, &mut self.library.atlas))
    }

    /// Whether the picture that was last drawn is still waited for.
    pub fn awaits_picture(&self) -> bool {
        matches!(self.context.platform.picture, Picture::Drawn)
    }

    /// Says whether the platform now holds that picture.
    pub fn finish_picture(&mut self, is_held: bool) {
        if self.awaits_picture() {
            self.context.platform.picture = if is_held { Picture::Ready } else { Picture::Missing };
        }
    }

    fn record_picture(&mut self, drawing: &Drawing) {
        let UiContext { viewport, ref strings, now, comfort, .. } = self.context.ui;
        self.list.begin(PICTURE_PIXELS);
        let (list, library, scratch) = (&mut self.list, &mut self.library, &mut self.scratch);
        let trim = &Trim::MARKET;
        let canvas = &mut Canvas { list, library, strings, viewport, comfort, trim, now, scratch };
        drawing(canvas, Rect { min: glam::Vec2::ZERO, max: PICTURE_PIXELS.as_vec2() });
    }
}
