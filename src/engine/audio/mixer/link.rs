//! All that passes between the player and the mixer.
//!
//! Voices and decks go by ring buffer, and come back to be freed. Volumes and the choice of music
//! are atomics, so the latest setting holds even while nothing drains the rings.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, AtomicU64, AtomicUsize};

use rtrb::{Consumer, Producer, RingBuffer};

use super::effects::{MAX_VOICES, Voice};
use super::music::{Deck, MAX_DECKS, NO_DECK};
use super::volume::SharedGains;

pub struct Shared {
    pub gains: SharedGains,
    /// The deck that fades in. All others fade out.
    pub wanted_deck: AtomicU32,
    pub voices: AtomicUsize,
    pub underruns: AtomicU64,
}

pub struct PlayerEnd {
    pub voices: Lender<Voice>,
    pub decks: Lender<Deck>,
    pub shared: Arc<Shared>,
}

pub struct MixerEnd {
    pub voices: Borrower<Voice>,
    pub decks: Borrower<Deck>,
    pub shared: Arc<Shared>,
}

pub fn link() -> (PlayerEnd, MixerEnd) {
    let shared = Arc::new(Shared {
        gains: SharedGains::new(),
        wanted_deck: AtomicU32::new(NO_DECK),
        voices: AtomicUsize::new(0),
        underruns: AtomicU64::new(0),
    });
    let (voice_lender, voice_borrower) = loans(4 * MAX_VOICES);
    let (deck_lender, deck_borrower) = loans(MAX_DECKS);
    (
        PlayerEnd { voices: voice_lender, decks: deck_lender, shared: Arc::clone(&shared) },
        MixerEnd { voices: voice_borrower, decks: deck_borrower, shared },
    )
}

fn loans<T>(limit: usize) -> (Lender<T>, Borrower<T>) {
    let (outgoing, incoming) = RingBuffer::new(limit);
    let (returning, returned) = RingBuffer::new(limit);
    (Lender { outgoing, returned, room: limit }, Borrower { incoming, returning })
}

/// Sends items to the mixer. It lends no more than a ring holds, so giving back cannot fail.
pub struct Lender<T> {
    outgoing: Producer<T>,
    returned: Consumer<T>,
    room: usize,
}

impl<T> Lender<T> {
    pub fn has_room(&self) -> bool {
        self.room > 0
    }

    /// Drops the item if there is no room.
    pub fn lend(&mut self, item: T) {
        if self.has_room() && self.outgoing.push(item).is_ok() {
            self.room -= 1;
        }
    }

    pub fn take_back(&mut self) -> Option<T> {
        let item = self.returned.pop().ok()?;
        self.room += 1;
        Some(item)
    }
}

pub struct Borrower<T> {
    incoming: Consumer<T>,
    returning: Producer<T>,
}

impl<T> Borrower<T> {
    pub fn receive(&mut self) -> Option<T> {
        self.incoming.pop().ok()
    }

    pub fn give_back(&mut self, item: T) {
        let pushed = self.returning.push(item);
        debug_assert!(pushed.is_ok(), "the lender keeps room for every loan");
    }
}
