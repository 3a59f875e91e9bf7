//! Tweens, and the queue that starts them.

use criterion::{BenchmarkId, Criterion, Throughput};
use glam::{Vec2, vec2};
use tercet::engine::anim::{Ease, Lane, Pose, SpriteId, Step};

use crate::tween_stage::{self, TweenStage};

pub fn tweens(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("tweens");
    for count in [1_000, 10_000, 100_000] {
        let mut timeline = tween_stage::running(count);
        group.throughput(Throughput::Elements(count.into()));
        group.bench_function(BenchmarkId::new("frame", count), |bencher| {
            bencher.iter(|| tween_stage::step(&mut timeline));
        });
    }
}

pub fn queue(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("queue");
    for cells in [64_u16, 256] {
        let mut timeline = TweenStage::default();
        let sprites: Vec<_> =
            (0..cells).map(|_| timeline.stage.spawn((), Pose::at(Vec2::ZERO))).collect();
        group.throughput(Throughput::Elements(cells.into()));
        group.bench_function(BenchmarkId::new("cascade", cells), |bencher| {
            bencher.iter(|| cascade(&mut timeline, &sprites));
        });
    }
}

/// Every piece of a board falls, lands with a cue and hops, frame by frame until all are at rest.
fn cascade(timeline: &mut TweenStage, sprites: &[SpriteId]) {
    for (cell, sprite) in (0..).zip(sprites) {
        let fall = sprite.move_to(vec2(cell.into(), 8.0), 0.3, Ease::QuadIn);
        let steps = Step::sequence([fall, Step::Cue(cell.into()), sprite.hop(0.1, 0.12)]);
        timeline.push(steps.after(f32::from(cell % 16) * 0.02), &[Lane(cell)]);
    }
    let mut cues = 0;
    while !timeline.is_idle() {
        cues += tween_stage::step(timeline);
    }
    assert_eq!(cues, sprites.len());
}
