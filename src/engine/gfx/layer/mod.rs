//! Retained layers: sprites that stay on the GPU from one frame to the next.

mod column;
mod draw;
mod renderer;
mod sample;
mod track;
mod tweens;

use std::cell::{RefCell, RefMut};
use std::ops::DerefMut;
use std::rc::Rc;

use glam::Vec2;

use super::{Colour, Placement, Rect};
use column::Column;
pub(super) use draw::{LayerDraw, LayerDraws};
pub(super) use renderer::{LayerRenderer, layer_program};
use track::Track;
pub use tweens::SpriteTweens;

/// The frame of a gradient. The frames before it can have pictures.
const NO_FRAME: u8 = u8::MAX;

/// Sprites that stay on the GPU, for when there are very many or they move by themselves.
///
/// A sprite is uploaded when it is pushed. From then on the shader moves it by its tweens, which
/// costs the processor nothing. To move sprites yourself, change
/// [`positions_mut`](Self::positions_mut) or another attribute: only that one is uploaded again.
///
/// A sprite names its picture by its place in the list given to [`Canvas::layer`], from 0 to 254.
/// Sprites are drawn in the order in which they were pushed.
///
/// ```
/// use tercet::engine::{Ease, Layer, Placement, Repeat, Tween, glam::vec2};
///
/// let mut snow = Layer::new();
/// for flake in 0..10_000 {
///     let fall = Tween::to(720.0, 6.0, Ease::Linear).repeated(Repeat::Forever);
///     let place = Placement::at(vec2(0.128 * flake as f32, 0.0));
///     snow.push(0, place).tween_y(fall.delayed(-0.37 * flake as f32));
/// }
/// assert_eq!(snow.len(), 10_000);
/// ```
///
/// [`Canvas::layer`]: super::Canvas::layer
#[derive(Default)]
pub struct Layer(
    /// Shared with the draw list, from which the renderer takes what has changed.
    Rc<RefCell<Sprites>>,
);

/// One column for each attribute, as the GPU holds them.
#[derive(Default)]
struct Sprites {
    positions: Column<Vec2>,
    rotations: Column<f32>,
    scales: Column<Vec2>,
    tints: Column<Colour>,
    looks: Column<Look>,
    /// `tweens_each` for every sprite. The unused ones come last, and are zero.
    tracks: Column<Track>,
    tweens_each: usize,
    /// How often a renderer has taken the changes. One that has missed a turn must take everything.
    uploads: u64,
}

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Look {
    frame: u8,
    glow: u8,
    unused: u16,
}

impl Layer {
    /// A layer with no sprites.
    pub fn new() -> Self {
        Self::default()
    }

    /// A layer that allocates nothing until it has more sprites, or one has more tweens.
    pub fn with_capacity(sprites: usize, tweens_each: usize) -> Self {
        Self(Rc::new(RefCell::new(Sprites {
            positions: Column::with_capacity(sprites),
            rotations: Column::with_capacity(sprites),
            scales: Column::with_capacity(sprites),
            tints: Column::with_capacity(sprites),
            looks: Column::with_capacity(sprites),
            tracks: Column::with_capacity(sprites * tweens_each),
            tweens_each,
            uploads: 0,
        })))
    }

    /// How many sprites there are.
    pub fn len(&self) -> usize {
        self.0.borrow().len()
    }

    /// Whether there are no sprites.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Removes every sprite, and keeps the memory.
    pub fn clear(&mut self) {
        let Sprites { positions, rotations, scales, tints, looks, tracks, .. } =
            &mut *self.0.borrow_mut();
        positions.clear();
        rotations.clear();
        scales.clear();
        tints.clear();
        looks.clear();
        tracks.clear();
    }

    /// Adds a sprite on top of the others. A placement's flash is not drawn in a layer.
    pub fn push(&mut self, frame: u8, placement: Placement) -> SpriteTweens<'_> {
        self.replace(self.len(), frame, placement)
    }

    /// Puts a sprite with no tweens in place of the one at `index`. Past the last, it is pushed.
    pub fn replace(&mut self, index: usize, frame: u8, placement: Placement) -> SpriteTweens<'_> {
        let mut sprites = self.0.borrow_mut();
        let index = index.min(sprites.len());
        let glow = (placement.glow * 255.0 + 0.5) as u8;
        sprites.positions.put(index, placement.position);
        sprites.rotations.put(index, placement.rotation);
        sprites.scales.put(index, placement.scale);
        sprites.tints.put(index, placement.tint);
        sprites.looks.put(index, Look { frame, glow, unused: 0 });
        let slots = index * sprites.tweens_each..(index + 1) * sprites.tweens_each;
        sprites.tracks.zero(slots);
        SpriteTweens::of(sprites, index)
    }

    /// Adds an upright rectangle that shades from one colour to another, such as a sky. It spares
    /// the draw call that a panel behind the layer would take.
    pub fn push_gradient(&mut self, rect: Rect, top: Colour, bottom: Colour) {
        let placement = Placement::at(rect.centre()).stretched(rect.size()).tinted(top);
        self.push(NO_FRAME, placement).add(Track::foot(bottom));
    }

    /// Every sprite's position, which its tweens add to.
    pub fn positions_mut(&mut self) -> impl DerefMut<Target = [Vec2]> + '_ {
        RefMut::map(self.0.borrow_mut(), |sprites| sprites.positions.all_mut())
    }

    /// Every sprite's rotation, which its tweens add to.
    pub fn rotations_mut(&mut self) -> impl DerefMut<Target = [f32]> + '_ {
        RefMut::map(self.0.borrow_mut(), |sprites| sprites.rotations.all_mut())
    }

    /// Every sprite's scale, which its tweens multiply.
    pub fn scales_mut(&mut self) -> impl DerefMut<Target = [Vec2]> + '_ {
        RefMut::map(self.0.borrow_mut(), |sprites| sprites.scales.all_mut())
    }

    /// Every sprite's tint, which its tweens start from.
    pub fn tints_mut(&mut self) -> impl DerefMut<Target = [Colour]> + '_ {
        RefMut::map(self.0.borrow_mut(), |sprites| sprites.tints.all_mut())
    }
}

impl Sprites {
    fn len(&self) -> usize {
        self.positions.items().len()
    }

    fn tracks_of(&self, index: usize) -> &[Track] {
        &self.tracks.items()[index * self.tweens_each..][..self.tweens_each]
    }

    /// Makes room for one more tween in every sprite.
    #[cold]
    fn widen(&mut self) {
        let each = self.tweens_each + 1;
        let mut tracks = Column::with_capacity(self.positions.capacity() * each);
        tracks.zero(0..self.len() * each);
        for (index, slots) in tracks.all_mut().chunks_mut(each).enumerate() {
            slots[..self.tweens_each].copy_from_slice(self.tracks_of(index));
        }
        (self.tracks, self.tweens_each) = (tracks, each);
    }
}
