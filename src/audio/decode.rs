//! Ogg Vorbis through symphonia, with the checks that a file from anywhere needs.

use std::borrow::Cow;
use std::io::Cursor;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use symphonia::core::codecs::audio::well_known::CODEC_ID_VORBIS;
use symphonia::core::codecs::audio::{AudioDecoder, AudioDecoderOptions};
use symphonia::core::errors::Error;
use symphonia::core::formats::{FormatOptions, FormatReader};
use symphonia::core::io::MediaSourceStream;
use symphonia::core::packet::Packet;
use symphonia::default::codecs::VorbisDecoder;
use symphonia::default::formats::OggReader;

use super::block::clamp_or;

/// A file's contents, embedded or loaded, shared without copying.
pub type Bytes = Arc<Cow<'static, [u8]>>;

const MIN_RATE: u32 = 1_000;
const MAX_RATE: u32 = 384_000;
/// Encoders may misstate the length by a packet or so. More than that is a lost page.
const LENGTH_SLACK_FRAMES: u64 = 2_048;
/// Lossy coding overshoots 1 a little; only a damaged file gets near this.
const MAX_SAMPLE: f32 = 4.0;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("not an Ogg file; sounds must be Ogg Vorbis")]
    NotOgg,
    #[error("the Ogg file holds no Vorbis audio (Opus and FLAC are not supported)")]
    NotVorbis,
    #[error("the sound has {0} channels; it must be mono or stereo")]
    Channels(usize),
    #[error("the sample rate is {0} Hz; it must be from {MIN_RATE} to {MAX_RATE}")]
    Rate(u32),
    #[error("the file is cut short or has lost a part")]
    Truncated,
    #[error("the file is damaged: {0}")]
    Damaged(String),
    #[error("the file holds no sound")]
    Empty,
    #[error("the sound is longer than the {max_seconds} seconds allowed for an effect")]
    TooLong { max_seconds: u32 },
    #[error("the loop is {loop_frames} frames long, but the file has only {frames}")]
    LoopTooLong { loop_frames: u64, frames: u64 },
    #[error("the loop is {loop_frames} frames long; it must have at least {shortest}")]
    LoopTooShort { loop_frames: u64, shortest: u64 },
}

/// Calls symphonia, which panics on some malformed codebooks. A decoder is never used again after
/// an error, so nothing sees the state that a panic leaves.
fn guarded<T>(call: impl FnOnce() -> Result<T, Error>) -> Result<T, DecodeError> {
    match catch_unwind(AssertUnwindSafe(call)) {
        Ok(Ok(value)) => Ok(value),
        Ok(Err(Error::IoError(_))) => Err(DecodeError::Truncated),
        Ok(Err(error)) => Err(DecodeError::Damaged(error.to_string())),
        Err(_) => Err(DecodeError::Damaged("its contents break the Vorbis decoder".into())),
    }
}

/// The reader would search a file of an unknown codec to its end and call it cut short.
fn check_signatures(file: &[u8]) -> Result<(), DecodeError> {
    const VORBIS: &[u8] = b"\x01vorbis";
    const FIRST_PAGE_BYTES: usize = 58;
    if !file.starts_with(b"OggS") {
        Err(DecodeError::NotOgg)
    } else if file.len() < FIRST_PAGE_BYTES {
        Err(DecodeError::Truncated)
    } else if !file.windows(VORBIS.len()).any(|bytes| bytes == VORBIS) {
        Err(DecodeError::NotVorbis)
    } else {
        Ok(())
    }
}

struct Source(Bytes);

impl AsRef<[u8]> for Source {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

/// One pass through a file.
pub struct Decoder {
    reader: OggReader<'static>,
    vorbis: VorbisDecoder,
    stream_id: u32,
    rate: u32,
    channels: usize,
    stated_frames: u64,
    /// The latest packet, interleaved.
    samples: Vec<f32>,
    samples_used: usize,
}

impl Decoder {
    pub fn open(bytes: Bytes) -> Result<Self, DecodeError> {
        check_signatures(&bytes)?;
        let source = MediaSourceStream::new(Box::new(Cursor::new(Source(bytes))), <_>::default());
        let reader = guarded(|| OggReader::try_new(source, FormatOptions::default()))?;
        let (stream, params) = (reader.tracks().iter())
            .filter_map(|stream| Some((stream, stream.codec_params.as_ref()?.audio()?)))
            .find(|(_, params)| params.codec == CODEC_ID_VORBIS)
            .ok_or(DecodeError::NotVorbis)?;
        let channels = params.channels.as_ref().map_or(0, |channels| channels.count());
        if !(1..=2).contains(&channels) {
            return Err(DecodeError::Channels(channels));
        }
        let rate = params.sample_rate.unwrap_or(0);
        if !(MIN_RATE..=MAX_RATE).contains(&rate) {
            return Err(DecodeError::Rate(rate));
        }
        // The last page states where the stream ends. One cut from a longer stream starts late.
        let end = stream.num_frames.ok_or(DecodeError::Truncated)?;
        let start = stream.start_ts.get().saturating_add(stream.delay.unwrap_or(0).into());
        Ok(Self {
            vorbis: guarded(|| VorbisDecoder::try_new(params, &AudioDecoderOptions::default()))?,
            stream_id: stream.id,
            reader,
            rate,
            channels,
            stated_frames: end.saturating_sub(start.max(0).unsigned_abs()),
            samples: Vec::new(),
            samples_used: 0,
        })
    }

    pub fn rate(&self) -> u32 {
        self.rate
    }

    pub fn channels(&self) -> usize {
        self.channels
    }

    pub fn stated_frames(&self) -> u64 {
        self.stated_frames
    }

    /// Left and right; a mono file gives its sample twice.
    pub fn next_frame(&mut self) -> Result<Option<[f32; 2]>, DecodeError> {
        while self.samples_used == self.samples.len() {
            let Some(packet) = self.next_packet()? else { return Ok(None) };
            guarded(|| {
                self.vorbis.decode(&packet)?.copy_to_vec_interleaved(&mut self.samples);
                Ok(())
            })?;
            self.samples_used = 0;
        }
        let frame = &self.samples[self.samples_used..][..self.channels];
        self.samples_used += self.channels;
        let tame = |sample| clamp_or(sample, -MAX_SAMPLE, MAX_SAMPLE, 0.0);
        Ok(Some([tame(frame[0]), tame(frame[self.channels - 1])]))
    }

    /// Reads to the end, checking every page but decoding none.
    pub fn count_frames(&mut self) -> Result<u64, DecodeError> {
        let mut frames = 0;
        while let Some(packet) = self.next_packet()? {
            frames += packet.dur.get();
        }
        self.check_length(frames)?;
        Ok(frames.min(self.stated_frames))
    }

    /// The reader skips a page with a bad checksum in silence, so only the length shows the loss.
    pub fn check_length(&self, frames: u64) -> Result<(), DecodeError> {
        if frames + LENGTH_SLACK_FRAMES < self.stated_frames {
            Err(DecodeError::Truncated)
        } else if frames.min(self.stated_frames) == 0 {
            Err(DecodeError::Empty)
        } else {
            Ok(())
        }
    }

    fn next_packet(&mut self) -> Result<Option<Packet>, DecodeError> {
        guarded(|| {
            loop {
                match self.reader.next_packet() {
                    Ok(Some(packet)) if packet.track_id != self.stream_id => {}
                    // Another file is chained on; only the first is played.
                    Err(Error::ResetRequired) => return Ok(None),
                    result => return result,
                }
            }
        })
    }
}
