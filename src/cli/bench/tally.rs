//! A benchmark's frames, summed up for people or as JSON.

use std::fmt;

use glam::UVec2;
use serde_json::{Map, Value, json};

use crate::engine::gfx::{Gpu, GpuFrame, GroupCost};
use crate::engine::profiler::{Percentiles, Report};
use crate::engine::timing::Work;

struct Frame {
    cpu: f32,
    work: [f32; Work::LISTED.len()],
    rasterise: f32,
    batch_ns_per_sprite: f32,
    overdraw: f32,
}

/// A group's sums over all the frames, and its most pixels in one.
#[derive(Default)]
struct Group {
    name: &'static str,
    sprites: f64,
    pixels: f64,
    milliseconds: f64,
    most_pixels: f32,
}

/// Counts are the most in any one frame.
#[derive(Default)]
pub struct Tally {
    adapter: String,
    rasterises_in_submit: bool,
    size: UVec2,
    frames: Vec<Frame>,
    groups: Vec<Group>,
    gpu: Vec<f32>,
    sprites: usize,
    draw_calls: u32,
    upload_bytes: usize,
}

/// A float's shortest decimal, where widening it would add noise.
pub fn number(value: f32) -> Value {
    ((f64::from(value) * 1e4).round() / 1e4).into()
}

fn spread_json(spread: Option<Percentiles>) -> Value {
    let [p50, p99, max] = match spread {
        Some(Percentiles { p50, p99, worst }) => [p50, p99, worst].map(number),
        None => Default::default(),
    };
    json!({ "p50": p50, "p99": p99, "max": max })
}

impl Tally {
    pub fn new(gpu: &Gpu, size: UVec2) -> Self {
        let (adapter, rasterises_in_submit) = (gpu.name(), gpu.rasterises_in_submit());
        Self { adapter, rasterises_in_submit, size, ..Self::default() }
    }

    pub fn add(&mut self, Report { measures, gpu, .. }: &Report) {
        let batch = measures.milliseconds(Work::Record) + measures.milliseconds(Work::Upload);
        self.frames.push(Frame {
            cpu: measures.cpu_milliseconds(),
            work: Work::LISTED.map(|work| measures.milliseconds(work)),
            rasterise: measures.milliseconds(Work::Rasterise),
            batch_ns_per_sprite: batch * 1e6 / measures.sprites.max(1) as f32,
            overdraw: measures.overdraw,
        });
        self.gpu.extend(gpu.iter().map(GpuFrame::milliseconds));
        self.sprites = self.sprites.max(measures.sprites);
        self.draw_calls = self.draw_calls.max(measures.stats.draw_calls);
        self.upload_bytes = self.upload_bytes.max(measures.stats.upload_bytes);
        for &GroupCost { name, sprites, pixels, recording } in &measures.groups {
            let group = match self.groups.iter().position(|group| group.name == name) {
                Some(index) => &mut self.groups[index],
                None => self.groups.push_mut(Group { name, ..Group::default() }),
            };
            group.sprites += sprites as f64;
            group.pixels += f64::from(pixels);
            group.milliseconds += recording.as_secs_f64() * 1e3;
            group.most_pixels = group.most_pixels.max(pixels);
        }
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

    fn rasterising(&self) -> Option<Percentiles> {
        self.spread(|frame| frame.rasterise).filter(|_| self.rasterises_in_submit)
    }

    /// With the means of a frame in place of the sums.
    fn groups(&self) -> impl Iterator<Item = Group> {
        let frames = self.frames.len() as f64;
        self.groups.iter().map(move |group| Group {
            sprites: group.sprites / frames,
            pixels: group.pixels / frames,
            milliseconds: group.milliseconds / frames,
            ..*group
        })
    }

    fn overdraw(&self) -> [f32; 2] {
        let most = self.frames.iter().fold(0.0, |most, frame| frame.overdraw.max(most));
        [self.median(|frame| frame.overdraw), most]
    }

    pub fn json(&self) -> Value {
        let work = self.work().map(|(name, spread)| (name.to_owned(), spread_json(spread)));
        let [usual, most] = self.overdraw().map(number);
        let groups = self.groups().map(|group| {
            json!({
                "name": group.name,
                "sprites": group.sprites.round() as u64,
                "pixels": group.pixels.round() as u64,
                "most_pixels": group.most_pixels.round() as u64,
                "record_ms": number(group.milliseconds as f32),
            })
        });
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
            "rasterise_ms": spread_json(self.rasterising()),
            "groups": groups.collect::<Value>(),
        })
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} frames on {}\n", self.frames.len(), self.adapter)?;
        writeln!(f, "{:12}{:>10}{:>10}{:>10}", "", "p50 ms", "p99 ms", "worst ms")?;
        let mut rows = vec![("CPU".to_owned(), self.spread(|frame| frame.cpu))];
        rows.extend(self.work().map(|(name, spread)| (format!("  {name}"), spread)));
        rows.extend(self.rasterising().map(|it| (Work::Rasterise.name().to_owned(), Some(it))));
        rows.push(("GPU".to_owned(), self.gpu()));
        for (name, spread) in rows {
            match spread {
                Some(Percentiles { p50, p99, worst }) => {
                    writeln!(f, "{name:12}{p50:10.3}{p99:10.3}{worst:10.3}")?
                }
                None => writeln!(f, "{name:12}{:>30}", "not available")?,
            }
        }
        if self.rasterises_in_submit {
            writeln!(f, "This adapter rasterises on the main thread. CPU leaves that out.")?;
        }

        let mut groups: Vec<_> = self.groups().collect();
        groups.sort_by(|one, other| other.pixels.total_cmp(&one.pixels));
        writeln!(f, "\nMean frame     sprites    pixels  overdraw   at most record ms")?;
        let screen = f64::from(self.size.element_product());
        for Group { name, sprites, pixels, milliseconds, most_pixels } in groups {
            let [mean, most] = [pixels, most_pixels.into()].map(|pixels| pixels / screen);
            writeln!(
                f,
                "{name:12}{sprites:10.0}{pixels:10.0}{mean:10.2}{most:10.2}{milliseconds:10.3}"
            )?;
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
