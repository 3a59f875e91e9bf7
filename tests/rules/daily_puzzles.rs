//! Daily puzzles differ from day to day, and never from release to release.

use std::collections::BTreeSet;

use tercet::rules::daily::{self, Date};
use tercet::rules::{Game, Record, swap};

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
    }
    assert_eq!(seeds.len(), 2 * 802);
}
