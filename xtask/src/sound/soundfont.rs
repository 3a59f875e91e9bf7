//! Plays tracks through FluidSynth. They go end to end in one MIDI file, because starting it is slow.

use std::fs::{self, File};
use std::io::Read;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use midly::{
    Format, Header, MetaMessage, MidiMessage, PitchBend, Smf, Timing, TrackEvent, TrackEventKind,
};
use serde::Deserialize;
use tempfile::TempDir;

use super::audio::{Frame, RATE, frames};
use super::instrument::Track;
use super::perform::Note;
use crate::tool;

const DEFAULT_PATH: &str = "/usr/share/sounds/sf3/MuseScore_General_Full.sf3";
const PATH_VARIABLE: &str = "TERCET_SOUNDFONT";
const DRUM_BANK: u8 = 128;
const DRUM_CHANNEL: u8 = 9;
const BEND_RANGE: u8 = 12;
/// Seconds between the points of a bend or a swell.
const CURVE_STEP: f32 = 0.008;

const BANK: u8 = 0;
const DATA_ENTRY: u8 = 6;
const EXPRESSION: u8 = 11;
const PARAMETER_LOW: u8 = 100;
const PARAMETER_HIGH: u8 = 101;
const ALL_SOUND_OFF: u8 = 120;

/// A bank and a program.
#[derive(Clone, Copy, Deserialize)]
pub struct Preset(u8, u8);

/// The rendered tracks, to be read in order.
pub struct Recording {
    file: Option<File>,
    slot: usize,
    length: usize,
    _folder: TempDir,
}

impl Recording {
    pub fn next_track(&mut self) -> Result<Vec<Frame>> {
        let mut bytes = vec![0; self.slot * size_of::<Frame>()];
        let file = self.file.as_mut().context("nothing was recorded")?;
        file.read_exact(&mut bytes).context("`fluidsynth` wrote too little")?;
        let samples = bytes.as_chunks::<4>().0.as_chunks::<2>().0;
        Ok(samples.iter().take(self.length).map(|frame| frame.map(f32::from_le_bytes)).collect())
    }
}

/// Renders `length` frames of each track, dry.
pub fn record(tracks: &[(Preset, &Track)], length: usize) -> Result<Recording> {
    let folder = tempfile::tempdir()?;
    let slot_seconds = (length as f32 / RATE).ceil() + 1.0;
    let mut file = None;
    if !tracks.is_empty() {
        let [midi, raw, config] = ["in.mid", "out.raw", "empty"].map(|f| folder.path().join(f));
        sequence(tracks, slot_seconds).save(&midi)?;
        // An empty configuration keeps the user's own from changing the result.
        fs::write(&config, "")?;
        let mut command = Command::new("fluidsynth");
        command.args(["-niq", "-R0", "-C0", "-g1", "-Traw", "-Ofloat", "-Elittle"]);
        command.args(["-o", "synth.dynamic-sample-loading=1", "-o", "synth.lock-memory=0"]);
        command.arg(format!("-r{RATE}")).arg("-f").arg(&config).arg("-F").arg(&raw);
        tool::run(command.arg(path()?).arg(&midi), "fluidsynth")?;
        file = Some(File::open(&raw).context("`fluidsynth` wrote nothing")?);
    }
    Ok(Recording { file, slot: frames(slot_seconds), length, _folder: folder })
}

fn path() -> Result<PathBuf> {
    let path = PathBuf::from(std::env::var_os(PATH_VARIABLE).unwrap_or(DEFAULT_PATH.into()));
    ensure!(
        path.is_file(),
        "no soundfont at {}; install the Debian package `musescore-general-soundfont` or set {PATH_VARIABLE}",
        path.display()
    );
    Ok(path)
}

/// A time in seconds, a channel and a message.
type Event = (f32, u8, MidiMessage);

