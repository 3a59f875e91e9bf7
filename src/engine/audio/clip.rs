//! An effect, decoded whole so that it starts at once.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use super::decode::{DecodeError, Decoder};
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
    /// Decodes a mono or stereo Ogg Vorbis file of up to 30 seconds.
    pub fn decode(bytes: &[u8]) -> Result<Self, DecodeError> {
        let mut decoder = Decoder::open(Arc::new(Cow::Owned(bytes.to_vec())))?;
        let rate = decoder.rate();
        if decoder.stated_frames() > u64::from(MAX_SECONDS * rate) {
            return Err(DecodeError::TooLong { max_seconds: MAX_SECONDS });
        }
        let mut frames = Vec::new();
        while (frames.len() as u64) < decoder.stated_frames()
            && let Some(frame) = decoder.next_frame()?
        {
            frames.push(frame);
        }
        decoder.check_length(frames.len() as u64)?;
        let plane = |side: usize| padded(frames.iter().map(|frame| frame[side]));
        Ok(Self {
            rate,
            frames: frames.len(),
            planes: (0..decoder.channels()).map(plane).collect(),
        })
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
