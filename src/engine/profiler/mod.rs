//! The profiler: what each frame cost, an overlay that shows it, and control over time.

mod figures;
mod graph;
mod history;
mod overlay;
mod report;
mod style;
#[cfg(not(target_arch = "wasm32"))]
mod trace;
mod view;

use std::time::Duration;

use glam::Vec2;

pub use history::Percentiles;
pub use overlay::Area;
pub use report::Report;
#[cfg(not(target_arch = "wasm32"))]
pub use trace::{Trace, TraceError};
pub use view::View;

use crate::engine::audio;
use crate::engine::gfx::Canvas;
use crate::engine::input::{KeyCode, KeyPress};
use crate::engine::timing::{self, Work};
use figures::Figures;
use history::History;

/// Each step of slow motion divides time by this much.
const SLOWDOWNS: [u32; 4] = [1, 2, 4, 10];
const ONE_FRAME: Duration = Duration::from_micros(16_667);
/// How often the table changes. Figures that changed in every frame could not be read.
const REFRESH: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Toggle,
    NextView,
    Slower,
    Pause,
    Step,
}

impl Command {
    pub fn of_key(key: KeyPress) -> Option<Self> {
        Some(match key.code {
            _ if key.is_repeat => return None,
            KeyCode::F3 => Self::Toggle,
            KeyCode::Digit1 => Self::NextView,
            KeyCode::Digit2 => Self::Slower,
            KeyCode::Digit3 => Self::Pause,
            KeyCode::Digit4 => Self::Step,
            _ => return None,
        })
    }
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

    /// Measures even while the overlay is hidden, for a trace or a benchmark.
    pub fn measure(&mut self) {
        self.measures_unseen = true;
        timing::set_recording(true);
    }

    /// Only `Toggle` counts while the overlay is hidden.
    pub fn command(&mut self, command: Command) {
        let TimeControl { slowdown, paused, steps } = &mut self.time;
        match command {
            // A hidden overlay must not leave the scene stopped or in false colours.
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

    /// Takes a press, in the units of `area`, if it is on one of the overlay's buttons.
    pub fn press(&mut self, point: Vec2, area: Area) -> bool {
        let pressed = overlay::button_at(point, area).filter(|_| self.shown);
        pressed.map(|command| self.command(command)).is_some()
    }

    /// Shows why a file could not be reloaded. `None` clears the message.
    pub fn set_fault(&mut self, file: &str, fault: Option<String>) {
        self.faults.retain(|(faulty, _)| faulty != file);
        self.faults.extend(fault.map(|fault| (file.to_owned(), fault)));
    }

    /// How much of `elapsed` passes for the scene, after slow motion and the pause.
    pub fn game_time(&mut self, elapsed: Duration) -> Duration {
        self.until_refresh = self.until_refresh.saturating_sub(elapsed);
        let TimeControl { slowdown, paused, steps } = &mut self.time;
        let elapsed = if *paused { ONE_FRAME * std::mem::take(steps) } else { elapsed };
        elapsed / SLOWDOWNS[*slowdown]
    }

    /// Draws over a finished frame.
    pub fn draw(&mut self, canvas: &mut Canvas, area: Area) {
        let _span = timing::span(Work::Overlay);
        self.report.sprites = canvas.list.instances().len();
        if self.shown && self.until_refresh.is_zero() {
            self.figures = Figures::of(&self.report, &self.history, canvas);
            self.until_refresh = REFRESH;
        }
        self.view.draw(canvas, area);
        if self.shown {
            overlay::draw(canvas, area, self);
        }
        overlay::draw_faults(canvas, area, &self.faults);
    }

    /// Completes the report. Call it last in every frame; `audio` is `None` when muted.
    pub fn end_frame(&mut self, audio: Option<audio::Stats>) {
        if self.is_measuring() {
            self.report.complete(audio);
        }
        if self.shown {
            self.history.add(&self.report);
        }
    }
}
