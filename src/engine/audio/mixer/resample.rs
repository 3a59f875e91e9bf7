//! Interpolation: a fast cubic for the many effects, a cleaner windowed sinc for the music.

use std::array;
use std::f32::consts::PI;

use super::block::Plane;

/// Positions are fixed point with 32 bits of fraction, so they neither drift nor lose precision.
pub const ONE_FRAME: u64 = 1 << 32;

/// How far a source advances for each frame of output.
pub fn step(source_rate: f64, output_rate: u32) -> u64 {
    (source_rate / f64::from(output_rate) * ONE_FRAME as f64).round() as u64
}

fn fraction(position: u64) -> f32 {
    // 24 bits fit an f32 exactly, and a signed integer converts in one instruction.
    (position as u32 >> 8) as i32 as f32 / (1 << 24) as f32
}

/// Surrounds samples with the silence that [`cubic`] reads before and after them.
pub fn padded(samples: impl Iterator<Item = f32>) -> Box<[f32]> {
    [0.0].into_iter().chain(samples).chain([0.0; 4]).collect()
}

/// Catmull-Rom interpolation of [`padded`] samples. Past their end it gives silence.
pub fn cubic(samples: &[f32], mut position: u64, step: u64, out: &mut Plane) {
    let Some(last_window) = samples.len().checked_sub(4) else { return };
    // Gathering first leaves a loop of pure arithmetic, which runs several frames at a time.
    let mut fraction_at = position;
    let windows: [[f32; 4]; _] = out.each_ref().map(|_| {
        let start = ((position / ONE_FRAME) as usize).min(last_window);
        position += step;
        let window = &samples[start..start + 4];
        [window[0], window[1], window[2], window[3]]
    });
    for (out, &[before, from, to, after]) in out.iter_mut().zip(&windows) {
        let t = fraction(fraction_at);
        fraction_at += step;
        let slope = 0.5 * (to - before);
        let cube = 0.5 * (after - before) + 1.5 * (from - to);
        let square = to - from - slope - cube;
        *out = ((cube * t + square) * t + slope) * t + from;
    }
}

const TAPS: usize = 16;
const PHASES: usize = 128;

/// The latest frames of a stream, as many as [`Sinc`] looks at.
pub struct History {
    /// Each frame is stored twice, `TAPS` apart, so the latest always lie in one run.
    planes: [[f32; 2 * TAPS]; 2],
    oldest: usize,
}

impl History {
    pub fn new() -> Self {
        Self { planes: [[0.0; 2 * TAPS]; 2], oldest: 0 }
    }

    pub fn push(&mut self, frame: [f32; 2]) {
        for (plane, sample) in self.planes.iter_mut().zip(frame) {
            plane[self.oldest] = sample;
            plane[self.oldest + TAPS] = sample;
        }
        self.oldest = (self.oldest + 1) % TAPS;
    }
}

/// A Blackman-windowed sinc, tabulated for positions between two frames.
pub struct Sinc {
    phases: Vec<[f32; TAPS]>,
}

impl Sinc {
    pub fn new() -> Self {
        let half = (TAPS / 2) as f32;
        let weights = |phase: usize| {
            array::from_fn(|tap| {
                let x = PI * (tap as f32 - (half - 1.0) - phase as f32 / PHASES as f32);
                let window = 0.42 + 0.5 * (x / half).cos() + 0.08 * (2.0 * x / half).cos();
                if x == 0.0 { 1.0 } else { window * x.sin() / x }
            })
        };
        Self { phases: (0..=PHASES).map(weights).collect() }
    }

    /// The frame at `position`'s fraction of the way between the history's middle two.
    pub fn interpolate(&self, history: &History, position: u64) -> [f32; 2] {
        let phase = fraction(position) * PHASES as f32;
        let index = phase as u32;
        let blend = phase - index as f32;
        let (below, above) = (&self.phases[index as usize], &self.phases[index as usize + 1]);
        let left = &history.planes[0][history.oldest..][..TAPS];
        let right = &history.planes[1][history.oldest..][..TAPS];
        // Four sums side by side, because the compiler may not reorder a single one.
        let mut sums = [[0.0; 4]; 2];
        for tap in 0..TAPS {
            let weight = below[tap] + (above[tap] - below[tap]) * blend;
            sums[0][tap % 4] += left[tap] * weight;
            sums[1][tap % 4] += right[tap] * weight;
        }
        sums.map(|[a, b, c, d]| (a + c) + (b + d))
    }
}
