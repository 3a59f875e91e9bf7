//! The parameters of a sprite or a panel.

use glam::Vec2;

use super::{Colour, Rect};

/// Where and how to draw a frame of the atlas.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// Where the frame's pivot goes.
    pub position: Vec2,
    /// A negative scale mirrors.
    pub scale: Vec2,
    pub rotation: f32,
    pub tint: Colour,
    /// A colour laid over the sprite's own, as strongly as its alpha says.
    pub flash: Colour,
    /// At 0 the sprite covers what lies behind it; at 1 it only adds light.
    pub glow: f32,
}

impl Placement {
    #[inline(always)]
    pub const fn at(position: Vec2) -> Self {
        let (tint, flash) = (Colour::WHITE, Colour::CLEAR);
        Self { position, scale: Vec2::ONE, rotation: 0.0, tint, flash, glow: 0.0 }
    }

    #[inline(always)]
    pub fn scaled(self, by: f32) -> Self {
        Self { scale: Vec2 { x: self.scale.x * by, y: self.scale.y * by }, ..self }
    }

    #[inline]
    pub fn stretched(self, by: Vec2) -> Self {
        Self { scale: self.scale * by, ..self }
    }

    #[inline(always)]
    pub fn turned(self, angle: f32) -> Self {
        Self { rotation: self.rotation + angle, ..self }
    }

    #[inline]
    pub fn tinted(self, tint: Colour) -> Self {
        Self { tint, ..self }
    }

    #[inline]
    pub fn faded(self, alpha: f32) -> Self {
        self.tinted(self.tint.faded(alpha))
    }

    pub fn flashed(self, flash: Colour) -> Self {
        Self { flash, ..self }
    }

    pub fn glowing(self) -> Self {
        Self { glow: 1.0, ..self }
    }

    /// Half additive, so that many of these over one another keep their colour and do not go white.
    pub fn gleaming(self) -> Self {
        Self { glow: 0.35, ..self }
    }
}

/// A rounded rectangle with a gradient from top to bottom. With a soft edge it is a shadow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Panel {
    pub rect: Rect,
    pub radius: f32,
    pub top: Colour,
    pub bottom: Colour,
    /// How far the edge fades, each way.
    pub softness: f32,
    /// If above zero, only a rim this wide is drawn.
    pub border: f32,
    /// For a panel whose middle will be covered: how far in from its edge it can still be seen.
    pub hollow: Option<f32>,
}

impl Panel {
    pub fn new(rect: Rect, radius: f32, colour: Colour) -> Self {
        Self { rect, radius, top: colour, bottom: colour, softness: 0.0, border: 0.0, hollow: None }
    }

    pub fn down_to(self, bottom: Colour) -> Self {
        Self { bottom, ..self }
    }

    pub fn soft(self, softness: f32) -> Self {
        Self { softness, ..self }
    }

    pub fn rim(self, border: f32) -> Self {
        Self { border, ..self }
    }

    pub fn hollow(self, band: f32) -> Self {
        Self { hollow: Some(band), ..self }
    }
}
