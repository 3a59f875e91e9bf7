//! Refusals, endings, stars, hints and reshuffles.

use tercet::rules::swap::{Cell, Move, Refusal, Swap};
use tercet::rules::{Game, MOVE_LIMIT, Rules, Status};

use crate::swap_reference::{grid, has_move, runs};
use crate::swap_support::*;

#[test]
fn each_refusal_has_its_reason() {
    let mut game = game("1 2 1 / 3 1 # / 2 3 4", "move_limit = 1");
    for (wanted, refusal) in [
        ("0,2-0,3", Refusal::OffBoard(Cell::new(0, 3))),
        ("255,255", Refusal::OffBoard(Cell::new(255, 255))),
        ("1,1-1,2", Refusal::Hole(Cell::new(1, 2))),
        ("0,0-1,1", Refusal::NotNeighbours),
        ("0,0-0,0", Refusal::NotNeighbours),
        ("2,0-2,1", Refusal::NoRun),
        ("0,0", Refusal::NotSpecial),
        ("undo", Refusal::NotZen),
        ("time-up", Refusal::NotTimed),
    ] {
        assert_eq!(game.apply(spelt(wanted)), Err(refusal), "{wanted}");
    }
    assert_eq!((game.position().moves_left(), game.played()), (Some(1), &[][..]));

    assert_eq!(tell(&play(&mut game, "0,1-1,1")).last().expect("events"), "ended finished");
    assert_eq!((game.position().moves_left(), game.position().hint()), (Some(0), None));
    assert_eq!(game.apply(spelt("0,0-0,1")), Err(Refusal::GameOver));
}

#[test]
fn time_up_ends_a_timed_game_and_restart_begins_it_again() {
    let fresh = game(EXAMPLE_BOARD, "duration = 60");
    let mut game = fresh.clone();
    play(&mut game, "0,3-1,3");
    game.set_elapsed_ms(60_000);
    assert_events(&play(&mut game, "time-up"), "ended finished");
    assert_eq!((game.status(), game.position().moves_used()), (Status::Finished, 1));
    game.restart();
    assert!(game == fresh && game.position() == fresh.position());
}

#[test]
fn a_game_that_can_end_stops_at_the_move_limit() {
    let level = game("1 2 3 / 4 5 6 / 7 8 1", "duration = 60\nfree_moves = true").level().clone();
    let to_and_fro = |count| std::iter::repeat_n(spelt("0,0-0,1"), count);
    let mut game = Game::<Swap>::replay(level.clone(), to_and_fro(MOVE_LIMIT)).expect("legal");
    assert_eq!(game.apply(spelt("0,0-0,1")), Err(Refusal::TooManyMoves));
    let error = Game::<Swap>::replay(level, to_and_fro(MOVE_LIMIT + 1)).expect_err("too long");
    assert_eq!(
        error.to_string(),
        "move 200001 (0,0-0,1) is illegal because a game holds at most 200000 moves"
    );
}

#[test]
fn stars_need_more_than_their_rate() {
    let position = |keys: &str| game(EXAMPLE_BOARD, keys).position().clone();
    assert_eq!(position("duration = 60").star_scores(), Some([49, 481, 961]));
    assert_eq!(position("move_limit = 20").star_scores(), Some([161, 321, 561]));
    assert_eq!(position("kinds = 7\nduration = 60").star_scores(), Some([49, 481, 841]));
    assert_eq!(position("kinds = 7\nmove_limit = 20").star_scores(), Some([161, 321, 401]));
    for (score, stars) in [(160, 0), (161, 1), (560, 2), (561, 3)] {
        assert_eq!(position(&format!("move_limit = 20\n[start]\nscore = {score}")).stars(), stars);
    }
    let zen = position("[start]\nscore = 9999");
    assert_eq!((zen.star_scores(), zen.stars()), (None, 0));
}

#[test]
fn the_hint_prefers_five_in_a_line_to_a_triple() {
    let game = game("2 2 3 2 4 / 3 4 1 3 2 / 1 1 4 1 1", "");
    assert!(game.position().legal_moves().len() > 1);
    assert_eq!(game.position().hint(), Some(spelt("1,2-2,2")));
}

#[test]
fn a_dead_board_keeps_its_pieces_if_they_allow_a_move() {
    let diagonals =
        |row: usize| (0..16).map(|c| (1 + (row + c) % 3).to_string()).collect::<String>();
    let dead: Vec<String> = (0..16).map(diagonals).collect();
    assert!(!has_move(&grid(&dead)));
    let after = grid(&game(&dead.join(" / "), "kinds = 3").position().board().row_strings());
    assert!(has_move(&after) && runs(&after).is_empty());
    for kind in ['1', '2', '3'] {
        let count = |faces: Vec<char>| faces.iter().filter(|&&face| face == kind).count();
        assert_eq!(
            count(after.values().copied().collect()),
            count(dead.concat().chars().collect())
        );
    }
}

#[test]
fn a_dead_board_with_no_three_alike_has_two_pieces_redrawn() {
    let dead = ["123", "456", "78#"].map(String::from);
    let after = grid(&game(&dead.join(" / "), "").position().board().row_strings());
    assert!(has_move(&after) && runs(&after).is_empty());
    assert_eq!(grid(&dead).iter().filter(|&(at, face)| after[at] != *face).count(), 2);
}

#[test]
fn a_written_board_settles_and_scores_nothing() {
    let game = game("2 3 2 / 1 1 1 / 3 2 3", "refill = [4, 5, 4]");
    assert_eq!(board(&game), "4 5 4 / 2 3 2 / 3 2 3");
    assert_eq!((game.position().score(), game.position().moves_used()), (0, 0));
}

#[test]
fn a_position_alone_has_nothing_to_undo() {
    let mut position = game(EXAMPLE_BOARD, "played = [\"0,3-1,3\"]").position().clone();
    assert_eq!(position.apply(Move::Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn moves_print_as_they_are_spelt() {
    for text in ["0,3-1,3", "15,2", "undo", "time-up"] {
        assert_eq!(spelt(text).to_string(), text);
    }
    assert_eq!(spelt(" 0, 3 - 1, 3 "), spelt("0,3-1,3"));
    assert_eq!(spelt("Time-Up"), Move::TimeUp);
    for text in ["", "1", "1,2-", "-1,2", "1,2,3", "1,2-3,4-5,6", "256,0", "redo"] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
}
