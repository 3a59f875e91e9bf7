use std::ops::Range;

use tercet::engine::audio::{Clip, DecodeError, Playback};

use crate::fixtures::{BEEP, FIFTH, LONG, NOISE, THREE_CHANNELS, WHISTLE, clip, open, track};
use crate::rig::{Random, Rig};
use crate::signal::assert_below;

/// Where each Ogg page lies.
fn pages(file: &[u8]) -> Vec<Range<usize>> {
    let starts = (0..file.len()).filter(|&at| file[at..].starts_with(b"OggS"));
    let bounds: Vec<_> = starts.chain([file.len()]).collect();
    bounds.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

/// Overwrites some bytes and mends the checksums, so that the damage reaches the decoder.
fn edited(file: &[u8], at: usize, bytes: &[u8]) -> Vec<u8> {
    let mut copy = file.to_vec();
    copy[at..at + bytes.len()].copy_from_slice(bytes);
    for range in pages(file) {
        let page = &mut copy[range];
        page[22..26].fill(0);
        let shift = |crc: u32, _| (crc << 1) ^ ((crc >> 31) * 0x04c1_1db7);
        let crc = page.iter().fold(0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte) << 24, shift));
        page[22..26].copy_from_slice(&crc.to_le_bytes());
    }
    copy
}

#[track_caller]
fn assert_refused(file: &[u8], error: DecodeError) {
    assert_eq!(Clip::decode(file).err(), Some(error.clone()));
    assert_eq!(open(file, None).err(), Some(error));
}

#[test]
fn lengths_are_exact() {
    let files = [(BEEP, 44_100, 22_050), (FIFTH, 48_000, 72_000), (WHISTLE, 22_050, 15_435)];
    for (file, rate, frames) in files {
        assert_eq!((clip(file).rate(), clip(file).frames()), (rate, frames));
        assert_eq!((track(file).rate(), track(file).loop_frames()), (rate, frames as u64));
    }
}

#[test]
fn tags_around_a_file_and_a_file_chained_on_change_nothing() {
    let id3v2 = b"ID3\x03\0\0\0\0\0\x0eTIT2\0\0\0\x04\0\0\0Pop";
    let id3v1 = [&b"TAG"[..], &[b' '; 125]].concat();
    for file in [[id3v2, BEEP].concat(), [BEEP, &id3v1].concat(), [BEEP, FIFTH].concat()] {
        assert_eq!((clip(&file).frames(), track(&file).loop_frames()), (22_050, 22_050));
    }
}

#[test]
fn errors_name_the_cause() {
    assert_refused(b"", DecodeError::UnknownFormat);
    assert_refused(b"la la la, la la la, la la", DecodeError::UnknownFormat);
    assert_refused(include_bytes!("fixtures/tone.opus"), DecodeError::UnknownCodec);
    assert_refused(THREE_CHANNELS, DecodeError::Channels(3));
    assert_refused(&edited(BEEP, 40, &u32::MAX.to_le_bytes()), DecodeError::Rate(u32::MAX));
}

#[test]
fn only_music_may_be_long() {
    assert_eq!(Clip::decode(LONG).err(), Some(DecodeError::TooLong { max_seconds: 30 }));
    assert_eq!(track(LONG).loop_frames(), 31 * 8_000);
}

#[test]
fn a_loop_must_fit_the_file() {
    let too_long = DecodeError::LoopTooLong { loop_frames: 72_001, frames: 72_000 };
    assert_eq!(open(FIFTH, Some(72_001)), Err(too_long));
    let too_short = DecodeError::LoopTooShort { loop_frames: 0, shortest: 4_800 };
    assert_eq!(open(FIFTH, Some(0)), Err(too_short));
}

#[test]
fn a_truncated_file_is_refused() {
    let page_starts = pages(NOISE).into_iter().skip(1).map(|page| page.start);
    for length in (30..NOISE.len()).step_by(61).chain(page_starts).chain([NOISE.len() - 1]) {
        assert_refused(&NOISE[..length], DecodeError::Truncated);
    }
}

#[test]
fn a_lost_page_is_noticed() {
    let mut file = NOISE.to_vec();
    file[pages(NOISE)[3].start + 500] ^= 1;
    assert_refused(&file, DecodeError::Truncated);
}

#[test]
fn garbage_is_refused() {
    let mut random = Random(5);
    for _ in 0..100 {
        let mut file = BEEP[..random.below(100)].to_vec();
        file.extend((0..random.below(3_000)).map(|_| random.below(256) as u8));
        assert!(Clip::decode(&file).is_err() && open(&file, None).is_err());
    }
}

#[test]
fn damage_behind_good_checksums_is_refused_or_plays_in_range() {
    let mut random = Random(6);
    for _ in 0..150 {
        let file = edited(WHISTLE, random.below(WHISTLE.len()), &[random.below(256) as u8]);
        let mut rig = Rig::new();
        if let Ok(clip) = Clip::decode(&file) {
            rig.player.play(&clip, Playback::default());
        }
        if let Ok(track) = open(&file, None) {
            rig.player.play_music(&track);
        }
        assert_below(rig.run(0.1)[0].peak(), 0.9);
    }
}
