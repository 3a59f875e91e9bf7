//! The unit of mixing. Its fixed size makes the sound independent of the device's buffer size,
//! and gives the compiler loops that it can vectorise.

use std::array;

pub const BLOCK_FRAMES: usize = 128;

/// One channel of a block.
pub type Plane = [f32; BLOCK_FRAMES];

/// Left and right.
pub type Block = [Plane; 2];

pub const SILENCE: Block = [[0.0; BLOCK_FRAMES]; 2];

pub fn block_seconds(rate: u32) -> f32 {
    BLOCK_FRAMES as f32 / rate as f32
}

/// A gain that moves in a straight line across one block.
#[derive(Clone, Copy)]
pub struct Ramp {
    pub from: f32,
    pub to: f32,
}

impl Ramp {
    pub fn add(self, source: &Block, sum: &mut Block) {
        let slope = (self.to - self.from) / BLOCK_FRAMES as f32;
        let gains: Plane = array::from_fn(|frame| self.from + slope * (frame as i32 + 1) as f32);
        for (source, sum) in source.iter().zip(sum) {
            for ((sum, sample), gain) in sum.iter_mut().zip(source).zip(&gains) {
                *sum += sample * gain;
            }
        }
    }
}

/// Clamps a caller's number. One NaN would otherwise spread through the whole mix.
pub fn clamp_or(value: f32, low: f32, high: f32, if_nan: f32) -> f32 {
    if value.is_nan() { if_nan } else { value.clamp(low, high) }
}
