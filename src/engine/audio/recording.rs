//! A sound as it is held in memory, and one pass through its frames.

use std::borrow::Cow;
use std::sync::Arc;

use super::decode::FileDecoder;
use super::error::{DecodeError, RATES};
use super::mixer::block::clamp_or;

/// A file's contents, embedded or loaded, shared without copying.
pub type Bytes = Arc<Cow<'static, [u8]>>;

/// Lossy coding overshoots 1 a little; only a damaged file gets near this.
const MAX_SAMPLE: f32 = 4.0;

/// What a [`Clip`](super::Clip) or a [`Track`](super::Track) is made from. Cheap to clone.
#[derive(Clone, PartialEq, Eq)]
pub enum Recording {
    /// Ogg Vorbis. Natively also MP3, WAV, FLAC and M4A.
    File(Bytes),
    /// Sound that something else has decoded, such as a browser.
    Samples {
        /// In Hz.
        rate: u32,
        /// 1 or 2.
        channels: usize,
        /// Interleaved.
        samples: Arc<Vec<i16>>,
    },
}

impl From<Bytes> for Recording {
    fn from(bytes: Bytes) -> Self {
        Self::File(bytes)
    }
}

impl From<Vec<u8>> for Recording {
    fn from(bytes: Vec<u8>) -> Self {
        Self::File(Arc::new(bytes.into()))
    }
}

enum Packets {
    File(FileDecoder),
    Samples { samples: Arc<Vec<i16>>, next: usize },
}

/// One pass through a recording.
pub struct Decoder {
    packets: Packets,
    rate: u32,
    channels: usize,
    /// The latest packet, interleaved.
    packet: Vec<f32>,
    samples_used: usize,
    frames: u64,
}

impl Decoder {
    pub fn open(recording: Recording) -> Result<Self, DecodeError> {
        let mut packet = Vec::new();
        let (rate, channels, packets) = match recording {
            Recording::File(bytes) => {
                let file = FileDecoder::open(bytes, &mut packet)?;
                (file.rate, file.channels, Packets::File(file))
            }
            Recording::Samples { rate, channels, samples } => {
                (rate, channels, Packets::Samples { samples, next: 0 })
            }
        };
        check_format(rate, channels)?;
        Ok(Self { packets, rate, channels, packet, samples_used: 0, frames: 0 })
    }

    pub fn rate(&self) -> u32 {
        self.rate
    }

    pub fn channels(&self) -> usize {
        self.channels
    }

    /// Left and right; a mono sound gives its sample twice.
    pub fn next_frame(&mut self) -> Result<Option<[f32; 2]>, DecodeError> {
        if self.samples_used + self.channels > self.packet.len() {
            self.samples_used = 0;
            self.packet.clear();
            match &mut self.packets {
                Packets::File(file) => file.next_packet(&mut self.packet)?,
                Packets::Samples { samples, next } => {
                    let some = samples[*next..].iter().take(2_048);
                    self.packet.extend(some.map(|&sample| f32::from(sample) / 32_768.0));
                    *next += self.packet.len();
                }
            }
        }
        let Some(frame) = self.packet[self.samples_used..].get(..self.channels) else {
            return Ok(None);
        };
        self.samples_used += self.channels;
        self.frames += 1;
        let tame = |sample| clamp_or(sample, -MAX_SAMPLE, MAX_SAMPLE, 0.0);
        Ok(Some([tame(frame[0]), tame(frame[self.channels - 1])]))
    }

    /// The length of a whole sound. What is left of a file is read, but not decoded.
    pub fn finish(self) -> Result<u64, DecodeError> {
        let frames = match self.packets {
            Packets::File(file) => {
                let waiting = (self.packet.len() - self.samples_used) / self.channels;
                file.finish(self.frames + waiting as u64)?
            }
            Packets::Samples { samples, .. } => (samples.len() / self.channels) as u64,
        };
        if frames == 0 { Err(DecodeError::Empty) } else { Ok(frames) }
    }
}

pub fn check_format(rate: u32, channels: usize) -> Result<(), DecodeError> {
    if !(1..=2).contains(&channels) {
        Err(DecodeError::Channels(channels))
    } else if !RATES.contains(&rate) {
        Err(DecodeError::Rate(rate))
    } else {
        Ok(())
    }
}
