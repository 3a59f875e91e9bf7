//! The rules of ice, locks and ribbons, and what the tools and the solver make of them.

use tercet::rules::stack::Mechanic::{Ice, Key, Ribbon};
use tercet::rules::stack::{Event, Job, Level, Lock, Mechanic, Refusal, Solver, TileId, Verdict};
use tercet::rules::{Rules, Status};

use crate::stack_support::*;

const LOCK: Mechanic = Mechanic::Lock(Lock::Circle);
const KEY: Mechanic = Key(Lock::Circle);

fn with(level: Level, mechanics: &[(u16, Mechanic)]) -> Level {
    let mechanics = mechanics.iter().map(|&(tile, mechanic)| (TileId::new(tile), mechanic));
    level.with_mechanics(mechanics).expect("mechanics that can work")
}

#[test]
fn ice_counts_every_triple_and_undo_freezes_it_again() {
    let (level, [tile]) = (with(row(&[1, 1, 1, 2, 2, 2, 3, 3, 3]), &[(8, Ice(2))]), ids([8]));
    assert_eq!(refusal(&after(&level, ""), "8"), Refusal::Frozen { tile, triples: 2 });
    let mut game = after(&level, "0 1 2 3 4");
    assert_eq!(refusal(&game, "8"), Refusal::Frozen { tile, triples: 1 });
    assert_eq!(play(&mut game, "5").last(), Some(&Event::Chipped { tiles: vec![(tile, 0)] }));
    assert_eq!(game.position().can_pick(tile), Ok(()));
    let restored = Event::MechanicsRestored { tiles: vec![(tile, Ice(1))] };
    assert_eq!(play(&mut game, "undo").last(), Some(&restored));
}

#[test]
fn locks_open_only_when_the_tile_with_the_key_clears() {
    let level = with(row(&[1, 1, 1, 1, 1, 1, 2, 2, 2]), &[(3, KEY), (7, LOCK), (8, LOCK)]);
    let ([key, tile, other], lock) = (ids([3, 7, 8]), Lock::Circle);
    let mut game = after(&level, "0 1 2 3 4");
    assert_eq!(refusal(&game, "7"), Refusal::Locked { tile, lock });
    let unlocked = Event::Unlocked { key, lock, tiles: vec![tile, other] };
    assert_eq!(play(&mut game, "5").last(), Some(&unlocked));
    assert!(wins(&game, &ids([6, 7, 8])));
}

#[test]
fn a_key_goes_to_the_shelf_and_a_ribbon_does_not() {
    let mechanics = [(0, KEY), (8, LOCK), (1, Ribbon(7)), (2, Ribbon(7))];
    let level = with(row(&[1, 2, 3, 1, 1, 2, 2, 3, 3]), &mechanics);
    let game = after(&level, "0 2 shelve 1");
    assert_eq!(game.position().tray(), ids([1]));
    assert!(wins(&game, &ids([0, 3, 4, 8, 7, 2, 5, 6])));
}

#[test]
fn a_ribbon_takes_both_tiles_in_one_move_once_both_are_free() {
    let tiles = level(&[[0, 0, 0, 1], [8, 0, 0, 1], [8, 0, 1, 1]]);
    let (level, [tile, twin]) = (with(tiles, &[(0, Ribbon(0)), (1, Ribbon(0))]), ids([0, 1]));
    assert_eq!(refusal(&after(&level, ""), "0"), Refusal::TwinCovered { tile, twin });
    let mut game = after(&level, "2");
    assert_eq!(play(&mut game, "1")[0], Event::Untied { tiles: [twin, tile] });
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_ribbon_needs_two_slots_and_revive_makes_room_for_it() {
    let ribbons = [3, 4, 5, 6, 7, 8].map(|tile| (tile, Ribbon((tile - 3) / 2)));
    let level = with(row(&[1, 1, 2, 1, 2, 2, 3, 3, 3]).with_tray(4).unwrap(), &ribbons);
    let mut game = after(&level, "0 1");
    assert!(play(&mut game, "2").ends_with(&[Event::Stuck, Event::Lost]));
    assert_eq!(refusal(&game, "shelve"), Refusal::Stuck);
    play(&mut game, "revive");
    assert_eq!(game.status(), Status::Playing);

    let level = with(level, &ribbons[..2]);
    assert_eq!(refusal(&after(&level, "0 1 2"), "3"), Refusal::NoRoomForRibbon(TileId::new(3)));
    assert_eq!(after(&level, "0 2 3").status(), Status::Lost);
}

#[test]
fn only_undo_follows_when_all_is_frozen_and_a_shuffle_must_get_past_the_ice() {
    let level = with(row(&[1, 1, 2, 1, 2, 2]), &[(3, Ice(1)), (4, Ice(1)), (5, Ice(1))]);
    let mut game = after(&level, "0 1 2");
    assert!(game.position().is_stuck() && game.status() == Status::Lost);
    for word in ["3", "shelve", "shuffle", "revive"] {
        assert_eq!(refusal(&game, word), Refusal::Stuck);
    }
    play(&mut game, "undo");
    play(&mut game, "shuffle");
    assert!(wins(&game, &ids([2, 3, 4, 5])));
    // With two kinds in the tray, the one tile that is not frozen cannot make a triple.
    assert_eq!(refusal(&after(&level, "0 2"), "shuffle"), Refusal::NoShuffleFound);
}

#[test]
fn the_solver_puts_a_key_before_a_ribbon_that_would_take_its_place() {
    // The ribbon's two and the key are all that can be picked besides tile 3, and all are of kind 1.
    let mut mechanics = vec![(0, Ribbon(0)), (1, Ribbon(0)), (2, KEY)];
    mechanics.extend([(4, LOCK), (5, LOCK)]);
    let game = after(&with(row(&[1; 6]), &mechanics), "3");
    let Verdict::Winnable(line) = Solver::new(game.position()).finish() else { panic!("lost") };
    assert!(wins(&game, &line));
    let mut position = game.position().clone();
    position.apply("0".parse().unwrap()).unwrap();
    assert_eq!(Solver::new(&position).finish(), Verdict::Unwinnable);
}

#[test]
fn a_lesson_goes_on_after_a_tap_on_either_end_of_a_ribbon() {
    let level = with(row(&[1, 1, 1]), &[(0, Ribbon(0)), (1, Ribbon(0))]);
    let level = level.with_solution(ids([0, 2])).and_then(|it| it.with_teach(2)).unwrap();
    assert_eq!(["0", "1"].map(|end| after(&level, end).lesson()), [Some(TileId::new(2)); 2]);
}
