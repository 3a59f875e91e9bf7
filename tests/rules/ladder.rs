//! The ladder's planners, on puzzles and on ordinary levels.

use tercet::rules::ladder::{Ladder, Planner, Standings};
use tercet::rules::puzzle::{Maker, Rating};
use tercet::rules::{Game, Job, Mode, Record};

use crate::stack_support::{deal, options, sliced};
use crate::swap_support::game;

const BOARD: &str = "? ? ? ? ? / ? ? ? ? ? / ? ? ? ? ? / ? ? ? ? ? / ? ? ? ? ?";

fn wins(standings: &Standings) -> Vec<u32> {
    Planner::ALL.iter().map(|&planner| standings.wins(planner)).collect()
}

#[test]
fn looking_further_wins_more_puzzles_and_a_higher_rating_fewer() {
    for maker in [Maker::swap, Maker::stack] {
        let total = |points| {
            let puzzle = |seed| maker(Rating::nearest(points), seed).finish().record;
            let each: Vec<_> =
                (0..4).map(|seed| Ladder::new(&puzzle(seed), 3, 0).finish()).collect();
            let sum = |&planner| each.iter().map(|standings| standings.wins(planner)).sum();
            Planner::ALL.iter().map(sum).collect::<Vec<u32>>()
        };
        let (easy, hard) = (total(600), total(1_700));
        assert_eq!(easy, [12; 5]);
        assert!(hard[0] <= 3 && hard[0] < hard[2] && hard[4] >= 9, "{hard:?}");
    }
}

#[test]
fn it_ranks_dealt_levels_of_stack() {
    let difficulty = |mode| {
        let level = Record::Stack(Game::new(deal(&options(mode, 3)).level));
        Ladder::new(&level, 4, 0).finish().difficulty()
    };
    let ranks = [Mode::Easy, Mode::Hard, Mode::Expert].map(difficulty);
    assert!(ranks.is_sorted_by(|easier, harder| easier < harder), "{ranks:?}");
}

#[test]
fn only_an_open_level_shows_a_planner_what_is_covered() {
    let Record::Stack(puzzle) = Maker::stack(Rating::nearest(1_300), 1).finish().record else {
        panic!("not Stack")
    };
    let difficulty = |open| {
        let level = puzzle.level().clone().with_face_down(puzzle.level().ids()).expect("tiles");
        Ladder::new(&Record::Stack(Game::new(level.with_open(open))), 10, 0).finish().difficulty()
    };
    assert!(difficulty(true) < 400 && difficulty(false) > 600);
}

#[test]
fn it_ranks_levels_of_swap_by_their_moves_however_it_is_sliced() {
    let ladder = |moves: u32| {
        let level = game(BOARD, &format!("move_limit = {moves}\ngoals.kind1 = 12"));
        Ladder::new(&Record::Swap(level), 4, 0).with_other_seeds(true)
    };
    let [few, some, many] = [1, 7, 60].map(|moves| ladder(moves).finish());
    assert_eq!((few.difficulty(), many.difficulty()), (1_000, 0));
    assert!((1..1_000).contains(&some.difficulty()), "{some:?}");
    assert_eq!(sliced(ladder(7), 1), some);
}

#[test]
fn a_level_with_no_goal_is_lost_at_once_and_no_games_are_no_work() {
    let zen = Record::Swap(game(BOARD, ""));
    assert_eq!(wins(&Ladder::new(&zen, 3, 0).finish()), [0; 5]);
    assert_eq!(Ladder::new(&zen, 0, 0).finish().games(), 0);
}
