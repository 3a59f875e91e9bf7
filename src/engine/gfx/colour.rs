//! Colours.

/// Red, green and blue in sRGB, and straight alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    /// As a tint, it changes nothing.
    pub const WHITE: Self = Self::hex(0xffffff);
    /// Opaque black.
    pub const BLACK: Self = Self::hex(0x000000);
    /// No colour at all.
    pub const CLEAR: Self = Self([0; 4]);

    /// An opaque colour, written as `0xff8800`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, 255])
    }

    /// The same colour with its alpha multiplied.
    #[inline]
    pub const fn faded(mut self, alpha: f32) -> Self {
        self.0[3] = (self.0[3] as f32 * alpha.min(1.0) + 0.5) as u8;
        self
    }

    /// This colour at 0, and the other at 1.
    pub fn mix(self, other: Self, part: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * part + 0.5) as u8
        }))
    }
}
