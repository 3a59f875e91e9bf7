//! The last few seconds of frames.

use std::collections::VecDeque;

use super::Report;
use crate::engine::gfx::GpuFrame;
use crate::engine::timing::Work;

pub const FRAMES: usize = 140;

/// The median and the 99th percentile, by nearest rank.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Percentiles {
    pub p50: f32,
    pub p99: f32,
}

impl Percentiles {
    /// Of values that are not negative. `None` if there are none.
    pub fn of(values: &mut dyn Iterator<Item = f32>) -> Option<Self> {
        let mut sorted: Vec<f32> = values.collect();
        sorted.sort_unstable_by(f32::total_cmp);
        let at =
            |percent: usize| sorted.get((sorted.len() * percent).div_ceil(100).checked_sub(1)?);
        Some(Self { p50: *at(50)?, p99: *at(99)? })
    }
}

/// One frame's times, in milliseconds.
#[derive(Clone, Copy)]
pub struct Sample {
    pub interval: f32,
    pub cpu: f32,
    pub listed: [f32; Work::LISTED.len()],
}

#[derive(Default)]
pub struct History {
    pub frames: VecDeque<Sample>,
    pub gpu: VecDeque<GpuFrame>,
}

impl History {
    pub fn add(&mut self, report: &Report) {
        if let Some(interval) = report.interval {
            let listed = Work::LISTED.map(|work| report.milliseconds(work));
            keep(&mut self.frames, Sample { interval, cpu: report.cpu_milliseconds(), listed });
        }
        for &frame in &report.gpu {
            keep(&mut self.gpu, frame);
        }
    }
}

fn keep<T>(latest: &mut VecDeque<T>, new: T) {
    if latest.len() == FRAMES {
        latest.pop_front();
    }
    latest.push_back(new);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_go_by_nearest_rank() {
        let spread = |count: u16| Percentiles::of(&mut (1..=count).rev().map(f32::from));
        assert_eq!(spread(0), None);
        assert_eq!(spread(1), Some(Percentiles { p50: 1.0, p99: 1.0 }));
        assert_eq!(spread(10), Some(Percentiles { p50: 5.0, p99: 10.0 }));
        assert_eq!(spread(200), Some(Percentiles { p50: 100.0, p99: 198.0 }));
    }
}
