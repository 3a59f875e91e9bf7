//! A scene's effects and music.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Engine, Error};
use crate::engine::audio::{self, Clip, DecodeError, Mixer, Playback, Player, Track, Volumes};

pub(super) struct Sound {
    /// Shared with whatever keeps the music fed.
    pub player: Arc<Mutex<Player>>,
    mixer: Option<Mixer>,
    is_wanted: bool,
}

impl Default for Sound {
    fn default() -> Self {
        let (player, mixer) = audio::channel();
        Self { player: Arc::new(Mutex::new(player)), mixer: Some(mixer), is_wanted: false }
    }
}

pub(super) fn lock(player: &Mutex<Player>) -> MutexGuard<'_, Player> {
    player.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Sound {
    /// The mixer, once. A scene that loads no sound opens no device.
    pub fn take_wanted_mixer(&mut self) -> Option<Mixer> {
        self.mixer.take_if(|_| self.is_wanted)
    }

    pub fn stats(&self) -> Option<audio::Stats> {
        self.is_wanted.then(|| lock(&self.player).stats())
    }

    fn loaded<T>(&mut self, sound: Result<T, DecodeError>) -> Result<T, Error> {
        self.is_wanted |= sound.is_ok();
        sound.map_err(|cause| Error::Sound(cause.to_string()))
    }
}

impl Engine {
    /// Loads an effect of up to 30 seconds, in mono or stereo: Ogg Vorbis, and natively also WAV,
    /// FLAC, MP3 or M4A.
    pub fn load_sound(&mut self, file: &[u8]) -> Result<Clip, Error> {
        self.sound.loaded(Clip::decode(file))
    }

    /// Loads music of any length, in the formats of [`load_sound`](Self::load_sound). It is decoded
    /// as it plays.
    pub fn load_music(&mut self, file: &[u8]) -> Result<Track, Error> {
        self.sound.loaded(Track::open(file.to_vec(), None))
    }

    /// Plays an effect once. With 64 sounding, the one nearest to its end gives way. A page is
    /// silent until it has been touched, clicked or typed on.
    pub fn play(&mut self, clip: &Clip, playback: Playback) {
        lock(&self.sound.player).play(clip, playback);
    }

    /// Fades a track in over a second and loops it, while any other fades out.
    pub fn play_music(&mut self, track: &Track) {
        lock(&self.sound.player).play_music(track);
    }

    /// Fades the music out over a second.
    pub fn stop_music(&mut self) {
        lock(&self.sound.player).stop_music();
    }

    /// Sets the volumes as a slider would, from 0 to 1: halfway is 12 dB down. They glide, so a
    /// [`Tween`](crate::engine::Tween) can fade them with no clicks.
    pub fn set_volumes(&mut self, music: f32, effects: f32) {
        lock(&self.sound.player).set_volumes(Volumes { master: 1.0, music, effects });
    }
}
