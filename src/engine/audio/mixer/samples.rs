//! An effect's samples, as a voice reads them.

use std::sync::{Arc, Weak};

use super::resample::padded;

/// One or two channels of equal length. Clones share them.
#[derive(Clone)]
pub struct Samples {
    frames: usize,
    planes: Arc<[Box<[f32]>]>,
}

impl Samples {
    /// Takes `frames` of the left channel from `samples`, and then as many of the right.
    pub fn new(frames: usize, channels: usize, mut samples: impl Iterator<Item = f32>) -> Self {
        let planes = (0..channels).map(|_| padded(samples.by_ref().take(frames))).collect();
        Self { frames, planes }
    }

    pub fn frames(&self) -> usize {
        self.frames
    }

    pub fn channels(&self) -> usize {
        self.planes.len()
    }

    /// With the silence around it that the resampler reads.
    pub fn plane(&self, side: usize) -> Option<&[f32]> {
        self.planes.get(side).map(Box::as_ref)
    }

    /// The samples in the order that [`new`](Self::new) takes them.
    pub fn iter(&self) -> impl Iterator<Item = f32> {
        self.planes.iter().flat_map(|plane| plane[1..=self.frames].iter().copied())
    }

    /// Tells these samples from all others, without keeping them.
    pub fn identity(&self) -> Weak<[Box<[f32]>]> {
        Arc::downgrade(&self.planes)
    }
}
