//! Music, kept compressed and decoded as it plays.

use std::fmt;

use super::error::DecodeError;
use super::recording::{Decoder, Recording};

/// Each pass opens the file anew, so a shorter loop would keep the decoder busy with headers.
const MIN_LOOP_MILLISECONDS: u64 = 100;

/// A loop of music. Cheap to clone, and equal to any track with the same recording and length.
#[derive(Clone, PartialEq, Eq)]
pub struct Track {
    rate: u32,
    loop_frames: u64,
    recording: Recording,
}

impl Track {
    /// Checks a mono or stereo recording. It loops after `loop_frames`, or else at its end.
    #[doc(hidden)]
    pub fn open(
        recording: impl Into<Recording>,
        loop_frames: Option<u64>,
    ) -> Result<Self, DecodeError> {
        let recording = recording.into();
        let decoder = Decoder::open(recording.clone())?;
        let rate = decoder.rate();
        let frames = decoder.finish()?;
        let loop_frames = loop_frames.unwrap_or(frames);
        let shortest = u64::from(rate) * MIN_LOOP_MILLISECONDS / 1000;
        if loop_frames > frames {
            return Err(DecodeError::LoopTooLong { loop_frames, frames });
        }
        if loop_frames < shortest {
            return Err(DecodeError::LoopTooShort { loop_frames, shortest });
        }
        Ok(Self { rate, loop_frames, recording })
    }

    #[doc(hidden)]
    pub fn rate(&self) -> u32 {
        self.rate
    }

    #[doc(hidden)]
    pub fn loop_frames(&self) -> u64 {
        self.loop_frames
    }

    pub(super) fn decoder(&self) -> Result<Decoder, DecodeError> {
        Decoder::open(self.recording.clone())
    }
}

impl fmt::Debug for Track {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Track({} frames at {} Hz)", self.loop_frames, self.rate)
    }
}
