//! A trace in Chrome's JSON format, which Perfetto opens: the main thread and the GPU on one timeline.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use web_time::Instant;

use super::Report;
use crate::engine::gfx::GpuFrame;

#[derive(Debug, thiserror::Error)]
#[error("the trace {} could not be written: {cause}", path.display())]
pub struct TraceError {
    path: PathBuf,
    cause: io::Error,
}

#[derive(Clone, Copy)]
enum Track {
    Cpu = 1,
    Gpu = 2,
}

/// Written as it goes, so that a long run holds no memory. Dropping it closes the JSON.
pub struct Trace {
    path: PathBuf,
    file: BufWriter<File>,
    origin: Instant,
    /// Microseconds from the GPU's clock to ours: the least with which no frame so far begins
    /// before it was submitted. WebGPU offers no way to compare the two.
    gpu_offset: f64,
    screen: &'static str,
    is_closed: bool,
}

impl Trace {
    pub fn create(path: &Path) -> Result<Self, TraceError> {
        let failed = |cause| TraceError { path: path.to_owned(), cause };
        let mut file = BufWriter::new(File::create(path).map_err(failed)?);
        let name = |track: Track, name| json!({ "ph": "M", "name": "thread_name", "pid": 1, "tid": track as u8, "args": { "name": name } });
        let names = [name(Track::Cpu, "CPU"), name(Track::Gpu, "GPU")];
        write!(file, "{{\"traceEvents\":[\n{},\n{}", names[0], names[1]).map_err(failed)?;
        let (path, origin) = (path.to_owned(), Instant::now());
        Ok(Self { path, file, origin, gpu_offset: f64::MIN, screen: "", is_closed: false })
    }

    /// Adds a named instant to the timeline.
    pub fn mark(&mut self, name: &str) -> Result<(), TraceError> {
        let now = self.microseconds(Instant::now());
        self.write(Track::Cpu, json!({ "ph": "i", "s": "p", "name": name, "ts": now }))
    }

    pub fn add(&mut self, report: &Report, screen: &'static str) -> Result<(), TraceError> {
        let measures = &report.measures;
        let starts = report.spans.iter().map(|span| span.start);
        let ends = report.spans.iter().map(|span| span.start + span.length);
        let Some((start, end)) = starts.min().zip(ends.max()) else { return Ok(()) };
        let (start, end) = (self.microseconds(start), self.microseconds(end));
        let mut frame = slice("frame", start, end - start);
        frame["args"] = json!({ "number": measures.number, "screen": screen });
        self.write(Track::Cpu, frame)?;
        // Spans are listed by their ends, so in reverse each comes before those inside it.
        for span in report.spans.iter().rev() {
            let length = span.length.as_secs_f64() * 1e6;
            self.write(Track::Cpu, slice(span.work.name(), self.microseconds(span.start), length))?;
        }
        for (name, value) in [
            ("draw calls", measures.stats.draw_calls as usize),
            ("sprites", measures.sprites),
            ("upload bytes", measures.stats.upload_bytes),
            ("live tweens", measures.motion.tweens),
            ("queue depth", measures.motion.queued),
        ] {
            let counter =
                json!({ "ph": "C", "name": name, "ts": start, "args": { "count": value } });
            self.write(Track::Cpu, counter)?;
        }
        if std::mem::replace(&mut self.screen, screen) != screen {
            self.mark(screen)?;
        }
        report.gpu.iter().try_for_each(|frame| self.add_gpu(frame))
    }

    pub fn add_gpu(&mut self, frame: &GpuFrame) -> Result<(), TraceError> {
        for pass in frame.passes() {
            let [start, length] = [pass.start, pass.length].map(|time| time as f64 / 1e3);
            self.gpu_offset = self.gpu_offset.max(self.microseconds(frame.submitted) - start);
            self.write(Track::Gpu, slice(pass.label, start + self.gpu_offset, length))?;
        }
        Ok(())
    }

    /// Marks a new GPU device, whose clock must be lined up with ours again.
    pub fn mark_device(&mut self) -> Result<(), TraceError> {
        self.gpu_offset = f64::MIN;
        self.mark("GPU device")
    }

    pub fn close(&mut self) -> Result<(), TraceError> {
        if std::mem::replace(&mut self.is_closed, true) {
            return Ok(());
        }
        writeln!(self.file, "\n]}}")
            .and_then(|()| self.file.flush())
            .map_err(|cause| self.error(cause))
    }

    fn microseconds(&self, moment: Instant) -> f64 {
        moment.saturating_duration_since(self.origin).as_nanos() as f64 / 1e3
    }

    fn write(&mut self, track: Track, mut event: Value) -> Result<(), TraceError> {
        (event["pid"], event["tid"]) = (1.into(), (track as u8).into());
        write!(self.file, ",\n{event}").map_err(|cause| self.error(cause))
    }

    fn error(&self, cause: io::Error) -> TraceError {
        TraceError { path: self.path.clone(), cause }
    }
}

impl Drop for Trace {
    fn drop(&mut self) {
        _ = self.close();
    }
}

fn slice(name: &str, start: f64, length: f64) -> Value {
    json!({ "ph": "X", "name": name, "ts": start, "dur": length })
}
