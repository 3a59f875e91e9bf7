//! `bench --against`: draws each frame with two sets of shaders, and says which is faster.
//!
//! The two take turns, so whatever else the machine does falls on both. A sample is two pairs of
//! drawings, one in each order, which cancels any advantage in going first. The ratio is the samples'
//! median and its interval is the sign test's, so a frame that was interrupted counts no more than
//! any other.

use std::fmt;
use std::path::PathBuf;

use image::RgbaImage;
use serde_json::{Value, json};
use web_time::Instant;

use super::tally::number;
use crate::cli::output;
use crate::engine::gfx::{Atlas, Capture, DrawList, GpuError, Programs};

/// In a short run each frame is drawn several times, to give at least this many pairs.
const LEAST_PAIRS: u32 = 64;
/// The normal distribution holds 99% within this many deviations of its mean.
const DEVIATIONS: f32 = 2.576;
/// Each end of the interval is moved out by this factor. Two compilations of one source lie
/// differently in memory, so one may be a little faster in every frame.
const ALLOWANCE: f32 = 1.01;

pub struct Comparison {
    folder: PathBuf,
    theirs: Programs,
    pairs_a_frame: u32,
    /// Milliseconds, ours and theirs. Ours went first in every other pair.
    pairs: Vec<[f32; 2]>,
    has_timestamps: bool,
    /// The most in any one frame.
    difference: Difference,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Difference {
    pixels: usize,
    /// In any one channel, of 255.
    largest: u8,
}

impl Difference {
    /// A window shows no alpha, so that is left out.
    fn between(ours: &RgbaImage, theirs: &RgbaImage) -> Self {
        let mut difference = Self::default();
        if ours.as_raw() != theirs.as_raw() {
            for (ours, theirs) in ours.pixels().zip(theirs.pixels()) {
                let apart = (0..3).fold(0, |most, it| ours[it].abs_diff(theirs[it]).max(most));
                difference.pixels += usize::from(apart > 0);
                difference.largest = difference.largest.max(apart);
            }
        }
        difference
    }
}

/// Our time over theirs, and its 99% interval.
#[derive(Clone, Copy, Debug)]
struct Ratio {
    median: f32,
    low: f32,
    high: f32,
}

impl Ratio {
    /// Of at least [`LEAST_PAIRS`].
    fn of(pairs: &[[f32; 2]]) -> Self {
        // A coarse clock can give a time of nothing.
        let ratio = |[ours, theirs]: [f32; 2]| ours.max(1e-6) / theirs.max(1e-6);
        let sample = |&[first, second]: &[[f32; 2]; 2]| (ratio(first) * ratio(second)).sqrt();
        let mut samples: Vec<f32> = pairs.as_chunks().0.iter().map(sample).collect();
        samples.sort_unstable_by(f32::total_cmp);
        let (count, last) = (samples.len() as f32, samples.len() - 1);
        let outside = ((count - DEVIATIONS * count.sqrt() - 1.0) / 2.0) as usize;
        Self {
            median: (samples[last / 2] * samples[last - last / 2]).sqrt(),
            low: samples[outside] / ALLOWANCE,
            high: samples[last - outside] * ALLOWANCE,
        }
    }

    fn verdict(self) -> &'static str {
        match (self.high < 1.0, self.low > 1.0) {
            (true, _) => "faster",
            (_, true) => "slower",
            _ => "no difference seen",
        }
    }
}

impl Comparison {
    pub fn new(folder: PathBuf, theirs: Programs, frames: u32, capture: &Capture) -> Self {
        Self {
            folder,
            theirs,
            pairs_a_frame: LEAST_PAIRS.div_ceil(frames),
            pairs: Vec::new(),
            has_timestamps: capture.gpu.has_timestamps(),
            difference: Difference::default(),
        }
    }

    /// Draws a frame both ways. It must have been drawn once already, so that neither uploads.
    pub fn add(
        &mut self,
        capture: &mut Capture,
        list: &DrawList,
        target: &wgpu::TextureView,
    ) -> Result<(), GpuError> {
        for round in 0..self.pairs_a_frame {
            let (mut pair, mut pictures) = ([0.0; 2], Vec::new());
            let first = self.pairs.len() % 2;
            for side in [first, 1 - first] {
                pair[side] = match side {
                    0 => time(capture, list, target)?,
                    _ => self.time_theirs(capture, list, target)?,
                };
                pictures.extend((round == 0).then(|| capture.read(target)).transpose()?);
            }
            self.pairs.push(pair);
            if let [first, second] = &pictures[..] {
                let Difference { pixels, largest } = Difference::between(first, second);
                self.difference.pixels = self.difference.pixels.max(pixels);
                self.difference.largest = self.difference.largest.max(largest);
            }
        }
        Ok(())
    }

