//! Undo, shelve, shuffle and revive.

use tercet::rules::stack::{Event, Job, Kind, Move, Place, Refusal, Solver, Tool, Verdict};
use tercet::rules::{Mode, Status};

use crate::stack_support::*;

#[test]
fn undo_restores_the_whole_position() {
    for seed in 0..100 {
        let mut dice = Dice::new(seed);
        let mut game = after(&dice.level(8), "");
        while let Some(played) =
            dice.legal_move(game.position()).filter(|_| game.played().len() < 60)
        {
            let before = game.position().clone();
            game.apply(played.clone()).unwrap();
            if matches!(played, Move::Pick(_)) && game.status() != Status::Won {
                let mut undone = game.clone();
                play(&mut undone, "undo");
                let now = undone.position();
                assert_eq!((now.tray(), now.shelf()), (before.tray(), before.shelf()));
                assert_eq!((now.kinds(), now.status()), (before.kinds(), before.status()));
                assert!(now.free().eq(before.free()) && now.board().eq(before.board()));
            }
        }
    }
}

#[test]
fn undo_brings_back_a_triple_and_the_cover() {
    let mut game = after(&pile(&[1, 2, 1, 1, 2, 2]), "0 1 2 3");
    let undone = Event::Undone {
        tile: ids([3])[0],
        to: Place::Board,
        restored: Some(ids([0, 2])),
        covered: ids([4]).into(),
        tray: ids([0, 2, 1]).into(),
        shelf: Vec::new(),
    };
    let used = Event::ToolUsed { tool: Tool::Undo, left: Some(0) };
    assert_eq!(play(&mut game, "undo"), [used, undone]);
    assert_eq!(refusal(&game, "undo"), Refusal::NoneLeft(Tool::Undo));
}

#[test]
fn undo_stops_at_the_start_and_at_any_other_tool() {
    let level = four_kinds().with_relaxed(true);
    assert_eq!(refusal(&after(&level, "0 undo"), "undo"), Refusal::NothingToUndo);
    for (moves, tool) in [
        ("0 1 2 shelve", Tool::Shelve),
        ("0 1 2 shelve 1 undo", Tool::Shelve),
        ("0 shuffle", Tool::Shuffle),
        ("0 1 2 3 4 5 6 revive", Tool::Revive),
    ] {
        assert_eq!(refusal(&after(&level, moves), "undo"), Refusal::UndoAfterTool(tool));
    }
}

#[test]
fn shelve_frees_the_first_three_tray_tiles() {
    assert_eq!(refusal(&after(&four_kinds(), "0 1"), "shelve"), Refusal::TooFewToShelve);
    let mut game = after(&four_kinds(), "0 1 2 4");
    assert_eq!(play(&mut game, "shelve")[1], Event::Shelved { tiles: ids([0, 4, 1]) });
    assert_eq!(game.position().tray(), ids([2]));
    play(&mut game, "4");
    assert_eq!(game.position().shelf(), ids([0, 1]));
    play(&mut game, "undo");
    assert_eq!(game.position().shelf(), ids([0, 4, 1]));
}

#[test]
fn a_loss_offers_the_tools_that_are_left() {
    let offered = |moves| {
        let game = after(&four_kinds(), moves);
        assert_eq!(game.status(), Status::Lost);
        let usable = |tool: &Tool| game.position().can_use(*tool).is_ok();
        Tool::ALL.iter().copied().filter(usable).collect::<Vec<_>>()
    };
    assert_eq!(offered("0 1 2 3 4 5 6"), [Tool::Undo, Tool::Revive]);
    assert_eq!(offered("0 1 2 3 4 5 6 undo 6"), [Tool::Revive]);
    assert_eq!(offered("0 1 2 3 4 5 6 revive 0 4 1"), [Tool::Undo]);
}

#[test]
fn revive_follows_only_a_loss_and_plays_on() {
    assert_eq!(refusal(&after(&four_kinds(), "0 1 2"), "revive"), Refusal::NotLost);
    let game = after(&four_kinds(), "0 1 2 3 4 5 6 revive");
    assert_eq!(game.status(), Status::Playing);
    assert_eq!(game.position().shelf(), ids([0, 4, 1]));
}

