//! All that was measured in one frame.

use web_time::Instant;

use crate::engine::anim::TimelineStats;
use crate::engine::audio;
use crate::engine::gfx::{FrameStats, GpuFrame};
use crate::engine::timing::{self, Span, Work};

#[derive(Default)]
pub struct Report {
    /// From 1.
    pub number: u64,
    pub spans: Vec<Span>,
    /// From the end of the frame before to the end of this one, in milliseconds.
    pub interval: Option<f32>,
    pub stats: FrameStats,
    /// The scene's quads, without the overlay's.
    pub sprites: usize,
    pub motion: TimelineStats,
    /// `None` when muted.
    pub audio: Option<audio::Stats>,
    /// Earlier frames whose GPU times came back during this one.
    pub gpu: Vec<GpuFrame>,
    pub has_timestamps: bool,
    ended: Option<Instant>,
    milliseconds: [f32; Work::COUNT],
}

impl Report {
    pub fn milliseconds(&self, work: Work) -> f32 {
        self.milliseconds[work as usize]
    }

    /// What the frame cost the main thread, leaving out waits and the overlay.
    pub fn cpu_milliseconds(&self) -> f32 {
        Work::OWN.iter().map(|&work| self.milliseconds(work)).sum()
    }

    /// Forgets when the last frame ended, so that a gap in measuring is not taken for a slow frame.
    pub(super) fn restart(&mut self) {
        self.ended = None;
    }

    pub(super) fn complete(&mut self, audio: Option<audio::Stats>) {
        let now = Instant::now();
        (self.number, self.audio) = (self.number + 1, audio);
        self.interval = self.ended.replace(now).map(|before| (now - before).as_secs_f32() * 1e3);
        timing::collect(&mut self.spans);
        self.milliseconds = Default::default();
        for span in &self.spans {
            self.milliseconds[span.work as usize] += span.length.as_secs_f32() * 1e3;
        }
    }
}
