//! Stereo buffers, and the mixing and filtering done on them.

use std::f32::consts::{FRAC_1_SQRT_2, FRAC_PI_4, SQRT_2, TAU};

/// Sample frames a second, for everything that is baked.
pub const RATE: f32 = 44_100.0;

/// Left and right.
pub type Frame = [f32; 2];

pub fn frames(seconds: f32) -> usize {
    (f64::from(seconds) * f64::from(RATE)).round() as usize
}

pub fn gain(decibels: f32) -> f32 {
    10f32.powf(decibels / 20.0)
}

pub fn decibels(gain: f32) -> f32 {
    20.0 * gain.log10()
}

pub fn peak(audio: &[Frame]) -> f32 {
    audio.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

pub fn scale(audio: &mut [Frame], gain: f32) {
    audio.as_flattened_mut().iter_mut().for_each(|sample| *sample *= gain);
}

/// Constant-power gains for a place from -1 (left) to 1 (right).
pub fn pan(place: f32, gain: f32) -> Frame {
    let (right, left) = ((place + 1.0) * FRAC_PI_4).sin_cos();
    [left, right].map(|side| side * SQRT_2 * gain)
}

/// Adds `source` to `mix` from frame `at` on, as far as `mix` reaches.
pub fn add(mix: &mut [Frame], source: &[Frame], at: usize, gains: Frame) {
    for (to, from) in mix.iter_mut().skip(at).zip(source) {
        to[0] += from[0] * gains[0];
        to[1] += from[1] * gains[1];
    }
}

/// Wraps `audio` round a loop of `length` frames that begins at frame `start`, so that pick-ups
/// land at the loop's end and tails at its beginning.
pub fn fold(audio: &[Frame], start: usize, length: usize) -> Vec<Frame> {
    let mut folded = vec![[0.0; 2]; length];
    for (index, frame) in audio.iter().enumerate() {
        let to = &mut folded[(index + length - start % length) % length];
        *to = [to[0] + frame[0], to[1] + frame[1]];
    }
    folded
}

/// A second-order filter.
#[derive(Clone, Copy)]
pub struct Biquad {
    b: [f64; 3],
    a: [f64; 2],
    state: [f64; 2],
}

impl Biquad {
    pub fn new(b: [f64; 3], a: [f64; 2]) -> Self {
        Self { b, a, state: [0.0; 2] }
    }

    pub fn low_pass(hz: f32) -> Self {
        Self::butterworth(hz, |cos| [(1.0 - cos) / 2.0, 1.0 - cos, (1.0 - cos) / 2.0])
    }

    pub fn high_pass(hz: f32) -> Self {
        Self::butterworth(hz, |cos| [(1.0 + cos) / 2.0, -1.0 - cos, (1.0 + cos) / 2.0])
    }

    fn butterworth(hz: f32, zeros: fn(f64) -> [f64; 3]) -> Self {
        let (sin, cos) = f64::from(TAU * hz / RATE).sin_cos();
        let alpha = sin * f64::from(FRAC_1_SQRT_2);
        let norm = |x: f64| x / (1.0 + alpha);
        Self::new(zeros(cos).map(norm), [-2.0 * cos, 1.0 - alpha].map(norm))
    }

    pub fn step(&mut self, input: f32) -> f32 {
        // The offset keeps the state out of the slow denormal range during silence.
        let x = f64::from(input) + 1e-20;
        let y = self.b[0] * x + self.state[0];
        self.state = [self.b[1] * x - self.a[0] * y + self.state[1], self.b[2] * x - self.a[1] * y];
        y as f32
    }

    pub fn apply(self, audio: &mut [Frame]) {
        let [mut left, mut right] = [self; 2];
        for frame in audio {
            *frame = [left.step(frame[0]), right.step(frame[1])];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folding_wraps_the_pick_up_and_the_tail() {
        let audio = [1.0, 10.0, 20.0, 30.0, 2.0].map(|sample| [sample; 2]);
        assert_eq!(fold(&audio, 1, 3), [[12.0; 2], [20.0; 2], [31.0; 2]]);
    }
}
