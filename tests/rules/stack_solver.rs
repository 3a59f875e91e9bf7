//! The solver against brute force, and at its limits.

use std::collections::BTreeSet;

use tercet::rules::stack::{Job, Level, Move, Solver, Stack, Tile, TileId, Verdict};
use tercet::rules::{Mode, Rules, Status};

use crate::stack_support::*;

/// Tries every order of single picks through the real rules.
pub fn can_be_won(position: &Stack) -> bool {
    fn search(position: &Stack, seen: &mut BTreeSet<Vec<TileId>>) -> bool {
        // Which tile of a kind is still in the tray matters only if it has a key.
        let keys = position.tray().iter().filter(|&&tile| position.mechanic(tile).is_some());
        let mut keys: Vec<_> = keys.copied().collect();
        keys.sort_unstable();
        let left = position.board().chain(position.shelf().iter().copied());
        let left = left.chain([TileId::new(u16::MAX)]).chain(keys).collect();
        let is_new = seen.insert(left);
        let wins_with = |tile| {
            let mut next = position.clone();
            next.apply(Move::Pick(tile)).is_ok() && search(&next, seen)
        };
        position.status() == Status::Won || is_new && position.level().ids().any(wins_with)
    }
    search(position, &mut BTreeSet::new())
}

fn solve(level: &Level) -> Verdict {
    Solver::new(&Stack::start(level)).finish()
}

fn without_solution(mode: Mode, seed: u64) -> Level {
    deal(&options(mode, seed)).level.with_solution([]).expect("no solution is always allowed")
}

#[test]
fn both_verdicts_agree_with_brute_force_from_any_position() {
    let (mut winnable, mut unwinnable, mut with_shelf) = (0, 0, 0);
    for seed in 0..2500 {
        let mut dice = Dice::new(seed);
        let mut game = after(&dice.level(2 + seed as usize % 9), "");
        for _ in 0..dice.below(3) * dice.below(8) {
            let Some(played) = dice.legal_move(game.position()) else { break };
            game.apply(played).unwrap();
        }
        match Solver::new(game.position()).finish() {
            Verdict::Winnable(line) => {
                assert!(wins(&game, &line), "seed {seed}");
                winnable += 1;
            }
            verdict => {
                assert_eq!(verdict, Verdict::Unwinnable, "seed {seed}");
                assert!(!can_be_won(game.position()), "seed {seed}");
                unwinnable += 1;
            }
        }
        with_shelf += usize::from(!game.position().shelf().is_empty());
    }
    assert!(winnable > 500 && unwinnable > 500 && with_shelf > 200);
}

#[test]
fn a_triple_in_plain_sight_may_have_to_wait() {
    // Under the pile's pair of 2s lie single 1s, which only free 1s can take off the tray.
    let mut tiles = vec![[20, 0, 0, 1], [30, 0, 0, 1], [40, 0, 0, 1]];
    tiles.extend([1, 2, 2, 2, 1, 1].into_iter().zip((0..6).rev()).map(|(k, l)| [0, 0, l, k]));
    let level = level(&tiles).with_tray(3).unwrap();
    assert!(matches!(solve(&level), Verdict::Winnable(_)));
    assert_eq!(Solver::new(after(&level, "0 1 2").position()).finish(), Verdict::Unwinnable);
}

#[test]
fn it_wins_dealt_levels_without_their_solutions() {
    for &mode in Mode::ALL {
        let level = without_solution(mode, 5);
        assert!(
            matches!(solve(&level), Verdict::Winnable(line) if wins(&after(&level, ""), &line))
        );
    }
}

#[test]
fn a_search_cut_short_is_unknown() {
    let start = Stack::start(&without_solution(Mode::Expert, 0));
    assert_eq!(Solver::new(&start).with_limit(100).finish(), Verdict::Unknown);
}

#[test]
fn its_answer_does_not_depend_on_slicing_and_stays() {
    let start = Stack::start(&without_solution(Mode::Expert, 0));
    let mut whole = Solver::new(&start);
    let verdict = whole.finish();
    assert_eq!(whole.step(1), Some(verdict.clone()));
    for budget in [0, 7, 1000] {
        assert_eq!(sliced(Solver::new(&start), budget), verdict);
    }
}

#[test]
fn finished_games_need_no_search() {
    let solve_after = |level, moves| Solver::new(after(&level, moves).position()).finish();
    assert_eq!(solve_after(row(&[1, 1, 1]), "0 1 2"), Verdict::Winnable(Vec::new()));
    assert_eq!(solve_after(four_kinds(), "0 1 2 3 4 5 6"), Verdict::Unwinnable);
}

/// Two layers of 600, with too many tiles in reach to try every triple.
#[test]
fn the_widest_board_is_won() {
    let tile = |at: usize| {
        let (x, y, layer) = (at % 25 * 8, at / 25 % 24 * 8, at / 600);
        Tile::new(x as u8, y as u8, layer as u8, kind(1 + (at * 7 % 16) as u8))
    };
    let level = Level::new((0..1200).map(tile)).unwrap();
    assert!(matches!(solve(&level), Verdict::Winnable(line) if wins(&after(&level, ""), &line)));
}

#[test]
fn loose_triples_beside_a_hopeless_pile_do_not_hide_the_proof() {
    let mut tiles: Vec<_> = (0..6).map(|layer| [0, 0, layer, 1 + layer % 2]).collect();
    tiles.extend((0..96).map(|at| [at % 16 * 8, 8 + at / 16 * 8, 0, 3 + at % 16]));
    assert_eq!(solve(&level(&tiles).with_tray(3).unwrap()), Verdict::Unwinnable);
}
