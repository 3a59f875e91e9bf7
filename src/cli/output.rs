//! Standard output, output files, and progress bars on standard error.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use web_time::Instant;

use super::Failure;
use crate::platform::native::{printable, read_bounded};
use crate::rules::{FILE_SIZE_LIMIT, Job};

/// Steps between looks at the clock: about a millisecond.
const SLICE: u32 = 1_000;
/// Work that ends sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(300);

/// Prints a line. A reader that has seen enough, such as `head`, is no error.
pub fn print(text: impl Display) -> Result<(), Failure> {
    match writeln!(io::stdout(), "{}", printable(text)) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::Fault(format!("standard output: {error}")))
        }
        _ => Ok(()),
    }
}

/// A kind of file that a command writes, known by how it begins.
pub struct FileKind {
    name: &'static str,
    start: &'static [u8],
}

impl FileKind {
    pub const PNG: Self = Self { name: "PNG picture", start: b"\x89PNG\r\n\x1a\n" };
    pub const TRACE: Self = Self { name: "trace", start: br#"{"traceEvents":["# };
    pub const DESKTOP_ENTRY: Self = Self { name: "desktop entry", start: b"[Desktop Entry]" };

    pub fn may_replace(&self, path: &Path) -> Result<(), Failure> {
        may_replace(path, self.name, |bytes| bytes.starts_with(self.start))
    }
}

/// Refuses to replace a file of another `kind`. An empty file, a pipe or a device loses nothing.
pub fn may_replace(
    path: &Path,
    kind: &str,
    is_of_kind: impl Fn(&[u8]) -> bool,
) -> Result<(), Failure> {
    if !path.is_file() {
        return Ok(());
    }
    let cause = match File::open(path).and_then(|file| read_bounded(file, FILE_SIZE_LIMIT)) {
        Ok(bytes) if bytes.is_empty() || is_of_kind(&bytes) => return Ok(()),
        Ok(_) => format!("this is no {kind}, so it is not replaced; move it or use another name"),
        Err(error) => error.to_string(),
    };
    Err(Failure::Fault(format!("{}: {cause}", name(path))))
}

/// A file's name on one line, so that it cannot pass for more of the output.
pub fn name(path: &Path) -> String {
    path.to_string_lossy().replace('\n', "\\n")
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
