//! One quad as the GPU reads it. `shaders/sprite.wgsl` unpacks what this packs.

use std::f64::consts::TAU;

use glam::{Vec2, Vec4, vec2};

use super::patch::turned_bounds;
use super::{Colour, Rect, Region};

const SUBPIXELS: f32 = 8.0;
const STEPS_A_TURN: f64 = 65536.0;
/// In pixels: how far even a hard edge fades each way, so that it is smooth.
pub(super) const LEAST_SOFTNESS: f32 = 0.6;
const CLIP_SHIFT: u16 = 2;
const LAYER_SHIFT: u16 = 8;
/// As many as the shader's table holds. The first is the whole target.
pub(super) const MAX_CLIPS: usize = 1 << (LAYER_SHIFT - CLIP_SHIFT);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Sprite,
    Panel,
    Glyph,
    /// Adds its colour to every pixel, to count overdraw.
    Tally,
}

/// Which part of a panel a quad draws. The four strips leave out its middle. The bottom one has both
/// its corners, and the upper corners go with the sides.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum PanelPart {
    Whole,
    Top,
    Bottom,
    Left,
    Right,
}

impl PanelPart {
    pub const STRIPS: [Self; 4] = [Self::Top, Self::Bottom, Self::Left, Self::Right];

    /// This part of `outer`, round `hole`.
    pub fn of(self, outer: Rect, hole: Rect) -> Rect {
        let (min, max) = match self {
            Self::Whole => return outer,
            Self::Top => (vec2(hole.min.x, outer.min.y), vec2(hole.max.x, hole.min.y)),
            Self::Bottom => (vec2(outer.min.x, hole.max.y), outer.max),
            Self::Left => (outer.min, vec2(hole.min.x, hole.max.y)),
            Self::Right => (vec2(hole.max.x, outer.min.y), vec2(outer.max.x, hole.max.y)),
        };
        Rect { min, max }.intersection(outer)
    }
}

/// What fills a quad, packed. Lengths are given in pixels.
#[derive(Clone, Copy)]
pub(super) struct Fill {
    shape: [u32; 2],
    mode: u16,
}

impl Fill {
    pub const TALLY: Self = Self { shape: [0; 2], mode: Kind::Tally as u16 };

    #[inline(always)]
    pub fn sprite(region: Region, glow: f32) -> Self {
        Self::textured(Kind::Sprite, region, byte(glow), 0)
    }

    /// `edge` and `softness` are in the distance field's own range of 0 to 1.
    pub fn glyph(region: Region, edge: f32, softness: f32) -> Self {
        Self::textured(Kind::Glyph, region, byte(edge), byte(softness).max(1))
    }

    /// A strip reaches `depth` in from the panel's edge.
    pub fn panel(radius: f32, softness: f32, border: f32, part: PanelPart, depth: f32) -> Self {
        let length = |pixels: f32| u32::from((pixels * SUBPIXELS + 0.5) as u16);
        Self {
            shape: [length(radius) | length(softness) << 16, length(border) | length(depth) << 16],
            mode: Kind::Panel as u16 | (part as u16) << LAYER_SHIFT,
        }
    }

    #[inline(always)]
    fn textured(kind: Kind, Region { layer, origin, size }: Region, first: u8, second: u8) -> Self {
        let shape = [texels_and_byte(origin, first), texels_and_byte(size, second)];
        Self { shape, mode: kind as u16 | layer << LAYER_SHIFT }
    }
}

/// Packs two 12-bit counts, with half of `byte` above each. With a zero byte it is a plain copy.
#[inline(always)]
fn texels_and_byte([x, y]: [u16; 2], byte: u8) -> u32 {
    x as u32 | (y as u32) << 16 | (byte as u32 & 0x0f) << 12 | (byte as u32 & 0xf0) << 24
}

#[inline(always)]
fn byte(part: f32) -> u8 {
    (part * 255.0 + 0.5) as u8
}

/// A size's two halves, in subpixels. Adding 1.5 * 2^23 leaves a whole number at the foot of the
/// mantissa, which is several times quicker than a cast that must saturate.
#[inline(always)]
fn halves(size: Vec2) -> [i16; 2] {
    const MOST: Vec4 = Vec4::splat(32767.0);
    let halves = Vec4::new(size.x, size.y, 0.0, 0.0) * (SUBPIXELS / 2.0);
    // In this order the limits keep a NaN, whose low bits are zero.
    let rounded = MOST.min((-MOST).max(halves)) + 12_582_912.0;
    [rounded.x.to_bits() as i16, rounded.y.to_bits() as i16]
}

