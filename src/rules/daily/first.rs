//! Generator 1. The week starts gently and is hardest on Saturday.

use super::{Date, Stage, Weekday};
use crate::rules::rng::Rng;
use crate::rules::stack::{self, Layout};
use crate::rules::{Mode, swap};

pub(super) fn swap(date: Date) -> swap::Options {
    let (mode, rows, columns, limit) = match date.weekday() {
        Weekday::Monday => (Mode::Easy, 7, 7, 15),
        Weekday::Tuesday => (Mode::Normal, 9, 7, 20),
        Weekday::Wednesday => (Mode::Normal, 8, 8, 15),
        Weekday::Thursday => (Mode::Hard, 9, 7, 20),
        Weekday::Friday => (Mode::Hard, 8, 8, 25),
        Weekday::Saturday => (Mode::Expert, 9, 8, 25),
        Weekday::Sunday => (Mode::Normal, 9, 8, 30),
    };
    let [seed, ..] = seeds(date);
    let way = swap::Way::Moves { limit };
    let (kinds, free_moves, default_stars) = (None, false, true);
    swap::Options { mode, seed, kinds, rows, columns, way, free_moves, default_stars }
}

pub(super) fn stack(date: Date) -> stack::Options {
    let (mode, layout, kinds, triples) = match date.weekday() {
        Weekday::Monday => (Mode::Easy, Layout::Pyramid, 6, 3),
        Weekday::Tuesday => (Mode::Normal, Layout::Grid, 9, 3),
        Weekday::Wednesday => (Mode::Normal, Layout::Pyramid, 10, 3),
        Weekday::Thursday => (Mode::Normal, Layout::Grid, 9, 4),
        Weekday::Friday => (Mode::Hard, Layout::Terrace, 12, 3),
        Weekday::Saturday => (Mode::Hard, Layout::Grid, 12, 4),
        Weekday::Sunday => (Mode::Normal, Layout::Terrace, 10, 4),
    };
    let [_, seed, ..] = seeds(date);
    stack_options(mode, seed, layout, kinds, triples)
}

pub(super) fn climb(date: Date, stage: Stage) -> stack::Options {
    let [.., opener, tower] = seeds(date);
    match stage {
        Stage::Opener => stack_options(Mode::Easy, opener, Layout::Pyramid, 3, 2),
        Stage::Tower => stack_options(Mode::Expert, tower, Layout::Tower, 15, 5),
    }
}

fn stack_options(
    mode: Mode,
    seed: u64,
    layout: Layout,
    kinds: u32,
    triples: u32,
) -> stack::Options {
    stack::Options {
        mode,
        seed,
        layout: Some(layout),
        kinds: Some(kinds),
        triples: Some(triples),
        ..stack::Options::default()
    }
}

/// Swap's, Stack's, the opener's and the tower's, drawn from the date as the number YYYYMMDD.
fn seeds(date: Date) -> [u64; 4] {
    let month = u64::from(date.year()) * 100 + u64::from(date.month());
    let mut rng = Rng::new(month * 100 + u64::from(date.day()));
    std::array::from_fn(|_| rng.next_seed())
}
