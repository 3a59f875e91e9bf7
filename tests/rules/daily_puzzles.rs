//! Daily puzzles differ from day to day, and never from release to release.

use std::collections::BTreeSet;

use tercet::rules::daily::{self, Date, Finder, Stage, Which};
use tercet::rules::{Game, Job, Record, swap};

use crate::daily_dates::date;
use crate::stack_support::deal;

#[test]
fn the_puzzles_of_a_date_never_change() {
    for line in include_str!("codes/daily.txt").lines() {
        let mut words = line.split(' ');
        let day = date(words.next().expect("a date"));
        let swap = Record::Swap(Game::new(daily::swap(day).deal().expect("options that fit")));
        let stack = Record::Stack(Game::new(deal(&daily::stack(day)).level));
        for dealt in [swap, stack] {
            assert!(
                Record::from_code(words.next().expect("a code")) == Ok(dealt),
                "a puzzle of {day} changed, so two releases would disagree on it. Do not update \
                 this pin. Keep generator {}, with the dealer and bots that it runs, and add the \
                 new one from a future date: see docs/sharing-format.md",
                daily::generator(day)
            );
        }
    }
}

#[test]
fn every_day_has_puzzles_of_its_own() {
    let days =
        (0..800).filter_map(|n| date("2027-01-01").add_days(n)).chain([Date::MIN, Date::MAX]);
    let mut seeds = BTreeSet::new();
    for day in days {
        let (swap, stack) = (daily::swap(day), daily::stack(day));
        assert!(matches!(swap.way, swap::Way::Moves { .. }));
        assert!(swap.deal().is_ok() && stack.check().is_ok(), "{day}");
        assert!(seeds.insert(swap.seed) && seeds.insert(stack.seed), "{day}");
        for stage in [Stage::Opener, Stage::Tower] {
            assert!(seeds.insert(daily::climb(day, stage).seed), "{day}");
        }
    }
    assert_eq!(seeds.len(), 4 * 802);
}

#[test]
fn the_climb_of_a_date_never_changes() {
    let mut words = include_str!("codes/daily-climb.txt").split_whitespace();
    let day = date(words.next().expect("a date"));
    for stage in [Stage::Opener, Stage::Tower] {
        let pinned = Record::from_code(words.next().expect("a code")).expect("a level");
        let found = Finder::new(&pinned, day).map(|mut finder| finder.finish());
        assert_eq!(found, Some(Some((day, Which::Climb(stage)))), "do not update this pin");
    }
}

#[test]
fn the_codes_of_the_first_release_are_known_as_their_dailies() {
    let mut words = include_str!("codes/daily.txt").split_whitespace();
    let day = date(words.next().expect("a date"));
    for which in [Which::Swap, Which::Stack] {
        let level = Record::from_code(words.next().expect("a code")).expect("a level");
        let later = day.add_days(400).expect("a date");
        assert_eq!(Finder::new(&level, later).expect("a seed").finish(), Some((day, which)));
        assert!(day.add_days(-1).and_then(|earlier| Finder::new(&level, earlier)).is_none());
    }
}
