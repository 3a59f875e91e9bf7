//! Plays the game's effects and music by name, with a theme's in place of ours.

use std::collections::HashMap;

use super::{Music, Sfx, ThemeSounds};
use crate::engine::audio::{Clip, Playback, Player, Track, Volumes};

/// What the app wants heard. It is plain data, so a test can read it with no mixer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Effect(Sfx, Playback),
    Music(Music),
    Volumes(Volumes),
}

pub struct SoundPlayer {
    pub player: Player,
    clips: HashMap<Sfx, Clip>,
    tracks: HashMap<Music, Track>,
    wanted: Option<Music>,
}

impl SoundPlayer {
    /// Starts with a theme's sounds, which ours do not replace when they load.
    pub fn new(player: Player, theme: ThemeSounds) -> Self {
        let (clips, tracks) =
            (theme.effects.into_iter().collect(), theme.music.into_iter().collect());
        Self { player, clips, tracks, wanted: None }
    }

    /// Replaces the sounds that a theme has its own of.
    pub fn apply_theme(&mut self, theme: ThemeSounds) {
        self.clips.extend(theme.effects);
        self.tracks.extend(theme.music);
        if let Some(music) = self.wanted {
            self.play(Sound::Music(music));
        }
    }

    /// The music that plays, or would if it had loaded.
    pub fn wanted_music(&self) -> Option<Music> {
        self.wanted
    }

    pub fn add_effect(&mut self, effect: Sfx, clip: Clip) {
        self.clips.entry(effect).or_insert(clip);
    }

    /// Music that was asked for before it had loaded starts now.
    pub fn add_music(&mut self, music: Music, track: Track) {
        self.tracks.entry(music).or_insert(track);
        if self.wanted == Some(music) {
            self.play(Sound::Music(music));
        }
    }

    /// An effect that has not loaded yet is dropped, as it would mislead if it played late.
    pub fn play(&mut self, sound: Sound) {
        match sound {
            Sound::Effect(effect, playback) => {
                if let Some(clip) = self.clips.get(&effect) {
                    self.player.play(clip, playback);
                }
            }
            Sound::Music(music) => {
                self.wanted = Some(music);
                if let Some(track) = self.tracks.get(&music) {
                    self.player.play_music(track);
                }
            }
            Sound::Volumes(volumes) => self.player.set_volumes(volumes),
        }
    }
}
