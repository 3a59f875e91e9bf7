//! The device's callbacks, and the decoding that is kept out of them.

use std::time::{Duration, Instant};

use criterion::Criterion;
use tercet::engine::audio::Clip;

use crate::mixer_rig::MixerRig;
use crate::mixer_workload::EFFECTS;

pub fn measure(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("mixer");
    let mut rig = MixerRig::new().expect("the game's own sounds decode");
    group.sample_size(20).bench_function("a second of 32 voices and a cross-fade", |bencher| {
        bencher.iter_custom(|seconds| {
            let mut total = Duration::ZERO;
            for _ in 0..seconds {
                rig.play_second(|callback| {
                    let start = Instant::now();
                    callback();
                    total += start.elapsed();
                });
            }
            total
        });
    });
    group.bench_function("decoding an effect", |bencher| bencher.iter(|| Clip::decode(EFFECTS[0])));
}
