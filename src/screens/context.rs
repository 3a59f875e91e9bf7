//! What all screens share.

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{Errand, WallClock};
use crate::assets::{Language, Levels, Music, Sfx, Sound, Strings, Text};
use crate::engine::audio::Playback;
use crate::rules::MAX_SEED;
use crate::save::{GameId, Profile};
use crate::ui::notice::Notices;
use crate::ui::{Comfort, Input, Key, Viewport, Widgets};

pub struct Context {
    /// The app's clock, which no pause stops.
    pub now: Duration,
    pub viewport: Viewport,
    pub strings: Strings,
    /// As far as they had loaded when the screen came on.
    pub levels: Levels,
    /// Waiting for the platform to play them.
    pub sounds: Vec<Sound>,
    /// Waiting for the platform to run them.
    pub errands: Vec<Errand>,
    pub wall_clock: WallClock,
    /// Where the game is on the web, if the platform knows.
    pub site: Option<String>,
    /// As the platform last said.
    pub is_fullscreen: bool,
    pub system_reduces_motion: bool,
    /// Whether a screen reader may be listening.
    pub is_heard: bool,
    /// Whether the screen's words may have changed since a reader was last given them.
    pub is_reading_stale: bool,
    /// Waiting to be spoken.
    pub news: Vec<String>,
    /// How many jewels and how many faces a theme has replaced, which our names would not fit.
    pub themed: (usize, usize),
    /// Where a screen would like the focus to go.
    pub wanted_focus: Option<Key>,
    pub(super) scenes: u32,
    pub(super) notices: Notices,
    last_id: GameId,
    profile: Profile,
    profile_changed: bool,
    seeds: Xoshiro256PlusPlus,
}

impl Context {
    pub fn new(viewport: Viewport, language: Language, profile: Profile, entropy: u64) -> Self {
        // With room for a frame's worth, so that a cascade allocates nothing.
        let mut sounds = Vec::with_capacity(128);
        sounds.push(Sound::Volumes(profile.volume.into()));
        Self {
            now: Duration::ZERO,
            viewport: viewport.with_larger_text(profile.display.larger_text),
            strings: Strings::new(language),
            levels: Levels::default(),
            sounds,
            errands: Vec::new(),
            wall_clock: WallClock::default(),
            site: None,
            is_fullscreen: false,
            system_reduces_motion: false,
            is_heard: false,
            is_reading_stale: false,
            news: Vec::new(),
            themed: (0, 0),
            wanted_focus: None,
            scenes: 0,
            notices: Notices::default(),
            last_id: GameId::default(),
            profile,
            profile_changed: false,
            seeds: Xoshiro256PlusPlus::seed_from_u64(entropy),
        }
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// Changes made through this are saved.
    pub fn profile_mut(&mut self) -> &mut Profile {
        self.profile_changed = true;
        &mut self.profile
    }

    pub fn take_changed_profile(&mut self) -> Option<&Profile> {
        std::mem::take(&mut self.profile_changed).then_some(&self.profile)
    }

    pub fn comfort(&self) -> Comfort {
        let display = self.profile.display;
        Comfort {
            reduced_motion: display.reduced_motion.unwrap_or(self.system_reduces_motion),
            high_contrast: display.high_contrast,
            larger_text: display.larger_text,
        }
    }

    pub fn text(&self, text: Text) -> &str {
        self.strings.get(text)
    }

    pub fn fresh_seed(&mut self) -> u64 {
        self.seeds.next_u64() & MAX_SEED
    }

    pub fn fresh_id(&mut self) -> GameId {
        self.last_id = GameId(self.wall_clock.unix_ms.max(self.last_id.0 + 1));
        self.last_id
    }

    /// The address that links begin with.
    pub fn site(&self) -> Option<&str> {
        self.site.as_deref().or(self.profile.site.as_deref()).or(option_env!("TERCET_SITE"))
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
        if self.is_heard {
            self.news.push(words(self));
        }
    }

    /// Shows a notice after any that are waiting.
    pub fn notify(&mut self, text: String) {
        self.announce(|_| text.clone());
        self.notices.enqueue(text);
    }

    pub fn notices(&self) -> impl Iterator<Item = &str> {
        self.notices.texts()
    }

    /// Answers something that the player has just done, at once.
    pub fn say(&mut self, text: Text) {
        self.say_about(text, "");
    }

    pub fn say_about(&mut self, text: Text, what: &str) {
        let text = self.strings.about(text, what);
        self.announce(|_| text.clone());
        self.notices.interrupt(text);
    }
}
