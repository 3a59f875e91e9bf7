//! Hints, "Show me" and "Where did it go wrong?".

use tercet::rules::stack::coach::{self, Finding, Review, TurningPoint};
use tercet::rules::stack::{Job, Move, Stack, TileId, Verdict};
use tercet::rules::{Game, Mode, Status};

use crate::stack_review::assert_true;
use crate::stack_solver::can_be_won;
use crate::stack_support::*;

fn line(verdict: Verdict) -> Vec<TileId> {
    let Verdict::Winnable(line) = verdict else { panic!("no line: {verdict:?}") };
    line
}

fn turning_point(game: &Game<Stack>) -> TurningPoint {
    let Finding::TurningPoint(point) = Review::new(game).finish() else { panic!("none found") };
    point
}

#[test]
fn hints_follow_the_solution_with_no_search() {
    let level = deal(&options(Mode::Normal, 2)).level;
    let mut game = after(&level, "");
    for &next in level.solution().unwrap() {
        let mut hint = coach::hint(game.position(), &[]);
        assert_eq!((line(hint.finish())[0], hint.nodes()), (next, 0));
        game.apply(Move::Pick(next)).unwrap();
    }
}

#[test]
fn hints_keep_to_the_last_line_found() {
    let mut game = after(&deal(&options(Mode::Hard, 2)).level.with_solution([]).unwrap(), "");
    let mut last = line(coach::hint(game.position(), &[]).finish());
    while let [next, rest @ ..] = last.clone().as_slice() {
        game.apply(Move::Pick(*next)).unwrap();
        let mut hint = coach::hint(game.position(), &last);
        last = line(hint.finish());
        assert_eq!((last.as_slice(), hint.nodes()), (rest, 0));
    }
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn taking_the_next_triple_of_each_hint_wins_and_its_reason_is_true() {
    for mode in [Mode::Normal, Mode::Expert] {
        let mut game = after(&deal(&options(mode, 5)).level, "");
        while game.status() == Status::Playing {
            let (before, mut hint) = (game.position().clone(), coach::hint(game.position(), &[]));
            let next = coach::next_triple(&before, &line(hint.finish())).unwrap();
            assert_eq!(hint.nodes(), 0, "the level's own line still wins");
            assert!((1..=next.picks.len()).contains(&next.in_sight));
            let picks: Vec<_> = next.picks.iter().copied().map(Move::Pick).collect();
            assert_true(next.reason, &game, &picks);
            picks.into_iter().for_each(|pick| _ = game.apply(pick).unwrap());
        }
        assert_eq!(game.status(), Status::Won);
    }
}

#[test]
fn a_stale_line_misleads_no_hint() {
    let game = after(&four_kinds().with_tray(4).unwrap(), "0 1 2");
    let stale = ids([4, 8, 5, 9, 6, 10, 3, 7, 11, 999]);
    assert_eq!(coach::hint(game.position(), &stale).finish(), Verdict::Unwinnable);
}

#[test]
fn show_me_finds_a_line_for_a_level_with_none() {
    let level = four_kinds();
    assert!(wins(&after(&level, ""), &line(coach::show_me(&level).finish())));
    let hopeless = pile(&[1, 2, 1, 2, 1, 2]).with_tray(3).unwrap();
    assert_eq!(coach::show_me(&hopeless).finish(), Verdict::Unwinnable);
    assert_eq!(Review::new(&after(&hopeless, "0 1 2")).finish(), Finding::NeverWinnable);
}

#[test]
fn a_review_blames_the_pick_that_stood_and_not_one_that_was_undone() {
    let game = after(&four_kinds().with_tray(4).unwrap(), "0 1 2 undo 3 2");
    let point = turning_point(&game);
    assert_eq!((point.keep, point.picked, point.proved), (4, Some(TileId::new(3)), true));
}

#[test]
fn a_game_that_can_still_be_won_has_no_pick_to_blame() {
    let point = turning_point(&after(&four_kinds(), "0 1"));
    assert_eq!((point.keep, point.picked, point.proved), (2, None, false));
}

#[test]
fn a_review_finds_the_last_winnable_position() {
    let mut reviewed = 0;
    for seed in 0..1000 {
        let mut dice = Dice::new(seed);
        let mut game = after(&dice.level(6), "");
        while game.status() == Status::Playing {
            game.apply(dice.legal_move(game.position()).unwrap()).unwrap();
        }
        let finding = sliced(Review::new(&game), 3);
        assert_eq!(finding, Review::new(&game).finish());
        let Finding::TurningPoint(point) = finding else {
            assert!(
                !can_be_won(Game::<Stack>::new(game.level().clone()).position()),
                "seed {seed}"
            );
            continue;
        };
        if game.status() == Status::Won {
            assert_eq!((point.keep, point.picked), (game.played().len(), None), "seed {seed}");
            continue;
        }
        let moves = game.played().iter().cloned();
        let mut resumed = Game::replay(game.level().clone(), moves.take(point.keep)).unwrap();
        assert!(wins(&resumed, &point.line) && point.proved, "seed {seed}");
        resumed.apply(Move::Pick(point.picked.unwrap())).unwrap();
        assert!(!can_be_won(resumed.position()), "seed {seed}");
        reviewed += 1;
    }
    assert!(reviewed > 100);
}
