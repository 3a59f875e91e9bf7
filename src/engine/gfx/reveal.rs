//! Ways to see how a frame is drawn: how often each pixel is shaded, and where the quads are.

use super::instance::{Fill, Instance, Kind, PanelPart};
use super::{Colour, DrawList, Rect};

/// What one quad adds in the overdraw view. Red fills at 4 layers and green at 10; blue counts on.
pub const OVERDRAW_STEP: Colour = Colour([64, 26, 8, 255]);

impl DrawList {
    /// The pixels that the quads cover, over the target's. For a turned quad that crosses the
    /// target's edge, the part inside is estimated from its bounds.
    pub fn overdraw(&self) -> f32 {
        let target = self.clips[0];
        let shaded = |instance: &Instance| {
            let bounds = instance.bounds();
            let inside = bounds.intersection(target).area() / bounds.area();
            match instance.angle() {
                0.0 => self.shaded_quad(instance).area(),
                _ if inside > 0.0 => instance.quad().area() * inside,
                _ => 0.0,
            }
        };
        self.instances.iter().map(shaded).sum::<f32>() / target.area()
    }

    /// Turns the frame into a heat map, in which every quad adds [`OVERDRAW_STEP`].
    pub fn reveal_overdraw(&mut self) {
        self.blur = None;
        for index in 0..self.instances.len() {
            self.instances[index] = self.refilled(index, Fill::TALLY, OVERDRAW_STEP);
        }
    }

    /// Outlines every quad: sprites in green, panels in magenta and glyphs in yellow.
    pub fn reveal_outlines(&mut self) {
        for index in 0..self.instances.len() {
            let colour = Colour::hex(match self.instances[index].kind() {
                Kind::Sprite => 0x30ff70,
                Kind::Panel | Kind::Tally => 0xff50f0,
                Kind::Glyph => 0xffe830,
            });
            let line = Fill::panel(0.0, 0.0, 1.0, PanelPart::Whole, 0.0);
            let outline = self.refilled(index, line, colour.faded(0.8));
            self.instances.push(outline);
        }
    }

    /// An upright quad shrinks to its clip. A turned one is shaded whole.
    fn shaded_quad(&self, instance: &Instance) -> Rect {
        match instance.angle() {
            0.0 => instance.quad().intersection(self.clips[instance.clip()]),
            _ => instance.quad(),
        }
    }

    fn refilled(&self, index: usize, fill: Fill, colour: Colour) -> Instance {
        let instance = &self.instances[index];
        let quad = self.shaded_quad(instance);
        Instance::new(quad.centre(), quad.size(), instance.angle(), fill, [colour; 2], 0)
    }
}
