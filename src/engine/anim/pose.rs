//! What a tween can change about a sprite.

use std::ops::{Index, IndexMut};

use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Property {
    X,
    Y,
    ScaleX,
    ScaleY,
    Rotation,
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
    pub fn at(position: Vec2) -> Self {
        let pose = Self([0.0; PROPERTIES]).with(Property::X, position.x);
        pose.with(Property::Y, position.y).scaled(Vec2::ONE).with(Property::Alpha, 1.0)
    }

    pub fn with(mut self, property: Property, value: f32) -> Self {
        self[property] = value;
        self
    }

    pub fn scaled(self, scale: Vec2) -> Self {
        self.with(Property::ScaleX, scale.x).with(Property::ScaleY, scale.y)
    }

    pub fn hidden(self) -> Self {
        self.with(Property::Alpha, 0.0)
    }

    /// Where the sprite shows, its lift included.
    pub fn position(&self) -> Vec2 {
        Vec2::new(self[Property::X], self[Property::Y] - self[Property::Lift])
    }

    pub fn scale(&self) -> Vec2 {
        Vec2::new(self[Property::ScaleX] * (1.0 - self[Property::Flip]), self[Property::ScaleY])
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
