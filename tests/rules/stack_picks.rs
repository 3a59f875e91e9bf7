//! Cover, the tray, winning and losing.

use tercet::rules::stack::{Event, Move, Place, Refusal, TileId};
use tercet::rules::{Mode, Status};

use crate::stack_support::*;

#[test]
fn a_tile_two_or_more_layers_down_is_still_covered() {
    let game = after(&level(&[[0, 0, 0, 1], [7, 7, 5, 1], [40, 0, 1, 1]]), "");
    let [tile, by] = ids([0, 1]);
    assert_eq!(refusal(&game, "0"), Refusal::Covered { tile, by });
}

#[test]
fn touching_edges_do_not_cover() {
    let game = after(&level(&[[8, 8, 0, 1], [16, 8, 1, 1], [8, 0, 2, 1]]), "");
    assert!(game.position().free().eq(ids([0, 1, 2])));
}

#[test]
fn a_tile_is_uncovered_by_the_last_of_those_on_it() {
    let mut game = after(&level(&[[4, 0, 0, 1], [0, 0, 1, 1], [8, 0, 3, 1]]), "");
    let [under, left, right] = ids([0, 1, 2]);
    let picked = |tile, slot| Event::Picked { tile, kind: kind(1), from: Place::Board, slot };
    assert_eq!(play(&mut game, "1"), [picked(left, 0)]);
    assert_eq!(play(&mut game, "2"), [picked(right, 1), Event::Uncovered { tiles: vec![under] }]);
    let cleared = Event::Cleared { tiles: [left, right, under], kind: kind(1) };
    assert_eq!(play(&mut game, "0"), [picked(under, 2), cleared, Event::Won]);
    assert_eq!(refusal(&game, "0"), Refusal::AlreadyWon);
    assert_eq!(refusal(&game, "undo"), Refusal::AlreadyWon);
}

#[test]
fn a_pick_goes_just_after_the_last_of_its_kind() {
    assert_eq!(after(&four_kinds(), "0 1 2 5 4").position().tray(), ids([0, 4, 1, 5, 2]));
}

#[test]
fn a_seventh_tile_that_completes_a_triple_is_no_loss() {
    let game = after(&four_kinds(), "0 1 2 3 4 5 8");
    assert_eq!(game.status(), Status::Playing);
    assert_eq!(game.position().tray(), ids([1, 5, 2, 3]));
}

#[test]
fn a_full_tray_loses_at_once() {
    let mut game = after(&four_kinds(), "0 1 2 3 4 5");
    assert_eq!(play(&mut game, "6").last(), Some(&Event::Lost));
    assert_eq!(game.status(), Status::Lost);
    assert_eq!(refusal(&game, "8"), Refusal::TrayFull);
}

#[test]
fn an_empty_board_with_tiles_in_the_tray_or_on_the_shelf_is_no_win() {
    let mut game = after(&row(&[1, 2, 2, 1, 1, 2]), "0 1 2 shelve 3 4 5");
    assert_eq!(game.position().board().count(), 0);
    for tile in ["0", "1", "2"] {
        assert_eq!(game.status(), Status::Playing);
        play(&mut game, tile);
    }
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_face_down_tile_shows_its_face_only_while_free() {
    let level = pile(&[1, 1, 1]).with_face_down(ids([0, 1])).unwrap();
    let face_up = |moves| ids([0, 1, 2]).map(|id| after(&level, moves).position().is_face_up(id));
    assert_eq!(face_up(""), [true, false, true]);
    assert_eq!(face_up("0"), [true, true, true]);
    assert_eq!(face_up("0 undo"), [true, false, true]);
}

#[test]
fn tiles_that_are_not_there_are_refused() {
    let game = after(&four_kinds(), "0 4 8 1");
    let [cleared, held, missing] = ids([0, 1, 12]);
    assert_eq!(refusal(&game, "0"), Refusal::AlreadyPicked(cleared));
    assert_eq!(refusal(&game, "1"), Refusal::AlreadyPicked(held));
    assert_eq!(refusal(&game, "12"), Refusal::NoSuchTile(missing));
    let position = game.position();
    assert_eq!((position.kind(missing), position.place(missing)), (None, None));
    assert!(!position.is_covered(TileId::new(u16::MAX)));
}

#[test]
fn restart_gives_the_same_deal_and_the_tools_back() {
    let level = deal(&options(Mode::Easy, 3)).level;
    let mut game = after(&level, "shuffle");
    game.apply(Move::Pick(level.solution().unwrap()[0])).unwrap();
    game.restart();
    assert_eq!(game.position(), after(&level, "").position());
}
