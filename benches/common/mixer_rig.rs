//! Our mixer, playing the workload with no device.

use std::hint::black_box;
use std::sync::Arc;

use tercet::engine::audio::{self, Clip, DecodeError, Mixer, Playback, Player, Stats, Track};

use crate::mixer_workload::{
    self, BUFFER_SAMPLES, BUFFERS_A_SECOND, EFFECTS, MUSIC, RATE, VOICES, VOLUME,
};

pub struct MixerRig {
    player: Player,
    mixer: Mixer,
    effects: Vec<Clip>,
    /// The one that is playing comes first.
    music: Vec<Track>,
}

impl MixerRig {
    pub fn new() -> Result<Self, DecodeError> {
        let (player, mixer) = audio::channel();
        let effects = EFFECTS.into_iter().map(Clip::decode).collect::<Result<_, _>>()?;
        let open = |bytes: &'static [u8]| Track::open(Arc::new(bytes.into()), None);
        let music = MUSIC.into_iter().map(open).collect::<Result<_, _>>()?;
        let mut rig = Self { player, mixer, effects, music };
        // The first second has no track to fade from.
        rig.play_second(|callback| callback());
        Ok(rig)
    }

    /// Hands each of the device's callbacks to `time`. Music is decoded between them, as it is on
    /// another thread in the game.
    pub fn play_second(&mut self, mut time: impl FnMut(&mut dyn FnMut())) {
        self.mixer.drop_effects();
        self.music.rotate_left(1);
        self.player.play_music(&self.music[0]);
        for note in mixer_workload::notes() {
            let playback =
                Playback::default().with_volume(VOLUME).with_pitch(note.pitch).with_pan(note.pan);
            self.player.play(&self.effects[note.effect], playback);
        }
        let mut buffer = [0.0; BUFFER_SAMPLES];
        for _ in 0..BUFFERS_A_SECOND {
            time(&mut || self.mixer.fill(black_box(&mut buffer), RATE, 2));
            self.player.pump();
        }
        let whole = Stats { voices: VOICES, underruns: 0 };
        assert_eq!(self.player.stats(), whole, "part of the workload was not played");
    }
}