/// As [`halves`], in a double so that an angle of many turns wraps.
#[inline(always)]
fn steps(angle: f32) -> u16 {
    (angle as f64 * (STEPS_A_TURN / TAU) + 6_755_399_441_055_744.0).to_bits() as u16
}

#[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Instance {
    centre: [f32; 2],
    half_size: [i16; 2],
    shape: [u32; 2],
    /// A sprite's tint and flash; for the others, the top and the bottom.
    colours: [Colour; 2],
    angle: u16,
    /// From the lowest bit: the kind (2), the clip (6), the atlas layer or a panel's part (8).
    mode: u16,
}

const _: () = assert!(size_of::<Instance>() == 32);

impl Instance {
    /// Holds a layer's place in a draw list. It has no size, and is never drawn.
    pub(super) const PLACEHOLDER: Self = Self {
        centre: [0.0; 2],
        half_size: [0; 2],
        shape: [0; 2],
        colours: [Colour::CLEAR; 2],
        angle: 0,
        mode: Kind::Tally as u16,
    };

    pub(super) const LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
        array_stride: size_of::<Self>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![
            0 => Float32x2, 1 => Sint16x2, 2 => Uint32x2, 3 => Unorm8x4, 4 => Unorm8x4, 5 => Uint16x2
        ],
    };

    #[inline(always)]
    pub(super) fn new(
        centre: Vec2,
        size: Vec2,
        angle: f32,
        fill: Fill,
        colours: [Colour; 2],
        clip: u8,
    ) -> Self {
        Self {
            centre: [centre.x, centre.y],
            half_size: halves(size),
            shape: fill.shape,
            colours,
            angle: steps(angle),
            mode: fill.mode | (clip as u16) << CLIP_SHIFT,
        }
    }

    pub(super) fn kind(&self) -> Kind {
        [Kind::Sprite, Kind::Panel, Kind::Glyph, Kind::Tally][usize::from(self.mode & 3)]
    }

    /// The texels of a sprite or a glyph.
    pub(super) fn region(&self) -> Region {
        let [origin, size] = self.shape.map(|word| [word, word >> 16].map(|it| it as u16 & 0xfff));
        Region { layer: self.mode >> LAYER_SHIFT, origin, size }
    }

    pub(super) fn clip(&self) -> usize {
        usize::from(self.mode >> CLIP_SHIFT) % MAX_CLIPS
    }

    pub(super) fn with_clip(self, clip: u8) -> Self {
        let others = self.mode & !((MAX_CLIPS as u16 - 1) << CLIP_SHIFT);
        Self { mode: others | u16::from(clip) << CLIP_SHIFT, ..self }
    }

    pub(super) fn angle(&self) -> f32 {
        f32::from(self.angle) * (TAU / STEPS_A_TURN) as f32
    }

    /// The quad that the vertex shader makes, before any clip. It turns about its own centre.
    pub(super) fn quad(&self) -> Rect {
        let half_size = vec2(self.half_size[0].into(), self.half_size[1].into()).abs() / SUBPIXELS;
        let mut local = Rect { min: -half_size, max: half_size };
        if self.kind() == Kind::Panel {
            let [softness, depth] = self.shape.map(|word| (word >> 16) as f32 / SUBPIXELS);
            let strip = usize::from(self.mode >> LAYER_SHIFT).checked_sub(1);
            let part = strip.map_or(PanelPart::Whole, |strip| PanelPart::STRIPS[strip]);
            local = part.of(local.grown(softness.max(LEAST_SOFTNESS)), local.grown(-depth));
        }
        let offset = Vec2::from_angle(self.angle()).rotate(local.centre());
        Rect::centred(Vec2::from(self.centre) + offset, local.size())
    }

    /// The least upright rectangle that holds the quad.
    pub(super) fn bounds(&self) -> Rect {
        turned_bounds(self.quad(), self.angle())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_round_to_the_nearest_step_and_saturate() {
        let cases = [(0.0, 0), (0.2, 1), (-0.2, -1), (100.0, 400), (1e9, 32767), (-1e9, -32767)];
        for (pixels, packed) in cases.into_iter().chain([(f32::NAN, 0)]) {
            assert_eq!(halves(vec2(pixels, 1.0)), [packed, 4], "{pixels}");
        }
        assert_eq!([-1.0, 0.0, 0.35, 1.0, 2.0].map(byte), [0, 0, 89, 255, 255]);
    }

    #[test]
    fn angles_wrap_in_both_directions() {
        let quarter = std::f32::consts::FRAC_PI_2;
        assert_eq!([0.0, quarter, -quarter, 5.0 * quarter].map(steps), [0, 16384, 49152, 16384]);
        assert!(steps(4001.0 * quarter).abs_diff(16384) < 8);
    }
}