#[test]
fn a_level_sets_the_counts_and_relaxed_lifts_them() {
    let level = four_kinds().with_tool(Tool::Undo, 2).with_tool(Tool::Shuffle, 0);
    assert_eq!(refusal(&after(&level, ""), "shuffle"), Refusal::NoneLeft(Tool::Shuffle));
    assert_eq!(refusal(&after(&level, "0 1 2 undo undo"), "undo"), Refusal::NoneLeft(Tool::Undo));
    let relaxed = after(&level.with_relaxed(true), "shuffle 0 1 2 undo undo undo");
    assert_eq!(relaxed.position().tools_left(Tool::Undo), None);
}

#[test]
fn a_game_can_be_won_after_every_shuffle() {
    let dealt = Mode::ALL.iter().map(|&mode| deal(&options(mode, 1)).level.with_relaxed(true));
    let heaps = (0..200).map(|seed| Dice::new(seed).level(10));
    let mut shuffles = 0;
    for (seed, level) in (0..).zip(dealt.chain(heaps)) {
        let (mut dice, mut game) = (Dice::new(seed), after(&level, ""));
        while let Some(played) =
            dice.legal_move(game.position()).filter(|_| game.played().len() < 80)
        {
            game.apply(played.clone()).unwrap();
            if played == Move::Use(Tool::Shuffle) {
                // A limit of nothing: the line must come with the shuffle.
                let verdict = Solver::new(game.position()).with_limit(0).finish();
                assert!(matches!(verdict, Verdict::Winnable(line) if wins(&game, &line)));
                shuffles += 1;
            }
        }
    }
    assert!(shuffles > 500);
}

#[test]
fn shuffle_is_refused_only_when_it_cannot_help() {
    let level = row(&[1, 2, 3, 4, 1, 1, 2, 2, 3, 3, 4, 4]).with_tray(4).unwrap();
    assert_eq!(refusal(&after(&level, "0 1 2"), "shuffle"), Refusal::NoShuffleCanWin);
    assert_eq!(refusal(&after(&level, "0 1 2 3"), "shuffle"), Refusal::TrayFull);
    after(&level, "0 1 4 shuffle");
    let bare_board = after(&row(&[1, 2, 2, 1, 1, 2]), "0 1 2 shelve 3 4 5");
    assert_eq!(refusal(&bare_board, "shuffle"), Refusal::NothingToShuffle);
}

#[test]
fn a_written_outcome_is_played_if_it_holds_the_kinds_on_the_board() {
    let game = after(&row(&[1, 1, 1, 2, 2, 2]), "1");
    for wrong in ["shuffle:1,1,1,2,2", "shuffle:1,1,2,2", "shuffle:1,1,1,2,2,2"] {
        assert_eq!(refusal(&game, wrong), Refusal::WrongOutcome);
    }
    let game = after(game.level(), "1 shuffle:2,2,1,2,1");
    assert_eq!(game.position().kinds(), [2, 1, 2, 1, 2, 1].map(kind));
}

/// Files may hold a bare `shuffle`, so these outcomes must never change.
#[test]
fn a_bare_shuffle_is_recorded_with_an_outcome_that_is_part_of_the_format() {
    let tiles: Vec<_> =
        (0..18).map(|at| [at % 6 * 8 + at / 6 * 3, 0, at / 6, 1 + at % 6]).collect();
    let level = level(&tiles).with_seed(7).with_relaxed(true);
    let game = after(&level, "12 13 14 shelve 15 shuffle 16 undo shuffle");
    let recorded = [5, 8].map(|at| game.played()[at].to_string());
    assert_eq!(
        recorded,
        ["shuffle:5,6,6,5,6,1,2,3,4,2,3,1,5,4", "shuffle:6,6,2,1,3,3,4,5,4,5,6,1,5,2"]
    );
    let numbers: Vec<_> =
        game.position().kinds()[12..16].iter().copied().map(Kind::number).collect();
    assert_eq!(numbers, [1, 2, 3, 4], "the tray and the shelf keep their kinds");
}

#[test]
fn even_a_relaxed_game_holds_only_so_many_shuffles() {
    let game = after(&four_kinds().with_relaxed(true), &"shuffle ".repeat(1000));
    assert_eq!(refusal(&game, "shuffle"), Refusal::TooManyShuffles);
}
