//! Deals, their layouts and the bots that rate them.

use std::collections::BTreeSet;

use tercet::rules::Mode;
use tercet::rules::stack::{Bot, Dealer, Job, Kind, Layout, Level, Options, Rater, Tile};

use crate::stack_support::*;

fn trap(mode: Mode, seed: u64) -> Options {
    let mut options = options(mode, seed);
    options.trap = true;
    options
}

fn standard_games(seed: u64) -> impl Iterator<Item = Options> {
    let plain = Mode::ALL.iter().map(move |&mode| options(mode, seed));
    plain.chain([trap(Mode::Normal, seed), trap(Mode::Hard, seed)]).chain(Options::climb(seed))
}

fn distinct<T: Ord>(level: &Level, of: impl Fn(Tile) -> T) -> usize {
    level.tiles().iter().copied().map(of).collect::<BTreeSet<_>>().len()
}

/// The dealer skips the checks that a level from outside goes through, so run them here.
pub fn assert_sound(level: &Level) {
    let checked = Level::new(level.tiles().to_vec()).and_then(|new| new.with_tray(level.tray()));
    assert!(wins(
        &after(&checked.expect("a valid level"), ""),
        level.solution().expect("a solution")
    ));
}

#[test]
fn every_standard_deal_wins_is_in_band_and_suits_a_phone() {
    for options in (0..4).flat_map(standard_games) {
        let deal = deal(&options);
        assert_sound(&deal.level);
        let again = Rater::new(&deal.level, Bot::Casual, 1000, 99).finish();
        assert!(deal.in_band && options.band().contains(&again.per_mille()), "{options:?}");

        let tiles = deal.level.tiles();
        assert!(tiles.iter().all(|tile| tile.x() + 8 <= 60 && tile.y() + 8 <= 68), "{options:?}");
        let spots: BTreeSet<_> = tiles.iter().map(|t| (t.layer(), t.y(), t.x())).collect();
        let xs = tiles.iter().map(|tile| tile.x());
        let span = xs.clone().min().unwrap() + xs.max().unwrap();
        assert!(spots.iter().all(|&(layer, y, x)| spots.contains(&(layer, y, span - x))));
        let by_id = tiles.iter().map(|tile| (tile.layer(), tile.y(), tile.x()));
        assert!(by_id.eq(spots), "ids follow places, so they say nothing of the solution");
    }
}

#[test]
fn modes_have_their_sizes() {
    for (mode, tiles, kinds, layers, face_down) in [
        (Mode::Easy, 24..=54, 4..=6, 4..=6, 0),
        (Mode::Normal, 81..=99, 9..=9, 5..=6, 0),
        (Mode::Hard, 144..=144, 12..=12, 8..=8, 0),
        (Mode::Expert, 210..=270, 15..=15, 20..=22, 26),
    ] {
        let mut shapes = BTreeSet::new();
        for seed in 10..15 {
            let level = deal(&options(mode, seed)).level;
            assert!(tiles.contains(&level.tiles().len()));
            assert!(kinds.contains(&distinct(&level, Tile::kind)));
            assert!(layers.contains(&distinct(&level, Tile::layer)));
            assert_eq!(level.face_down().len(), face_down);
            shapes
                .insert(level.tiles().iter().map(|tile| (tile.x(), tile.y())).collect::<Vec<_>>());
        }
        assert_eq!(shapes.len(), 5, "every seed has its own layout");
    }
    let climb = Options::climb(0).map(|stage| deal(&stage).level);
    let sizes = climb.map(|level| (level.tiles().len(), distinct(&level, Tile::kind)));
    assert_eq!(sizes, [(24, 4), (81, 9), (270, 15)]);
}

#[test]
fn a_pyramid_spreads_by_half_a_tile_and_is_at_least_half_full() {
    let mut options = options(Mode::Expert, 0);
    (options.layout, options.triples) = (Some(Layout::Pyramid), Some(6));
    let level = deal(&options).level;
    for (layer, side) in (0..9).zip((1..=9usize).rev()) {
        let tiles: Vec<_> = level.tiles().iter().filter(|tile| tile.layer() == layer).collect();
        assert!((side * side).div_ceil(2) <= tiles.len());
        let on_grid = |at: u8| (4 * layer..=64 - 4 * layer).step_by(8).any(|line| line == at);
        assert!(tiles.iter().all(|tile| on_grid(tile.x()) && on_grid(tile.y())));
    }
}

#[test]
fn a_trap_opens_with_a_triple_on_offer() {
    for seed in 0..5 {
        let level = deal(&trap(Mode::Normal, seed)).level;
        let free =
            |kind| level.free().filter(|id| level.tiles()[id.index()].kind() == kind).count();
        assert!(Kind::all().any(|kind| free(kind) >= 3));
    }
}

#[test]
fn a_seed_deals_the_same_however_the_work_is_sliced() {
    let options = options(Mode::Hard, 8);
    let whole = deal(&options);
    for budget in [0, 1500] {
        assert_eq!(sliced(Dealer::new(&options).unwrap(), budget), whole);
    }
    let mut relaxed = options.clone();
    relaxed.relaxed = true;
    assert_eq!(deal(&relaxed).level, whole.level.with_relaxed(true));
}

#[test]
fn a_size_that_cannot_reach_its_band_is_dealt_with_its_true_rating() {
    let mut options = options(Mode::Hard, 0);
    options.kinds = Some(2);
    let deal = deal(&options);
    assert_sound(&deal.level);
    assert_eq!((deal.in_band, deal.casual.per_mille()), (false, 1000));
}

#[test]
fn the_casual_bot_takes_a_triple_that_the_skilled_bot_sees_through() {
    // Three free 1s, but the pile can only be started by a triple that includes its top 1.
    let mut tiles = vec![[40, 0, 0, 1], [50, 0, 0, 1], [60, 0, 0, 1], [24, 0, 6, 2]];
    tiles.extend([1, 2, 1, 2, 1].into_iter().zip(1..).map(|(k, at)| [24 - 4 * at, 0, 6 - at, k]));
    let level = level(&tiles).with_tray(4).unwrap();
    let wins = |bot| sliced(Rater::new(&level, bot, 20, 0), 10).wins;
    assert_eq!((wins(Bot::Casual), wins(Bot::Skilled)), (0, 20));
}

#[test]
fn the_skilled_bot_wins_often_enough() {
    for (options, fewest) in
        [(options(Mode::Hard, 0), 11), (options(Mode::Expert, 0), 4), (trap(Mode::Hard, 0), 4)]
    {
        let wins_on = |seed| {
            let mut options = options.clone();
            options.seed = seed;
            Rater::new(&deal(&options).level, Bot::Skilled, 4, 99).finish().wins
        };
        assert!((20..25).map(wins_on).sum::<u32>() >= fewest, "of 20 games on {options:?}");
    }
}

/// The dealer may change between releases, but daily puzzles must not change by accident.
#[test]
fn seeds_deal_what_they_dealt_before() {
    let fingerprint = |options: Options| {
        let mix = |hash: u32, number: u8| hash.wrapping_mul(31).wrapping_add(number.into());
        let numbers = |tile: &Tile| [tile.x(), tile.y(), tile.layer(), tile.kind().number()];
        deal(&options).level.tiles().iter().flat_map(numbers).fold(0, mix)
    };
    assert_eq!(
        standard_games(7).map(fingerprint).collect::<Vec<_>>(),
        [
            2370661882, 2139243098, 3468586096, 2754579817, 2154370210, 3478928408, 2710064106,
            1736853303, 800460654
        ]
    );
}
