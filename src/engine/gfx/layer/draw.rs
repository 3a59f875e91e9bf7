//! A layer's place in a draw list.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;
use std::time::Duration;

use glam::Vec2;

use super::sample::Shape;
use super::{Layer, NO_FRAME, Sprites};
use crate::engine::gfx::instance::{Instance, PanelPart};
use crate::engine::gfx::patch::{Look, Patch};
use crate::engine::gfx::{DrawList, Frame, Rect, Transform};

/// A larger layer is not drawn in strips, as each strip runs the vertex shader again.
const MOST_IN_STRIPS: usize = 4096;

pub(in crate::engine::gfx) struct LayerDraw {
    /// The index of the empty quad that holds the layer's place among the others.
    pub at: usize,
    /// How many of its sprites are drawn: at least one, and all unless the profiler cuts it short.
    pub count: usize,
    pub(super) sprites: Rc<RefCell<Sprites>>,
    /// Within [`LayerDraws::frames`].
    pub(super) frames: Range<usize>,
    pub(super) now: Duration,
    pub(super) transform: Transform,
    pub(super) alpha: f32,
    /// In pixels, as is the hole: the largest opaque panel that is drawn over the layer.
    pub(super) clip: Rect,
    hole: Option<Rect>,
}

pub(in crate::engine::gfx) struct LayerDraws {
    /// In the order of drawing.
    pub draws: Vec<LayerDraw>,
    pub(super) frames: Vec<Frame>,
    /// Whether layers are recorded as plain quads instead.
    is_unfolding: bool,
}

impl Default for LayerDraws {
    fn default() -> Self {
        let (draws, frames) = (Vec::with_capacity(8), Vec::with_capacity(NO_FRAME.into()));
        Self { draws, frames, is_unfolding: false }
    }
}

impl LayerDraws {
    pub fn clear(&mut self) {
        self.draws.clear();
        self.frames.clear();
    }

    /// Takes `cover`, in pixels, out of the layers drawn so far.
    pub fn hide_behind(&mut self, cover: Rect) {
        for draw in self.draws.iter_mut().filter(|it| it.count <= MOST_IN_STRIPS) {
            let hole = cover.intersection(draw.clip);
            if hole.area() > draw.hole.map_or(0.0, Rect::area) {
                draw.hole = Some(hole);
            }
        }
    }

    /// The layers among these quads, each with its index in [`draws`](Self::draws).
    pub fn among(&self, quads: Range<usize>) -> impl Iterator<Item = (usize, &LayerDraw)> {
        self.draws.iter().enumerate().filter(move |(_, draw)| quads.contains(&draw.at))
    }

    /// How many sprites the layers among these quads have, beyond the quad that stands for each.
    pub fn extra_sprites(&self, quads: Range<usize>) -> usize {
        self.among(quads).map(|(_, draw)| draw.count - 1).sum()
    }

    /// What one sprite of a layer shades, as the shader draws it.
    pub fn patches(&self, draw: &LayerDraw, index: usize) -> [Option<Patch>; 4] {
        let frames = &self.frames[draw.frames.clone()];
        let (rect, angle, look) = match draw.sprites.borrow().sample(index, frames, draw.now) {
            None => return [None; 4],
            Some(Shape::Gradient(panel)) => (panel.rect, 0.0, Look::Panel),
            Some(Shape::Sprite(frame, place)) => {
                let offset = Vec2::from_angle(place.rotation).rotate(frame.centre * place.scale);
                let rect = Rect::centred(place.position + offset, (frame.size * place.scale).abs());
                (rect, place.rotation, Look::Sprite(frame.region))
            }
        };
        let (quad, angle) = (draw.transform.apply_rect(rect), angle + draw.transform.angle());
        let (clips, used) = if angle == 0.0 { draw.strips() } else { ([draw.clip; 4], 1) };
        std::array::from_fn(|at| (at < used).then(|| Patch::new(quad, angle, clips[at], look)))
    }
}

impl LayerDraw {
    /// The rectangles that upright sprites are drawn within, and how many of them are used.
    pub(super) fn strips(&self) -> ([Rect; 4], usize) {
        match self.hole {
            Some(hole) => (PanelPart::STRIPS.map(|strip| strip.of(self.clip, hole)), 4),
            None => ([self.clip; 4], 1),
        }
    }
}

impl DrawList {
    /// Draws a layer as it is at `now` on its clock, in a draw call of its own.
    pub fn layer(&mut self, layer: &Layer, frames: &mut dyn Iterator<Item = Frame>, now: Duration) {
        let (transform, alpha, clip) = self.in_force();
        if layer.is_empty() || alpha == 0.0 || clip.area() == 0.0 {
            return;
        }
        let first = self.layers.frames.len();
        self.layers.frames.extend(frames.take(NO_FRAME.into()));
        let frames = first..self.layers.frames.len();
        if self.layers.is_unfolding {
            return self.unfold(&layer.0.borrow(), frames, now);
        }
        let (at, count, sprites) = (self.instances.len(), layer.len(), Rc::clone(&layer.0));
        let draw =
            LayerDraw { at, count, sprites, frames, now, transform, alpha, clip, hole: None };
        self.layers.draws.push(draw);
        self.instances.push(Instance::PLACEHOLDER);
    }

    /// Says whether layers are sampled on the CPU from now on, and recorded as plain quads, so that
    /// a test can compare frames.
    pub fn unfold_layers(&mut self, is_unfolding: bool) {
        self.layers.is_unfolding = is_unfolding;
    }

    fn unfold(&mut self, sprites: &Sprites, frames: Range<usize>, now: Duration) {
        let all = std::mem::take(&mut self.layers.frames);
        for index in 0..sprites.len() {
            match sprites.sample(index, &all[frames.clone()], now) {
                Some(Shape::Sprite(frame, placement)) => self.sprite(frame, placement),
                Some(Shape::Gradient(panel)) => self.panel(panel),
                None => {}
            }
        }
        self.layers.frames = all;
    }
}
