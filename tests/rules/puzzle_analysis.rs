//! The analyser's proofs, odds and reasons, against a plain search through the public rules.

use tercet::rules::puzzle::{Analyser, Analysis, Maker, Rating, Reason, Unrated};
use tercet::rules::stack::{self, Stack};
use tercet::rules::swap::Swap;
use tercet::rules::{Game, Job, Record, Rules, Status};

use crate::stack_support::{self, Dice, after, pile, row, sliced};
use crate::swap_support;

type Moves<R> = fn(&R) -> Vec<<R as Rules>::Move>;

fn picks(position: &Stack) -> Vec<stack::Move> {
    let can_pick = position.level().ids().filter(|&tile| position.can_pick(tile).is_ok());
    can_pick.map(stack::Move::Pick).collect()
}

fn played<R: Rules>(position: &R, moves: &[R::Move]) -> R {
    let mut next = position.clone();
    moves.iter().for_each(|played| _ = next.apply(played.clone()).expect("a legal move"));
    next
}

/// The odds of random play, by playing every line with no memory of positions.
fn brute_odds<R: Rules>(position: &R, moves: Moves<R>) -> f64 {
    if position.status() != Status::Playing {
        return f64::from(position.status() == Status::Won);
    }
    let all = moves(position);
    let count = all.len() as f64;
    all.into_iter().map(|next| brute_odds(&played(position, &[next]), moves)).sum::<f64>() / count
}

/// Checks all that an answer claims, and says whether it had a trap.
fn check<R: Rules>(
    position: &R,
    answer: Result<Analysis<R::Move>, Unrated>,
    moves: Moves<R>,
) -> bool {
    let winning = |position: &R| {
        let wins =
            |next: &R::Move| brute_odds(&played(position, std::slice::from_ref(next)), moves) > 0.0;
        moves(position).into_iter().filter(wins).collect::<Vec<_>>()
    };
    let expected = brute_odds(position, moves);
    let Ok(analysis) = answer else {
        assert_eq!((answer.err(), expected), (Some(Unrated::Unwinnable), 0.0));
        return false;
    };
    let (wins, games) = analysis.random_odds.fraction();
    assert!((wins as f64 / games as f64 / expected - 1.0).abs() < 1e-9, "{position:?}");
    assert!((analysis.random_odds.one_in() as f64 - 1.0 / expected).abs() < 0.501);
    assert_eq!(analysis.first_moves as usize, moves(position).len());
    assert_eq!(analysis.winning_first_moves as usize, winning(position).len());
    assert_eq!(played(position, &analysis.solution).status(), Status::Won);
    match &analysis.reason {
        Reason::Trap { at, tempting, .. } => {
            let there = played(position, &analysis.solution[..*at]);
            assert_eq!(brute_odds(&played(&there, tempting), moves), 0.0);
            return true;
        }
        Reason::OnlyMove { at, choices } => {
            let there = played(position, &analysis.solution[..*at]);
            assert_eq!(winning(&there), [analysis.solution[*at].clone()]);
            assert_eq!(*choices as usize, moves(&there).len());
        }
        _ => {}
    }
    false
}

#[test]
fn stack_agrees_with_brute_force() {
    let (mut dice, mut answers) = (Dice::new(5), [0; 2]);
    for _ in 0..80 {
        let level = dice.level(3).with_tray(4 + dice.below(2)).expect("a tray");
        let position = Stack::start(&level);
        if position.free().count() <= 4 {
            let answer = Analyser::stack(&position).finish();
            answers[usize::from(answer.is_ok())] += 1;
            check(&position, answer, picks);
        }
    }
    assert!(answers.iter().all(|&count| count >= 5), "unwinnable and winnable: {answers:?}");
}

