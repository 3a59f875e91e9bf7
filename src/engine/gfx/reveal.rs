//! Ways to see how a frame is drawn: how often each pixel is shaded, and where the quads are.
//!
//! They measure the scene and draw in the overlay, so the scene's own passes stay as they are.
//! Sprites are numbered from 0 in the order of drawing, with each of a retained layer's in its place.

use std::ops::Range;

use glam::Vec2;

use super::instance::{Fill, Instance, Kind, PanelPart};
use super::layer::LayerDraw;
use super::patch::{Look, Patch};
use super::{Atlas, Colour, DrawList, Rect};

/// What one quad adds in the overdraw view. Red fills at 4 layers and green at 10; blue counts on.
pub const OVERDRAW_STEP: Colour = Colour([64, 26, 8, 255]);
/// Of more sprites in a row, only this many are measured, or looking would slow the frame.
const MOST_MEASURED: usize = 4096;

/// A quad as the pixel inspector lists it.
#[derive(Clone, Debug, PartialEq)]
pub struct QuadInfo {
    pub number: usize,
    pub group: &'static str,
    /// Its picture's name in the atlas, or else its kind.
    pub name: String,
    /// In pixels, after its clip.
    pub size: Vec2,
}

/// Where a sprite is recorded.
enum Place<'a> {
    Quad(usize),
    InLayer(&'a LayerDraw, usize),
}

/// The sum of `count` terms, or of an even sample of them scaled up.
fn estimated_sum(count: usize, term: &dyn Fn(usize) -> f32) -> f32 {
    if count <= MOST_MEASURED {
        return (0..count).map(term).sum();
    }
    // Steps of the golden ratio fall in with no pattern that the sprites may repeat.
    let index =
        |step| ((step as f64 * std::f64::consts::GOLDEN_RATIO).fract() * count as f64) as usize;
    (0..MOST_MEASURED).map(index).map(term).sum::<f32>() * count as f32 / MOST_MEASURED as f32
}

impl DrawList {
    /// How many sprites the scene has, with those of its layers.
    pub fn sprite_count(&self) -> usize {
        self.sprites_before(self.scene().len())
    }

    /// How many sprites are drawn before the quad with this index.
    pub(super) fn sprites_before(&self, quad: usize) -> usize {
        quad + self.layers.extra_sprites(0..quad)
    }

