//! Which files become music and effects.

use tercet::theme::{Cause, Loaded};

use crate::fixtures::*;

// The tests tell these apart by their rates.
const BEEP: &[u8] = include_bytes!("../audio/fixtures/beep.ogg");
const FIFTH: &[u8] = include_bytes!("../audio/fixtures/fifth.ogg");
const NOISE: &[u8] = include_bytes!("../audio/fixtures/noise.ogg");
const BEEP_RATE: u32 = 44_100;
const FIFTH_RATE: u32 = 48_000;
const NOISE_RATE: u32 = 22_050;

fn music(loaded: &Loaded) -> Vec<(&str, u32)> {
    loaded.sounds.music.iter().map(|(music, track)| (music.name(), track.rate())).collect()
}

fn effects(loaded: &Loaded) -> Vec<(&str, u32)> {
    loaded.sounds.effects.iter().map(|(effect, clip)| (effect.name(), clip.rate())).collect()
}

#[test]
fn files_are_found_by_name() {
    let loaded = load(&[("Music.OGG", NOISE), ("stack.ogg", FIFTH), ("Time-Up.ogg", BEEP)]);
    assert_eq!(music(&loaded), [("stack", FIFTH_RATE), ("home", NOISE_RATE), ("swap", NOISE_RATE)]);
    assert_eq!(effects(&loaded), [("time-up", BEEP_RATE)]);
}

#[test]
fn other_formats_are_found_by_name_too() {
    let loaded = load(&[
        ("home.m4a", include_bytes!("../audio/fixtures/tone.m4a")),
        ("lose.FLAC", include_bytes!("../audio/fixtures/tone.flac")),
        ("win.mp3", include_bytes!("../audio/fixtures/tone.mp3")),
    ]);
    assert_eq!(music(&loaded), [("home", 16_000)]);
    assert_eq!(effects(&loaded), [("lose", 16_000), ("win", 16_000)]);
}

#[test]
fn swap_is_music_or_an_effect_by_its_folder_or_else_its_length() {
    let long = load(&[("swap.ogg", NOISE)]);
    assert_eq!((music(&long), effects(&long)), (vec![("swap", NOISE_RATE)], vec![]));
    let brief = load(&[("swap.ogg", BEEP)]);
    assert_eq!((music(&brief), effects(&brief)), (vec![], vec![("swap", BEEP_RATE)]));
    let both = load(&[("music/swap.ogg", BEEP), ("effects/swap.ogg", NOISE)]);
    assert_eq!(music(&both), [("swap", BEEP_RATE)]);
    assert_eq!(effects(&both), [("swap", NOISE_RATE)]);
}

#[test]
fn listed_files_win_over_found_ones() {
    let loaded = load(&[
        ("theme.toml", b"[Music]\nHOME = 'Tune.ogg'\n[effects]\nwin = 'sounds\\hooray.ogg'"),
        ("tune.ogg", FIFTH),
        ("sounds/hooray.ogg", BEEP),
        ("home.ogg", NOISE),
        ("win.ogg", NOISE),
        ("lose.ogg", NOISE),
    ]);
    assert_eq!(music(&loaded), [("home", FIFTH_RATE)]);
    assert_eq!(effects(&loaded), [("lose", NOISE_RATE), ("win", BEEP_RATE)]);
    let unused = loaded.skipped.iter().map(|skipped| (skipped.file.as_str(), &skipped.cause));
    assert!(unused.eq([("home.ogg", &Cause::Unused), ("win.ogg", &Cause::Unused)]));
}

#[test]
fn sounds_that_will_not_play_are_named() {
    let loaded = load(&[("song.ogg", NOISE), ("music.webm", b"\x1aE\xdf\xa3"), ("win.ogg", BEEP)]);
    let expected = [
        "song.ogg: no music or effect has this name; rename it, or list it in theme.toml",
        "music.webm: not an Ogg Vorbis, MP3, WAV, FLAC or M4A sound",
    ];
    assert_eq!(skipped(&loaded), expected);
}
