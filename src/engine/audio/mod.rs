//! Music and effects, from sound files to the sound device.
//!
//! [`channel`] makes a [`Player`], which takes requests and does the slow work, and a [`Mixer`],
//! which fills slices of samples in real time. [`Output`] runs a mixer on the default device.

mod block;
mod clip;
mod decode;
mod device;
mod effects;
mod error;
mod feed;
mod limiter;
mod link;
mod meter;
mod mixer;
mod music;
mod output;
mod player;
mod recording;
mod resample;
mod track;
mod volume;

pub use clip::Clip;
pub use device::NoSound;
pub use effects::{MAX_VOICES, Playback};
pub use error::{DecodeError, RATES};
pub use meter::{Meter, Stats};
pub use mixer::Mixer;
pub use output::Output;
pub use player::Player;
pub use recording::{Bytes, Recording};
pub use track::Track;
pub use volume::Volumes;

/// Makes the two ends of a mixer. Each may move to a thread of its own.
pub fn channel() -> (Player, Mixer) {
    let (player_end, mixer_end) = link::link();
    (Player::new(player_end), Mixer::new(mixer_end))
}