    fn place(&self, mut number: usize) -> Place<'_> {
        for draw in &self.layers.draws {
            match number.checked_sub(draw.at) {
                None => break,
                Some(index) if index < draw.count => return Place::InLayer(draw, index),
                Some(_) => number -= draw.count - 1,
            }
        }
        Place::Quad(number)
    }

    /// Drops all of the scene but its first `count` sprites.
    pub(crate) fn keep_sprites(&mut self, count: usize) {
        match self.place(count) {
            Place::Quad(quad) | Place::InLayer(&LayerDraw { at: quad, .. }, 0) => {
                self.truncate(quad)
            }
            Place::InLayer(&LayerDraw { at, .. }, kept) => {
                self.truncate(at + 1);
                self.layers.draws.last_mut().into_iter().for_each(|draw| draw.count = kept);
            }
        }
    }

    /// What a sprite shades: nothing if it cannot be seen, and several parts if it has a hole.
    fn patches(&self, number: usize) -> impl Iterator<Item = Patch> + use<> {
        let patches = match self.place(number) {
            Place::Quad(quad) => [Some(self.patch(&self.instances[quad])), None, None, None],
            Place::InLayer(draw, index) => self.layers.patches(draw, index),
        };
        patches.into_iter().flatten().filter(|patch| patch.quad.area() > 0.0)
    }

    fn patch(&self, instance: &Instance) -> Patch {
        let look = match instance.kind() {
            Kind::Sprite => Look::Sprite(instance.region()),
            Kind::Panel | Kind::Tally => Look::Panel,
            Kind::Glyph => Look::Glyph,
        };
        // An upright quad shrinks to its clip. A turned one is shaded whole.
        let clip = self.clips[if instance.angle() == 0.0 { instance.clip() } else { 0 }];
        Patch::new(instance.quad(), instance.angle(), clip, look)
    }

    /// The pixels that the scene's quads cover, over the target's.
    pub fn overdraw(&self) -> f32 {
        self.pixels_shaded(0..self.scene().len()) / self.clips[0].area()
    }

    /// By the quads with these indices, and the layers among them.
    pub(super) fn pixels_shaded(&self, quads: Range<usize>) -> f32 {
        let plain = &self.instances[quads.clone()];
        let layers = self.layers.among(quads).map(|(_, draw)| {
            let patches = |index| self.layers.patches(draw, index).into_iter().flatten();
            estimated_sum(draw.count, &|index| patches(index).map(Patch::pixels).sum())
        });
        estimated_sum(plain.len(), &|index| self.patch(&plain[index]).pixels())
            + layers.sum::<f32>()
    }

    /// Covers the scene with a heat map, in which every quad adds [`OVERDRAW_STEP`].
    pub(crate) fn reveal_overdraw(&mut self) {
        let whole = self.clips[0].grown(2.0);
        let black = Fill::panel(0.0, 0.0, 0.0, PanelPart::Whole, 0.0);
        self.gradient(whole, black, [Colour::BLACK; 2]);
        for number in 0..self.sprite_count() {
            self.patches(number).for_each(|patch| self.retrace(patch, Fill::TALLY, OVERDRAW_STEP));
        }
    }

    /// Outlines every quad: sprites in green, panels in magenta and glyphs in yellow.
    pub(crate) fn reveal_outlines(&mut self) {
        let colour = |look| match look {
            Look::Sprite(_) => Colour::hex(0x30ff70).faded(0.8),
            Look::Panel => Colour::hex(0xff50f0).faded(0.8),
            Look::Glyph => Colour::hex(0xffe830).faded(0.8),
        };
        for number in 0..self.sprite_count() {
            self.patches(number).for_each(|patch| self.outline(patch, colour(patch.look)));
        }
    }

    pub(crate) fn outline_quad(&mut self, number: usize, colour: Colour) {
        self.patches(number).for_each(|patch| self.outline(patch, colour));
    }

    /// The numbers of the sprites that shade a pixel, from the back.
    pub(crate) fn quads_over(&self, pixel: Vec2) -> impl Iterator<Item = usize> {
        let centre = pixel.floor() + 0.5;
        let covers = move |&number: &usize| self.patches(number).any(|it| it.contains(centre));
        (0..self.sprite_count()).filter(covers)
    }

    pub(crate) fn describe_quad(&self, number: usize, atlas: &Atlas) -> QuadInfo {
        let name = match self.patches(number).next().map(|patch| patch.look) {
            Some(Look::Sprite(region)) => atlas.name_of(region).unwrap_or("sprite"),
            Some(Look::Panel) => "panel",
            Some(Look::Glyph) => "glyph",
            None => "unseen",
        };
        let quads = self.patches(number).map(|patch| patch.quad);
        let whole = quads.reduce(|a, b| Rect { min: a.min.min(b.min), max: a.max.max(b.max) });
        let group = self.run_ends().find(|&(_, end)| number < end).map_or("", |(name, _)| name);
        QuadInfo { number, group, name: name.to_owned(), size: whole.unwrap_or_default().size() }
    }

    fn outline(&mut self, patch: Patch, colour: Colour) {
        self.retrace(patch, Fill::panel(0.0, 0.0, 1.0, PanelPart::Whole, 0.0), colour);
    }

    /// Draws a patch's shape again, with another fill.
    fn retrace(&mut self, Patch { quad, angle, clip, .. }: Patch, fill: Fill, colour: Colour) {
        let clip = if angle == 0.0 { 0 } else { self.clip_index(clip).unwrap_or(0) };
        self.instances.push(Instance::new(
            quad.centre(),
            quad.size(),
            angle,
            fill,
            [colour; 2],
            clip,
        ));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sample_is_not_fooled_by_sprites_that_repeat() {
        for (count, period) in [(4096, 2), (8192, 2), (12_288, 3), (1_000_000, 8)] {
            let sum = estimated_sum(count, &|index| f32::from(index % period == 0));
            assert!((sum * period as f32 / count as f32 - 1.0).abs() < 0.05, "{count}: {sum}");
        }
    }
}
