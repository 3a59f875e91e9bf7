//! The sound thread: it decodes, minds the device, and keeps the music going when no frames come.

use std::error::Error;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

use super::{embedded, warn};
use crate::assets::{Jukebox, Music, Sfx, Sound, ThemeSounds};
use crate::audio::{self, Clip, Output, Track};

const PUMP: Duration = Duration::from_millis(50);

/// Sound ends when the sender is dropped.
pub fn start(theme: ThemeSounds) -> Option<Sender<Sound>> {
    let (sender, sounds) = channel();
    let thread = std::thread::Builder::new().name("sound".to_owned());
    let started = thread.spawn(move || serve(&sounds, theme));
    started
        .inspect_err(|error| warn(format_args!("playing in silence: {error}")))
        .ok()
        .map(|_| sender)
}

fn serve(sounds: &Receiver<Sound>, theme: ThemeSounds) {
    let (player, mixer) = audio::channel();
    let (mut jukebox, mut output) = (Jukebox::new(player, theme), Output::new(mixer));
    if let Err(error) = load(&mut jukebox) {
        warn(error);
    }
    loop {
        if let Some(silence) = output.maintain() {
            warn(format_args!("playing in silence, as {silence}"));
        }
        jukebox.player.pump();
        match sounds.recv_timeout(PUMP) {
            Ok(sound) => jukebox.play(sound),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

fn load(jukebox: &mut Jukebox) -> Result<(), Box<dyn Error>> {
    for effect in Sfx::ALL {
        jukebox.add_effect(effect, Clip::decode(embedded::file(effect.file().path)?)?);
    }
    for music in Music::ALL {
        let file = music.file();
        jukebox.add_music(
            music,
            Track::open(Arc::new(embedded::file(file.path)?.into()), file.frames)?,
        );
    }
    Ok(())
}
