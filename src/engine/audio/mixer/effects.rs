//! The voices that play one-shot effects.

use super::block::{BLOCK_FRAMES, Block, Plane, Ramp, SILENCE, clamp_or};
use super::link::Borrower;
use super::resample::{self, ONE_FRAME};
use super::samples::Samples;

/// How many effects sound at once.
pub const MAX_VOICES: usize = 64;

/// How to play a clip. Values out of range are clamped, and NaN counts as the default.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Playback {
    /// Linear gain, from 0 to 4.
    pub volume: f32,
    /// Speed, from 1/8 to 8: 2 is an octave up.
    pub pitch: f32,
    /// From -1 (left) to 1 (right), at constant power.
    pub pan: f32,
}

impl Playback {
    /// With another volume.
    pub fn with_volume(self, volume: f32) -> Self {
        Self { volume, ..self }
    }

    /// With another pitch.
    pub fn with_pitch(self, pitch: f32) -> Self {
        Self { pitch, ..self }
    }

    /// With another pan.
    pub fn with_pan(self, pan: f32) -> Self {
        Self { pan, ..self }
    }
}

impl Default for Playback {
    fn default() -> Self {
        Self { volume: 1.0, pitch: 1.0, pan: 0.0 }
    }
}

pub struct Voice {
    pub(super) samples: Samples,
    pub(super) gains: [f32; 2],
    pub(super) frames_per_second: f64,
    pub(super) position: u64,
}

impl Voice {
    pub fn new(samples: Samples, rate: u32, playback: Playback) -> Self {
        let volume = clamp_or(playback.volume, 0.0, 4.0, 1.0);
        let pitch = clamp_or(playback.pitch, 0.125, 8.0, 1.0);
        let pan = clamp_or(playback.pan, -1.0, 1.0, 0.0);
        Self {
            samples,
            gains: [volume * (1.0 - pan).sqrt(), volume * (1.0 + pan).sqrt()],
            frames_per_second: f64::from(rate) * f64::from(pitch),
            position: 0,
        }
    }

    /// From 0 at the start to 1 at the end.
    fn progress(&self) -> f64 {
        self.position as f64 / (self.samples.frames() as u64 * ONE_FRAME) as f64
    }

    fn add(&mut self, rate: u32, sum: &mut Block) {
        let step = resample::step(self.frames_per_second, rate);
        let mut samples: Plane = [0.0; BLOCK_FRAMES];
        for (side, (sum, gain)) in sum.iter_mut().zip(self.gains).enumerate() {
            // A mono clip has no second plane: the right side reuses the left's samples.
            if let Some(plane) = self.samples.plane(side) {
                resample::cubic(plane, self.position, step, &mut samples);
            }
            for (sum, sample) in sum.iter_mut().zip(&samples) {
                *sum += sample * gain;
            }
        }
        self.position += step * BLOCK_FRAMES as u64;
    }
}

pub struct Effects {
    /// Never outgrows its first capacity.
    voices: Vec<Voice>,
    loans: Borrower<Voice>,
}

impl Effects {
    pub fn new(loans: Borrower<Voice>) -> Self {
        Self { voices: Vec::with_capacity(MAX_VOICES), loans }
    }

    pub fn sounding(&self) -> usize {
        self.voices.len()
    }

    pub fn render(&mut self, rate: u32) -> Block {
        let mut sum = SILENCE;
        while let Some(voice) = self.loans.receive() {
            if self.voices.len() == MAX_VOICES {
                self.steal_most_finished(rate, &mut sum);
            }
            self.voices.push(voice);
        }
        for voice in &mut self.voices {
            voice.add(rate, &mut sum);
        }
        for voice in self.voices.extract_if(.., |voice| voice.progress() >= 1.0) {
            self.loans.give_back(voice);
        }
        sum
    }

    /// Ends the effects that sound and those that wait.
    pub fn clear(&mut self) {
        while let Some(voice) = self.voices.pop().or_else(|| self.loans.receive()) {
            self.loans.give_back(voice);
        }
    }

    fn steal_most_finished(&mut self, rate: u32, sum: &mut Block) {
        let progress = self.voices.iter().map(Voice::progress).enumerate();
        let Some((index, _)) = progress.max_by(|a, b| a.1.total_cmp(&b.1)) else { return };
        let mut voice = self.voices.swap_remove(index);
        // It fades over one last block, because a cut would click.
        let mut tail = SILENCE;
        voice.add(rate, &mut tail);
        Ramp { from: 1.0, to: 0.0 }.add(&tail, sum);
        self.loans.give_back(voice);
    }
}
