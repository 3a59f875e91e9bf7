//! GPU time for each pass, from timestamp queries. Results are read frames later, so nothing waits.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use web_time::Instant;

use super::Gpu;

/// The label of the pass that draws the profiler's own overlay.
pub(super) const OVERLAY_PASS: &str = "overlay";
const MOST_PASSES: usize = 5;
const BYTES: usize = 2 * MOST_PASSES * size_of::<u64>();
/// How many frames may await their results. While all do, frames go untimed.
const IN_FLIGHT: usize = 4;

/// In nanoseconds on the GPU's own clock.
#[derive(Clone, Copy, Debug, Default)]
pub struct PassTime {
    pub label: &'static str,
    pub start: u64,
    pub length: u64,
}

impl PassTime {
    pub fn is_overlay(&self) -> bool {
        self.label == OVERLAY_PASS
    }
}

#[derive(Clone, Copy, Debug)]
pub struct GpuFrame {
    pub submitted: Instant,
    passes: [PassTime; MOST_PASSES],
    count: usize,
}

impl GpuFrame {
    pub fn passes(&self) -> &[PassTime] {
        &self.passes[..self.count]
    }

    /// The scene's passes, without the overlay's.
    pub fn milliseconds(&self) -> f32 {
        let scene = self.passes().iter().filter(|pass| !pass.is_overlay());
        scene.map(|pass| pass.length as f32 / 1e6).sum()
    }
}

struct Readback {
    buffer: wgpu::Buffer,
    /// Set once the buffer is mapped, or has failed to be.
    done: Arc<AtomicBool>,
    frame: GpuFrame,
}

pub(super) struct GpuTimer {
    queries: wgpu::QuerySet,
    resolved: wgpu::Buffer,
    /// A ring, of which `waiting` from `oldest` on are in use.
    readbacks: [Readback; IN_FLIGHT],
    oldest: usize,
    waiting: usize,
}

impl GpuTimer {
    /// `None` where the device has no timestamp queries.
    pub fn new(gpu: &Gpu) -> Option<Self> {
        let queries = gpu.has_timestamps().then(|| {
            gpu.device.create_query_set(&wgpu::QuerySetDescriptor {
                label: Some("pass timestamps"),
                ty: wgpu::QueryType::Timestamp,
                count: 2 * MOST_PASSES as u32,
            })
        })?;
        let resolving = wgpu::BufferUsages::QUERY_RESOLVE | wgpu::BufferUsages::COPY_SRC;
        let readbacks = std::array::from_fn(|_| Readback {
            buffer: gpu.buffer("timestamp readback", BYTES, wgpu::BufferUsages::MAP_READ),
            done: Arc::default(),
            frame: GpuFrame { submitted: Instant::now(), passes: Default::default(), count: 0 },
        });
        let resolved = gpu.buffer("resolved timestamps", BYTES, resolving);
        Some(Self { queries, resolved, readbacks, oldest: 0, waiting: 0 })
    }

    fn vacant(&self) -> Option<usize> {
        (self.waiting < IN_FLIGHT).then_some((self.oldest + self.waiting) % IN_FLIGHT)
    }

    /// Where the next pass of this frame writes its two timestamps.
    pub fn pass(&mut self, label: &'static str) -> Option<wgpu::RenderPassTimestampWrites<'_>> {
        let frame = &mut self.readbacks[self.vacant()?].frame;
        frame.passes.get_mut(frame.count)?.label = label;
        let first = 2 * frame.count as u32;
        frame.count += 1;
        Some(wgpu::RenderPassTimestampWrites {
            query_set: &self.queries,
            beginning_of_pass_write_index: Some(first),
            end_of_pass_write_index: Some(first + 1),
        })
    }

    /// Ends the frame. `encoder` must be submitted next.
    pub fn resolve(&mut self, encoder: &mut wgpu::CommandEncoder) {
        let Some(vacant) = self.vacant() else { return };
        let Readback { buffer, done, frame } = &mut self.readbacks[vacant];
        encoder.resolve_query_set(&self.queries, 0..2 * frame.count as u32, &self.resolved, 0);
        encoder.copy_buffer_to_buffer(&self.resolved, 0, buffer, 0, BYTES as u64);
        let done = Arc::clone(done);
        encoder.map_buffer_on_submit(buffer, wgpu::MapMode::Read, .., move |_| {
            done.store(true, Ordering::Release);
        });
        frame.submitted = Instant::now();
        self.waiting += 1;
    }

    /// The oldest frame whose times have come back.
    pub fn finished(&mut self, gpu: &Gpu) -> Option<GpuFrame> {
        _ = gpu.device.poll(wgpu::PollType::Poll);
        let Readback { buffer, done, frame } = &mut self.readbacks[self.oldest];
        if !done.swap(false, Ordering::Acquire) {
            return None;
        }
        (self.oldest, self.waiting) = ((self.oldest + 1) % IN_FLIGHT, self.waiting - 1);
        let mut timed = GpuFrame { count: std::mem::take(&mut frame.count), ..*frame };
        let period = f64::from(gpu.queue.get_timestamp_period());
        let bytes = buffer.get_mapped_range(..).ok()?;
        for (pass, pair) in timed.passes.iter_mut().zip(bytes.as_chunks::<16>().0) {
            let [start, end]: [u64; 2] = bytemuck::cast(*pair);
            pass.start = (start as f64 * period) as u64;
            pass.length = (end.saturating_sub(start) as f64 * period) as u64;
        }
        drop(bytes);
        buffer.unmap();
        Some(timed)
    }
}
