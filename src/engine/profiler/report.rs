//! All that was measured in one frame.

use web_time::Instant;

use crate::engine::anim::TimelineStats;
use crate::engine::audio;
use crate::engine::gfx::{FrameStats, GpuFrame, GroupCost};
use crate::engine::timing::{self, Span, Work};

/// A frame's own figures. None of them counts the overlay.
#[derive(Clone, Default)]
pub struct Measures {
    /// From 1.
    pub number: u64,
    pub stats: FrameStats,
    pub sprites: usize,
    /// In the order in which the scene opened them.
    pub groups: Vec<GroupCost>,
    /// The pixels that the groups shade, over the target's.
    pub overdraw: f32,
    pub motion: TimelineStats,
    /// `None` when muted.
    pub audio: Option<audio::Stats>,
    milliseconds: [f32; Work::COUNT],
}

impl Measures {
    pub fn milliseconds(&self, work: Work) -> f32 {
        self.milliseconds[work as usize]
    }

    /// What the frame cost the main thread, leaving out waits, rasterising and the overlay.
    pub fn cpu_milliseconds(&self) -> f32 {
        Work::OWN.iter().map(|&work| self.milliseconds(work)).sum()
    }
}

#[derive(Default)]
pub struct Report {
    pub measures: Measures,
    pub spans: Vec<Span>,
    /// Earlier frames whose GPU times came back during this one.
    pub gpu: Vec<GpuFrame>,
    pub has_timestamps: bool,
    /// When the frame before ended. `None` for the first frame after a restart.
    pub(super) began: Option<Instant>,
    pub(super) ended: Option<Instant>,
}

impl Report {
    /// Forgets when the last frame ended, so that a gap in measuring is not taken for a slow frame.
    pub(super) fn restart(&mut self) {
        self.ended = None;
    }

    pub(super) fn complete(&mut self, audio: Option<audio::Stats>) {
        self.began = self.ended.replace(Instant::now());
        timing::collect(&mut self.spans);
        let Measures { number, milliseconds, .. } = &mut self.measures;
        (*number, *milliseconds) = (*number + 1, Default::default());
        for span in &self.spans {
            milliseconds[span.work as usize] += span.length.as_secs_f32() * 1e3;
        }
        milliseconds[Work::Submit as usize] -= milliseconds[Work::Rasterise as usize];
        (self.measures.audio, self.measures.motion) = (audio, timing::collect_motion());
    }
}
