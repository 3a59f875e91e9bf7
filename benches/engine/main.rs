//! Criterion benchmarks of the batcher, tweens, the queue and the mixer. None needs a device.
//!
//!     cargo bench --bench engine [-- FILTER]

mod batcher;
#[path = "../common/concert.rs"]
mod concert;
#[path = "../common/dance.rs"]
mod dance;
mod mixer;
mod motion;
#[path = "../common/score.rs"]
mod score;

criterion::criterion_group!(all, batcher::measure, motion::tweens, motion::queue, mixer::measure);
criterion::criterion_main!(all);
