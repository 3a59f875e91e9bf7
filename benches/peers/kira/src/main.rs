//! kira playing the workload with no device. It prints the median of the processor time that its
//! callbacks take for a second of sound, as JSON.

#[path = "../../../common/clock.rs"]
mod clock;
#[path = "../../../common/median.rs"]
mod median;
#[path = "../../../common/mixer_workload.rs"]
mod mixer_workload;

use std::convert::Infallible;
use std::error::Error;
use std::hint::black_box;
use std::io::Cursor;
use std::time::Duration;

use kira::backend::{Backend, Renderer};
use kira::sound::PlaybackState;
use kira::sound::static_sound::StaticSoundData;
use kira::{AudioManager, AudioManagerSettings, Decibels, Tween};

use clock::Stopwatch;
use mixer_workload::{BUFFER_SAMPLES, BUFFERS_A_SECOND, EFFECTS, MUSIC, RATE, VOLUME};

const SECONDS: usize = 9;

/// Leaves the callback to be called by hand.
struct NoDevice(Option<Renderer>);

impl Backend for NoDevice {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut manager = AudioManager::<NoDevice>::new(AudioManagerSettings::default())?;
    let mut renderer = manager.backend_mut().0.take().ok_or("kira gave no renderer")?;
    // Music that is decoded whole is kira's quickest, and keeps decoding out as it is for us.
    let (effects, music) = (decode(&EFFECTS)?, decode(&MUSIC)?);
    let over = |duration| Tween { duration, ..Tween::default() };
    let fade = over(Duration::from_secs(1));

    let mut playing = manager.play(music[0].loop_region(..))?;
    let mut seconds = Vec::new();
    for next in music.iter().cycle().skip(1).take(SECONDS) {
        playing.stop(fade);
        playing = manager.play(next.loop_region(..).fade_in_tween(fade))?;
        let mut voices = Vec::new();
        for note in mixer_workload::notes() {
            let sound = effects[note.effect].volume(Decibels(20.0 * VOLUME.log10()));
            let pitched = sound.playback_rate(f64::from(note.pitch));
            voices.push(manager.play(pitched.panning(note.pan))?);
        }
        seconds.push((0..BUFFERS_A_SECOND).map(|_| callback_ms(&mut renderer)).sum());
        if voices.iter().any(|voice| voice.state() != PlaybackState::Playing) {
            return Err("part of the workload was not played".into());
        }
        voices.iter_mut().for_each(|voice| voice.stop(over(Duration::ZERO)));
        // One callback ends the voices, and the next lets go of them.
        (0..2).for_each(|_| _ = callback_ms(&mut renderer));
    }
    println!(r#"{{"ms_per_second": {}}}"#, median::median(seconds));
    Ok(())
}

fn decode(files: &[&'static [u8]]) -> Result<Vec<StaticSoundData>, Box<dyn Error>> {
    files.iter().map(|&bytes| Ok(StaticSoundData::from_cursor(Cursor::new(bytes))?)).collect()
}

/// What kira's own cpal backend does in a callback.
fn callback_ms(renderer: &mut Renderer) -> f64 {
    let mut buffer = [0.0; BUFFER_SAMPLES];
    let start = Stopwatch::start();
    renderer.on_start_processing();
    renderer.process(black_box(&mut buffer), 2);
    start.ms()
}
