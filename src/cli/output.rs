//! Standard output, and progress bars on standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use web_time::Instant;

use super::Failure;
use crate::rules::Job;

/// Steps between looks at the clock: about a millisecond.
const SLICE: u32 = 1_000;
/// Work that ends sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(300);

/// Prints a line. A reader that has seen enough, such as `head`, is no error.
pub fn print(text: impl Display) -> Result<(), Failure> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::Fault(format!("standard output: {error}")))
        }
        _ => Ok(()),
    }
}

pub fn spaced(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

/// A bar that appears once the work has proved long, and only on a terminal.
pub struct Progress {
    bar: ProgressBar,
    started: Instant,
}

impl Progress {
    pub fn new(doing: &'static str, length: u64) -> Self {
        let bar = ProgressBar::with_draw_target(Some(length), ProgressDrawTarget::hidden())
            .with_message(doing);
        if let Ok(style) = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%") {
            bar.set_style(style);
        }
        Self { bar, started: Instant::now() }
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn advance(&self, by: u64) {
        if self.bar.is_hidden() && self.elapsed() > PATIENCE {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.inc(by);
    }

    /// Runs a job, moving the bar on by 1,000 in all, until it answers or `budget` runs out.
    pub fn run<J: Job>(&self, job: &mut J, budget: Option<Duration>) -> Option<J::Output> {
        let mut shown = 0;
        loop {
            let answer = job.step(SLICE);
            let spent =
                budget.map_or(0.0, |budget| 1000.0 * self.elapsed().div_duration_f64(budget));
            let done = u64::from(job.progress()).max(spent.min(1000.0) as u64);
            self.advance(done - std::mem::replace(&mut shown, done));
            if answer.is_some() || budget.is_some_and(|budget| self.elapsed() >= budget) {
                return answer;
            }
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
