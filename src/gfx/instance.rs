//! One quad as the GPU reads it. `shaders/sprite.wgsl` unpacks what this packs.

use std::f32::consts::TAU;

use glam::Vec2;

use super::{Colour, Region};

const SUBPIXELS: f32 = 8.0;

/// What fills a quad. Lengths are in pixels.
#[derive(Clone, Copy)]
pub(super) enum Fill {
    Sprite {
        region: Region,
        glow: f32,
    },
    Panel {
        radius: f32,
        softness: f32,
        border: f32,
    },
    /// `edge` and `softness` are in the distance field's own range of 0 to 1.
    Glyph {
        region: Region,
        edge: f32,
        softness: f32,
    },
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
    /// From the lowest bit: the kind of fill (2), the clip (4), the atlas layer (10).
    mode: u16,
}

const _: () = assert!(size_of::<Instance>() == 32);

impl Instance {
    pub(super) const LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
        array_stride: size_of::<Self>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![
            0 => Float32x2, 1 => Sint16x2, 2 => Uint32x2, 3 => Unorm8x4, 4 => Unorm8x4, 5 => Uint16x2
        ],
    };

    #[inline]
    pub(super) fn new(
        centre: Vec2,
        size: Vec2,
        angle: f32,
        fill: Fill,
        colours: [Colour; 2],
        clip: u8,
    ) -> Self {
        let length = |pixels: f32| u32::from((pixels * SUBPIXELS + 0.5) as u16);
        let byte = |part: f32| (part * 255.0 + 0.5) as u8;
        let (kind, layer, shape) = match fill {
            Fill::Sprite { region, glow } => (0, region.layer, pack(region, byte(glow), 0)),
            Fill::Panel { radius, softness, border } => {
                (1, 0, [length(radius) | length(softness) << 16, length(border)])
            }
            Fill::Glyph { region, edge, softness } => {
                (2, region.layer, pack(region, byte(edge), byte(softness).max(1)))
            }
        };
        let half_size = size * (SUBPIXELS / 2.0) + Vec2::splat(0.5).copysign(size);
        Self {
            centre: centre.to_array(),
            half_size: [half_size.x as i16, half_size.y as i16],
            shape,
            colours,
            angle: (angle * (65536.0 / TAU)) as i64 as u16,
            mode: kind | u16::from(clip) << 2 | layer << 6,
        }
    }
}

#[inline]
fn pack(region: Region, first: u8, second: u8) -> [u32; 2] {
    let word =
        |[x, y]: [u16; 2], byte: u8| u32::from(x) | u32::from(y) << 12 | u32::from(byte) << 24;
    [word(region.origin, first), word(region.size, second)]
}
