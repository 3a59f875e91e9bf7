//! What a tween can change about a sprite.

use std::ops::{Index, IndexMut};

use glam::Vec2;

use crate::engine::gfx::{Colour, Placement};

/// What a tween can change about a sprite on a [`Stage`](super::Stage).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Property {
    /// To the right.
    X,
    /// Down.
    Y,
    /// The factor of its width.
    ScaleX,
    /// The factor of its height.
    ScaleY,
    /// Clockwise.
    Rotation,
    /// From 0 for unseen to 1.
    Alpha,
    /// How far the sprite is washed out to white.
    Flash,
    /// How far the sprite is darkened.
    Shade,
    /// How far the sprite is turned edge-on about its upright axis.
    Flip,
    /// Height above the sprite's place, for hops and arcs.
    Lift,
    /// Sprites are drawn from the lowest depth to the highest.
    Depth,
}

pub(super) const PROPERTIES: usize = Property::Depth as usize + 1;

/// The value of every property of a sprite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose([f32; PROPERTIES]);

impl Pose {
    /// Upright and in full view.
    pub fn at(position: Vec2) -> Self {
        let pose = Self([0.0; PROPERTIES]).with(Property::X, position.x);
        pose.with(Property::Y, position.y).scaled(Vec2::ONE).with(Property::Alpha, 1.0)
    }

    /// With one property set.
    pub fn with(mut self, property: Property, value: f32) -> Self {
        self[property] = value;
        self
    }

    /// With both its scales set.
    pub fn scaled(self, scale: Vec2) -> Self {
        self.with(Property::ScaleX, scale.x).with(Property::ScaleY, scale.y)
    }

    /// With an alpha of 0.
    pub fn hidden(self) -> Self {
        self.with(Property::Alpha, 0.0)
    }

    /// Where the sprite shows, its lift included.
    pub fn position(&self) -> Vec2 {
        Vec2::new(self[Property::X], self[Property::Y] - self[Property::Lift])
    }

    /// Its scales, its flip included.
    pub fn scale(&self) -> Vec2 {
        Vec2::new(self[Property::ScaleX] * (1.0 - self[Property::Flip]), self[Property::ScaleY])
    }

    /// How to draw a sprite in this pose.
    pub fn placement(&self) -> Placement {
        let shade = Colour::WHITE.mix(Colour::BLACK, self[Property::Shade]);
        let place = Placement::at(self.position()).stretched(self.scale());
        (place.turned(self[Property::Rotation]).tinted(shade.faded(self[Property::Alpha])))
            .flashed(Colour::WHITE.faded(self[Property::Flash]))
    }
}

impl Index<Property> for Pose {
    type Output = f32;

    fn index(&self, property: Property) -> &f32 {
        &self.0[property as usize]
    }
}

impl IndexMut<Property> for Pose {
    fn index_mut(&mut self, property: Property) -> &mut f32 {
        &mut self.0[property as usize]
    }
}
