//! The overlay's tables. Their labels are the names that traces and benchmarks use, so they are not
//! translated.

use super::history::Sample;
use super::{Measures, Percentiles};
use crate::engine::gfx::{AtlasUse, GpuFrame, GroupCost};
use crate::engine::timing::Work;

/// Which rows the overlay shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Table {
    #[default]
    Groups,
    Details,
    Folded,
}

impl Table {
    pub fn name(self) -> &'static str {
        ["groups", "details", "folded"][self as usize]
    }

    pub fn next(self) -> Self {
        [Self::Details, Self::Folded, Self::Groups][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RowKind {
    /// Names the columns of the rows below it.
    Heading,
    Figure,
    /// A part of the figure above, this many levels down.
    Part(u8),
    /// `share` is its part of all the pixels shaded.
    Group {
        name: &'static str,
        share: f32,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub kind: RowKind,
    pub label: String,
    /// A lone value is in the last column.
    pub values: [String; 3],
}

/// The frames that a table sums up, and what it needs besides.
pub struct Subject<'a> {
    pub title: String,
    pub samples: &'a [Sample],
    /// Whether this is one frame that was picked, which has no percentiles.
    pub is_picked: bool,
    pub has_timestamps: bool,
    pub atlas: AtlasUse,
}

impl Subject<'_> {
    /// `None` while there is no frame to tell of.
    pub fn rows(&self, table: Table) -> Option<Vec<Row>> {
        let latest = &self.samples.last()?.measures;
        let mut writer = Writer { subject: self, latest, rows: Vec::new() };
        match table {
            Table::Groups => writer.groups(),
            Table::Details => writer.details(),
            Table::Folded => {}
        }
        Some(writer.rows)
    }
}

struct Writer<'a> {
    subject: &'a Subject<'a>,
    latest: &'a Measures,
    rows: Vec<Row>,
}

fn decimal(value: f32) -> String {
    format!("{value:.*}", if value < 100.0 { 2 } else { 0 })
}

/// A whole number, with commas between its thousands.
fn count(value: usize) -> String {
    match value {
        ..1000 => value.to_string(),
        _ => format!("{},{:03}", count(value / 1000), value % 1000),
    }
}

impl Writer<'_> {
    fn groups(&mut self) {
        self.times(false);
        self.value(RowKind::Figure, "draw calls", self.latest.stats.draw_calls.to_string());
        self.value(RowKind::Figure, "overdraw", decimal(self.latest.overdraw));
        self.row(RowKind::Heading, "group", ["sprites", "pixels", "CPU ms"].map(String::from));
        let (groups, samples) = (&self.latest.groups, self.subject.samples);
        let all = groups.iter().map(|group| group.pixels).sum::<f32>().max(1.0);
        // A group that comes and goes keeps its row, or the rows would jump under the pointer.
        let mut names = Vec::new();
        for group in samples.iter().flat_map(|sample| &sample.measures.groups) {
            if !names.contains(&group.name) {
                names.push(group.name);
            }
        }
        for name in names {
            let now = groups.iter().find(|group| group.name == name);
            let GroupCost { sprites, pixels, .. } = now.copied().unwrap_or_default();
            // A mean, since a browser's clock is too coarse for a median of such short times.
            let each = samples.iter().flat_map(|sample| &sample.measures.groups);
            let seconds = each.filter(|it| it.name == name).map(|it| it.recording.as_secs_f32());
            let recording = 1e3 * seconds.sum::<f32>() / samples.len() as f32;
            let values = [count(sprites), count(pixels as usize), format!("{recording:.3}")];
            self.row(RowKind::Group { name, share: pixels / all }, name, values);
        }
    }

    fn details(&mut self) {
        use RowKind::{Figure, Part};
        let Measures { stats, sprites, motion, audio, .. } = self.latest;
        self.times(true);
        self.value(Figure, "draw calls", stats.draw_calls.to_string());
        for call in stats.calls() {
            self.value(Part(1), call.pipeline, call.after.reason().into());
        }
        self.value(Figure, "sprites", count(*sprites));
        self.value(Figure, "uploaded", format!("{} KB", count(stats.upload_bytes.div_ceil(1000))));
        let atlas = self.subject.atlas;
        let percent = |part: f32| format!("{}%", (100.0 * part + 0.5) as u32);
        self.value(Figure, "atlas layers", atlas.layers.to_string());
        self.value(Part(1), "pictures", percent(atlas.pictures));
        self.value(Part(1), "glyphs", percent(atlas.glyphs));
        self.value(Figure, "live tweens", count(motion.tweens));
        self.value(Figure, "queue depth", count(motion.queued));
        let Some(audio) = audio else { return self.value(Figure, "voices", "muted".into()) };
        self.value(Figure, "voices", audio.voices.to_string());
        self.value(Figure, "underruns", audio.underruns.to_string());
    }

    fn times(&mut self, with_parts: bool) {
        use RowKind::{Figure, Heading, Part};
        let Subject { title, samples, is_picked, has_timestamps, .. } = self.subject;
        let columns = if *is_picked { ["", "", "ms"] } else { ["p50 ms", "p99", "worst"] };
        self.row(Heading, title, columns.map(String::from));
        self.spread(Figure, "frame", &|sample| Some(sample.milliseconds()));
        self.spread(Figure, "CPU", &|sample| Some(sample.measures.cpu_milliseconds()));
        for work in Work::LISTED.into_iter().filter(|_| with_parts) {
            let kind = Part(if work == Work::Tweens { 2 } else { 1 });
            self.spread(kind, work.name(), &|sample| Some(sample.measures.milliseconds(work)));
        }
        let rasterising = |measures: &Measures| measures.milliseconds(Work::Rasterise);
        if rasterising(self.latest) > 0.0 {
            self.spread(Figure, Work::Rasterise.name(), &|it| Some(rasterising(&it.measures)));
        }
        if !has_timestamps {
            return self.value(Figure, "GPU", "not available".into());
        }
        self.spread(Figure, "GPU", &|sample| sample.gpu.as_ref().map(GpuFrame::milliseconds));
        let latest = samples.iter().rev().find_map(|sample| sample.gpu).filter(|_| with_parts);
        for pass in latest.iter().flat_map(GpuFrame::passes) {
            let kind = if pass.is_overlay() { Figure } else { Part(1) };
            self.spread(kind, pass.label, &|sample| {
                let same = sample.gpu.as_ref()?.passes().iter().find(|it| it.label == pass.label);
                same.map(|same| same.length as f32 / 1e6)
            });
        }
    }

    fn spread(&mut self, kind: RowKind, label: &str, time: &dyn Fn(&Sample) -> Option<f32>) {
        match Percentiles::of(&mut self.subject.samples.iter().filter_map(time)) {
            None => self.value(kind, label, "untimed".into()),
            Some(only) if self.subject.is_picked => self.value(kind, label, decimal(only.worst)),
            Some(it) => self.row(kind, label, [it.p50, it.p99, it.worst].map(decimal)),
        }
    }

    fn value(&mut self, kind: RowKind, label: &str, value: String) {
        self.row(kind, label, [String::new(), String::new(), value]);
    }

    fn row(&mut self, kind: RowKind, label: &str, values: [String; 3]) {
        self.rows.push(Row { kind, label: label.to_owned(), values });
    }
}
