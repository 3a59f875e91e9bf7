//! Seeded random numbers, so that every bake gives the same result.

/// SplitMix64.
pub struct Random(u64);

impl Random {
    pub fn new(seed: &str) -> Self {
        Self(seed.bytes().fold(1, |state: u64, byte| state.wrapping_mul(257) ^ u64::from(byte)))
    }

    /// Uniform from -1 to 1.
    pub fn signed(&mut self) -> f32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        (z >> 40) as f32 / 8_388_608.0 - 1.0
    }
}
