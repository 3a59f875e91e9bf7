//! The real-time end: sums music and effects into a device's layout.
//!
//! `web/worklet` compiles this folder by itself, so it may import only `std` and `rtrb`.

pub mod block;
pub mod effects;
mod limiter;
pub mod link;
pub mod music;
pub mod relay;
pub mod remote;
mod resample;
pub mod samples;
pub mod volume;

use std::sync::Arc;
use std::sync::atomic::Ordering;

use block::{BLOCK_FRAMES, Block, SILENCE};
use effects::Effects;
use limiter::Limiter;
use link::{MixerEnd, Shared};
use music::Music;
use volume::Faders;

/// The lowest sample rate. Below it, one block would use up much of the music decoded ahead.
const MIN_RATE: u32 = 1_000;

/// Fills slices with samples. None of its methods allocates, frees, locks or decodes.
pub struct Mixer {
    music: Music,
    effects: Effects,
    faders: Faders,
    limiter: Limiter,
    shared: Arc<Shared>,
    block: Block,
    frames_used: usize,
}

impl Mixer {
    /// The frames by which the limiter delays the sound.
    pub const LOOK_AHEAD: usize = BLOCK_FRAMES;

    pub(super) fn new(end: MixerEnd) -> Self {
        Self {
            music: Music::new(end.decks),
            effects: Effects::new(end.voices),
            faders: Faders::default(),
            limiter: Limiter::new(),
            shared: end.shared,
            block: SILENCE,
            frames_used: BLOCK_FRAMES,
        }
    }

    /// Overwrites `out` with the next interleaved frames. Rate and channels may change between
    /// calls. One channel gets the mean of left and right; channels after the second get silence.
    pub fn fill(&mut self, out: &mut [f32], rate: u32, channels: usize) {
        out.fill(0.0);
        let mut rest = out;
        while channels > 0 && rest.len() >= channels {
            if self.frames_used == BLOCK_FRAMES {
                self.render(rate.max(MIN_RATE));
            }
            let frames = (rest.len() / channels).min(BLOCK_FRAMES - self.frames_used);
            let (now, later) = rest.split_at_mut(frames * channels);
            let [left, right] = self.block.each_ref().map(|plane| &plane[self.frames_used..]);
            interleave(left, right, now, channels);
            self.frames_used += frames;
            rest = later;
        }
    }

    /// Forgets the effects that sound or wait. Call it before the first [`fill`](Self::fill) after
    /// a gap, or all that were played in the gap burst out together. Music and volumes hold.
    pub fn drop_effects(&mut self) {
        self.effects.clear();
        self.limiter = Limiter::new();
        self.frames_used = BLOCK_FRAMES;
    }

    fn render(&mut self, rate: u32) {
        let music = self.music.render(&self.shared, rate);
        let effects = self.effects.render(rate);
        // Read last, so a volume set before a sound was started always applies to that sound.
        let [music_gain, effects_gain] = self.faders.advance(&self.shared.gains, rate);
        let mut sum = SILENCE;
        music_gain.add(&music, &mut sum);
        effects_gain.add(&effects, &mut sum);
        self.block = self.limiter.process(&sum, rate);
        self.frames_used = 0;
        self.shared.voices.store(self.effects.sounding(), Ordering::Relaxed);
    }
}

fn interleave(left: &[f32], right: &[f32], out: &mut [f32], channels: usize) {
    for (frame, (&left, &right)) in out.chunks_exact_mut(channels).zip(left.iter().zip(right)) {
        match frame {
            [front_left, front_right, ..] => (*front_left, *front_right) = (left, right),
            mono => mono.fill(0.5 * (left + right)),
        }
    }
}
