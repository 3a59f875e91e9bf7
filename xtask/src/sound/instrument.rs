//! The instruments that scores and effects share, and the rendering of their notes.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::audio::{Biquad, Frame};
use super::perform::Note;
use super::soundfont::{self, Preset};
use super::synth::Body;

#[derive(Deserialize)]
pub struct Instruments(BTreeMap<String, Instrument>);

impl Instruments {
    pub fn get(&self, name: &str) -> Result<&Instrument> {
        self.0.get(name).with_context(|| format!("no instrument is called `{name}`"))
    }
}

/// An instrument has either a soundfont `preset` or a synthesised `body`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Instrument {
    preset: Option<Preset>,
    body: Option<Body>,
    /// The MIDI key that `x` plays, on a drum.
    pub key: Option<i32>,
    /// The lowest and highest MIDI keys that may be written.
    pub range: Option<[i32; 2]>,
    /// Blown or bowed: long notes swell, and grace notes are slurred.
    #[serde(default)]
    pub sustained: bool,
    /// Seconds that a note rings on after its written end.
    #[serde(default)]
    pub ring: f32,
    /// Seconds to play ahead of the beat, to make up for a slow attack.
    #[serde(default)]
    pub early: f32,
    low_pass: Option<f32>,
    high_pass: Option<f32>,
}

/// The notes of one instrument.
pub struct Track<'a> {
    pub instrument: &'a Instrument,
    pub notes: Vec<Note>,
}

/// Renders each track to `length` frames, and hands it to `take` with its index.
pub fn render(
    tracks: &[Track],
    length: usize,
    mut take: impl FnMut(usize, Vec<Frame>) -> Result<()>,
) -> Result<()> {
    let sampled: Vec<_> =
        tracks.iter().filter_map(|track| Some((track.instrument.preset?, track))).collect();
    let mut recording = soundfont::record(&sampled, length)?;
    for (index, Track { instrument, notes }) in tracks.iter().enumerate() {
        let one_source = instrument.preset.is_some() != instrument.body.is_some();
        ensure!(one_source, "an instrument needs either a `preset` or a `body`");
        let mut audio = match &instrument.body {
            Some(body) => body.play(notes, length),
            None => recording.next_track()?,
        };
        let filters = [
            instrument.low_pass.map(Biquad::low_pass),
            instrument.high_pass.map(Biquad::high_pass),
        ];
        filters.into_iter().flatten().for_each(|filter| filter.apply(&mut audio));
        take(index, audio)?;
    }
    Ok(())
}
