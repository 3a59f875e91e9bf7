//! Ways to see how a frame is drawn: how often each pixel is shaded, and where the quads are.
//!
//! They measure the scene's quads and draw in the overlay, so the scene's own pass stays as it is.

use std::ops::Range;

use glam::Vec2;

use super::instance::{Fill, Instance, Kind, PanelPart};
use super::{Atlas, Colour, DrawList, Rect};

/// What one quad adds in the overdraw view. Red fills at 4 layers and green at 10; blue counts on.
pub const OVERDRAW_STEP: Colour = Colour([64, 26, 8, 255]);

/// A quad as the pixel inspector lists it.
#[derive(Clone, Debug, PartialEq)]
pub struct QuadInfo {
    /// Its place in the order of drawing, from 0.
    pub index: usize,
    pub group: &'static str,
    /// Its picture's name in the atlas, or else its kind.
    pub name: String,
    /// In pixels, after its clip.
    pub size: Vec2,
}

impl DrawList {
    /// How many quads the scene has.
    pub(crate) fn quad_count(&self) -> usize {
        self.scene().len()
    }

    /// How many sprites the scene has, with those of its layers.
    pub fn sprite_count(&self) -> usize {
        self.scene().len() + self.layers.extra_sprites(0..self.scene().len())
    }

    /// The pixels that the scene's quads cover, over the target's.
    pub fn overdraw(&self) -> f32 {
        self.pixels_shaded(0..self.scene().len()) / self.clips[0].area()
    }

    /// For a turned quad that crosses the target's edge, the part inside is estimated from its
    /// bounds.
    pub(super) fn pixels_shaded(&self, quads: Range<usize>) -> f32 {
        let shaded = |instance: &Instance| {
            if instance.angle() == 0.0 {
                return self.shaded_quad(instance).area();
            }
            let bounds = instance.bounds();
            let inside = bounds.intersection(self.clips[0]).area() / bounds.area();
            if inside > 0.0 { instance.quad().area() * inside } else { 0.0 }
        };
        let each = self.instances[quads.clone()].iter().map(|instance| f64::from(shaded(instance)));
        each.sum::<f64>() as f32 + self.layers.pixels_shaded(quads)
    }

    /// Covers the scene with a heat map, in which every quad adds [`OVERDRAW_STEP`].
    pub(crate) fn reveal_overdraw(&mut self) {
        let (whole, count) = (self.clips[0].grown(2.0), self.scene().len());
        let black = Fill::panel(0.0, 0.0, 0.0, PanelPart::Whole, 0.0);
        let (centre, size) = (whole.centre(), whole.size());
        self.instances.push(Instance::new(centre, size, 0.0, black, [Colour::BLACK; 2], 0));
        (0..count).for_each(|index| self.retrace(index, Fill::TALLY, OVERDRAW_STEP));
    }

    /// Outlines every quad: sprites in green, panels in magenta and glyphs in yellow.
    pub(crate) fn reveal_outlines(&mut self) {
        for index in 0..self.scene().len() {
            let colour = Colour::hex(match self.instances[index].kind() {
                Kind::Sprite => 0x30ff70,
                Kind::Panel | Kind::Tally => 0xff50f0,
                Kind::Glyph => 0xffe830,
            });
            self.outline_quad(index, colour.faded(0.8));
        }
    }

    pub(crate) fn outline_quad(&mut self, index: usize, colour: Colour) {
        self.retrace(index, Fill::panel(0.0, 0.0, 1.0, PanelPart::Whole, 0.0), colour);
    }

    /// The indices of the scene's quads that shade a pixel, from the back.
    pub(crate) fn quads_over(&self, pixel: Vec2) -> impl Iterator<Item = usize> {
        let covers = move |instance: &Instance| {
            let quad = self.shaded_quad(instance);
            let turned_back = Vec2::from_angle(-instance.angle());
            quad.contains(quad.centre() + turned_back.rotate(pixel.floor() + 0.5 - quad.centre()))
        };
        self.scene().iter().enumerate().filter(move |(_, it)| covers(it)).map(|(index, _)| index)
    }

    pub(crate) fn describe_quad(&self, index: usize, atlas: &Atlas) -> QuadInfo {
        let instance = &self.instances[index];
        let name = match instance.kind() {
            Kind::Sprite => atlas.name_of(instance.region()).unwrap_or("sprite"),
            Kind::Panel | Kind::Tally => "panel",
            Kind::Glyph => "glyph",
        };
        let group = self.runs().find(|(_, quads)| quads.contains(&index)).map_or("", |run| run.0);
        QuadInfo { index, group, name: name.to_owned(), size: self.shaded_quad(instance).size() }
    }

    /// An upright quad shrinks to its clip. A turned one is shaded whole.
    fn shaded_quad(&self, instance: &Instance) -> Rect {
        match instance.angle() {
            0.0 => instance.quad().intersection(self.clips[instance.clip()]),
            _ => instance.quad(),
        }
    }

    /// Draws a quad's shape again, with another fill.
    fn retrace(&mut self, index: usize, fill: Fill, colour: Colour) {
        let instance = &self.instances[index];
        let (quad, angle) = (self.shaded_quad(instance), instance.angle());
        self.instances.push(Instance::new(quad.centre(), quad.size(), angle, fill, [colour; 2], 0));
    }
}
