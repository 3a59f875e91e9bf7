//! What a phone asks of the game: where its Back button leads, when to vibrate, and when the save
//! needs protecting.

use std::time::Duration;

use super::App;
use crate::assets::{Sfx, Sound};
use crate::screen::Screen;

impl App {
    /// Whether [`go_back`](Self::go_back) has anywhere to go. If not, Back should leave the game.
    pub fn can_go_back(&self) -> bool {
        self.navigation.can_go_back()
    }

    /// The system's Back button. Unlike Escape it always leads towards Home, and never resumes.
    pub fn go_back(&mut self) {
        self.narrator.is_stale = true;
        self.navigation.go_back(&mut self.context);
        self.wake();
    }

    /// How long to vibrate for what has just happened. Ask before taking the sounds, which say what.
    pub fn vibration(&self) -> Option<Duration> {
        let is_on = self.context.platform.device.vibrates && self.profile().settings.vibration;
        let milliseconds = self.context.ui.sounds.iter().filter_map(|sound| match sound {
            Sound::Effect(Sfx::Match, _) => Some(12),
            Sound::Effect(Sfx::Triple, _) => Some(18),
            Sound::Effect(Sfx::Line | Sfx::Blast | Sfx::Colour, _) => Some(30),
            _ => None,
        });
        milliseconds.max().filter(|_| is_on).map(Duration::from_millis)
    }

    /// Whether there is progress worth keeping, and a question about it would interrupt no game.
    pub fn is_time_to_protect_save(&self) -> bool {
        self.profile().has_results() && self.front().is_some_and(Screen::is_menu)
    }
}
