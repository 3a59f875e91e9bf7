//! Stands in a mixer's place, and puts all that the player asks into messages for a
//! [`RemoteMixer`](super::remote::RemoteMixer).

use std::sync::Weak;
use std::sync::atomic::Ordering;

use super::Mixer;
use super::link::MixerEnd;
use super::music::Deck;
use super::remote::{SECONDS_AHEAD, command};
use super::samples::Samples;

/// Counts are of frames, and wrap around.
struct RelayedDeck {
    deck: Deck,
    sent: u32,
    played: u32,
}

/// The near end of a mixer that runs where no memory is shared.
pub struct Relay {
    link: MixerEnd,
    /// The effects that the remote mixer holds.
    slots: Vec<Weak<[Box<[f32]>]>>,
    decks: Vec<RelayedDeck>,
    settings_sent: Option<(u64, u32)>,
    message: Vec<u32>,
}

impl Relay {
    pub fn new(link: MixerEnd) -> Self {
        let (slots, decks, message) = Default::default();
        Self { link, slots, decks, settings_sent: None, message }
    }

    /// All that is new since the last call, which may be nothing. Every message must be delivered.
    pub fn take_message(&mut self) -> Vec<u32> {
        let shared = &self.link.shared;
        let settings = (shared.gains.bits(), shared.wanted_deck.load(Ordering::Relaxed));
        if self.settings_sent.replace(settings) != Some(settings) {
            let [high, low] = halves(settings.0);
            self.message.extend([command::SETTINGS, high, low, settings.1]);
        }
        self.write_voices();
        self.write_music();
        std::mem::take(&mut self.message)
    }

    /// As [`Mixer::drop_effects`].
    pub fn drop_effects(&mut self) {
        while let Some(voice) = self.link.voices.receive() {
            self.link.voices.give_back(voice);
        }
        self.message.push(command::DROP_EFFECTS);
    }

    /// Takes a [report](super::remote::RemoteMixer::report), which makes room for more music.
    pub fn hear(&mut self, report: &[u32]) {
        let [voices, underruns, last_deck, decks @ ..] = report else { return };
        self.link.shared.voices.store(*voices as usize, Ordering::Relaxed);
        self.link.shared.underruns.store(u64::from(*underruns), Ordering::Relaxed);
        let has_ended = |relayed: &mut RelayedDeck| {
            let reported = decks.as_chunks().0.iter().find(|[id, _]| *id == relayed.deck.id());
            relayed.played = reported.map_or(relayed.played, |[_, played]| *played);
            reported.is_none() && relayed.deck.id() <= *last_deck
        };
        for ended in self.decks.extract_if(.., has_ended) {
            self.link.decks.give_back(ended.deck);
        }
    }

    /// Gives up on the remote mixer for one here. The music starts again at the next pump.
    pub fn into_mixer(mut self) -> Mixer {
        for relayed in self.decks {
            self.link.decks.give_back(relayed.deck);
        }
        Mixer::new(self.link)
    }

    fn write_voices(&mut self) {
        while let Some(voice) = self.link.voices.receive() {
            let slot = self.slot_of(&voice.samples) as u32;
            let [left, right] = voice.gains.map(f32::to_bits);
            let [high, low] = halves(voice.frames_per_second.to_bits());
            self.message.extend([command::VOICE, slot, left, right, high, low]);
            self.link.voices.give_back(voice);
        }
    }

    /// An effect is sent when it is first played, in place of one that the player no longer has.
    fn slot_of(&mut self, samples: &Samples) -> usize {
        let identity = samples.identity();
        if let Some(slot) = self.slots.iter().position(|held| held.ptr_eq(&identity)) {
            return slot;
        }
        let slot = self.slots.iter().position(|held| held.strong_count() == 0);
        let slot = slot.unwrap_or(self.slots.len());
        match self.slots.get_mut(slot) {
            Some(old) => *old = identity,
            None => self.slots.push(identity),
        }
        self.message.push(command::SAMPLES);
        self.message.extend([slot, samples.frames(), samples.channels()].map(|size| size as u32));
        self.message.extend(samples.iter().map(f32::to_bits));
        slot
    }

    fn write_music(&mut self) {
        while let Some(deck) = self.link.decks.receive() {
            self.message.extend([command::DECK, deck.id(), deck.rate]);
            self.decks.push(RelayedDeck { deck, sent: 0, played: 0 });
        }
        for RelayedDeck { deck, sent, played } in &mut self.decks {
            let room = (SECONDS_AHEAD * deck.rate).saturating_sub(sent.wrapping_sub(*played));
            let count = room.min(deck.frames.slots() as u32);
            if count > 0 {
                self.message.extend([command::MUSIC, deck.id(), count]);
                let frames = (0..count).map(|_| deck.frames.pop().unwrap_or_default());
                self.message.extend(frames.flatten().map(f32::to_bits));
                *sent = sent.wrapping_add(count);
            }
        }
    }
}

fn halves(bits: u64) -> [u32; 2] {
    [(bits >> 32) as u32, bits as u32]
}
