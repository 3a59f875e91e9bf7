//! A mixer that shares no memory with its player, as in an AudioWorklet. Messages of 32-bit words
//! come from a [`Relay`](super::relay::Relay), and reports go back.

use std::sync::atomic::Ordering;

use rtrb::{Producer, RingBuffer};

use super::Mixer;
use super::effects::Voice;
use super::link::{self, PlayerEnd};
use super::music::{Deck, NO_DECK};
use super::samples::Samples;

/// A message is a run of commands, each one of these words and then its arguments.
pub mod command {
    /// The gains in two words, and the wanted deck.
    pub const SETTINGS: u32 = 0;
    /// A slot to keep an effect in, its frames and channels, and its samples.
    pub const SAMPLES: u32 = 1;
    /// A slot, the left and right gains, and the frames per second in two words.
    pub const VOICE: u32 = 2;
    /// A new deck's id and rate.
    pub const DECK: u32 = 3;
    /// A deck's id, a count, and so many pairs of samples.
    pub const MUSIC: u32 = 4;
    pub const DROP_EFFECTS: u32 = 5;
}

/// How much music a deck holds, and so how long the player's thread may stall.
pub const SECONDS_AHEAD: u32 = 2;

struct Feed {
    deck: u32,
    ring: Producer<[f32; 2]>,
    received: u32,
}

/// The far end of a [`Relay`](super::relay::Relay).
pub struct RemoteMixer {
    pub mixer: Mixer,
    link: PlayerEnd,
    slots: Vec<Samples>,
    feeds: Vec<Feed>,
    last_deck: u32,
}

impl Default for RemoteMixer {
    fn default() -> Self {
        let (link, mixer_end) = link::link();
        let mixer = Mixer::new(mixer_end);
        Self { mixer, link, slots: Vec::new(), feeds: Vec::new(), last_deck: NO_DECK }
    }
}

impl RemoteMixer {
    /// Carries out a message. Only a new effect or a new deck allocates.
    pub fn receive(&mut self, message: &[u32]) {
        self.free_spent();
        let mut words = message.iter().copied();
        while self.obey(&mut words).is_some() {}
    }

    fn obey(&mut self, words: &mut impl Iterator<Item = u32>) -> Option<()> {
        match words.next()? {
            command::SETTINGS => {
                self.link.shared.gains.store_bits(wide(words)?);
                self.link.shared.wanted_deck.store(words.next()?, Ordering::Relaxed);
            }
            command::SAMPLES => {
                let (slot, frames, channels) = (size(words)?, size(words)?, size(words)?);
                let samples = Samples::new(frames, channels, words.map(f32::from_bits));
                match self.slots.get_mut(slot) {
                    Some(old) => *old = samples,
                    None => self.slots.push(samples),
                }
            }
            command::VOICE => {
                let samples = self.slots.get(size(words)?)?.clone();
                let (gains, frames_per_second) = (pair(words)?, f64::from_bits(wide(words)?));
                self.link.voices.lend(Voice { samples, gains, frames_per_second, position: 0 });
            }
            command::DECK => {
                let (deck, rate) = (words.next()?, words.next()?);
                let (ring, frames) = RingBuffer::new((SECONDS_AHEAD * rate) as usize);
                self.link.decks.lend(Deck::new(deck, frames, rate));
                self.feeds.push(Feed { deck, ring, received: 0 });
                self.last_deck = deck;
            }
            command::MUSIC => {
                let (deck, count) = (words.next()?, words.next()?);
                // The deck may have ended while this was on its way.
                let mut feed = self.feeds.iter_mut().find(|feed| feed.deck == deck);
                for _ in 0..count {
                    let frame = pair(words)?;
                    if let Some(feed) = &mut feed {
                        // The relay sends no more than the reports have made room for.
                        _ = feed.ring.push(frame);
                        feed.received = feed.received.wrapping_add(1);
                    }
                }
            }
            command::DROP_EFFECTS => self.mixer.drop_effects(),
            _ => return None,
        }
        Some(())
    }

    /// The voices sounding, the underruns, the last deck received, and then the id and the frames
    /// played of each deck that has not ended.
    pub fn report(&mut self) -> impl Iterator<Item = u32> {
        self.free_spent();
        let voices = self.link.shared.voices.load(Ordering::Relaxed) as u32;
        let underruns = self.link.shared.underruns.load(Ordering::Relaxed) as u32;
        let decks = self.feeds.iter().flat_map(|Feed { deck, ring, received }| {
            let waiting = ring.buffer().capacity() - ring.slots();
            [*deck, received.wrapping_sub(waiting as u32)]
        });
        [voices, underruns, self.last_deck].into_iter().chain(decks)
    }

    fn free_spent(&mut self) {
        while self.link.voices.take_back().is_some() {}
        while let Some(deck) = self.link.decks.take_back() {
            self.feeds.retain(|feed| feed.deck != deck.id());
        }
    }
}

fn size(words: &mut impl Iterator<Item = u32>) -> Option<usize> {
    Some(words.next()? as usize)
}

fn pair(words: &mut impl Iterator<Item = u32>) -> Option<[f32; 2]> {
    Some([words.next()?, words.next()?].map(f32::from_bits))
}

fn wide(words: &mut impl Iterator<Item = u32>) -> Option<u64> {
    Some(u64::from(words.next()?) << 32 | u64::from(words.next()?))
}
