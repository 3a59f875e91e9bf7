//! Drawing panels and fitted text in one call each.

use glam::Vec2;

use super::{Atlas, DrawList, Panel, Rect, TextStyle, Typesetter};

/// A frame's draw list, with the atlas and the fonts that it draws from.
pub struct Canvas<'a> {
    pub list: &'a mut DrawList,
    pub atlas: &'a mut Atlas,
    pub typesetter: &'a mut Typesetter,
}

impl Canvas<'_> {
    pub fn panel(&mut self, panel: Panel) {
        self.list.panel(panel);
    }

    pub fn text(&mut self, text: &str, anchor: Vec2, style: &TextStyle) {
        self.typesetter.line(self.list, self.atlas, text, anchor, style);
    }

    /// Draws one line, made smaller if it is wider than `room`. Returns the size that it took.
    pub fn label(&mut self, text: &str, anchor: Vec2, room: f32, style: &TextStyle) -> f32 {
        let size = style.size * (room / self.typesetter.width(text, style)).min(1.0);
        self.text(text, anchor, &style.sized(size));
        size
    }

    /// Wraps text into a box, made smaller if it would not fit. Returns the size that it took.
    pub fn paragraph(&mut self, text: &str, rect: Rect, style: &TextStyle) -> f32 {
        self.typesetter.paragraph(self.list, self.atlas, text, rect, style)
    }
}
