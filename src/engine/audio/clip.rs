//! An effect, decoded whole so that it starts at once.

use std::fmt;

use super::error::DecodeError;
use super::mixer::samples::Samples;
use super::recording::{Decoder, Recording};

const MAX_SECONDS: u32 = 30;

/// A decoded effect. Clones share the samples.
#[derive(Clone)]
pub struct Clip {
    rate: u32,
    pub(super) samples: Samples,
}

impl Clip {
    /// Decodes a mono or stereo [file](Recording::File) of up to 30 seconds.
    #[doc(hidden)]
    pub fn decode(bytes: &[u8]) -> Result<Self, DecodeError> {
        Self::of(bytes.to_vec().into())
    }

    /// As [`decode`](Self::decode), for any recording.
    #[doc(hidden)]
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
        let planes = (0..channels).flat_map(|side| frames.iter().map(move |frame| frame[side]));
        Ok(Self { rate, samples: Samples::new(frames.len(), channels, planes) })
    }

    #[doc(hidden)]
    pub fn rate(&self) -> u32 {
        self.rate
    }

    #[doc(hidden)]
    pub fn frames(&self) -> usize {
        self.samples.frames()
    }
}

impl fmt::Debug for Clip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Clip({} frames at {} Hz)", self.frames(), self.rate)
    }
}
