//! Criterion benchmarks of the batcher, tweens, the queue and the mixer. None needs a device.
//!
//!     cargo bench --bench engine [-- FILTER]

mod batcher;
mod mixer;
#[path = "../common/mixer_rig.rs"]
mod mixer_rig;
#[path = "../common/mixer_workload.rs"]
mod mixer_workload;
mod motion;
#[path = "../common/tween_stage.rs"]
mod tween_stage;

criterion::criterion_group!(all, batcher::measure, motion::tweens, motion::queue, mixer::measure);
criterion::criterion_main!(all);
