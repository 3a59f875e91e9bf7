//! Music and effects, from sound files to the sound device.
//!
//! [`channel`] makes a [`Player`], which takes requests and does the slow work, and a [`Mixer`],
//! which fills slices of samples in real time. [`Output`] runs a mixer on the default device.

mod clip;
mod decode;
mod device;
mod error;
mod feed;
mod meter;
mod mixer;
mod output;
mod player;
mod recording;
mod track;

pub use clip::Clip;
pub use device::NoSound;
pub use error::{DecodeError, RATES};
pub use meter::{Meter, Stats};
pub use mixer::Mixer;
pub use mixer::effects::{MAX_VOICES, Playback};
pub use mixer::relay::Relay;
pub use mixer::remote::RemoteMixer;
pub use mixer::volume::Volumes;
pub use output::Output;
pub use player::Player;
pub use recording::{Bytes, Recording};
pub use track::Track;

/// Makes the two ends of a mixer. Each may move to a thread of its own.
pub fn channel() -> (Player, Mixer) {
    let (player_end, mixer_end) = mixer::link::link();
    (Player::new(player_end), Mixer::new(mixer_end))
}

/// As [`channel`], for a [`RemoteMixer`].
pub fn relayed_channel() -> (Player, Relay) {
    let (player_end, mixer_end) = mixer::link::link();
    (Player::new(player_end), Relay::new(mixer_end))
}