fn sequence(tracks: &[(Preset, &Track)], slot_seconds: f32) -> Smf<'static> {
    let mut events = Vec::new();
    for (index, &(preset, track)) in tracks.iter().enumerate() {
        let offset = index as f32 * slot_seconds;
        let own = track_events(preset, track, slot_seconds - 0.5).into_iter();
        events.extend(own.map(|(time, channel, message)| (time + offset, channel, message)));
    }
    events.sort_by(|a, b| a.0.total_cmp(&b.0));

    // At MIDI's default tempo, 500 ticks a beat make a tick one millisecond.
    let mut smf = Smf::new(Header::new(Format::SingleTrack, Timing::Metrical(500.into())));
    let mut now = 0;
    let mut timed = |seconds: f32, kind| {
        let tick = (seconds * 1000.0).round() as u32;
        TrackEvent { delta: (tick - std::mem::replace(&mut now, tick)).into(), kind }
    };
    let mut track = Vec::new();
    for (time, channel, message) in events {
        track.push(timed(time, TrackEventKind::Midi { channel: channel.into(), message }));
    }
    let end = tracks.len() as f32 * slot_seconds + 1.0;
    track.push(timed(end, TrackEventKind::Meta(MetaMessage::EndOfTrack)));
    smf.tracks.push(track);
    smf
}

/// Bends and swells act on a whole channel, so each note takes the one that has been free longest.
fn track_events(Preset(bank, program): Preset, track: &Track, end: f32) -> Vec<Event> {
    let channels = (0..16).filter(|&channel| (channel == DRUM_CHANNEL) == (bank == DRUM_BANK));
    let mut free_from: Vec<(u8, f32)> = channels.map(|channel| (channel, 0.0)).collect();
    let mut events = Vec::new();
    for &(channel, _) in &free_from {
        let setup = [
            control(BANK, bank % DRUM_BANK),
            MidiMessage::ProgramChange { program: program.into() },
            control(PARAMETER_HIGH, 0),
            control(PARAMETER_LOW, 0),
            control(DATA_ENTRY, BEND_RANGE),
        ];
        events.extend(setup.map(|message| (0.0, channel, message)));
        events.push((end, channel, control(ALL_SOUND_OFF, 0)));
    }
    for note in track.notes.iter().filter(|note| note.start < end) {
        if let Some((channel, free)) = free_from.iter_mut().min_by(|a, b| a.1.total_cmp(&b.1)) {
            *free = note.start + note.length;
            for (time, message) in note_events(note, track.instrument.sustained) {
                events.push(((note.start + time).min(end), *channel, message));
            }
        }
    }
    events
}

fn note_events(note: &Note, sustained: bool) -> Vec<(f32, MidiMessage)> {
    let mut events = Vec::new();
    let mut last = [None; 2];
    for step in 0..=(note.length / CURVE_STEP) as u32 {
        let time = step as f32 * CURVE_STEP;
        let bend = PitchBend::from_f32(note.bend.at(time) / f32::from(BEND_RANGE));
        let breath = if sustained { swell(time, note.length) } else { 1.0 };
        let now = [MidiMessage::PitchBend { bend }, control(EXPRESSION, (breath * 127.0) as u8)];
        for (message, last) in now.into_iter().zip(&mut last) {
            if last.replace(message) != Some(message) {
                events.push((time, message));
            }
        }
    }
    let key = (note.key as u8).into();
    let velocity = (note.force * 127.0).clamp(1.0, 127.0) as u8;
    events.push((0.0, MidiMessage::NoteOn { key, vel: velocity.into() }));
    events.push((note.length, MidiMessage::NoteOff { key, vel: 0.into() }));
    events
}

/// A long note grows through its first third and then tapers; a short one stays level.
fn swell(time: f32, length: f32) -> f32 {
    let along = time / length.max(0.01);
    let shape = if along < 0.35 { along / 0.35 } else { 1.0 - 7.0 * (along - 0.35).powi(2) };
    0.92 + 0.08 * shape * (length - 0.3).clamp(0.0, 1.0)
}

fn control(controller: u8, value: u8) -> MidiMessage {
    MidiMessage::Controller { controller: controller.into(), value: value.into() }
}
