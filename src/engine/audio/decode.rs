//! Sound files through symphonia, with the checks that a file from anywhere needs.

use std::io::Cursor;
use std::panic::{AssertUnwindSafe, catch_unwind};

use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::codecs::audio::well_known::CODEC_ID_MP3;
use symphonia::core::errors::Error;
use symphonia::core::formats::well_known::FORMAT_ID_OGG;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;
use symphonia::core::packet::Packet;
use symphonia::core::units::TimeBase;
use symphonia::default::{get_codecs, get_probe};

use super::error::DecodeError;
use super::recording::{Bytes, check_format};

/// Encoders may misstate the length by a packet or so. More than that is a lost part.
const LENGTH_SLACK_FRAMES: u64 = 2_048;

/// Calls symphonia, which panics on some malformed files. A decoder is never used again after an
/// error, so nothing sees the state that a panic leaves.
fn guarded<T>(call: impl FnOnce() -> Result<T, DecodeError>) -> Result<T, DecodeError> {
    catch_unwind(AssertUnwindSafe(call))
        .unwrap_or_else(|_| Err(DecodeError::Damaged("its contents break the decoder".into())))
}

fn refusal(error: Error, unsupported: DecodeError) -> DecodeError {
    match error {
        Error::IoError(_) => DecodeError::Truncated,
        Error::Unsupported(_) => unsupported,
        error => DecodeError::Damaged(error.to_string()),
    }
}

struct Source(Bytes);

impl AsRef<[u8]> for Source {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

/// One pass through the first sound in a file.
pub struct FileDecoder {
    pub rate: u32,
    pub channels: usize,
    reader: Box<dyn FormatReader>,
    codec: Box<dyn AudioDecoder>,
    track: u32,
    time_base: Option<TimeBase>,
    start: i64,
    /// The most that the header or any packet's time stamp has claimed, in units of the time base.
    stated_length: u64,
    has_ended: bool,
}

impl FileDecoder {
    /// The first packet's samples go to `first`, since only they tell the true rate of some files.
    pub fn open(bytes: Bytes, first: &mut Vec<f32>) -> Result<Self, DecodeError> {
        let mut file = guarded(|| Self::probe(bytes))?;
        file.next_packet(first)?;
        if first.is_empty() {
            return Err(file.finish(0).err().unwrap_or(DecodeError::Empty));
        }
        Ok(file)
    }

    fn probe(bytes: Bytes) -> Result<Self, DecodeError> {
        let stream = MediaSourceStream::new(Box::new(Cursor::new(Source(bytes))), <_>::default());
        let reader = (get_probe().probe(&<_>::default(), stream, <_>::default(), <_>::default()))
            .map_err(|error| refusal(error, DecodeError::UnknownFormat))?;
        let track = reader.first_track(TrackType::Audio).ok_or(DecodeError::UnknownCodec)?;
        let parameters = track.codec_params.as_ref().and_then(|parameters| parameters.audio());
        let parameters = parameters.ok_or(DecodeError::UnknownCodec)?;
        if let (Some(rate), Some(channels)) = (parameters.sample_rate, &parameters.channels) {
            check_format(rate, channels.count())?;
        }
        let codec = (get_codecs().make_audio_decoder(parameters, &<_>::default()))
            .map_err(|error| refusal(error, DecodeError::UnknownCodec))?;
        // Without an encoder's header, an MP3's length is a guess from its first frames.
        let is_guess = parameters.codec == CODEC_ID_MP3 && track.delay.is_none();
        // An Ogg file that was cut from a longer stream starts late, and states where it ends.
        let start = track.start_ts.get().max(0);
        let end = track.duration.filter(|_| !is_guess).map_or(0, |duration| duration.get());
        let stated_length = end.saturating_sub(start.unsigned_abs());
        let (track, time_base) = (track.id, track.time_base);
        let (rate, channels, has_ended) = (0, 0, false);
        Ok(Self {
            rate,
            channels,
            reader,
            codec,
            track,
            time_base,
            start,
            stated_length,
            has_ended,
        })
    }

    fn read(&mut self) -> Result<Option<Packet>, DecodeError> {
        while !self.has_ended {
            match self.reader.next_packet() {
                Ok(Some(packet)) if packet.track_id == self.track => {
                    let reached =
                        packet.pts.get().saturating_sub(self.start).try_into().unwrap_or(0);
                    self.stated_length = self.stated_length.max(reached);
                    return Ok(Some(packet));
                }
                Ok(Some(_)) => {}
                // Ogg alone marks its end. The others just stop, and their length tells if too soon.
                Err(Error::IoError(_)) if self.reader.format_info().format != FORMAT_ID_OGG => {
                    self.has_ended = true;
                }
                // A reset comes before a second file that is chained on.
                Ok(None) | Err(Error::ResetRequired) => self.has_ended = true,
                Err(error) => return Err(refusal(error, DecodeError::UnknownCodec)),
            }
        }
        Ok(None)
    }

    /// Fills `samples`, interleaved. At the end of the file it is left empty. A packet that will not
    /// decode is passed over, as in any player.
    pub fn next_packet(&mut self, samples: &mut Vec<f32>) -> Result<(), DecodeError> {
        guarded(|| {
            while samples.is_empty()
                && let Some(packet) = self.read()?
            {
                let Ok(audio) = self.codec.decode(&packet) else { continue };
                let format = (audio.spec().rate(), audio.spec().channels().count());
                if self.channels == 0 {
                    (self.rate, self.channels) = format;
                }
                if format == (self.rate, self.channels) {
                    audio.copy_to_vec_interleaved(samples);
                }
            }
            Ok(())
        })
    }

    /// Reads to the end without decoding, and gives the length in frames if nothing is lost.
    pub fn finish(mut self, frames_decoded: u64) -> Result<u64, DecodeError> {
        let mut rest = 0_u64;
        while let Some(packet) = guarded(|| self.read())? {
            rest = rest.saturating_add(packet.dur.get());
        }
        let frames = frames_decoded.saturating_add(self.in_frames(rest));
        let is_whole =
            frames.saturating_add(LENGTH_SLACK_FRAMES) >= self.in_frames(self.stated_length);
        if is_whole { Ok(frames) } else { Err(DecodeError::Truncated) }
    }

    fn in_frames(&self, length: u64) -> u64 {
        self.time_base.map_or(length, |TimeBase { numer, denom }| {
            length.saturating_mul(u64::from(numer.get()) * u64::from(self.rate))
                / u64::from(denom.get())
        })
    }
}
