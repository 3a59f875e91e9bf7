//! What screens draw with: the engine's canvas, joined to the game's art, fonts and words.

use std::fmt::{self, Write};
use std::time::Duration;

use glam::Vec2;

use super::{Comfort, Trim, Viewport};
use crate::assets::{Art, Library, Strings};
use crate::engine::gfx::{
    self, Colour, DrawList, Frame, Layer, Panel, Placement, Rect, TextStyle, Transform,
};

pub struct Canvas<'a> {
    pub list: &'a mut DrawList,
    pub library: &'a mut Library,
    pub strings: &'a Strings,
    pub viewport: Viewport,
    pub comfort: Comfort,
    /// Of the place that is showing.
    pub trim: &'static Trim,
    /// The app's clock, which no pause stops.
    pub now: Duration,
    /// Kept between frames, so that writing a number allocates nothing.
    pub scratch: &'a mut String,
}

impl Canvas<'_> {
    /// The engine's canvas under this one, which applies none of the player's display settings.
    pub fn plain(&mut self) -> gfx::Canvas<'_> {
        let Library { typesetter, atlas, .. } = self.library;
        gfx::Canvas { list: self.list, atlas, typesetter }
    }

    /// The clock for decorative motion. It stands still with reduced motion.
    pub fn ambient(&self) -> Duration {
        self.comfort.ambient(self.now)
    }

    /// Runs `draw`, then drops any transform, fade or clip that it set.
    pub fn scoped(&mut self, draw: impl FnOnce(&mut Self)) {
        let state = self.list.save();
        draw(self);
        self.list.restore(state);
    }

    pub fn within(&mut self, transform: Transform, draw: impl FnOnce(&mut Self)) {
        self.faded_within(transform, 1.0, draw);
    }

    pub fn faded_within(&mut self, transform: Transform, alpha: f32, draw: impl FnOnce(&mut Self)) {
        if alpha > 0.0 && transform.scale > 0.0 {
            self.scoped(|canvas| {
                canvas.list.transform(transform);
                canvas.list.fade(alpha);
                draw(canvas);
            });
        }
    }

    /// Art whose bundle has not loaded draws nothing.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn art(&mut self, art: Art, placement: Placement) {
        if let Some(frame) = self.library.frame(art) {
            self.list.sprite(frame, placement);
        }
    }

    /// Places a picture by its middle, whatever its pivot, with its longer side `size` long.
    pub fn fitted(&self, art: Art, centre: Vec2, size: f32) -> Placement {
        let frame = self.library.frame(art);
        let (side, middle) =
            frame.map_or((1.0, Vec2::ZERO), |it| (it.size.max_element(), it.centre));
        Placement::at(centre - middle * size / side).scaled(size / side)
    }

    /// The layer's frames stand for `arts`, in order.
    pub fn layer(&mut self, layer: &Layer, arts: &[Art], now: Duration) {
        let frame = |&art: &Art| self.library.frame(art).copied().unwrap_or(Frame::NOTHING);
        self.list.layer(layer, &mut arts.iter().map(frame), now);
    }

    /// A soft round light, `size` across.
    pub fn glow(&mut self, position: Vec2, size: f32, colour: Colour) {
        self.art(Art::Glow, Placement::at(position).scaled(size / 128.0).tinted(colour).glowing());
    }

    pub fn panel(&mut self, panel: Panel) {
        self.list.panel(panel);
    }

    pub fn text_width(&mut self, text: &str, style: &TextStyle) -> f32 {
        self.library.typesetter.width(text, &self.comfort.restyle(*style))
    }

    pub fn text(&mut self, text: &str, anchor: Vec2, style: &TextStyle) {
        self.label(text, anchor, f32::INFINITY, style);
    }

    /// Draws one line, made smaller if it is wider than `room`.
    pub fn label(&mut self, text: &str, anchor: Vec2, room: f32, style: &TextStyle) {
        if text.is_empty() {
            return;
        }
        let restyled = self.comfort.restyle(*style);
        let size = self.plain().label(text, anchor, room, &restyled);
        self.library.typesetter.note_fit(text, size / style.size);
    }

    /// A [`label`](Self::label) that may be a level's title. It loses its end before it gets too small.
    pub fn caption(&mut self, text: &str, anchor: Vec2, room: f32, style: &TextStyle) {
        const SMALLEST: f32 = 0.7;
        let widest = room / SMALLEST;
        let whole = self.library.typesetter.width(text, style);
        if whole <= widest {
            return self.label(text, anchor, room, style);
        }
        // One of our own captions must never be cut, so this counts as cramped.
        self.library.typesetter.note_fit(text, room / whole);
        self.cut_label(text, anchor, room, style);
    }

    /// A [`label`](Self::label) of a player's own words, which hardly shrinks before it loses its end.
    pub fn user_text(&mut self, text: &str, anchor: Vec2, room: f32, style: &TextStyle) {
        match self.library.typesetter.width(text, style) <= 1.15 * room {
            true => self.label(text, anchor, room, style),
            false => self.cut_label(text, anchor, room, style),
        }
    }

    fn cut_label(&mut self, text: &str, anchor: Vec2, room: f32, style: &TextStyle) {
        let ends = text.char_indices().rev().map(|(end, _)| text[..end].trim_end());
        let mut fitting = ends
            .filter(|start| self.library.typesetter.width(start, style) + style.size <= 1.2 * room);
        let start = fitting.next().unwrap_or_default();
        self.value(format_args!("{start}…"), anchor, room, style);
    }

    /// A [`label`](Self::label) of formatted values.
    pub fn value(&mut self, value: impl fmt::Display, anchor: Vec2, room: f32, style: &TextStyle) {
        let mut text = std::mem::take(self.scratch);
        text.clear();
        if write!(text, "{value}").is_ok() {
            self.label(&text, anchor, room, style);
        }
        *self.scratch = text;
    }

    pub fn paragraph(&mut self, text: &str, rect: Rect, style: &TextStyle) {
        let restyled = self.comfort.restyle(*style);
        let size = self.plain().paragraph(text, rect, &restyled);
        self.library.typesetter.note_fit(text, size / style.size);
    }
}
