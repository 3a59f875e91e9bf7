//! The caller's end of the mixer: takes requests, decodes music ahead and frees what the mixer has
//! finished with.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use super::clip::Clip;
use super::feed::Feed;
use super::meter::{Meter, Stats};
use super::mixer::effects::{Playback, Voice};
use super::mixer::link::PlayerEnd;
use super::mixer::music::NO_DECK;
use super::mixer::volume::Volumes;
use super::track::Track;

/// Controls a [`Mixer`](super::Mixer). No method waits for it, and all work with no device.
pub struct Player {
    link: PlayerEnd,
    wanted: Option<Track>,
    /// One for each deck on loan.
    feeds: Vec<Feed>,
    last_deck: u32,
    decode_limit: Duration,
}

impl Player {
    pub(super) fn new(link: PlayerEnd) -> Self {
        Self {
            link,
            wanted: None,
            feeds: Vec::new(),
            last_deck: NO_DECK,
            decode_limit: Duration::from_secs(1),
        }
    }

    /// Decodes at most this much of a track in one call, for a caller that also draws frames.
    pub fn with_decode_limit(self, decode_limit: Duration) -> Self {
        Self { decode_limit, ..self }
    }

    /// Plays a clip once, over whatever else sounds. If every voice is busy, the one furthest
    /// through its clip gives way.
    pub fn play(&mut self, clip: &Clip, playback: Playback) {
        self.free_spent_voices();
        self.link.voices.lend(Voice::new(clip.samples.clone(), clip.rate(), playback));
    }

    /// Cross-fades to a track and loops it. A track that is playing carries on, and one that is
    /// still fading out fades back in from where it is.
    pub fn play_music(&mut self, track: &Track) {
        self.wanted = Some(track.clone());
        self.steer_music();
    }

    /// Fades the music out.
    pub fn stop_music(&mut self) {
        self.wanted = None;
        self.steer_music();
    }

    /// The first setting applies at once; later ones glide.
    pub fn set_volumes(&mut self, volumes: Volumes) {
        self.link.shared.gains.store(volumes);
    }

    /// Decodes music up to a second ahead and frees spent buffers. Call it several times a second.
    pub fn pump(&mut self) {
        self.free_spent_voices();
        if self.free_spent_decks() {
            self.steer_music();
        }
        self.feeds.iter_mut().for_each(Feed::top_up);
    }

    pub fn stats(&self) -> Stats {
        self.meter().stats()
    }

    /// Gives another thread the same figures as [`stats`](Self::stats).
    pub fn meter(&self) -> Meter {
        Meter(Arc::clone(&self.link.shared))
    }

    fn free_spent_voices(&mut self) {
        while self.link.voices.take_back().is_some() {}
    }

    /// Frees the decks that the mixer has given back, and returns whether there were any.
    fn free_spent_decks(&mut self) -> bool {
        let before = self.feeds.len();
        while let Some(deck) = self.link.decks.take_back() {
            self.feeds.retain(|feed| feed.deck != deck.id());
        }
        self.feeds.len() < before
    }

    /// Tells the mixer which deck holds the wanted track, starting one if need be. With no deck
    /// free all fade out, and `pump` comes here again when the first is back.
    fn steer_music(&mut self) {
        self.free_spent_decks();
        let wanted_deck = &self.link.shared.wanted_deck;
        let feed = self.feeds.iter().find(|feed| Some(&feed.track) == self.wanted.as_ref());
        match (feed, &self.wanted) {
            (Some(feed), _) => wanted_deck.store(feed.deck, Ordering::Relaxed),
            (None, Some(track)) if self.link.decks.has_room() => {
                self.last_deck += 1;
                let (feed, deck) = Feed::start(track, self.last_deck, self.decode_limit);
                self.feeds.push(feed);
                wanted_deck.store(self.last_deck, Ordering::Relaxed);
                self.link.decks.lend(deck);
            }
            (None, _) => wanted_deck.store(NO_DECK, Ordering::Relaxed),
        }
    }
}
