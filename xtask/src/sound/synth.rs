//! Synthesis: struck bodies (bells, wood, ivory, drums, bubbles) and swept noise.

use std::f32::consts::{PI, TAU};

use serde::Deserialize;

use super::audio::{Frame, RATE, frames};
use super::perform::Note;
use super::random::Random;

/// ln(1000): an exponential decay over this many time constants falls 60 dB.
const FALL: f32 = 6.908;
const HIGHEST_HZ: f32 = 15_000.0;

/// Something that rings at a few frequencies when it is struck.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Body {
    /// For each mode: its frequency over the note's, its gain, and the seconds it takes to fall 60 dB.
    modes: Vec<[f32; 3]>,
    /// Seconds to reach full level. A softer beater takes longer.
    attack: f32,
    /// The semitones that the pitch starts from, and the time constant with which it settles.
    glide: Option<[f32; 2]>,
    /// The noise of the contact: its centre in Hz, its gain, and the seconds it takes to fall 60 dB.
    strike: Option<[f32; 3]>,
}

impl Body {
    pub fn play(&self, notes: &[Note], length: usize) -> Vec<Frame> {
        let mut audio = vec![0.0; length];
        let mut random = Random::new("strike");
        for note in notes {
            self.strike(note, &mut audio[frames(note.start).min(length)..], &mut random);
        }
        audio.into_iter().map(|sample| [sample; 2]).collect()
    }

    fn strike(&self, note: &Note, audio: &mut [f32], random: &mut Random) {
        let level = note.force * note.force;
        let envelope = |time: f32, decay: f32| {
            (time / self.attack.max(1e-4)).min(1.0) * (-FALL * time / decay).exp()
        };
        let [glide, settling] = self.glide.unwrap_or([0.0, 1.0]);
        for &[ratio, gain, decay] in &self.modes {
            let gain = gain * level * (1.0 + 0.15 * random.signed());
            let mut phase = 0.0f32;
            for (time, sample) in span(audio, decay * 1.3) {
                let key = note.key as f32 + note.bend.at(time) + glide * (-time / settling).exp();
                let hz = ratio * 440.0 * ((key - 69.0) / 12.0).exp2();
                let rolled_off = ((HIGHEST_HZ - hz) / 3000.0).clamp(0.0, 1.0);
                *sample += gain * rolled_off * envelope(time, decay) * (TAU * phase).sin();
                phase = (phase + hz / RATE).fract();
            }
        }
        if let Some([hz, gain, decay]) = self.strike {
            let mut band = BandPass::default();
            for (time, sample) in span(audio, decay * 1.3) {
                *sample +=
                    gain * level * envelope(time, decay) * band.step(random.signed(), hz, 1.2);
            }
        }
    }
}

/// The first `seconds` of `audio`, each sample with its time.
fn span(audio: &mut [f32], seconds: f32) -> impl Iterator<Item = (f32, &mut f32)> {
    (0..frames(seconds)).map(|index| index as f32 / RATE).zip(audio)
}

/// Noise through a moving band: a whoosh, a splash or a rumble.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Noise {
    /// Seconds of swell, then seconds of decay.
    shape: [f32; 2],
    /// The band's centre at the start and at the end.
    hz: [f32; 2],
    /// How narrow the band is.
    q: f32,
    /// How often the level flickers, in Hz.
    flutter: Option<f32>,
}

impl Noise {
    pub fn play(&self, random: &mut Random) -> Vec<Frame> {
        let ([rise, fall], [from, to]) = (self.shape, self.hz);
        let mut audio = vec![0.0; frames(rise + fall)];
        let mut bands = [BandPass::default(); 2];
        for (time, sample) in span(&mut audio, rise + fall) {
            let hz = from * (to / from).powf(time / (rise + fall));
            let envelope = if time < rise {
                0.1 + 0.9 * (time / rise * PI / 2.0).sin().powi(2)
            } else {
                (1.0 - (time - rise) / fall).powi(3)
            };
            let flicker = self.flutter.map_or(1.0, |hz| 0.65 + 0.35 * (TAU * hz * time).cos());
            let noise = bands.iter_mut().fold(random.signed(), |x, band| band.step(x, hz, self.q));
            // A band of constant Q passes more power the higher it lies; the root evens that out.
            *sample = noise * envelope * flicker * (time / 0.001).min(1.0) * (from / hz).sqrt();
        }
        audio.into_iter().map(|sample| [sample; 2]).collect()
    }
}

/// A state-variable band-pass filter, which stays stable while its centre moves.
#[derive(Clone, Copy, Default)]
struct BandPass([f32; 2]);

impl BandPass {
    fn step(&mut self, input: f32, hz: f32, q: f32) -> f32 {
        let g = (PI * hz.min(HIGHEST_HZ) / RATE).tan();
        let band = (self.0[0] + g * (input - self.0[1])) / (1.0 + g * (g + 1.0 / q));
        let low = self.0[1] + g * band;
        self.0 = [2.0 * band - self.0[0], 2.0 * low - self.0[1]];
        band / q
    }
}
