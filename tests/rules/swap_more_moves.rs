//! Five more moves, after a loss.

use tercet::rules::swap::{Cell, Move, Obstacle, Refusal, Solver, Swap, Verdict};
use tercet::rules::{Game, Job, Record, Status};

use crate::swap_support::*;

const IDLE: &str = "3,0-3,1";

/// A level that tapping 0,0 wins with three stars' worth of points, after a move that does nothing.
fn after_one_move(keys: &str) -> Game<Swap> {
    let terms = "kinds = 8\nfree_moves = true\ngoals.kind2 = 1\nstars = [1, 2, 3]";
    let mut game = game_2("-2345 / 34567 / 56781 / 78123", &format!("{terms}\n{keys}"));
    play(&mut game, IDLE);
    game
}

#[test]
fn a_lost_level_goes_on_and_then_earns_one_star() {
    let mut game = after_one_move("move_limit = 1");
    assert_eq!(Solver::new(game.position()).finish(), Verdict::Unwinnable);
    assert!(game.position().legal_moves().is_empty() && game.position().can_take_more_moves());
    assert_eq!(tell(&play(&mut game, "more-moves")), ["more to 5: "]);
    assert_eq!((game.status(), game.position().moves_left()), (Status::Playing, Some(5)));
    play(&mut game, "0,0");
    assert_eq!((game.status(), game.position().stars()), (Status::Won, 1));

    let record = Record::Swap(game.clone());
    assert_eq!(read(record.to_toml()).position(), game.position());
    assert_eq!(Record::from_code(&record.to_code()), Ok(record));
}

#[test]
fn they_come_once_and_only_after_a_loss() {
    let mut game = after_one_move("move_limit = 2");
    assert_eq!(game.apply(Move::MoreMoves), Err(Refusal::NoMoreMoves));
    for played in [IDLE, "more-moves", IDLE, IDLE, IDLE, IDLE, IDLE] {
        play(&mut game, played);
    }
    assert_eq!(game.status(), Status::Lost);
    assert_eq!(game.apply(Move::MoreMoves), Err(Refusal::NoMoreMoves));
}

#[test]
fn a_puzzle_gives_none() {
    for key in ["refill = 'none'", "rating = 900"] {
        let mut game = after_one_move(&format!("move_limit = 1\n{key}"));
        assert_eq!(game.status(), Status::Lost);
        assert_eq!(game.apply(Move::MoreMoves), Err(Refusal::NoMoreMoves));
    }
}

#[test]
fn they_relight_incense_and_add_to_the_moves_that_were_left() {
    let incense = grid_key("incense", "....4 / ..... / ....1 / .....");
    let mut game = after_one_move(&format!("move_limit = 4\n{incense}"));
    assert!(game.status() == Status::Lost && game.position().is_burnt_out());
    assert_eq!(tell(&play(&mut game, "more-moves")), ["more to 8: 0,4=8 2,4=5"]);
    assert!(game.status() == Status::Playing && !game.position().is_burnt_out());
    assert_eq!(game.position().board().strength(Obstacle::Incense, Cell::new(2, 4)), 5);
}
