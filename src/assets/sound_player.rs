//! Plays the game's effects and music by name, with a theme's in place of ours.

use std::collections::HashMap;

use super::{Music, Sfx, ThemeSounds};
use crate::engine::audio::{Clip, Playback, Player, Track, Volumes};

/// What the app wants heard. It is plain data, so a test can read it with no mixer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Effect(Sfx, Playback),
    Music(Music),
    /// A place's `own` piece. The `usual` one plays until that has loaded, or if a theme has replaced it.
    PlaceMusic {
        own: Music,
        usual: Music,
    },
    Volumes(Volumes),
}

pub struct SoundPlayer {
    pub player: Player,
    clips: HashMap<Sfx, Clip>,
    tracks: HashMap<Music, Track>,
    theme: ThemeSounds,
    wanted: Option<Music>,
    /// The piece that is to play in place of `wanted`.
    of_place: Option<Music>,
}

impl SoundPlayer {
    pub fn new(player: Player) -> Self {
        let (clips, tracks, theme) = Default::default();
        Self { player, clips, tracks, theme, wanted: None, of_place: None }
    }

    /// Plays a theme's sounds in place of ours, and of the theme's before it.
    pub fn apply_theme(&mut self, theme: ThemeSounds) {
        self.theme = theme;
        if self.wanted.is_none() {
            return;
        }
        match self.track().cloned() {
            Some(track) => self.player.play_music(&track),
            None => self.player.stop_music(),
        }
    }

    /// What is to be heard now, of all that has loaded.
    pub fn track(&self) -> Option<&Track> {
        let (music, of_place) = (self.wanted?, self.of_place.and_then(|own| self.tracks.get(&own)));
        themed(&self.theme.music, music).or(of_place).or(self.tracks.get(&music))
    }

    fn play_music(&mut self, wanted: Option<Music>, of_place: Option<Music>) {
        (self.wanted, self.of_place) = (wanted, of_place);
        if let Some(track) = self.track().cloned() {
            self.player.play_music(&track);
        }
    }

    /// The music that plays, or would if it had loaded.
    pub fn wanted_music(&self) -> Option<Music> {
        self.wanted
    }

    pub fn add_effect(&mut self, effect: Sfx, clip: Clip) {
        self.clips.insert(effect, clip);
    }

    /// Music that was asked for before it had loaded starts now.
    pub fn add_music(&mut self, music: Music, track: Track) {
        self.tracks.insert(music, track);
        self.play_music(self.wanted, self.of_place);
    }

    /// An effect that has not loaded yet is dropped, as it would mislead if it played late.
    pub fn play(&mut self, sound: Sound) {
        match sound {
            Sound::Effect(effect, playback) => {
                if let Some(clip) = themed(&self.theme.effects, effect).or(self.clips.get(&effect))
                {
                    self.player.play(clip, playback);
                }
            }
            Sound::Music(music) => self.play_music(Some(music), None),
            Sound::PlaceMusic { own, usual } => self.play_music(Some(usual), Some(own)),
            Sound::Volumes(volumes) => self.player.set_volumes(volumes),
        }
    }
}

fn themed<Name: PartialEq, T>(sounds: &[(Name, T)], wanted: Name) -> Option<&T> {
    sounds.iter().find(|(name, _)| *name == wanted).map(|(_, sound)| sound)
}
