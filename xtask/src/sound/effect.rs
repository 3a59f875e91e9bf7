//! An effect: layers of notes, scattered strikes and noise, mixed to a trimmed mono one-shot.

use std::f32::consts::FRAC_PI_2;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

use super::audio::{self, Biquad, Frame, frames, gain};
use super::instrument::{self, Instruments, Track};
use super::perform::{Feel, LEAD_IN, Note, in_scale, perform};
use super::random::Random;
use super::synth::Noise;
use super::{loudness, notation, reverb};

/// The highest peak in dBFS, which leaves the encoder 1 dB to overshoot in.
const CEILING: f32 = -4.0;
/// A sound starts where it first comes within this many dB of its peak.
const ONSET: f32 = -40.0;
/// Seconds of reverb, the same for all effects so that they sound as if in one room.
const ROOM: f32 = 0.9;
/// The share of an effect's length that its fade takes.
const FADE: f32 = 0.35;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    /// The loudness of the loudest 200 ms, unless the peak reaches the ceiling first.
    lufs: f32,
    /// Seconds.
    length: f32,
    #[serde(default)]
    wet: f32,
    layers: Vec<Layer>,
}

/// Either an instrument to `play`, with `notes` or a `scatter`, or `noise`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Layer {
    play: Option<String>,
    notes: Option<String>,
    scatter: Option<Scatter>,
    noise: Option<Noise>,
    octave: Option<i32>,
    /// Seconds a beat.
    beat: Option<f32>,
    /// Seconds from the effect's start to the layer's first sound.
    #[serde(default)]
    at: f32,
    /// Loudness in dB relative to the other layers.
    #[serde(default)]
    level: f32,
}

/// Strikes at uneven times that grow softer: droplets, sparkles, tumbling tiles.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Scatter {
    count: u16,
    /// Seconds.
    over: f32,
    /// The MIDI keys that the strikes centre on, at the start and at the end.
    keys: [f32; 2],
    /// Semitones to either side.
    spread: f32,
    /// Whether the strikes keep to the pentatonic scale.
    #[serde(default)]
    tuned: bool,
}

impl Effect {
    /// Renders the effect in mono, with both channels the same.
    pub fn render(&self, instruments: &Instruments) -> Result<Vec<Frame>> {
        let length = frames(self.length);
        let mut mix = vec![[0.0; 2]; length];
        let (mut tracks, mut played) = (Vec::new(), Vec::new());
        for (number, layer) in (1..).zip(&self.layers) {
            let mut random = Random::new(&format!("layer {number}"));
            if let Layer { noise: Some(noise), play: None, .. } = layer {
                layer.add(&mut mix, noise.play(&mut random))?;
            } else {
                let track = layer.track(instruments, &mut random);
                tracks.push(track.with_context(|| format!("in layer {number}"))?);
                played.push(layer);
            }
        }
        let padded = length + frames(LEAD_IN);
        instrument::render(&tracks, padded, |index, stem| played[index].add(&mut mix, stem))?;

        let room = reverb::reverberate(&mix, ROOM);
        let room: Vec<Frame> = room.iter().map(|frame| [frame[0]; 2]).collect();
        audio::add(&mut mix, &room, 0, [self.wet; 2]);
        Biquad::high_pass(50.0).apply(&mut mix);
        fade(&mut mix);
        let level =
            gain(self.lufs - loudness::loudest(&mix)).min(gain(CEILING) / audio::peak(&mix));
        ensure!(level.is_finite(), "the effect is silent");
        audio::scale(&mut mix, level);
        Ok(mix)
    }
}

impl Layer {
    fn track<'a>(&self, instruments: &'a Instruments, random: &mut Random) -> Result<Track<'a>> {
        let instrument =
            instruments.get(self.play.as_ref().context("`play` or `noise` is missing")?)?;
        let notes = match (&self.notes, &self.scatter, &self.noise) {
            (Some(text), None, None) => {
                let feel = Feel { beat: self.beat.unwrap_or(0.1), swing: 0.5, looseness: 0.0 };
                let line = notation::parse(text, None)?;
                perform(&line.notes, instrument, self.octave.unwrap_or(5), feel, random)?
            }
            (None, Some(scatter), None) => scatter.notes(random),
            _ => bail!("a layer needs exactly one of `notes`, `scatter` and `noise`"),
        };
        Ok(Track { instrument, notes })
    }

    /// Adds `stem` to `mix` in mono, at this layer's time and level, without its leading silence.
    fn add(&self, mix: &mut [Frame], mut stem: Vec<Frame>) -> Result<()> {
        stem.iter_mut().for_each(|frame| *frame = [(frame[0] + frame[1]) / 2.0; 2]);
        let peak = audio::peak(&stem);
        ensure!(peak > 1e-5, "a layer of `{}` is silent", self.play.as_deref().unwrap_or("noise"));
        let onset = stem.iter().position(|frame| frame[0].abs() > peak * gain(ONSET)).unwrap_or(0);
        let level = gain(self.level - loudness::loudest(&stem));
        audio::add(mix, &stem[onset.saturating_sub(4)..], frames(self.at), [level; 2]);
        Ok(())
    }
}

impl Scatter {
    fn notes(&self, random: &mut Random) -> Vec<Note> {
        let [from, to] = self.keys;
        let strike = |index: u16| {
            let along = (f32::from(index) + 0.4 * random.signed()).max(0.0) / f32::from(self.count);
            let pitch = from + (to - from) * along + self.spread * random.signed();
            let key = (pitch as i32..128).find(|&key| !self.tuned || in_scale(key)).unwrap_or(127);
            let force = 0.75 - 0.3 * along + 0.12 * random.signed();
            let start = LEAD_IN + along * self.over;
            let mut note = Note { start, length: 0.2, key, force, ..Note::default() };
            note.bend.detune = if self.tuned { 0.0 } else { pitch.fract() };
            note
        };
        (0..self.count).map(strike).collect()
    }
}

/// Brings the end down to exact silence.
fn fade(mix: &mut [Frame]) {
    let span = mix.len() as f32 * FADE;
    for (left, frame) in mix.iter_mut().rev().enumerate().take(span as usize) {
        *frame = frame.map(|sample| sample * (left as f32 / span * FRAC_PI_2).sin().powi(2));
    }
}
