//! What a board or a widget needs: the time, the layout and the words, and ways to be heard.

use std::time::Duration;

use super::notice::Notices;
use super::{Comfort, Input, Key, Viewport, Widgets};
use crate::assets::{Art, Language, Music, Place, Sfx, Sound, Strings, Text};
use crate::engine::audio::Playback;

pub struct UiContext {
    /// The app's clock, which no pause stops.
    pub now: Duration,
    pub viewport: Viewport,
    pub strings: Strings,
    pub comfort: Comfort,
    /// How fast pieces and tiles move. 100 is normal.
    pub speed_percent: u32,
    pub offers_hints: bool,
    /// How many jewels and how many faces a theme has replaced, which our names would not fit.
    pub themed: (usize, usize),
    /// Waiting for the platform to play them.
    pub sounds: Vec<Sound>,
    pub notices: Notices,
    /// Waiting to be spoken. It is `None` unless a screen reader may be listening.
    pub speech: Option<Vec<String>>,
    /// Where a screen would like the focus to go.
    pub wanted_focus: Option<Key>,
    /// Where the focus is, while its ring shows.
    pub focus: Option<Key>,
}

impl UiContext {
    pub fn new(viewport: Viewport, language: Language) -> Self {
        Self {
            now: Duration::ZERO,
            viewport,
            strings: Strings::new(language),
            comfort: Comfort::default(),
            speed_percent: 100,
            offers_hints: true,
            themed: (0, 0),
            // With room for a frame's worth, so that a cascade allocates nothing.
            sounds: Vec::with_capacity(128),
            notices: Notices::default(),
            speech: None,
            wanted_focus: None,
            focus: None,
        }
    }

    pub fn text(&self, text: Text) -> &str {
        self.strings.get(text)
    }

    pub fn play(&mut self, effect: Sfx) {
        self.play_with(effect, Playback::default());
    }

    pub fn play_with(&mut self, effect: Sfx, playback: Playback) {
        self.sounds.push(Sound::Effect(effect, playback));
    }

    pub fn play_music(&mut self, music: Music) {
        self.sounds.push(Sound::Music(music));
    }

    /// Plays the place's own music if it has any, and otherwise `usual`.
    pub fn play_music_in(&mut self, place: Option<Place>, usual: Music) {
        let own = place.and_then(Place::music);
        self.sounds.push(own.map_or(Sound::Music(usual), |own| Sound::PlaceMusic { own, usual }));
    }

    /// Offers input to widgets, with their sounds.
    pub fn press<Action: Clone>(
        &mut self,
        widgets: &mut Widgets<Action>,
        input: Input,
    ) -> Option<Action> {
        widgets.input(input, self.now, &mut self.sounds)
    }

    /// Tells a screen reader of something that others see or hear.
    pub fn announce(&mut self, words: impl FnOnce(&Self) -> String) {
        if self.speech.is_some() {
            let words = words(self);
            self.speech.get_or_insert_default().push(words);
        }
    }

    /// Shows a notice after any that are waiting.
    pub fn notify(&mut self, text: String) {
        self.announce(|_| text.clone());
        self.notices.enqueue(text, None);
    }

    /// Like [`notify`](Self::notify), beside a badge with this emblem.
    pub fn notify_with_badge(&mut self, text: String, emblem: Art) {
        self.announce(|_| text.clone());
        self.notices.enqueue(text, Some(emblem));
    }

    /// Shows a notice at once, in answer to something that the player has just done.
    pub fn say(&mut self, text: Text) {
        self.say_about(text, "");
    }

    pub fn say_about(&mut self, text: Text, what: &str) {
        self.tell(self.strings.about(text, what));
    }

    /// Like [`say`](Self::say), for words that are already put together.
    pub fn tell(&mut self, text: String) {
        self.announce(|_| text.clone());
        self.notices.interrupt(text);
    }
}
