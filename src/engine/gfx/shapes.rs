//! The parameters of a sprite or a panel.

use glam::Vec2;

use super::{Colour, Rect};

/// Where and how to draw a [`Frame`](super::Frame).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Placement {
    /// Where the frame's pivot goes.
    pub position: Vec2,
    /// A negative scale mirrors.
    pub scale: Vec2,
    /// About the pivot.
    pub rotation: f32,
    /// Multiplies the picture's colours and alpha.
    pub tint: Colour,
    /// A colour laid over the sprite's own, as strongly as its alpha says.
    pub flash: Colour,
    /// At 0 the sprite covers what lies behind it; at 1 it only adds light.
    pub glow: f32,
}

impl Placement {
    /// Upright, at its own size and in its own colours.
    #[inline(always)]
    pub const fn at(position: Vec2) -> Self {
        let (tint, flash) = (Colour::WHITE, Colour::CLEAR);
        Self { position, scale: Vec2::ONE, rotation: 0.0, tint, flash, glow: 0.0 }
    }

    /// Larger by a factor.
    #[inline(always)]
    pub fn scaled(self, by: f32) -> Self {
        Self { scale: Vec2 { x: self.scale.x * by, y: self.scale.y * by }, ..self }
    }

    /// Larger by a factor along each of its own axes.
    #[inline]
    pub fn stretched(self, by: Vec2) -> Self {
        Self { scale: self.scale * by, ..self }
    }

    /// Turned further.
    #[inline(always)]
    pub fn turned(self, angle: f32) -> Self {
        Self { rotation: self.rotation + angle, ..self }
    }

    /// With another tint.
    #[inline]
    pub fn tinted(self, tint: Colour) -> Self {
        Self { tint, ..self }
    }

    /// With its alpha multiplied.
    #[inline]
    pub fn faded(self, alpha: f32) -> Self {
        self.tinted(self.tint.faded(alpha))
    }

    /// With a [`flash`](Self::flash).
    pub fn flashed(self, flash: Colour) -> Self {
        Self { flash, ..self }
    }

    /// Only adds light.
    pub fn glowing(self) -> Self {
        Self { glow: 1.0, ..self }
    }

    /// Half additive, so that many of these over one another keep their colour and do not go white.
    #[doc(hidden)]
    pub fn gleaming(self) -> Self {
        Self { glow: 0.35, ..self }
    }
}

/// A rounded rectangle with a gradient from top to bottom. With a soft edge it is a shadow.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Panel {
    /// Where it is.
    pub rect: Rect,
    /// Of its corners.
    pub radius: f32,
    /// The colour at its top.
    pub top: Colour,
    /// The colour at its foot.
    pub bottom: Colour,
    /// How far the edge fades, each way.
    pub softness: f32,
    /// If above zero, only a rim this wide is drawn.
    pub border: f32,
    /// For a panel whose middle will be covered: how far in from its edge it can still be seen.
    pub(crate) hollow: Option<f32>,
}

impl Panel {
    /// Of one colour, with a sharp edge.
    pub fn new(rect: Rect, radius: f32, colour: Colour) -> Self {
        Self { rect, radius, top: colour, bottom: colour, softness: 0.0, border: 0.0, hollow: None }
    }

    /// Shaded down to another colour.
    pub fn down_to(self, bottom: Colour) -> Self {
        Self { bottom, ..self }
    }

    /// With its edge fading this far each way.
    pub fn soft(self, softness: f32) -> Self {
        Self { softness, ..self }
    }

    /// Only a rim of this width.
    pub fn rim(self, border: f32) -> Self {
        Self { border, ..self }
    }

    pub(crate) fn hollow(self, band: f32) -> Self {
        Self { hollow: Some(band), ..self }
    }
}
