//! Vorbis through symphonia, with the checks that a file from anywhere needs.
//!
//! Packets come from the `ogg` crate. symphonia's own reader brings tag parsers and a regex engine
//! with it, which the web download has no room for.

use std::borrow::Cow;
use std::io::Cursor;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use ogg::PacketReader;
use symphonia::core::codecs::audio::well_known::CODEC_ID_VORBIS;
use symphonia::core::codecs::audio::{AudioCodecParameters, AudioDecoder, AudioDecoderOptions};
use symphonia::core::errors::Error;
use symphonia::core::packet::Packet;
use symphonia::default::codecs::VorbisDecoder;

use super::block::clamp_or;
use super::container::find_vorbis;

/// A file's contents, embedded or loaded, shared without copying.
pub type Bytes = Arc<Cow<'static, [u8]>>;

const MIN_RATE: u32 = 1_000;
const MAX_RATE: u32 = 384_000;
/// Encoders may misstate the length by a packet or so. More than that is a lost page.
const LENGTH_SLACK_FRAMES: u64 = 2_048;
const MOST_FRAMES_IN_PACKET: u64 = 4_096;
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

struct Source(Bytes);

impl AsRef<[u8]> for Source {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

/// The packets of one stream.
struct Packets {
    reader: PacketReader<Cursor<Source>>,
    serial: u32,
    ended: bool,
}

impl Packets {
    fn next(&mut self) -> Result<Option<ogg::Packet>, DecodeError> {
        while !self.ended {
            // A page with a wrong checksum is as good as lost.
            let packet = self.reader.read_packet().ok().flatten().ok_or(DecodeError::Truncated)?;
            if packet.stream_serial() == self.serial {
                self.ended = packet.last_in_stream();
                return Ok(Some(packet));
            }
        }
        Ok(None)
    }
}

/// One pass through a file.
pub struct Decoder {
    packets: Packets,
    vorbis: VorbisDecoder,
    rate: u32,
    channels: usize,
    stated_frames: u64,
    /// The latest packet, interleaved.
    samples: Vec<f32>,
    samples_used: usize,
}

impl Decoder {
    pub fn open(bytes: Bytes) -> Result<Self, DecodeError> {
        let stream = find_vorbis(&bytes)?;
        let reader = PacketReader::new(Cursor::new(Source(bytes)));
        let mut packets = Packets { reader, serial: stream.serial, ended: false };
        let mut header = || packets.next()?.map(|packet| packet.data).ok_or(DecodeError::Truncated);
        let (identity, _comments, setup) = (header()?, header()?, header()?);
        let Some(&[channels, a, b, c, d]) = identity.get(11..16) else {
            return Err(DecodeError::Truncated);
        };
        let (channels, rate) = (usize::from(channels), u32::from_le_bytes([a, b, c, d]));
        if !(1..=2).contains(&channels) {
            return Err(DecodeError::Channels(channels));
        }
        if !(MIN_RATE..=MAX_RATE).contains(&rate) {
            return Err(DecodeError::Rate(rate));
        }
        let mut params = AudioCodecParameters::new();
        params.for_codec(CODEC_ID_VORBIS).with_extra_data([identity, setup].concat().into());
        let vorbis = guarded(|| VorbisDecoder::try_new(&params, &AudioDecoderOptions::default()))?;
        let mut decoder = Self {
            packets,
            vorbis,
            rate,
            channels,
            stated_frames: 0,
            samples: Vec::new(),
            samples_used: 0,
        };
        decoder.stated_frames = stream.end.saturating_sub(decoder.decode_first_page()?);
        Ok(decoder)
    }

    /// Returns the position of the first frame. A file cut from a longer stream starts late.
    fn decode_first_page(&mut self) -> Result<u64, DecodeError> {
        let mut page = Vec::new();
        while let Some(packet) = self.packets.next()? {
            let (is_last, page_end) = (packet.last_in_page(), packet.absgp_page());
            self.decode(packet)?;
            page.append(&mut self.samples);
            if is_last {
                self.samples = page;
                return Ok(page_end.saturating_sub((self.samples.len() / self.channels) as u64));
            }
        }
        Ok(0)
    }

    fn decode(&mut self, packet: ogg::Packet) -> Result<(), DecodeError> {
        self.samples.clear();
        self.samples_used = 0;
        // Some encoders end a stream with an empty packet.
        if packet.data.is_empty() {
            return Ok(());
        }
        let packet = Packet::new(0, 0.into(), 0_u32.into(), packet.data);
        guarded(|| {
            self.vorbis
                .decode(&packet)
                .map(|audio| audio.copy_to_vec_interleaved(&mut self.samples))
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
            let Some(packet) = self.packets.next()? else { return Ok(None) };
            self.decode(packet)?;
        }
        let frame = &self.samples[self.samples_used..][..self.channels];
        self.samples_used += self.channels;
        let tame = |sample| clamp_or(sample, -MAX_SAMPLE, MAX_SAMPLE, 0.0);
        Ok(Some([tame(frame[0]), tame(frame[self.channels - 1])]))
    }

    /// Reads to the end, checking every page but decoding none.
    pub fn count_frames(&mut self) -> Result<u64, DecodeError> {
        let mut most_frames = self.samples.len() as u64;
        while self.packets.next()?.is_some() {
            most_frames += MOST_FRAMES_IN_PACKET;
        }
        self.check_length(most_frames)?;
        Ok(self.stated_frames.min(most_frames))
    }

    /// A file may state a length that its packets do not reach.
    pub fn check_length(&self, frames: u64) -> Result<(), DecodeError> {
        if frames + LENGTH_SLACK_FRAMES < self.stated_frames {
            Err(DecodeError::Truncated)
        } else if frames.min(self.stated_frames) == 0 {
            Err(DecodeError::Empty)
        } else {
            Ok(())
        }
    }
}
