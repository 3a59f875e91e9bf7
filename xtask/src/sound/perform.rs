//! Turns written notes into played ones: ornaments, swing and small errors of timing.

use std::f32::consts::TAU;

use anyhow::{Result, ensure};

use super::instrument::Instrument;
use super::notation::{Mark, Written};
use super::random::Random;

/// Seconds of silence before beat 0, as room for ornaments that come ahead of the beat.
pub const LEAD_IN: f32 = 1.0;
/// Everything is in the pentatonic scale on D, so that any effect fits over any music.
const SCALE: [i32; 5] = [2, 4, 6, 9, 11];
/// Seconds between the notes of each ornament.
const GRACE: f32 = 0.065;
const GLISSANDO: f32 = 0.036;
const ROLL: f32 = 0.028;
const TREMOLO: f32 = 0.078;

/// A played note. Times are in seconds, and the force is from 0 to 1.
#[derive(Clone, Default)]
pub struct Note {
    pub start: f32,
    pub length: f32,
    pub key: i32,
    pub force: f32,
    pub bend: Bend,
}

/// How a note's pitch moves. Distances are in semitones.
#[derive(Clone, Default)]
pub struct Bend {
    pub detune: f32,
    slurred_graces: Vec<f32>,
    scoop: f32,
    fall: f32,
    vibrato: f32,
    written_length: f32,
}

impl Bend {
    /// Semitones away from the key, `time` seconds into the note.
    pub fn at(&self, time: f32) -> f32 {
        let ease = |from: f32, span: f32| {
            let x = ((time - from) / span).clamp(0.0, 1.0);
            x * x * (3.0 - 2.0 * x)
        };
        let grace = self.slurred_graces.get((time / GRACE) as usize).unwrap_or(&0.0);
        let slide = (self.written_length * 0.4).clamp(0.02, 0.14);
        self.detune
            + grace
            + self.scoop * (1.0 - ease(0.025, slide))
            + self.fall * ease(self.written_length * 0.45, self.written_length * 0.5 + 0.01)
            + self.vibrato * ease(0.15, 0.25) * (TAU * 5.4 * time).sin()
    }
}

/// How beats become seconds.
#[derive(Clone, Copy)]
pub struct Feel {
    /// Seconds a beat.
    pub beat: f32,
    /// Where the off-beat falls: 0.5 is straight.
    pub swing: f32,
    /// The most that a note is early or late, in seconds.
    pub looseness: f32,
}

impl Feel {
    fn seconds(self, beats: f32) -> f32 {
        let part = beats.fract();
        let swung = part + (self.swing - 0.5) * 2.0 * part.min(1.0 - part);
        LEAD_IN + (beats.floor() + swung) * self.beat
    }
}

pub fn in_scale(key: i32) -> bool {
    SCALE.contains(&key.rem_euclid(12))
}

fn scale_below(key: i32) -> impl Iterator<Item = i32> {
    (0..key).rev().filter(|&key| in_scale(key))
}

