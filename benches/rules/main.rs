//! Criterion benchmarks of both games' rules, dealing and Stack's solver.
//!
//!     cargo bench --no-default-features --bench rules [-- FILTER]

#[path = "../common/towers.rs"]
mod towers;

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, Throughput};
use tercet::rules::stack::{self, Dealer, Job, Solver, Stack};
use tercet::rules::swap::{self, Swap};
use tercet::rules::{Game, Mode, Rules};

/// One deal or tower may take many times as long as the next, so a run takes this many.
const SEEDS: u64 = 4;
const SWAP_MOVES: usize = 20;

fn swap_level(mode: Mode, seed: u64) -> swap::Level {
    let mut options = swap::Options::default();
    (options.mode, options.seed) = (mode, seed);
    options.deal().expect("a standard game can be dealt")
}

fn stack_level(mode: Mode, seed: u64) -> stack::Level {
    let mut options = stack::Options::default();
    (options.mode, options.seed) = (mode, seed);
    Dealer::new(&options).expect("a standard game can be dealt").finish().level
}

fn rules(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("rules");
    let mut game = Game::<Swap>::new(swap_level(Mode::Normal, 1));
    group.bench_function("swap legal moves", |bencher| {
        bencher.iter(|| black_box(game.position()).legal_moves());
    });
    for _ in 0..SWAP_MOVES {
        let Some(hint) = game.position().hint() else { break };
        game.apply(hint).expect("a hint is legal");
    }
    group.throughput(Throughput::Elements(game.played().len() as u64));
    group.bench_function("swap moves", |bencher| {
        bencher.iter(|| Game::<Swap>::replay(game.level().clone(), game.played().iter().copied()));
    });

    let level = stack_level(Mode::Expert, 1);
    let picks = level.solution().expect("a deal has a solution");
    group.throughput(Throughput::Elements(picks.len() as u64));
    group.bench_function("stack picks", |bencher| {
        let picks = picks.iter().copied().map(stack::Move::Pick);
        bencher.iter(|| Game::<Stack>::replay(level.clone(), picks.clone()));
    });
}

fn dealing(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("dealing");
    group.sample_size(10).throughput(Throughput::Elements(SEEDS));
    for mode in [Mode::Easy, Mode::Expert] {
        group.bench_function(BenchmarkId::new("swap", mode), |bencher| {
            let deal = |seed| Swap::start(&swap_level(mode, seed));
            bencher.iter(|| (0..SEEDS).map(deal).collect::<Vec<_>>());
        });
        group.bench_function(BenchmarkId::new("stack", mode), |bencher| {
            bencher.iter(|| (0..SEEDS).map(|seed| stack_level(mode, seed)).collect::<Vec<_>>());
        });
    }
}

fn solver(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("solver");
    group.sample_size(10).throughput(Throughput::Elements(SEEDS));
    let families =
        [("tapering towers", towers::tapering as fn(_) -> _), ("broad towers", towers::broad)];
    for (name, tower) in families {
        let start = |seed| Stack::start(&tower(seed).expect("a tower is a valid level"));
        let positions: Vec<_> = (0..SEEDS).map(start).collect();
        group.bench_function(name, |bencher| {
            let solve = |position| Solver::new(position).finish();
            bencher.iter(|| positions.iter().map(solve).collect::<Vec<_>>());
        });
    }
}

criterion::criterion_group!(all, rules, dealing, solver);
criterion::criterion_main!(all);
