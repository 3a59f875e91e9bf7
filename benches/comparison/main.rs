//! Our side of the comparisons in `scripts/bench` that `tercet bench` does not cover. It prints the
//! median of this thread's processor time, as JSON.
//!
//!     cargo bench --bench comparison -- mixer | tweens COUNT

#[path = "../common/clock.rs"]
mod clock;
#[path = "../common/median.rs"]
mod median;
#[path = "../common/mixer_rig.rs"]
mod mixer_rig;
#[path = "../common/mixer_workload.rs"]
mod mixer_workload;
#[path = "../common/tween_stage.rs"]
mod tween_stage;

use std::error::Error;
use std::hint::black_box;
use std::num::NonZeroU32;

use clock::Stopwatch;
use median::median;
use mixer_rig::MixerRig;

const SECONDS: usize = 9;
const FRAMES: usize = 301;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["mixer"] => println!(r#"{{"ms_per_second": {}}}"#, mixer()?),
        ["tweens", count] => println!(r#"{{"ns_per_tween": {}}}"#, tweens(count.parse()?)),
        // A plain `cargo bench` comes here too, with arguments that are meant for criterion.
        _ => eprintln!("This is for scripts/bench, and takes `mixer` or `tweens COUNT`."),
    }
    Ok(())
}

fn mixer() -> Result<f64, Box<dyn Error>> {
    let mut rig = MixerRig::new()?;
    let second = |_| {
        let mut ms = 0.0;
        rig.play_second(|callback| {
            let start = Stopwatch::start();
            callback();
            ms += start.ms();
        });
        ms
    };
    Ok(median((0..SECONDS).map(second).collect()))
}

fn tweens(count: NonZeroU32) -> f64 {
    let mut timeline = tween_stage::running(count.get());
    let live = timeline.stage.live_tweens() as f64;
    let frame = |_| {
        let start = Stopwatch::start();
        tween_stage::step(black_box(&mut timeline));
        start.ms() * 1e6 / live
    };
    median((0..FRAMES).map(frame).collect())
}
