//! Keeps the mix under -1 dBFS by turning it down one block before each peak.

use super::block::{Block, Ramp, SILENCE, block_seconds};

const CEILING: f32 = 0.891;
/// Longer than half a wave of the lowest bass, so the gain does not ride on the waveform.
const HOLD_SECONDS: f32 = 0.03;
const RELEASE_SECONDS: f32 = 0.15;

pub struct Limiter {
    delayed: Block,
    /// The highest gain at which `delayed` stays under the ceiling.
    delayed_limit: f32,
    gain: f32,
    hold_seconds: f32,
}

impl Limiter {
    pub fn new() -> Self {
        Self { delayed: SILENCE, delayed_limit: 1.0, gain: 1.0, hold_seconds: 0.0 }
    }

    /// Takes a block and returns the one before it, limited.
    pub fn process(&mut self, next: &Block, rate: u32) -> Block {
        let next_limit = CEILING / peak(next).max(CEILING);
        // Both ends of every ramp respect the block's limit, so every point between does.
        let limit = next_limit.min(self.delayed_limit);
        let ramp = Ramp { from: self.gain, to: self.next_gain(limit, block_seconds(rate)) };
        let mut limited = SILENCE;
        ramp.add(&self.delayed, &mut limited);
        (self.delayed, self.delayed_limit, self.gain) = (*next, next_limit, ramp.to);
        limited
    }

    fn next_gain(&mut self, limit: f32, seconds: f32) -> f32 {
        // A peak that comes close renews the hold, or a steady tone would make the gain flutter.
        if limit < self.gain * 1.01 && limit < 1.0 {
            self.hold_seconds = HOLD_SECONDS;
        }
        if self.hold_seconds > 0.0 {
            self.hold_seconds -= seconds;
            return self.gain.min(limit);
        }
        // Aiming a little above 1 ends the release at exactly 1.
        let released = 1.001 - (1.001 - self.gain) * (-seconds / RELEASE_SECONDS).exp();
        released.min(limit)
    }
}

fn peak(block: &Block) -> f32 {
    // Magnitudes order like their bits, and an integer maximum vectorises.
    let bits = block.as_flattened().iter().map(|sample| sample.abs().to_bits());
    f32::from_bits(bits.fold(0, u32::max))
}
