//! What a scene draws on.

use std::time::Duration;

use glam::Vec2;

use super::{
    Atlas, DrawList, Frame, Layer, Panel, Placement, Rect, TextStyle, Transform, Typesetter,
};

/// Records one frame. Whatever is drawn later lies on top.
///
/// Sprites, panels and text go into one draw call, whatever their pictures, clips and blending.
/// Only a [`layer`](Self::layer) breaks it.
pub struct Canvas<'a> {
    pub(crate) list: &'a mut DrawList,
    pub(crate) atlas: &'a mut Atlas,
    pub(crate) typesetter: &'a mut Typesetter,
}

impl Canvas<'_> {
    /// The size of the window or picture, at the scale of the present transform.
    pub fn size(&self) -> Vec2 {
        self.list.size.as_vec2() / self.list.pixels_per_unit()
    }

    /// Draws a picture.
    #[inline(always)]
    pub fn sprite(&mut self, frame: &Frame, placement: Placement) {
        self.list.sprite(frame, placement);
    }

    /// Draws a layer as it is at `now` on its tweens' clock. Its sprites name their pictures by
    /// their places in `frames`, and one whose picture is not there is not drawn.
    pub fn layer(&mut self, layer: &Layer, frames: &[Frame], now: Duration) {
        self.list.layer(layer, &mut frames.iter().copied(), now);
    }

    /// Draws a rounded rectangle.
    pub fn panel(&mut self, panel: Panel) {
        self.list.panel(panel);
    }

    /// Draws one line, aligned on `anchor` and centred on it in height.
    pub fn text(&mut self, text: &str, anchor: Vec2, style: &TextStyle) {
        self.typesetter.line(self.list, self.atlas, text, anchor, style);
    }

    /// How wide [`text`](Self::text) would draw a line.
    pub fn text_width(&mut self, text: &str, style: &TextStyle) -> f32 {
        self.typesetter.width(text, style)
    }

    /// Draws one line, made smaller if it is wider than `room`. Returns the size that it took.
    pub(crate) fn label(&mut self, text: &str, anchor: Vec2, room: f32, style: &TextStyle) -> f32 {
        let size = style.size * (room / self.text_width(text, style)).min(1.0);
        self.text(text, anchor, &style.sized(size));
        size
    }

    /// Wraps text into a box, made smaller if it would not fit. Returns the size that it took.
    pub fn paragraph(&mut self, text: &str, rect: Rect, style: &TextStyle) -> f32 {
        self.typesetter.paragraph(self.list, self.atlas, text, rect, style)
    }

    /// Runs `draw`, then drops any transform, fade, clip or group that it set.
    pub fn scoped(&mut self, draw: impl FnOnce(&mut Self)) {
        let state = self.list.save();
        draw(self);
        self.list.restore(state);
    }

    /// Applies to all that is drawn next, before any earlier transform does.
    pub fn transform(&mut self, transform: Transform) {
        self.list.transform(transform);
    }

    /// Multiplies the alpha of all that is drawn next.
    pub fn fade(&mut self, alpha: f32) {
        self.list.fade(alpha);
    }

    /// Cuts all that is drawn next to an upright rectangle. A frame has room for 31 different
    /// clips at least, and any that finds no room is left out.
    pub fn clip(&mut self, rect: Rect) {
        self.list.clip(rect);
    }

    /// Counts all that is drawn next as part of a named group, such as `"sky"`.
    ///
    /// The overlay lists each group's sprites, pixels and recording time, and can hide it. While
    /// no profiler is looking, this costs one comparison.
    #[inline]
    pub fn group(&mut self, name: &'static str) {
        self.list.group(name);
    }
}
