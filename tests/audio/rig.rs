//! A player and a mixer driven as a sound thread and a stereo device would drive them.

use tercet::engine::audio::{self, Mixer, Player};

use crate::signal::Signal;

pub const RATE: u32 = 48_000;

pub struct Rig {
    pub player: Player,
    pub mixer: Mixer,
    pub rate: u32,
}

impl Rig {
    pub fn new() -> Self {
        let (player, mixer) = audio::channel();
        Self { player, mixer, rate: RATE }
    }

    /// Left and right, with a pump every 50 ms.
    pub fn run(&mut self, seconds: f64) -> [Signal; 2] {
        self.record(seconds, Player::pump)
    }

    pub fn run_unpumped(&mut self, seconds: f64) -> [Signal; 2] {
        self.record(seconds, |_| {})
    }

    fn record(&mut self, seconds: f64, between: fn(&mut Player)) -> [Signal; 2] {
        let mut out = vec![0.0; 2 * (seconds * f64::from(self.rate)).round() as usize];
        for part in out.chunks_mut(2 * (self.rate as usize / 20)) {
            between(&mut self.player);
            self.mixer.fill(part, self.rate, 2);
        }
        [0, 1].map(|side| Signal::channel(&out, side, 2, self.rate))
    }
}

/// Xorshift: the same numbers on every machine.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 % bound as u64) as usize
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.below(1001) as f32 / 1000.0
    }
}
