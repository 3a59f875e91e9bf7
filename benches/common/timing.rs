//! Times jobs the way a game runs them: a slice at a time.

use tercet::rules::stack::Job;

use crate::clock::Stopwatch;

/// The steps in one slice.
pub const SLICE: u32 = 1_000;

/// Measurements to take percentiles of.
#[derive(Default)]
pub struct Samples(Vec<f64>);

impl Samples {
    pub fn add(&mut self, sample: f64) {
        self.0.push(sample);
    }

    pub fn percentile(&mut self, percent: usize) -> f64 {
        self.0.sort_by(f64::total_cmp);
        let at = (self.0.len() * percent).div_ceil(100).saturating_sub(1);
        self.0.get(at).copied().unwrap_or(f64::NAN)
    }
}

/// Milliseconds for whole jobs and for their slices.
#[derive(Default)]
pub struct Timings {
    pub jobs: Samples,
    pub slices: Samples,
}

impl Timings {
    pub const HEADING: &str = " p50 ms   p99 ms   max ms  slice p99 ms";

    pub fn run<J: Job>(&mut self, job: &mut J) -> J::Output {
        let start = Stopwatch::start();
        loop {
            let slice = Stopwatch::start();
            let answer = job.step(SLICE);
            self.slices.add(slice.ms());
            if let Some(answer) = answer {
                self.jobs.add(start.ms());
                return answer;
            }
        }
    }

    pub fn row(&mut self) -> String {
        let [median, high, most] = [50, 99, 100].map(|percent| self.jobs.percentile(percent));
        format!("{median:7.1} {high:8.1} {most:8.1} {:13.2}", self.slices.percentile(99))
    }
}
