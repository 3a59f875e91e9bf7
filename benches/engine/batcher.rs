//! Recording a frame, with nothing uploaded.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, Throughput};
use glam::{UVec2, Vec2, vec2};
use tercet::engine::anim::scatter;
use tercet::engine::gfx::{DrawList, Frame, Placement, Region};

const TARGET: UVec2 = UVec2::new(1280, 720);

pub fn measure(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("batcher");
    let region = Region { layer: 1, origin: [0; 2], size: [32; 2] };
    // Trimming leaves most art off its pivot, which costs a sine and a cosine.
    for (name, centre) in [("centred", Vec2::ZERO), ("off the pivot", vec2(1.5, -2.0))] {
        let frame = Frame::new(region, Vec2::splat(32.0), centre);
        for count in [1_000, 100_000] {
            let place = |index| vec2(scatter(index, 0), scatter(index, 1)) * TARGET.as_vec2();
            let sprites: Vec<_> = (0..count).map(|at| (place(at), scatter(at, 2) * 6.0)).collect();
            let mut list = DrawList::default();
            group.throughput(Throughput::Elements(count.into()));
            group.bench_function(BenchmarkId::new(name, count), |bencher| {
                bencher.iter(|| {
                    list.begin(TARGET);
                    let frame = black_box(&frame);
                    for &(position, angle) in &sprites {
                        list.sprite(frame, Placement::at(position).turned(angle));
                    }
                    black_box(list.instances());
                });
            });
        }
    }
}
