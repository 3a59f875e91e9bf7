//! Giving tweens to a sprite in a layer.

use std::cell::RefMut;
use std::time::Duration;

use super::Sprites;
use super::track::{Attribute, Track};
use crate::engine::anim::Tween;
use crate::engine::gfx::Colour;

/// Gives tweens to the sprite that a [`Layer`](super::Layer) has just taken.
///
/// They act on top of its placement, and one attribute may have several: shifts add up, and
/// factors multiply. So a drift and a bob are two tweens of y.
///
/// The shader counts in whole milliseconds, for 49 days. A run lasts up to 2 hours, more than
/// 32,766 runs never end, and a first factor lies between -32 and 32. Every sprite of a layer takes
/// the room of the one with the most tweens.
pub struct SpriteTweens<'a> {
    sprites: RefMut<'a, Sprites>,
    index: usize,
    used: usize,
    /// In nanoseconds.
    origin: i64,
}

impl<'a> SpriteTweens<'a> {
    pub(super) fn of(sprites: RefMut<'a, Sprites>, index: usize) -> Self {
        Self { sprites, index, used: 0, origin: 0 }
    }

    /// The tweens after this start at `time` on the layer's clock, and not at zero.
    pub fn starting_at(&mut self, time: Duration) -> &mut Self {
        self.origin = time.as_nanos() as i64;
        self
    }

    /// Shifts the sprite to the right, by 0 at first.
    pub fn tween_x(&mut self, shift: Tween) -> &mut Self {
        self.tween(Attribute::X, 0.0, &shift)
    }

    /// Shifts the sprite down, by 0 at first.
    pub fn tween_y(&mut self, shift: Tween) -> &mut Self {
        self.tween(Attribute::Y, 0.0, &shift)
    }

    /// Turns the sprite clockwise, by 0 radians at first.
    pub fn tween_rotation(&mut self, turn: Tween) -> &mut Self {
        self.tween(Attribute::Rotation, 0.0, &turn)
    }

    /// Moves on through the frames by the whole part of the value, which is 0 at first. A repeated
    /// tween to 4 shows the sprite's own frame and the next three in turn.
    pub fn tween_frame(&mut self, steps: Tween) -> &mut Self {
        self.tween(Attribute::Frame, 0.0, &steps)
    }

    /// Multiplies the sprite's size, by `from` at first.
    pub fn tween_scale(&mut self, from: f32, factor: Tween) -> &mut Self {
        self.tween(Attribute::Scale, from, &factor)
    }

    /// Multiplies the sprite's width, by `from` at first.
    pub fn tween_scale_x(&mut self, from: f32, factor: Tween) -> &mut Self {
        self.tween(Attribute::ScaleX, from, &factor)
    }

    /// Multiplies the sprite's height, by `from` at first.
    pub fn tween_scale_y(&mut self, from: f32, factor: Tween) -> &mut Self {
        self.tween(Attribute::ScaleY, from, &factor)
    }

    /// Multiplies the sprite's alpha, by `from` at first. A product above 1 counts as 1.
    pub fn tween_alpha(&mut self, from: f32, factor: Tween) -> &mut Self {
        self.tween(Attribute::Alpha, from, &factor)
    }

    /// Mixes `colour` into the sprite's tint: none of it at first, and all of it at 1.
    pub fn tween_tint(&mut self, colour: Colour, part: Tween) -> &mut Self {
        self.add(Track::tint(colour, &part, self.origin))
    }

    fn tween(&mut self, attribute: Attribute, from: f32, tween: &Tween) -> &mut Self {
        self.add(Track::new(attribute, from, tween, self.origin))
    }

    pub(super) fn add(&mut self, track: Track) -> &mut Self {
        let sprites = &mut *self.sprites;
        if self.used == sprites.tweens_each {
            sprites.widen();
        }
        sprites.tracks.put(self.index * sprites.tweens_each + self.used, track);
        self.used += 1;
        self
    }
}
