//! Spans of the main thread's work, for the overlay, traces and benchmarks.
//!
//! While nothing records, a span costs one read of a thread-local flag. Each is also a scope of the
//! `profiling` crate, which is nothing at all unless a feature such as `tracy` turns it on.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use web_time::Instant;

use super::anim::TimelineStats;

/// A part of a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    /// Taking decoded files into the atlas.
    Load,
    Update,
    /// Running the queue and sampling tweens, within `Update`.
    Tweens,
    /// A slice of a long job, such as a search, within `Update`.
    Search,
    /// Waiting for the surface's next texture.
    Acquire,
    Record,
    /// Making a glyph's distance field, within `Record`.
    Glyphs,
    Overlay,
    Upload,
    Submit,
    /// Software OpenGL drawing the frame, which it does on this thread, within `Submit`.
    Rasterise,
    Present,
}

impl Work {
    pub const COUNT: usize = Self::Present as usize + 1;
    /// What a frame costs the main thread, leaving out waits and the overlay.
    pub const OWN: [Self; 5] = [Self::Load, Self::Update, Self::Record, Self::Upload, Self::Submit];
    /// The parts that the overlay and the benchmarks list.
    pub const LISTED: [Self; 5] =
        [Self::Update, Self::Tweens, Self::Record, Self::Upload, Self::Submit];

    pub fn name(self) -> &'static str {
        match self {
            Self::Load => "load",
            Self::Update => "update",
            Self::Tweens => "tweens",
            Self::Search => "search",
            Self::Acquire => "acquire",
            Self::Record => "record",
            Self::Glyphs => "glyphs",
            Self::Overlay => "overlay",
            Self::Upload => "upload",
            Self::Submit => "submit",
            Self::Rasterise => "rasterise",
            Self::Present => "present",
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub work: Work,
    pub start: Instant,
    pub length: Duration,
}

thread_local! {
    static MOTION: Cell<TimelineStats> = const { Cell::new(TimelineStats { tweens: 0, queued: 0 }) };
    static RECORDING: Cell<bool> = const { Cell::new(false) };
    static SPANS: RefCell<Vec<Span>> = const { RefCell::new(Vec::new()) };
}

/// Times a [`Work`] until the end of the block.
macro_rules! scope {
    ($work:expr) => {
        let work: $crate::engine::timing::Work = $work;
        profiling::scope!(work.name());
        let _span = $crate::engine::timing::Guard::start(work);
    };
}
pub(crate) use scope;

pub(crate) struct Guard {
    work: Work,
    start: Instant,
}

impl Guard {
    #[inline]
    pub fn start(work: Work) -> Option<Self> {
        RECORDING.get().then(|| Self { work, start: Instant::now() })
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        let span = Span { work: self.work, start: self.start, length: self.start.elapsed() };
        SPANS.with_borrow_mut(|spans| spans.push(span));
    }
}

/// Starts or stops recording on this thread. Whoever starts it must [`collect`] in every frame.
pub fn set_recording(recording: bool) {
    RECORDING.set(recording);
}

/// Replaces `spans` with those that have ended since the last call, in the order of their ends.
pub fn collect(spans: &mut Vec<Span>) {
    spans.clear();
    SPANS.with_borrow_mut(|ended| std::mem::swap(ended, spans));
}

/// Adds a timeline to this frame's figures.
pub fn count_motion(more: TimelineStats) {
    if RECORDING.get() {
        let TimelineStats { tweens, queued } = MOTION.get();
        MOTION.set(TimelineStats { tweens: tweens + more.tweens, queued: queued + more.queued });
    }
}

/// The figures of all the timelines that have advanced since the last call.
pub fn collect_motion() -> TimelineStats {
    MOTION.take()
}
