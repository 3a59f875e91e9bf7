//! Sounds in formats other than our own.

use std::sync::Arc;

use tercet::engine::audio::{Clip, DecodeError, Recording, Track};

use crate::fixtures::{LEVEL, clip, open, track};
use crate::rig::{Random, Rig};
use crate::signal::assert_near;

const RATE: u32 = 16_000;
const FRAMES: usize = 8_000;
const MP3: &[u8] = include_bytes!("fixtures/tone.mp3");
const BARE_MP3: &[u8] = include_bytes!("fixtures/tone-bare.mp3");
const FLAC: &[u8] = include_bytes!("fixtures/tone.flac");
const AAC: &[u8] = include_bytes!("fixtures/tone.m4a");
const ALAC: &[u8] = include_bytes!("fixtures/tone-alac.m4a");

fn samples() -> Vec<i16> {
    let wave = |frame| (frame as f32 / 16.0 * std::f32::consts::TAU).sin() * LEVEL;
    (0..FRAMES).map(|frame| (wave(frame) * 32_768.0) as i16).collect()
}

/// A recorder that writes to a pipe cannot go back to fill in the lengths.
fn wav(states_length: bool) -> Vec<u8> {
    let length = |bytes: usize| if states_length { bytes as u32 } else { u32::MAX }.to_le_bytes();
    let format = [16, 0x0001_0001, RATE, 2 * RATE, 0x0010_0002].map(u32::to_le_bytes).concat();
    let data: Vec<u8> = samples().into_iter().flat_map(i16::to_le_bytes).collect();
    let (whole, own) = (length(36 + data.len()), length(data.len()));
    [&b"RIFF"[..], &whole, b"WAVEfmt ", &format, b"data", &own, &data].concat()
}

/// The level of 1 kHz early in a pass of the loop, once the fade-in is over.
fn level(track: &Track) -> f32 {
    let mut rig = Rig::new();
    rig.player.play_music(track);
    let third_pass = 2.0 * track.loop_frames() as f64 / f64::from(RATE);
    rig.run(2.0)[0].part(third_pass + 0.15, third_pass + 0.35).level(1_000.0)
}

#[test]
fn each_format_plays_its_tone_for_its_length() {
    let exact = [&wav(true)[..], FLAC, ALAC].map(|file| (file.to_vec(), 0));
    // These are cut into blocks, so a little silence may follow the sound.
    let padded = [AAC, MP3, BARE_MP3, &wav(false)].map(|file| (file.to_vec(), 2_048));
    for (number, (file, padding)) in exact.into_iter().chain(padded).enumerate() {
        for frames in [clip(&file).frames(), track(&file).loop_frames() as usize] {
            assert!((FRAMES..=FRAMES + padding).contains(&frames), "file {number}: {frames}");
        }
        assert_near(level(&track(&file)), LEVEL, 0.04);
    }
}

#[test]
fn samples_from_another_decoder_play_as_a_file_does() {
    let recording = Recording::Samples { rate: RATE, channels: 1, samples: Arc::new(samples()) };
    assert_eq!(Clip::of(recording.clone()).unwrap().frames(), FRAMES);
    assert_eq!(level(&Track::open(recording, None).unwrap()), level(&track(&wav(true))));
}

#[test]
fn half_a_file_that_states_its_length_is_refused() {
    for (number, file) in [&wav(true)[..], FLAC, MP3, AAC].into_iter().enumerate() {
        let half = &file[..file.len() / 2];
        for error in [Clip::decode(half).err(), open(half, None).err()] {
            let is_named = matches!(error, Some(DecodeError::Truncated | DecodeError::Damaged(_)));
            assert!(is_named, "file {number}: {error:?}");
        }
    }
}

#[test]
fn a_wrong_byte_is_refused_or_plays() {
    let (mut random, mut refused) = (Random(7), 0);
    for file in [&wav(true)[..200], FLAC, MP3, AAC, ALAC] {
        for _ in 0..40 {
            let mut damaged = file.to_vec();
            damaged[random.below(file.len().min(800))] = random.below(256) as u8;
            refused += usize::from(Clip::decode(&damaged).is_err() | open(&damaged, None).is_err());
        }
    }
    assert!((1..200).contains(&refused));
}
