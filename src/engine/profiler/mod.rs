//! The profiler: what each frame cost, an overlay that shows it, and control over time.

mod controls;
mod faults;
mod figures;
mod graph;
mod history;
mod inspector;
mod overlay;
mod pause;
mod report;
mod style;
#[cfg(not(target_arch = "wasm32"))]
mod trace;
mod view;

use std::time::Duration;

pub use controls::Command;
pub use history::Percentiles;
pub use overlay::Area;
pub use report::{Measures, Report};
#[cfg(not(target_arch = "wasm32"))]
pub use trace::{Trace, TraceError};
pub use view::View;

use crate::engine::audio;
use crate::engine::gfx::{AtlasUse, Canvas, DrawList};
use crate::engine::input::PointerId;
use crate::engine::timing::{self, Work};
use controls::{Holder, Hotspot};
use figures::{Row, Subject, Table};
use history::History;
use pause::Pause;

/// Each step of slow motion divides time by this much.
const SLOWDOWNS: [u32; 4] = [1, 2, 4, 10];
const ONE_FRAME: Duration = Duration::from_micros(16_667);
/// How often the table changes. Figures that changed in every frame could not be read.
const REFRESH: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Profiler {
    pub view: View,
    /// The frame that is under way or, once it has ended, the last one.
    pub report: Report,
    /// Files that could not be reloaded, and why.
    faults: Vec<(String, String)>,
    shown: bool,
    measures_unseen: bool,
    /// A place in [`SLOWDOWNS`].
    slowdown: usize,
    pause: Option<Pause>,
    /// The frames in the graph.
    history: History,
    table: Table,
    rows: Vec<Row>,
    until_refresh: Duration,
    /// The groups that are left out, and the one that a key would hide.
    hidden: Vec<&'static str>,
    chosen: Option<&'static str>,
    /// In pixels, as last drawn.
    area: Area,
    hotspots: Vec<Hotspot>,
    held: Option<(PointerId, Holder)>,
}

impl Profiler {
    pub fn is_shown(&self) -> bool {
        self.shown
    }

    pub fn is_measuring(&self) -> bool {
        self.shown || self.measures_unseen
    }

    /// Measures even while the overlay is hidden, for a trace or a benchmark. Groups are measured
    /// once a frame has been drawn after this.
    pub fn measure(&mut self) {
        self.measures_unseen = true;
        timing::set_recording(true);
    }

    /// A file has been reloaded, so the figures start afresh. Or it could not be, and the error is
    /// shown until it can.
    pub fn note_reload(&mut self, file: &str, outcome: Result<(), String>) {
        self.faults.retain(|(faulty, _)| faulty != file);
        match outcome {
            Ok(()) => {
                self.history = History::default();
                self.start_afresh();
            }
            Err(fault) => self.faults.push((file.to_owned(), fault)),
        }
    }

    /// What is drawn has changed, so that earlier frames no longer tell of it. While paused, the
    /// graph holds still all the same.
    fn start_afresh(&mut self) {
        match &mut self.pause {
            Some(pause) => (pause.redrawn, pause.picked) = (Some(History::default()), None),
            None => self.history = History::default(),
        }
        self.report.restart();
        self.refresh_soon();
    }

    fn refresh_soon(&mut self) {
        self.until_refresh = Duration::ZERO;
    }

    /// How much of `elapsed` passes for the scene, after slow motion and the pause.
    pub fn game_time(&mut self, mut elapsed: Duration) -> Duration {
        self.until_refresh = self.until_refresh.saturating_sub(elapsed);
        if let Some(pause) = &mut self.pause {
            pause.has_stepped = pause.steps > 0;
            elapsed = ONE_FRAME * std::mem::take(&mut pause.steps);
        }
        elapsed / SLOWDOWNS[self.slowdown]
    }

    /// Ends the scene's drawing, and draws over it. `area` is under the list's present transform.
    pub fn draw(&mut self, canvas: &mut Canvas, area: Area) {
        timing::scope!(Work::Overlay);
        self.area = area.transformed(canvas.list.begin_overlay());
        self.count(canvas.list);
        canvas.list.watch_groups(self.is_measuring(), &self.hidden);
        if self.shown && self.until_refresh.is_zero() {
            self.refresh(canvas.atlas.usage());
        }
        if let Some(pause) = &mut self.pause {
            pause.examine(canvas, self.area.whole);
        }
        self.view.draw(canvas, self.area);
        if self.shown {
            self.pause.iter().for_each(|pause| inspector::outline_quads(canvas, pause));
            self.hotspots = overlay::draw(canvas, self.area, self);
            self.pause.iter().for_each(|pause| inspector::draw(canvas, self.area, pause));
        }
        faults::draw(canvas, self.area, &self.faults);
    }

    fn count(&mut self, list: &DrawList) {
        let Measures { sprites, groups, overdraw, .. } = &mut self.report.measures;
        *sprites = list.sprite_count();
        groups.clear();
        groups.extend(list.group_costs());
        *overdraw = groups.iter().map(|group| group.pixels).sum::<f32>() / self.area.whole.area();
    }

    /// Writes the table again: of the picked frame, the changed paused frame, or the graph's frames.
    fn refresh(&mut self, atlas: AtlasUse) {
        let (all, pause) = (&self.history.0[..], self.pause.as_ref());
        let picked = pause.and_then(|pause| all.iter().rev().nth(pause.picked?));
        let (title, samples) = match (picked, pause.and_then(|pause| pause.redrawn.as_ref())) {
            (Some(one), _) => (format!("frame {}", one.measures.number), std::slice::from_ref(one)),
            (None, Some(redrawn)) => ("paused frame".to_owned(), &redrawn.0[..]),
            (None, None) => (format!("last {} frames", all.len()), all),
        };
        let (is_picked, has_timestamps) = (picked.is_some(), self.report.has_timestamps);
        let subject = Subject { title, samples, is_picked, has_timestamps, atlas };
        if let Some(rows) = subject.rows(self.table) {
            (self.rows, self.until_refresh) = (rows, REFRESH);
        }
    }

    /// Completes the report. Call it last in every frame; `audio` is `None` when muted.
    pub fn end_frame(&mut self, audio: Option<audio::Stats>) {
        profiling::finish_frame!();
        if self.is_measuring() {
            self.report.complete(audio);
        }
        if !self.shown {
            return;
        }
        match &mut self.pause {
            Some(Pause { has_stepped: false, redrawn: Some(redrawn), .. }) => {
                redrawn.add(&self.report);
                redrawn.add_gpu(&self.report.gpu);
            }
            Some(Pause { has_stepped: false, .. }) if !self.history.0.is_empty() => {}
            _ => self.history.add(&self.report),
        }
        self.history.add_gpu(&self.report.gpu);
    }

    /// What the overlay says, a line for each row of its table and of the pixel inspector's.
    pub fn lines(&self) -> Vec<String> {
        let rows =
            self.rows.iter().map(|row| format!("{} {}", row.label, row.values.join(" ").trim()));
        let quads = self.pause.iter().flat_map(|pause| &pause.listed);
        rows.chain(quads.map(|quad| format!("quad {} {}", quad.group, quad.name))).collect()
    }
}
