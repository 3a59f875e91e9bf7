//! A benchmark's frames, summed up for people or as JSON.

use std::fmt;

use serde_json::{Map, Value, json};

use crate::engine::gfx::{Gpu, GpuFrame};
use crate::engine::profiler::{Percentiles, Report};
use crate::engine::timing::Work;

struct Frame {
    cpu: f32,
    work: [f32; Work::LISTED.len()],
    batch_ns_per_sprite: f32,
    overdraw: f32,
}

/// Counts are the most in any one frame.
pub struct Tally {
    adapter: String,
    frames: Vec<Frame>,
    gpu: Vec<f32>,
    sprites: usize,
    draw_calls: u32,
    upload_bytes: usize,
}

/// A float's shortest decimal, where widening it would add noise.
fn number(value: f32) -> Value {
    ((f64::from(value) * 1e4).round() / 1e4).into()
}

fn spread_json(spread: Option<Percentiles>) -> Value {
    json!({ "p50": spread.map(|it| number(it.p50)), "p99": spread.map(|it| number(it.p99)) })
}

impl Tally {
    pub fn new(gpu: &Gpu) -> Self {
        let (frames, sprites, draw_calls, upload_bytes) = Default::default();
        Self { adapter: gpu.name(), frames, gpu: Vec::new(), sprites, draw_calls, upload_bytes }
    }

    pub fn add(&mut self, report: &Report, overdraw: f32) {
        let batch =
            report.measures.milliseconds(Work::Record) + report.measures.milliseconds(Work::Upload);
        self.frames.push(Frame {
            cpu: report.measures.cpu_milliseconds(),
            work: Work::LISTED.map(|work| report.measures.milliseconds(work)),
            batch_ns_per_sprite: batch * 1e6 / report.measures.sprites.max(1) as f32,
            overdraw,
        });
        self.gpu.extend(report.gpu.iter().map(GpuFrame::milliseconds));
        self.sprites = self.sprites.max(report.measures.sprites);
        self.draw_calls = self.draw_calls.max(report.measures.stats.draw_calls);
        self.upload_bytes = self.upload_bytes.max(report.measures.stats.upload_bytes);
    }

    fn spread(&self, value: impl Fn(&Frame) -> f32) -> Option<Percentiles> {
        Percentiles::of(&mut self.frames.iter().map(value))
    }

    fn median(&self, value: impl Fn(&Frame) -> f32) -> f32 {
        self.spread(value).map_or(0.0, |spread| spread.p50)
    }

    fn work(&self) -> impl Iterator<Item = (&'static str, Option<Percentiles>)> {
        let listed = Work::LISTED.into_iter().enumerate();
        listed.map(|(index, work)| (work.name(), self.spread(|frame| frame.work[index])))
    }

    fn gpu(&self) -> Option<Percentiles> {
        Percentiles::of(&mut self.gpu.iter().copied())
    }

    fn overdraw(&self) -> [f32; 2] {
        let most = self.frames.iter().fold(0.0, |most, frame| frame.overdraw.max(most));
        [self.median(|frame| frame.overdraw), most]
    }

    pub fn json(&self) -> Value {
        let work = self.work().map(|(name, spread)| (name.to_owned(), spread_json(spread)));
        let [usual, most] = self.overdraw().map(number);
        json!({
            "adapter": self.adapter,
            "frames": self.frames.len(),
            "sprites": self.sprites,
            "draw_calls": self.draw_calls,
            "upload_bytes": self.upload_bytes,
            "cpu_ms": spread_json(self.spread(|frame| frame.cpu)),
            "gpu_ms": spread_json(self.gpu()),
            "work_ms": work.collect::<Map<_, _>>(),
            "batch_ns_per_sprite": number(self.median(|frame| frame.batch_ns_per_sprite)),
            "overdraw": { "p50": usual, "max": most },
        })
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} frames on {}\n", self.frames.len(), self.adapter)?;
        writeln!(f, "{:10}{:>10}{:>10}", "", "p50 ms", "p99 ms")?;
        let work = self.work().map(|(name, spread)| (format!("  {name}"), spread));
        let cpu = ("CPU".to_owned(), self.spread(|frame| frame.cpu));
        for (name, spread) in [cpu].into_iter().chain(work).chain([("GPU".to_owned(), self.gpu())])
        {
            match spread {
                Some(Percentiles { p50, p99, .. }) => writeln!(f, "{name:10}{p50:10.3}{p99:10.3}")?,
                None => writeln!(f, "{name:10}{:>20}", "not available")?,
            }
        }
        let [usual, most] = self.overdraw();
        writeln!(f, "\nMost sprites in a frame   {}", self.sprites)?;
        writeln!(f, "Most draw calls           {}", self.draw_calls)?;
        writeln!(f, "Most bytes uploaded       {}", self.upload_bytes)?;
        writeln!(f, "Overdraw                  {usual:.2}, at most {most:.2}")?;
        let batch = self.median(|frame| frame.batch_ns_per_sprite);
        write!(f, "Record and upload         {batch:.1} ns a sprite")
    }
}
