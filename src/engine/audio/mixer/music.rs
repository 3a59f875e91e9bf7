//! The decks that play and cross-fade music which the player has decoded ahead.

use std::f32::consts::FRAC_PI_2;
use std::sync::atomic::Ordering;

use rtrb::Consumer;

use super::block::{BLOCK_FRAMES, Block, Ramp, SILENCE, block_seconds};
use super::link::{Borrower, Shared};
use super::resample::{self, History, ONE_FRAME, Sinc};

/// One track fading in and three fading out. A further change waits for a free deck.
pub const MAX_DECKS: usize = 4;
pub const NO_DECK: u32 = 0;
const FADE_SECONDS: f32 = 1.0;

pub struct Deck {
    id: u32,
    pub(super) frames: Consumer<[f32; 2]>,
    pub(super) rate: u32,
    history: History,
    /// How far the next frame of output lies beyond the history's middle.
    position: u64,
    /// From 0 (out) to 1 (in).
    fade: f32,
    gain: f32,
    starved: bool,
}

impl Deck {
    pub fn new(id: u32, frames: Consumer<[f32; 2]>, rate: u32) -> Self {
        let history = History::new();
        Self { id, frames, rate, history, position: 0, fade: 0.0, gain: 0.0, starved: false }
    }

    pub fn id(&self) -> u32 {
        self.id
    }

    fn add(&mut self, sinc: &Sinc, rate: u32, sum: &mut Block) {
        let step = resample::step(f64::from(self.rate), rate);
        let frames_per_block = (step * BLOCK_FRAMES as u64 / ONE_FRAME) as usize + 1;
        // Stop with a block still in the ring, to fade out on, so that an underrun does not click.
        self.starved = self.frames.slots() < 2 * frames_per_block;
        let to = if self.starved { 0.0 } else { (self.fade * FRAC_PI_2).sin() };
        let ramp = Ramp { from: self.gain, to };
        self.gain = to;
        if ramp.from > 0.0 || ramp.to > 0.0 {
            ramp.add(&self.resample(sinc, step), sum);
        }
    }

    fn resample(&mut self, sinc: &Sinc, step: u64) -> Block {
        let mut block = SILENCE;
        let [left, right] = &mut block;
        for (left, right) in left.iter_mut().zip(right) {
            [*left, *right] = sinc.interpolate(&self.history, self.position);
            self.position += step;
            while self.position >= ONE_FRAME {
                self.position -= ONE_FRAME;
                self.history.push(self.frames.pop().unwrap_or_default());
            }
        }
        block
    }
}

pub struct Music {
    /// Never outgrows its first capacity.
    decks: Vec<Deck>,
    loans: Borrower<Deck>,
    sinc: Sinc,
}

impl Music {
    pub fn new(loans: Borrower<Deck>) -> Self {
        Self { decks: Vec::with_capacity(MAX_DECKS), loans, sinc: Sinc::new() }
    }

    pub fn render(&mut self, shared: &Shared, rate: u32) -> Block {
        while let Some(deck) = self.loans.receive() {
            self.decks.push(deck);
        }
        // Read after receiving: the player sets this before it lends a deck, so a new one is
        // wanted.
        let wanted = shared.wanted_deck.load(Ordering::Relaxed);
        let fade_step = block_seconds(rate) / FADE_SECONDS;
        let mut sum = SILENCE;
        for deck in &mut self.decks {
            let change = if deck.id == wanted { fade_step } else { -fade_step };
            deck.fade = (deck.fade + change).clamp(0.0, 1.0);
            let was_starved = deck.starved;
            deck.add(&self.sinc, rate, &mut sum);
            if deck.starved && !was_starved {
                shared.underruns.fetch_add(1, Ordering::Relaxed);
            }
        }
        for deck in self.decks.extract_if(.., |deck| deck.fade == 0.0) {
            self.loans.give_back(deck);
        }
        sum
    }
}