    fn time_theirs(
        &mut self,
        capture: &mut Capture,
        list: &DrawList,
        target: &wgpu::TextureView,
    ) -> Result<f32, GpuError> {
        std::mem::swap(&mut capture.renderer.programs, &mut self.theirs);
        let taken = time(capture, list, target);
        std::mem::swap(&mut capture.renderer.programs, &mut self.theirs);
        taken
    }

    pub fn json(&self) -> Value {
        let ratio = Ratio::of(&self.pairs);
        json!({
            "ratio": number(ratio.median),
            "low": number(ratio.low),
            "high": number(ratio.high),
            "verdict": ratio.verdict(),
            "pairs": self.pairs.len(),
            "differing_pixels": self.difference.pixels,
            "largest_difference": self.difference.largest,
        })
    }
}

/// Draws a frame, and returns its milliseconds on the GPU or, with no timestamps, until it is done.
fn time(
    Capture { gpu, renderer }: &mut Capture,
    list: &DrawList,
    target: &wgpu::TextureView,
) -> Result<f32, GpuError> {
    let (mut uploaded, began) = (Atlas::default(), Instant::now());
    renderer.render(gpu, list, &mut uploaded, target);
    gpu.wait()?;
    let waited = began.elapsed().as_secs_f32() * 1e3;
    Ok(renderer.finished_frame(gpu).map_or(waited, |frame| frame.milliseconds()))
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ratio @ Ratio { median, low, high } = Ratio::of(&self.pairs);
        writeln!(f, "Against {}, in {} pairs", output::name(&self.folder), self.pairs.len())?;
        let what = if self.has_timestamps { "GPU time" } else { "Time to finish" };
        let label = format!("{what}, ours/theirs");
        writeln!(f, "{label:26}{median:.3}, with 99% from {low:.3} to {high:.3}")?;
        writeln!(f, "Verdict                   {}", ratio.verdict())?;
        match self.difference {
            Difference { pixels: 0, .. } => write!(f, "Pixels that differ        none"),
            Difference { pixels, largest } => write!(
                f,
                "Pixels that differ        up to {pixels} in a frame, by at most {largest} of 255"
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::anim::scatter;

    /// Times on a machine whose load drifts, that stalls a third of the drawings, and that is slower
    /// at the first of a pair.
    fn loaded(run: u32, ratio: f32) -> Vec<[f32; 2]> {
        let pair = |index: u32| {
            let load = 2.0 + (index as f32 / 9.0).sin();
            [0, 1].map(|side| {
                let random = |salt| scatter(run * LEAST_PAIRS + index, 3 * side + salt);
                let stall = if random(0) < 0.33 { 1.0 + 3.0 * random(1) } else { 1.0 };
                let order = if side == index % 2 { 1.2 } else { 1.0 };
                [ratio, 1.0][side as usize] * load * stall * order * (1.0 + 0.1 * random(2))
            })
        };
        (0..LEAST_PAIRS).map(pair).collect()
    }

    #[test]
    fn the_interval_holds_the_true_ratio_in_99_runs_of_100() {
        for (truth, verdict) in [(1.0, "no difference seen"), (2.0, "slower"), (0.5, "faster")] {
            let ratios = || (0..1000).map(|run| Ratio::of(&loaded(run, truth)));
            let held = ratios().filter(|it| (it.low..=it.high).contains(&truth)).count();
            let right = ratios().filter(|it| it.verdict() == verdict).count();
            assert!(held >= 990 && right >= 990, "{truth}: {held} held, {right} right");
        }
    }

    #[test]
    fn the_interval_s_ends_are_the_sign_test_s() {
        // Of 32 fair coins, 8 or fewer are heads with a chance of 0.35%, and 9 or fewer with 1%.
        let pairs: Vec<_> = (0..64_u8).map(|index| [f32::from(index / 2 + 1), 1.0]).collect();
        let Ratio { median, low, high } = Ratio::of(&pairs);
        assert_eq!((low, high), (9.0 / ALLOWANCE, 24.0 * ALLOWANCE));
        assert!((16.0..17.0).contains(&median));
    }
}
