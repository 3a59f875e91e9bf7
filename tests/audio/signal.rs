//! Measurements on one channel of sound.

use std::f64::consts::TAU;

#[derive(Clone)]
pub struct Signal {
    pub samples: Vec<f32>,
    rate: f64,
}

impl Signal {
    pub fn channel(interleaved: &[f32], index: usize, channels: usize, rate: u32) -> Self {
        let samples = interleaved.iter().skip(index).step_by(channels).copied().collect();
        Self { samples, rate: f64::from(rate) }
    }

    pub fn part(&self, from_seconds: f64, to_seconds: f64) -> Self {
        let frame = |seconds: f64| (seconds * self.rate).round() as usize;
        Self { samples: self.samples[frame(from_seconds)..frame(to_seconds)].to_vec(), ..*self }
    }

    pub fn then(mut self, next: &Self) -> Self {
        self.samples.extend(&next.samples);
        self
    }

    pub fn peak(&self) -> f32 {
        largest(self.samples.iter().copied())
    }

    /// The time of the last sample that is not zero.
    pub fn end(&self) -> f32 {
        self.samples.iter().rposition(|&sample| sample != 0.0).unwrap_or(0) as f32
            / self.rate as f32
    }

    /// The amplitude at one frequency.
    pub fn level(&self, hertz: f64) -> f32 {
        let (sine, cosine) = self.correlate(hertz);
        sine.hypot(cosine) as f32
    }

    /// The peak of what remains when a steady tone is taken away.
    pub fn impurity(&self, hertz: f64) -> f32 {
        let (sine, cosine) = self.correlate(hertz);
        largest(self.samples.iter().enumerate().map(|(frame, sample)| {
            let angle = TAU * hertz * frame as f64 / self.rate;
            sample - (sine * angle.sin() + cosine * angle.cos()) as f32
        }))
    }

    /// The largest jump in a tone. The filter cancels the tone, at any slowly changing level.
    pub fn click(&self, hertz: f64) -> f32 {
        let weight = 2.0 * (TAU * hertz / self.rate).cos() as f32;
        largest(self.samples.windows(3).map(|three| three[0] - weight * three[1] + three[2]))
    }

    /// Under a Hann window, so that other tones do not leak in.
    fn correlate(&self, hertz: f64) -> (f64, f64) {
        let frames = self.samples.len() as f64;
        self.samples.iter().enumerate().fold((0.0, 0.0), |(sine, cosine), (frame, &sample)| {
            let window = 1.0 - (TAU * frame as f64 / frames).cos();
            let weighted = 2.0 * f64::from(sample) * window / frames;
            let angle = TAU * hertz * frame as f64 / self.rate;
            (sine + weighted * angle.sin(), cosine + weighted * angle.cos())
        })
    }
}

fn largest(values: impl Iterator<Item = f32>) -> f32 {
    values
        .inspect(|value| assert!(value.is_finite()))
        .fold(0.0, |peak, value| peak.max(value.abs()))
}

#[track_caller]
pub fn assert_near(actual: f32, expected: f32, tolerance: f32) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not {expected} ± {tolerance}");
}

#[track_caller]
pub fn assert_below(actual: f32, limit: f32) {
    assert!(actual < limit, "{actual} is not below {limit}");
}