#[test]
fn swap_agrees_with_brute_force_before_and_after_any_move() {
    let mut traps = 0;
    for seed in 0..12 {
        let Record::Swap(game) = Maker::swap(Rating::nearest(1_000), seed).finish().record else {
            panic!("not Swap")
        };
        let start = game.position();
        let later = start.legal_moves().into_iter().map(|first| played(start, &[first]));
        for position in later.chain([start.clone()]).filter(|it| it.status() == Status::Playing) {
            let answer = Analyser::swap(&position).finish();
            traps += u32::from(check(&position, answer, Swap::legal_moves));
        }
    }
    assert!(traps > 0);
}

#[test]
fn swap_agrees_with_brute_force_with_refills_and_obstacles() {
    let board = "? ? ? ? / ? ? ~ ? / ? a ? ? / ? ? ? ?";
    for seed in 0..6 {
        for refill in ["", "refill = 'none'"] {
            let keys =
                format!("seed = {seed}\nkinds = 3\nmove_limit = 3\ngoals.score = 45\n{refill}");
            if let Ok(Record::Swap(game)) =
                Record::read(swap_support::file(board, &keys).as_bytes())
            {
                check(game.position(), Analyser::swap(game.position()).finish(), Swap::legal_moves);
            } else {
                assert!(!refill.is_empty(), "only a board with no refill can lack a move");
            }
        }
    }
}

#[test]
fn a_free_triple_that_strands_its_kind_is_the_trap() {
    // Tiles 0 to 2 lie free. The pile is 1 2 1 2 3 2 3 3 1 from the top, and needs one of them.
    let free = [[0, 0, 0, 1], [8, 0, 0, 1], [16, 0, 0, 1]];
    let stacked = (0..9).rev().zip([1, 2, 1, 2, 3, 2, 3, 3, 1]).map(|(z, kind)| [40, 0, z, kind]);
    let level = stack_support::level(&Vec::from_iter(free.into_iter().chain(stacked)));
    let position = Stack::start(&level.with_tray(4).expect("a tray"));
    let analysis = Analyser::stack(&position).finish().expect("a win");
    assert!(matches!(analysis.reason, Reason::Trap { at: 0, lasts: 0, .. }), "{analysis:?}");
    assert!(check(&position, Ok(analysis), picks));
}

#[test]
fn a_heap_that_cannot_be_lost_is_the_easiest() {
    let analysis = sliced(Analyser::stack(&Stack::start(&row(&[1, 2, 1, 2, 1, 2]))), 1);
    let analysis = analysis.expect("a win");
    assert_eq!((analysis.rating, analysis.reason), (Rating::MIN, Reason::Straight));
    assert_eq!((analysis.random_odds.one_in(), analysis.lookahead), (1, 1));
}

#[test]
fn the_tray_and_the_shelf_of_a_game_in_progress_count() {
    let game = after(&pile(&[1, 2, 3, 1, 2, 3, 1, 2, 3]), "0 1 2 shelve 3");
    check(game.position(), Analyser::stack(game.position()).finish(), picks);
    let analysis = Analyser::stack(game.position()).finish().expect("a win");
    assert_eq!((analysis.solution.len(), analysis.first_moves), (8, 4));
}

#[test]
fn what_cannot_be_rated_says_why() {
    let stack = |game: Game<Stack>| Analyser::stack(game.position()).finish().err();
    assert_eq!(stack(after(&row(&[1, 1, 1]), "0 1 2")), Some(Unrated::Over));
    assert_eq!(stack(after(&pile(&[1; 66]), "0")), Some(Unrated::TooLarge));
    assert_eq!(stack(after(&pile(&[1; 66]), "0 1")), None);
    let swap = |keys| {
        let game = swap_support::game("? ? ? ? / ? ? ? ? / ? ? ? ?", keys);
        Analyser::swap(game.position()).with_limit(200).finish().err()
    };
    assert_eq!(swap(""), Some(Unrated::Unwinnable));
    assert_eq!(swap("move_limit = 200000\ngoals.score = 9000000"), Some(Unrated::TooLarge));
}
