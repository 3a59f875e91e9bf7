//! Custom sizes, and options that cannot fit.

use std::collections::BTreeSet;

use tercet::rules::Mode;
use tercet::rules::stack::{Dealer, Layout, Options};

use crate::stack_deal::assert_sound;
use crate::stack_support::*;

fn custom(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}

#[test]
fn options_that_cannot_fit_are_refused_by_name() {
    let pyramid = |layers| {
        custom(|o| (o.layout, o.layers, o.triples) = (Some(Layout::Pyramid), Some(layers), Some(3)))
    };
    for (options, message) in [
        (custom(|o| o.kinds = Some(19)), "kinds must be from 1 to 18, not 19"),
        (custom(|o| o.kinds = Some(0)), "kinds must be from 1 to 18, not 0"),
        (custom(|o| o.triples = Some(45)), "triples must be from 1 to 44, not 45"),
        (custom(|o| o.triples = Some(u32::MAX)), "triples must be from 1 to 44, not 4294967295"),
        (custom(|o| o.tray = 2), "tray must be from 3 to 12, not 2"),
        (custom(|o| o.layers = Some(0)), "layers must be from 1 to 100, not 0"),
        (custom(|o| o.seed = 1 << 63), "seed must be from 0 to 9223372036854775807, not"),
        (custom(|o| (o.mode, o.trap) = (Mode::Easy, true)), "trap must be used with mode normal"),
        (pyramid(3), "layers must be from 6 to 7 for a pyramid of 81 tiles, not 3, which would"),
        (pyramid(9), "layers must be from 6 to 7 for a pyramid of 81 tiles, not 9, which would"),
    ] {
        let error = options.check().unwrap_err();
        assert!(error.to_string().starts_with(message), "{error}");
        assert_eq!(Dealer::new(&options).err(), Some(error));
    }
}

#[test]
fn any_number_of_layers_is_allowed_if_the_tiles_are_left_open() {
    for (layout, least, most) in [
        (Layout::Grid, 1, 100),
        (Layout::Pyramid, 2, 18),
        (Layout::Tower, 1, 100),
        (Layout::Terrace, 2, 50),
    ] {
        let is_allowed = |&layers: &u32| {
            custom(|o| (o.layout, o.layers) = (Some(layout), Some(layers))).check().is_ok()
        };
        assert_eq!(layout.layers(), least..=most);
        assert!((0..=101).filter(is_allowed).eq(least..=most), "{layout}");
    }
}

/// One kind cannot lose, so each of these is the dealer's first try.
#[test]
fn odd_sizes_get_just_the_tiles_and_layers_asked_for() {
    // For 1, 2, 5, 13 and 30 triples: which of 1, 2, 3 and 6 layers they fit in.
    let sizes: [(Layout, [&[u32]; 5]); 4] = [
        (Layout::Grid, [&[1, 2, 3], &[1, 2, 3, 6], &[1, 2, 3, 6], &[2, 3, 6], &[3, 6]]),
        (Layout::Tower, [&[1, 2, 3], &[1, 2, 3, 6], &[1, 2, 3, 6], &[1, 2, 3, 6], &[3, 6]]),
        (Layout::Pyramid, [&[2], &[], &[], &[], &[6]]),
        (Layout::Terrace, [&[2], &[], &[], &[], &[6]]),
    ];
    for (layout, fitting) in sizes {
        for (triples, fitting) in [1, 2, 5, 13, 30].into_iter().zip(fitting) {
            for layers in [None, Some(1), Some(2), Some(3), Some(6)] {
                let mut options = options(Mode::Easy, 0);
                (options.layout, options.layers) = (Some(layout), layers);
                (options.kinds, options.triples) = (Some(1), Some(triples));
                if layers.is_some_and(|layers| !fitting.contains(&layers)) {
                    assert_eq!(options.check().unwrap_err().option, "layers", "{options:?}");
                    continue;
                }
                let level = deal(&options).level;
                assert_sound(&level);
                assert_eq!(level.tiles().len(), 3 * triples as usize, "{options:?}");
                let used: BTreeSet<_> =
                    level.tiles().iter().map(|it| u32::from(it.layer())).collect();
                let count = layers.unwrap_or(used.len() as u32);
                assert_eq!(used, (0..count).collect(), "{options:?}");
            }
        }
    }
}

#[test]
fn the_largest_level_and_the_smallest_tray_are_dealt() {
    let largest = custom(|o| (o.kinds, o.triples, o.tray) = (Some(16), Some(25), 12));
    for options in [largest, custom(|o| o.tray = 3)] {
        let level = deal(&options).level;
        assert_sound(&level);
        assert_eq!(level.tray(), options.tray as usize);
    }
}

#[test]
fn only_a_change_of_size_makes_a_game_custom() {
    assert!(!custom(|o| (o.seed, o.trap, o.relaxed) = (9, true, true)).is_custom());
    assert!(!custom(|o| (o.layout, o.kinds) = (Some(Layout::Grid), Some(9))).is_custom());
    assert!(custom(|o| o.layout = Some(Layout::Tower)).is_custom());
    assert!(custom(|o| o.kinds = Some(8)).is_custom());
    assert!(custom(|o| o.tray = 8).is_custom());
}
