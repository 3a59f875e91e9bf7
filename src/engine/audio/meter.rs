//! What the mixer is doing, for any thread to read.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::mixer::link::Shared;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// Effects sounding in the mixer's latest block.
    pub voices: usize,
    /// How often music has run dry because [`Player::pump`](super::Player::pump) came too late.
    pub underruns: u64,
}

#[derive(Clone)]
pub struct Meter(pub(super) Arc<Shared>);

impl Meter {
    pub fn stats(&self) -> Stats {
        Stats {
            voices: self.0.voices.load(Ordering::Relaxed),
            underruns: self.0.underruns.load(Ordering::Relaxed),
        }
    }
}