/// Plays `line` with degree 1 on the D of `octave` (D4 is just above middle C).
pub fn perform(
    line: &[Written],
    instrument: &Instrument,
    octave: i32,
    feel: Feel,
    random: &mut Random,
) -> Result<Vec<Note>> {
    let tonic = instrument.key.unwrap_or(12 * (octave + 1) + SCALE[0]);
    let mut notes = Vec::new();
    for written in line {
        let has = |mark| written.marks.contains(&mark);
        let times = |mark, factor: f32| if has(mark) { factor } else { 1.0 };
        let onset = feel.seconds(written.start);
        let length = feel.seconds(written.start + written.length) - onset;
        let start = onset - instrument.early + feel.looseness * random.signed();
        let stress = if written.start.fract() == 0.0 { 1.0 } else { 0.94 };
        let force = written.force * stress * times(Mark::Accent, 1.16) * times(Mark::Soft, 0.74);
        let held = if has(Mark::Staccato) { length * 0.55 } else { length + instrument.ring };
        for (index, pitch) in written.pitches.iter().enumerate() {
            let key = tonic + pitch;
            let step_down = scale_below(key).next().map_or(0.0, |below| (below - key) as f32);
            let only = |mark, depth: f32| if has(mark) { depth } else { 0.0 };
            let mut note = Note {
                start: start + only(Mark::Roll, index as f32 * ROLL),
                length: held,
                key,
                force: force * (1.0 + 0.04 * random.signed()),
                bend: Bend {
                    scoop: only(Mark::Scoop, step_down),
                    fall: only(Mark::Fall, step_down),
                    vibrato: only(Mark::Vibrato, if instrument.sustained { 0.1 } else { 0.26 }),
                    written_length: length,
                    ..Bend::default()
                },
            };
            if index == 0 {
                let graces: Vec<i32> = written.graces.iter().map(|grace| tonic + grace).collect();
                add_graces(&mut notes, &mut note, &graces, instrument.sustained);
                if has(Mark::Glissando) {
                    add_glissando(&mut notes, &note);
                }
            }
            if has(Mark::Tremolo) {
                add_tremolo(&mut notes, &note, length, random);
            } else {
                notes.push(note);
            }
        }
    }
    let [low, high] = instrument.range.unwrap_or([0, 127]);
    for note in &notes {
        let (key, beat) = (note.key, (note.start - LEAD_IN) / feel.beat + 1.0);
        let playable = (low..=high).contains(&key);
        ensure!(playable, "key {key} at beat {beat:.1} is outside the range {low} to {high}");
    }
    notes.sort_by(|a, b| a.start.total_cmp(&b.start));
    damp(&mut notes, instrument.sustained && line.iter().all(|note| note.pitches.len() == 1));
    Ok(notes)
}

fn add_graces(notes: &mut Vec<Note>, main: &mut Note, graces: &[i32], slurred: bool) {
    let span = graces.len() as f32 * GRACE;
    if slurred {
        main.bend.slurred_graces = graces.iter().map(|key| (key - main.key) as f32).collect();
        main.start -= span * 0.6;
        main.length += span * 0.6;
        return;
    }
    for (index, &key) in graces.iter().enumerate() {
        let start = main.start - span + index as f32 * GRACE;
        notes.push(Note { start, length: GRACE, key, force: main.force * 0.72, ..Note::default() });
    }
}

/// A sweep up seven strings that arrives on the main note.
fn add_glissando(notes: &mut Vec<Note>, main: &Note) {
    for (steps, key) in (1..=7u8).map(f32::from).zip(scale_below(main.key)) {
        let (start, force) = (main.start - steps * GLISSANDO, main.force * (0.74 - 0.035 * steps));
        notes.push(Note { start, length: 0.25, key, force, ..Note::default() });
    }
}

/// A firm stroke, then quick light ones, alternately stronger and weaker, that swell and fade.
fn add_tremolo(notes: &mut Vec<Note>, main: &Note, length: f32, random: &mut Random) {
    let strokes = (length / TREMOLO).round().max(2.0);
    for stroke in 0..strokes as u32 {
        let along = stroke as f32 / strokes;
        let hand = if stroke % 2 == 0 { 0.56 } else { 0.5 };
        let swell = 1.0 + 0.14 * (along * TAU / 2.0).sin() + 0.04 * random.signed();
        notes.push(Note {
            start: main.start + along * length + 0.004 * random.signed(),
            length: main.length - along * length,
            force: main.force * if stroke == 0 { 1.0 } else { hand * swell },
            ..main.clone()
        });
    }
}

/// Ends a note when its string is struck again or, in a `single_voice`, when the next note starts.
fn damp(notes: &mut [Note], single_voice: bool) {
    for index in 0..notes.len() {
        let Note { start, key, length, .. } = notes[index];
        let next = notes[index + 1..].iter().find(|next| single_voice || next.key == key);
        notes[index].length = next.map_or(length, |next| length.min(next.start - start));
    }
}
