//! The profiler: what each frame cost, an overlay that shows it, and control over time.

mod figures;
mod graph;
mod history;
mod overlay;
mod report;
mod view;

use std::time::Duration;

use glam::Vec2;

pub use history::Percentiles;
pub use report::Report;
pub use view::View;

use crate::engine::audio;
use crate::engine::timing::{self, Work};
use crate::ui::{Canvas, Viewport};
use figures::Figures;
use history::History;

/// Each step of slow motion divides time by this much.
const SLOWDOWNS: [u32; 4] = [1, 2, 4, 10];
const ONE_FRAME: Duration = Duration::from_micros(16_667);
/// Figures that changed in every frame could not be read.
const REFRESH: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Toggle,
    NextView,
    Slower,
    Pause,
    Step,
}

#[derive(Clone, Copy, Default)]
struct TimeControl {
    slowdown: usize,
    paused: bool,
    steps: u32,
}

#[derive(Default)]
pub struct Profiler {
    pub view: View,
    /// The frame that is under way or, once it has ended, the last one.
    pub report: Report,
    /// Files that could not be reloaded, and why.
    faults: Vec<(String, String)>,
    shown: bool,
    measures_unseen: bool,
    time: TimeControl,
    history: History,
    figures: Figures,
    until_refresh: Duration,
}

impl Profiler {
    pub fn is_shown(&self) -> bool {
        self.shown
    }

    pub fn is_measuring(&self) -> bool {
        self.shown || self.measures_unseen
    }

    /// For a trace or a benchmark: measures with no overlay too.
    pub fn measure(&mut self) {
        self.measures_unseen = true;
        timing::set_recording(true);
    }

    /// Only `Toggle` counts while the overlay is hidden.
    pub fn command(&mut self, command: Command) {
        let TimeControl { slowdown, paused, steps } = &mut self.time;
        match command {
            // A hidden overlay must not leave the game stopped or in false colours.
            Command::Toggle => {
                (self.shown, self.view) = (!self.shown, View::default());
                (self.time, self.history, self.until_refresh) = Default::default();
                self.report.restart();
                timing::set_recording(self.is_measuring());
            }
            _ if !self.shown => {}
            Command::NextView => self.view = self.view.next(),
            Command::Slower => *slowdown = (*slowdown + 1) % SLOWDOWNS.len(),
            Command::Pause => *paused = !*paused,
            Command::Step => (*paused, *steps) = (true, *steps + 1),
        }
    }

    /// Takes a press, in layout units, if it is on one of the overlay's buttons.
    pub fn press(&mut self, point: Vec2, viewport: &Viewport) -> bool {
        let pressed = overlay::button_at(point, viewport).filter(|_| self.shown);
        pressed.map(|command| self.command(command)).is_some()
    }

    /// Shows why a file could not be reloaded, until it is given with no fault.
    pub fn set_fault(&mut self, file: &str, fault: Option<String>) {
        self.faults.retain(|(faulty, _)| faulty != file);
        self.faults.extend(fault.map(|fault| (file.to_owned(), fault)));
    }

    /// The game's time in a frame that took `elapsed`.
    pub fn game_time(&mut self, elapsed: Duration) -> Duration {
        self.until_refresh = self.until_refresh.saturating_sub(elapsed);
        let TimeControl { slowdown, paused, steps } = &mut self.time;
        let elapsed = if *paused { ONE_FRAME * std::mem::take(steps) } else { elapsed };
        elapsed / SLOWDOWNS[*slowdown]
    }

    /// Draws over a finished frame.
    pub fn draw(&mut self, canvas: &mut Canvas) {
        let _span = timing::span(Work::Overlay);
        self.report.sprites = canvas.list.instances().len();
        if self.shown && self.until_refresh.is_zero() {
            self.figures = Figures::of(&self.report, &self.history, canvas);
            self.until_refresh = REFRESH;
        }
        self.view.draw(canvas);
        if self.shown {
            overlay::draw(canvas, self);
        }
        overlay::draw_faults(canvas, &self.faults);
    }

    /// Completes the report. Call it last in every frame; `audio` is `None` in silence.
    pub fn end_frame(&mut self, audio: Option<audio::Stats>) {
        if self.is_measuring() {
            self.report.complete(audio);
        }
        if self.shown {
            self.history.add(&self.report);
        }
    }
}
