//! An effect, decoded whole so that it starts at once.

use std::fmt;
use std::sync::Arc;

use super::error::DecodeError;
use super::recording::{Decoder, Recording};
use super::resample::padded;

const MAX_SECONDS: u32 = 30;

/// A decoded effect. Clones share the samples.
#[derive(Clone)]
pub struct Clip {
    rate: u32,
    frames: usize,
    planes: Arc<[Box<[f32]>]>,
}

impl Clip {
    /// Decodes a mono or stereo [file](Recording::File) of up to 30 seconds.
    pub fn decode(bytes: &[u8]) -> Result<Self, DecodeError> {
        Self::of(bytes.to_vec().into())
    }

    /// As [`decode`](Self::decode), for any recording.
    pub fn of(recording: Recording) -> Result<Self, DecodeError> {
        let mut decoder = Decoder::open(recording)?;
        let (rate, channels) = (decoder.rate(), decoder.channels());
        let mut frames = Vec::new();
        while let Some(frame) = decoder.next_frame()? {
            if frames.len() == (MAX_SECONDS * rate) as usize {
                return Err(DecodeError::TooLong { max_seconds: MAX_SECONDS });
            }
            frames.push(frame);
        }
        decoder.finish()?;
        let plane = |side: usize| padded(frames.iter().map(|frame| frame[side]));
        Ok(Self { rate, frames: frames.len(), planes: (0..channels).map(plane).collect() })
    }

    pub fn rate(&self) -> u32 {
        self.rate
    }

    pub fn frames(&self) -> usize {
        self.frames
    }

    pub(super) fn plane(&self, side: usize) -> Option<&[f32]> {
        self.planes.get(side).map(Box::as_ref)
    }
}

impl fmt::Debug for Clip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Clip({} frames at {} Hz)", self.frames, self.rate)
    }
}
