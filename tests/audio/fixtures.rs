//! Each Ogg Vorbis file was made by `sox -D -R -b 16 ARGS` and then `oggenc -s 1 -q QUALITY x.wav`:
//!
//! ```text
//! beep            8  -r 44100 -c 1 -n x.wav synth 0.5 sine 1000 vol 0.5 fade h 0.02 0.5 0.02
//! fifth           8  -r 48000 -c 2 -n x.wav synth 1.5 sine 440 sine 660 vol 0.5
//! whistle         8  -r 22050 -c 1 -n x.wav synth 0.7 sine 3000 vol 0.5
//! noise           0  -r 22050 -c 1 -n x.wav synth 3 whitenoise vol 0.5
//! three-channels  0  -r 8000 -c 3 -n x.wav trim 0 0.1
//! long            0  -r 8000 -c 1 -n x.wav trim 0 31
//! ```
//!
//! `fifth` and `whistle` hold whole waves, so a true loop of either is one endless tone.
//!
//! The `tone` files are half a second of 1 kHz at 16 kHz, from ffmpeg. `tone-bare.mp3` has a variable
//! bit rate and no header to give its length.

use tercet::engine::audio::{Clip, DecodeError, Track};

pub const BEEP: &[u8] = include_bytes!("fixtures/beep.ogg");
pub const FIFTH: &[u8] = include_bytes!("fixtures/fifth.ogg");
pub const WHISTLE: &[u8] = include_bytes!("fixtures/whistle.ogg");
pub const NOISE: &[u8] = include_bytes!("fixtures/noise.ogg");
pub const THREE_CHANNELS: &[u8] = include_bytes!("fixtures/three-channels.ogg");
pub const LONG: &[u8] = include_bytes!("fixtures/long.ogg");

/// The amplitude of every tone.
pub const LEVEL: f32 = 0.5;

pub fn clip(bytes: &[u8]) -> Clip {
    Clip::decode(bytes).expect("the fixture decodes")
}

pub fn open(bytes: &[u8], loop_frames: Option<u64>) -> Result<Track, DecodeError> {
    Track::open(bytes.to_vec(), loop_frames)
}

pub fn track(bytes: &[u8]) -> Track {
    open(bytes, None).expect("the fixture opens")
}
