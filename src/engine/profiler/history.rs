//! The last few seconds of frames.

use web_time::Instant;

use super::{Measures, Report};
use crate::engine::gfx::GpuFrame;

pub const FRAMES: usize = 140;

/// The median, the 99th percentile and the greatest, by nearest rank.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Percentiles {
    pub p50: f32,
    pub p99: f32,
    pub worst: f32,
}

impl Percentiles {
    /// Of values that are not negative. `None` if there are none.
    pub fn of(values: &mut dyn Iterator<Item = f32>) -> Option<Self> {
        let mut sorted: Vec<f32> = values.collect();
        sorted.sort_unstable_by(f32::total_cmp);
        let at =
            |percent: usize| sorted.get((sorted.len() * percent).div_ceil(100).checked_sub(1)?);
        Some(Self { p50: *at(50)?, p99: *at(99)?, worst: *at(100)? })
    }
}

/// One frame, from the end of the one before to its own end.
pub struct Sample {
    began: Instant,
    ended: Instant,
    pub measures: Measures,
    /// `None` until the GPU's times have come back.
    pub gpu: Option<GpuFrame>,
}

impl Sample {
    pub fn milliseconds(&self) -> f32 {
        (self.ended - self.began).as_secs_f32() * 1e3
    }
}

/// Oldest first.
#[derive(Default)]
pub struct History(pub Vec<Sample>);

impl History {
    pub fn add(&mut self, report: &Report) {
        let (Some(began), Some(ended)) = (report.began, report.ended) else { return };
        if self.0.len() == FRAMES {
            self.0.remove(0);
        }
        self.0.push(Sample { began, ended, measures: report.measures.clone(), gpu: None });
    }

    /// Gives each GPU time to the frame that submitted it, if that frame is here.
    pub fn add_gpu(&mut self, timed: &[GpuFrame]) {
        for frame in timed {
            let submitted = |it: &&mut Sample| (it.began..=it.ended).contains(&frame.submitted);
            if let Some(sample) = self.0.iter_mut().rev().find(submitted) {
                sample.gpu = Some(*frame);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_go_by_nearest_rank() {
        let spread = |count: u16| Percentiles::of(&mut (1..=count).rev().map(f32::from));
        assert_eq!(spread(0), None);
        assert_eq!(spread(1), Some(Percentiles { p50: 1.0, p99: 1.0, worst: 1.0 }));
        assert_eq!(spread(10), Some(Percentiles { p50: 5.0, p99: 10.0, worst: 10.0 }));
        assert_eq!(spread(200), Some(Percentiles { p50: 100.0, p99: 198.0, worst: 200.0 }));
    }
}
