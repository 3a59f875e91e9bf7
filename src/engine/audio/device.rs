//! Opens one cpal stream on the default device.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait};
use cpal::{
    BufferSize, Device, ErrorKind, FromSample, SampleFormat, SizedSample, Stream, StreamConfig,
    SupportedBufferSize,
};
use web_time::Instant;

use super::mixer::Mixer;

/// After this long without a callback, waiting effects are dropped as too late.
const STALE_AFTER: Duration = Duration::from_millis(500);
const SCRATCH_FRAMES: usize = 256;

/// Why there is no sound.
#[derive(Debug, thiserror::Error)]
pub enum NoSound {
    #[error("no sound device was found")]
    NoDevice,
    #[error("the sound device takes only {0} samples, which are not supported")]
    Format(SampleFormat),
    #[error("the sound device could not be opened: {0}")]
    Refused(cpal::Error),
}

impl From<cpal::Error> for NoSound {
    fn from(error: cpal::Error) -> Self {
        match error.kind() {
            ErrorKind::DeviceNotAvailable => Self::NoDevice,
            _ => Self::Refused(error),
        }
    }
}

/// What a stream's callbacks report. Errors are counted, not logged, as they can come by the
/// thousand.
#[derive(Default)]
pub struct Health {
    pub callbacks: AtomicU64,
    pub underruns: AtomicU64,
    pub lost: AtomicBool,
    /// An error came that may or may not mean the end of the stream.
    pub troubled: AtomicBool,
}

/// Asks for callbacks about `period` apart, and takes the device's own choice if it refuses.
pub fn open(
    mixer: &Arc<Mutex<Mixer>>,
    health: &Arc<Health>,
    period: Duration,
) -> Result<Stream, NoSound> {
    silence_alsa();
    let device = cpal::default_host().default_output_device().ok_or(NoSound::NoDevice)?;
    let supported = device.default_output_config()?;
    let build = match supported.sample_format() {
        SampleFormat::F32 => build::<f32>,
        SampleFormat::F64 => build::<f64>,
        SampleFormat::I8 => build::<i8>,
        SampleFormat::I16 => build::<i16>,
        SampleFormat::I24 => build::<cpal::I24>,
        SampleFormat::I32 => build::<i32>,
        SampleFormat::I64 => build::<i64>,
        SampleFormat::U8 => build::<u8>,
        SampleFormat::U16 => build::<u16>,
        SampleFormat::U24 => build::<cpal::U24>,
        SampleFormat::U32 => build::<u32>,
        SampleFormat::U64 => build::<u64>,
        other => return Err(NoSound::Format(other)),
    };
    let frames = (period.as_secs_f64() * f64::from(supported.sample_rate())) as u32;
    let buffer_size = BufferSize::Fixed(match *supported.buffer_size() {
        SupportedBufferSize::Range { min, max } => frames.max(min).min(max),
        SupportedBufferSize::Unknown => frames,
    });
    let config = supported.config();
    let stream = build(&device, StreamConfig { buffer_size, ..config }, mixer, health)
        .or_else(|_| build(&device, config, mixer, health))?;
    Ok(stream)
}

fn build<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    mixer: &Arc<Mutex<Mixer>>,
    health: &Arc<Health>,
) -> Result<Stream, cpal::Error> {
    let (mixer, data_health, error_health) = (mixer.clone(), health.clone(), health.clone());
    let channels = usize::from(config.channels);
    let mut scratch = vec![0.0; SCRATCH_FRAMES * channels.max(1)];
    let mut last_call = None;
    let on_data = move |out: &mut [T], _: &_| {
        data_health.callbacks.fetch_add(1, Ordering::Relaxed);
        // This never waits, and fails only if an old stream is still in its last callback.
        let Ok(mut mixer) = mixer.try_lock() else { return out.fill(T::EQUILIBRIUM) };
        let now = Instant::now();
        if last_call.replace(now).is_none_or(|last| now - last > STALE_AFTER) {
            mixer.drop_effects();
        }
        for out in out.chunks_mut(scratch.len()) {
            let mixed = &mut scratch[..out.len()];
            mixer.fill(mixed, config.sample_rate, channels);
            for (out, &sample) in out.iter_mut().zip(&*mixed) {
                *out = T::from_sample(sample);
            }
        }
    };
    let on_error = move |error: cpal::Error| match error.kind() {
        ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated => {
            error_health.lost.store(true, Ordering::Relaxed);
        }
        ErrorKind::Xrun => {
            error_health.underruns.fetch_add(1, Ordering::Relaxed);
        }
        _ => error_health.troubled.store(true, Ordering::Relaxed),
    };
    device.build_output_stream(config, on_data, on_error, None)
}

/// ALSA prints several lines to stderr at each failed open. This sends the calling thread's to a
/// buffer instead, and frees the buffer of the call before.
fn silence_alsa() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}
