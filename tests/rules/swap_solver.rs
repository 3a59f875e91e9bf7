//! Swap's solver, held against trying every line.

use tercet::rules::swap::{Move, Reseeder, Solver, Swap, Verdict};
use tercet::rules::{Game, Job, Rules, Status};

use crate::swap_support::*;

fn can_win(position: &Swap) -> bool {
    let after = |played| {
        let mut next = position.clone();
        next.apply(played).map(|_| next).expect("a listed move")
    };
    position.status() == Status::Won
        || position.legal_moves().into_iter().any(|m| can_win(&after(m)))
}

#[track_caller]
fn assert_wins(mut game: Game<Swap>, line: Vec<Move>) {
    line.into_iter().for_each(|played| _ = game.apply(played).expect("a legal move"));
    assert_eq!(game.status(), Status::Won);
}

fn large(goals: &str) -> Game<Swap> {
    game(&["???????"; 9].join(" / "), &format!("move_limit = 12\ngoals = {{ {goals} }}"))
}

#[test]
fn verdicts_agree_with_trying_every_line() {
    let mut winnable = 0;
    for seed in 0..60 {
        let keys =
            format!("seed = {seed}\nmove_limit = 4\ngoals = {{ crates = 'all', kind1 = 8 }}");
        let game = game("????? / ??b?? / ????? / b???~", &keys);
        let verdict = Solver::new(game.position()).finish();
        assert_eq!(verdict == Verdict::Unwinnable, !can_win(game.position()), "seed {seed}");
        assert_ne!(verdict, Verdict::Unknown);
        if let Verdict::Winnable(line) = verdict {
            assert_wins(game, line);
            winnable += 1;
        }
    }
    assert!((10..=50).contains(&winnable), "{winnable} of 60 is too one-sided a test");
}

#[test]
fn it_solves_from_the_middle_of_a_game_however_the_work_is_sliced() {
    let mut game = large("kind1 = 50, kind2 = 50");
    game.apply(game.position().legal_moves()[0]).unwrap();
    let mut sliced = Solver::new(game.position());
    let verdict = std::iter::repeat_with(|| sliced.step(1)).flatten().next().unwrap();
    assert_eq!(verdict, Solver::new(game.position()).finish());
    let Verdict::Winnable(line) = verdict else { panic!("{verdict:?}") };
    assert_wins(game, line);
}

#[test]
fn a_search_that_is_cut_short_claims_nothing() {
    let mut solver = Solver::new(large("score = 1000000").position()).with_limit(5_000);
    assert_eq!(solver.finish(), Verdict::Unknown);
    assert!((5_000..5_200).contains(&solver.nodes()));
}

#[test]
fn a_level_without_goals_cannot_be_won() {
    assert_eq!(Solver::new(zen(0, 6, 5).position()).finish(), Verdict::Unwinnable);
}

#[test]
fn a_retry_has_a_proved_seed_or_else_the_levels_own() {
    // Few seeds give this level a win, so both answers come up.
    let level = |seed| {
        let keys = format!("seed = {seed}\nmove_limit = 1\ngoals = {{ kind1 = 7 }}");
        game("????? / ????? / ????? / ?????", &keys).level().clone()
    };
    let given = (0..).map(level).find(|level| can_win(&Swap::start(level))).unwrap();
    let mut kept = 0;
    for seed in 0..40 {
        let (mut sliced, mut progress) = (Reseeder::new(&given, seed), vec![0]);
        let dealt = loop {
            let answer = sliced.step(1);
            progress.push(sliced.progress());
            if let Some(dealt) = answer {
                break dealt;
            }
        };
        assert!(progress.is_sorted() && progress.ends_with(&[1000]), "{progress:?}");
        assert_eq!([&sliced.finish(), &Reseeder::new(&given, seed).finish()], [&dealt; 2]);
        if dealt == given {
            kept += 1;
        } else {
            assert_wins(Game::new(dealt.clone()), dealt.solution().unwrap().to_vec());
        }
    }
    assert!((4..=36).contains(&kept), "{kept} of 40 is too one-sided a test");
}
