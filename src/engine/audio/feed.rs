//! Decodes a track in a loop, into the ring buffer that its deck plays from.

use std::time::Duration;

use rtrb::{Producer, RingBuffer};

use super::mixer::music::Deck;
use super::recording::Decoder;
use super::track::Track;

pub struct Feed {
    pub track: Track,
    pub deck: u32,
    ring: Producer<[f32; 2]>,
    decoder: Option<Decoder>,
    frames_to_seam: u64,
    most_frames_at_once: usize,
}

impl Feed {
    /// The deck holds a second of music, and starts with `decode_limit` of it decoded.
    pub fn start(track: &Track, deck: u32, decode_limit: Duration) -> (Self, Deck) {
        let (ring, frames) = RingBuffer::new(track.rate() as usize);
        let most_frames_at_once = (decode_limit.as_secs_f64() * f64::from(track.rate())) as usize;
        let mut feed = Self {
            track: track.clone(),
            deck,
            ring,
            decoder: None,
            frames_to_seam: 0,
            most_frames_at_once,
        };
        feed.top_up();
        (feed, Deck::new(deck, frames, track.rate()))
    }

    pub fn top_up(&mut self) {
        for _ in 0..self.ring.slots().min(self.most_frames_at_once) {
            let frame = self.next_frame();
            // Only this end fills the ring, so the slots counted are still free.
            let _ = self.ring.push(frame);
        }
    }

    fn next_frame(&mut self) -> [f32; 2] {
        if self.frames_to_seam == 0 {
            // A fresh decoder gives the same samples on every pass.
            self.decoder = self.track.decoder().ok();
            self.frames_to_seam = self.track.loop_frames();
        }
        self.frames_to_seam -= 1;
        match self.decoder.as_mut().map(Decoder::next_frame) {
            Some(Ok(Some(frame))) => frame,
            // There is no caller to report damage to, so the rest of this pass of the loop is
            // silent.
            _ => {
                self.decoder = None;
                [0.0; 2]
            }
        }
    }
}
