//! A piece of music: its parts and sections, and their mix into a loop.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::audio::{self, Biquad, Frame, RATE, frames, gain};
use super::instrument::{self, Instruments, Track};
use super::notation::{self, Written};
use super::perform::{Feel, LEAD_IN, perform};
use super::random::Random;
use super::{loudness, reverb};

const LUFS: f32 = -23.0;
/// Seconds rendered past the loop's end, for the last notes and their reverb to die away.
const TAIL: f32 = 8.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    /// Beats a minute.
    tempo: f32,
    /// Beats a bar.
    metre: usize,
    swing: f32,
    looseness: f32,
    /// Seconds of reverb.
    room: f32,
    /// Keyed by instrument.
    parts: BTreeMap<String, InstrumentPart>,
    section: Vec<Section>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct InstrumentPart {
    #[serde(default)]
    octave: i32,
    /// Loudness while the part plays, in dB relative to the other parts.
    level: f32,
    pan: f32,
    /// The gain of the part's reverb, where 1 is as loud as the part.
    wet: f32,
}

#[derive(Deserialize)]
struct Section {
    name: String,
    bars: usize,
    /// A line for each part that plays. A line shorter than the section repeats.
    #[serde(flatten)]
    lines: BTreeMap<String, String>,
}

impl Score {
    pub fn render(&self, instruments: &Instruments) -> Result<Vec<Frame>> {
        let beats: usize = self.section.iter().map(|section| section.bars * self.metre).sum();
        ensure!(beats > 0 && self.tempo > 0.0, "a score needs bars and a tempo above 0");
        let length =
            (beats as f64 * 60.0 / f64::from(self.tempo) * f64::from(RATE)).round() as usize;
        let padded = length + frames(LEAD_IN + TAIL);

        let tracks = self.tracks(instruments)?;
        let parts: Vec<_> = self.parts.iter().collect();
        let (mut mix, mut send) = (vec![[0.0; 2]; padded], vec![[0.0; 2]; padded]);
        instrument::render(&tracks, padded, |index, stem| {
            let (name, part) = parts[index];
            let level = gain(LUFS + part.level - loudness::integrated(&stem));
            ensure!(level.is_finite(), "the part `{name}` is silent");
            audio::add(&mut mix, &stem, 0, audio::pan(part.pan, level));
            audio::add(&mut send, &stem, 0, [level * part.wet; 2]);
            Ok(())
        })?;
        audio::add(&mut mix, &reverb::reverberate(&send, self.room), 0, [1.0; 2]);
        Biquad::high_pass(35.0).apply(&mut mix);

        let mut looped = audio::fold(&mix, frames(LEAD_IN), length);
        let level = gain(LUFS - loudness::integrated(&looped));
        audio::scale(&mut looped, level);
        Ok(looped)
    }

    fn tracks<'a>(&self, instruments: &'a Instruments) -> Result<Vec<Track<'a>>> {
        for name in self.section.iter().flat_map(|section| section.lines.keys()) {
            ensure!(self.parts.contains_key(name), "`{name}` has a line but is not under [parts]");
        }
        let feel = Feel { beat: 60.0 / self.tempo, swing: self.swing, looseness: self.looseness };
        let track = |name: &str, part: &InstrumentPart| -> Result<Track<'a>> {
            let instrument = instruments.get(name)?;
            let line = self.line(name)?;
            let notes = perform(&line, instrument, part.octave, feel, &mut Random::new(name))?;
            Ok(Track { instrument, notes })
        };
        self.parts
            .iter()
            .map(|(name, part)| track(name, part).with_context(|| format!("in part `{name}`")))
            .collect()
    }

    /// One part's notes through the whole piece.
    fn line(&self, part: &str) -> Result<Vec<Written>> {
        let mut notes = Vec::new();
        let mut start = 0;
        for Section { name, bars, lines } in &self.section {
            let beats = bars * self.metre;
            if let Some(text) = lines.get(part) {
                let line = notation::parse(text, Some(self.metre))
                    .with_context(|| format!("in section {name}"))?;
                let (found, fits) =
                    (line.beats / self.metre, beats.checked_rem(line.beats) == Some(0));
                ensure!(fits, "{found} bars do not divide the {bars} of section {name}");
                for offset in (start..start + beats).step_by(line.beats) {
                    let moved = |note: &Written| Written {
                        start: note.start + offset as f32,
                        ..note.clone()
                    };
                    notes.extend(line.notes.iter().map(moved));
                }
            }
            start += beats;
        }
        Ok(notes)
    }
}
