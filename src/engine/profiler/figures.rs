//! The overlay's table. Its labels are the names that traces and benchmarks use, so they are not
//! translated.

use super::history::History;
use super::{Percentiles, Report};
use crate::engine::gfx::{Canvas, GpuFrame};
use crate::engine::timing::Work;

pub struct Row {
    /// 0 for a heading.
    pub indent: u8,
    pub label: &'static str,
    /// Two columns. A lone value is in the second.
    pub values: [String; 2],
}

#[derive(Default)]
pub struct Figures {
    pub rows: Vec<Row>,
}

fn decimal(value: f32) -> String {
    format!("{value:.2}")
}

impl Figures {
    pub fn of(report: &Report, history: &History, canvas: &Canvas) -> Self {
        let mut figures = Self::default();
        figures.times(report, history);
        figures.counts(report, canvas);
        figures
    }

    fn times(&mut self, report: &Report, History { frames, gpu }: &History) {
        self.rows.push(Row { indent: 1, label: "", values: ["p50 ms".into(), "p99 ms".into()] });
        self.spread(0, "frame", &mut frames.iter().map(|frame| frame.interval));
        self.spread(0, "CPU", &mut frames.iter().map(|frame| frame.cpu));
        for (index, work) in Work::LISTED.into_iter().enumerate() {
            let indent = if work == Work::Tweens { 2 } else { 1 };
            self.spread(indent, work.name(), &mut frames.iter().map(|frame| frame.listed[index]));
        }
        if !report.has_timestamps {
            return self.value(0, "GPU", "not available".into());
        }
        self.spread(0, "GPU", &mut gpu.iter().map(GpuFrame::milliseconds));
        for latest in gpu.back().map_or(&[][..], GpuFrame::passes) {
            let passes = gpu.iter().flat_map(GpuFrame::passes);
            let same = passes.filter(|pass| pass.label == latest.label);
            self.spread(1, latest.label, &mut same.map(|pass| pass.length as f32 / 1e6));
        }
    }

    fn counts(&mut self, report: &Report, canvas: &Canvas) {
        self.value(0, "draw calls", report.stats.draw_calls.to_string());
        for call in report.stats.calls() {
            self.value(1, call.pipeline, call.after.reason().into());
        }
        self.value(0, "sprites", report.sprites.to_string());
        self.value(0, "overdraw", decimal(canvas.list.overdraw()));
        self.value(0, "uploaded", format!("{} KB", report.stats.upload_bytes.div_ceil(1000)));
        let atlas = canvas.atlas.usage();
        let percent = |part: f32| format!("{}%", (100.0 * part + 0.5) as u32);
        self.value(0, "atlas layers", atlas.layers.to_string());
        self.value(1, "pictures", percent(atlas.pictures));
        self.value(1, "glyphs", percent(atlas.glyphs));
        self.value(0, "live tweens", report.motion.tweens.to_string());
        self.value(0, "queue depth", report.motion.queued.to_string());
        let Some(audio) = report.audio else { return self.value(0, "voices", "muted".into()) };
        self.value(0, "voices", audio.voices.to_string());
        self.value(0, "underruns", audio.underruns.to_string());
    }

    fn spread(&mut self, indent: u8, label: &'static str, times: &mut dyn Iterator<Item = f32>) {
        let values = Percentiles::of(times).map(|spread| [spread.p50, spread.p99].map(decimal));
        self.rows.push(Row { indent, label, values: values.unwrap_or_default() });
    }

    fn value(&mut self, indent: u8, label: &'static str, value: String) {
        self.rows.push(Row { indent, label, values: [String::new(), value] });
    }
}
