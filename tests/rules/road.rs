//! The endless road's generators. `benches/road` sweeps thousands of levels.

use tercet::rules::road::{self, Maker};
use tercet::rules::{Job, Record};

/// A change to a generator, a bot or the rules may change these, and is then free to. They are
/// here so that a platform, or a slicing, that gives other levels is noticed.
const SWAP: [(u32, u32); 3] = [(195, 0xbf17_c2ed), (215, 0x8fdb_fe29), (road::LAST, 0xb5e7_2f73)];
const STACK: [(u32, u32); 4] =
    [(127, 0x3ba6_b5ec), (140, 0xad49_297c), (155, 0x9474_c4bf), (road::LAST, 0xd7fe_2efa)];

fn checksums<const N: usize>(make: fn(u32) -> Maker, pinned: [(u32, u32); N]) -> [(u32, u32); N] {
    pinned.map(|(number, _)| {
        let level = make(number).finish();
        assert!(level.band.contains(&level.casual), "{number}");
        // Reading a level replays its solution.
        let file = level.record.to_toml();
        assert!(
            !Record::read(file.as_bytes()).expect("a level of the road").lacks_proof(),
            "{number}"
        );
        (number, crc32fast::hash(file.as_bytes()))
    })
}

#[test]
fn a_number_gives_the_same_proved_level_everywhere() {
    assert_eq!((checksums(Maker::swap, SWAP), checksums(Maker::stack, STACK)), (SWAP, STACK));
}

#[test]
fn slices_change_nothing_and_progress_never_falls() {
    for make in [Maker::swap, Maker::stack] {
        let (mut maker, mut progress) = (make(777), 0);
        let sliced = loop {
            let level = maker.step(1);
            assert!(maker.progress() >= std::mem::replace(&mut progress, maker.progress()));
            if let Some(level) = level {
                break level;
            }
        };
        assert_eq!((progress, &sliced), (1000, &make(777).finish()));
        assert_eq!(maker.step(1), Some(sliced));
    }
}
