//! The sound thread: it decodes, reopens a lost device, and feeds the music when no frames come.

use std::error::Error;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

use super::{embedded, warn};
use crate::assets::{Music, Sfx, Sound, SoundPlayer, ThemeSounds};
use crate::engine::audio::{self, Clip, Meter, Mixer, Output, Player, Track};

const PUMP: Duration = Duration::from_millis(50);

pub enum SoundMessage {
    Play(Sound),
    Theme(ThemeSounds),
}

/// Sound ends when this is dropped.
pub struct SoundThread {
    pub sounds: Sender<SoundMessage>,
    pub meter: Meter,
}

pub fn start() -> Option<SoundThread> {
    let ((sender, sounds), (player, mixer)) = (channel(), audio::channel());
    let handle = SoundThread { sounds: sender, meter: player.meter() };
    let thread = std::thread::Builder::new().name("sound".to_owned());
    let started = thread.spawn(move || serve(&sounds, player, mixer));
    started
        .inspect_err(|error| warn(format_args!("playing in silence: {error}")))
        .ok()
        .map(|_| handle)
}

fn serve(sounds: &Receiver<SoundMessage>, player: Player, mixer: Mixer) {
    let (mut sound_player, mut output) = (SoundPlayer::new(player), Output::new(mixer));
    if let Err(error) = load(&mut sound_player) {
        warn(error);
    }
    loop {
        if let Some(silence) = output.maintain() {
            warn(format_args!("playing in silence, as {silence}"));
        }
        sound_player.player.pump();
        match sounds.recv_timeout(PUMP) {
            Ok(SoundMessage::Play(sound)) => sound_player.play(sound),
            Ok(SoundMessage::Theme(theme)) => sound_player.apply_theme(theme),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

/// Decodes every effect, and opens all the music.
pub fn load(sound_player: &mut SoundPlayer) -> Result<(), Box<dyn Error>> {
    for effect in Sfx::ALL {
        sound_player.add_effect(effect, Clip::decode(embedded::file(effect.file().path)?)?);
    }
    for music in Music::ALL {
        let file = music.file();
        sound_player.add_music(
            music,
            Track::open(Arc::new(embedded::file(file.path)?.into()), file.frames)?,
        );
    }
    Ok(())
}
