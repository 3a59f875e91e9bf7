//! From slider positions to smoothly changing gains.

use std::sync::atomic::{AtomicU64, Ordering};

use super::block::{Ramp, block_seconds, clamp_or};

/// Slider positions from 0 to 1. Each is squared, which sounds even: halfway is -12 dB.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    pub master: f32,
    pub music: f32,
    pub effects: f32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { master: 1.0, music: 1.0, effects: 1.0 }
    }
}

/// The latest gains of music and effects, in one word so that they change together.
pub struct SharedGains(AtomicU64);

impl SharedGains {
    /// Means that no volume has been set. It is two NaNs, which no setting gives.
    const UNSET: u64 = u64::MAX;

    pub fn new() -> Self {
        Self(AtomicU64::new(Self::UNSET))
    }

    pub fn store(&self, volumes: Volumes) {
        let gain = |slider: f32| clamp_or(slider, 0.0, 1.0, 0.0).powi(2);
        let bits = |slider: f32| u64::from((gain(volumes.master) * gain(slider)).to_bits());
        self.store_bits(bits(volumes.music) << 32 | bits(volumes.effects));
    }

    pub(super) fn store_bits(&self, bits: u64) {
        self.0.store(bits, Ordering::Relaxed);
    }

    pub(super) fn bits(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }

    fn load(&self) -> Option<[f32; 2]> {
        let bits = self.bits();
        (bits != Self::UNSET).then(|| [(bits >> 32) as u32, bits as u32].map(f32::from_bits))
    }
}

const SMOOTHING_SECONDS: f32 = 0.015;
/// Closer than this a gain lands on its target, so that zero is true silence.
const INAUDIBLE: f32 = 1e-5;

/// Follows the shared gains without jumps.
#[derive(Default)]
pub struct Faders {
    gains: Option<[f32; 2]>,
}

impl Faders {
    /// The ramps of music and effects for the next block.
    pub fn advance(&mut self, shared: &SharedGains, rate: u32) -> [Ramp; 2] {
        let Some(targets) = shared.load() else { return [Ramp { from: 1.0, to: 1.0 }; 2] };
        // The first setting applies at once: a muted game must not start with a blip.
        let gains = self.gains.get_or_insert(targets);
        let kept = (-block_seconds(rate) / SMOOTHING_SECONDS).exp();
        [0, 1].map(|bus| {
            let from = gains[bus];
            let gap = (from - targets[bus]) * kept;
            gains[bus] = if gap.abs() < INAUDIBLE { targets[bus] } else { targets[bus] + gap };
            Ramp { from, to: gains[bus] }
        })
    }
}
