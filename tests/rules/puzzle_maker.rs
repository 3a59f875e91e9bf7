//! Made puzzles: proved, within their limits, near their ratings, composed and varied.

use std::collections::HashSet;

use tercet::rules::puzzle::{Analyser, Maker, Puzzle, Rating};
use tercet::rules::stack::{self, Stack, Tool};
use tercet::rules::swap::{self, Cell, Event, Obstacle, Swap, Way};
use tercet::rules::{Game, Job, Record, Status};

use crate::stack_support::sliced;

const RATINGS: [i32; 6] = [600, 900, 1_300, 1_600, 2_000, 2_300];

fn made(maker: fn(Rating, u64) -> Maker, points: i32, seed: u64) -> Puzzle {
    let puzzle = maker(Rating::nearest(points), seed).finish();
    assert!((i32::from(puzzle.rating.get()) - points).abs() <= 150, "{points}: {puzzle:?}");
    // Reading a level plays its solution, and refuses one that does not win.
    assert_eq!(Record::read(puzzle.record.to_toml().as_bytes()).as_ref(), Ok(&puzzle.record));
    assert_eq!(Record::from_code(&puzzle.record.to_code()).as_ref(), Ok(&puzzle.record));
    puzzle
}

fn swap(points: i32, seed: u64) -> Game<Swap> {
    let Puzzle { record: Record::Swap(game), rating, .. } = made(Maker::swap, points, seed) else {
        panic!("not Swap")
    };
    assert_eq!(game.level().rating(), Some(rating));
    game
}

fn stack(points: i32, seed: u64) -> Game<Stack> {
    let Puzzle { record: Record::Stack(game), rating, .. } = made(Maker::stack, points, seed)
    else {
        panic!("not Stack")
    };
    assert_eq!(game.level().rating(), Some(rating));
    game
}

#[test]
fn a_puzzle_of_stack_is_a_small_open_symmetric_heap_that_bots_lose_when_it_is_hard() {
    for (seed, points) in (0_u64..).zip(RATINGS) {
        let game = stack(points, seed);
        let level = game.level();
        assert!((12..=36).contains(&level.tiles().len()) && (4..=7).contains(&level.tray()));
        assert!(level.is_open() && level.face_down().is_empty() && !level.relaxed());
        assert!(Tool::ALL.iter().all(|&tool| level.tool(tool) == 0));

        let spots: HashSet<_> =
            level.tiles().iter().map(|it| (it.x(), it.y(), it.layer())).collect();
        let right = spots.iter().map(|spot| spot.0).max().expect("a tile");
        assert!(spots.iter().all(|&(x, y, layer)| spots.contains(&(right - x, y, layer))));

        let analysis = Analyser::stack(game.position()).finish().expect("a win");
        let solution = level.solution().expect("a solution").iter().copied().map(stack::Move::Pick);
        assert_eq!(
            (Some(analysis.rating), analysis.solution),
            (level.rating(), solution.collect())
        );
        let wins = |bot, games| stack::Rater::new(level, bot, games, 999).finish().wins;
        assert!(points < 1_500 || wins(stack::Bot::Casual, 200) <= 10);
        assert!(points < 2_200 || wins(stack::Bot::Skilled, 20) <= 6);
    }
}

#[test]
fn a_puzzle_of_swap_takes_all_its_moves_has_no_luck_and_bots_lose_it_when_it_is_hard() {
    for (seed, points) in (0_u64..).zip(RATINGS) {
        let game = swap(points, seed);
        let (level, board) = (game.level(), game.position().board());
        let solution = level.solution().expect("a solution").to_vec();
        let limit = solution.len() as u32;
        assert!(!level.refills() && level.way() == Way::Moves { limit } && limit >= 2);
        let mirror = |cell: Cell| Cell::new(cell.row, board.columns() - 1 - cell.column);
        assert!(board.cells().all(|cell| board.is_hole(cell) == board.is_hole(mirror(cell))));

        let end = Game::<Swap>::replay(level.reseeded(7), solution.clone()).expect("legal");
        assert_eq!((end.status(), end.position().board().iter().count()), (Status::Won, 0));
        let shorter = Game::<Swap>::new(level.with_move_limit(limit - 1).expect("a limit"));
        assert_eq!(swap::Solver::new(shorter.position()).finish(), swap::Verdict::Unwinnable);
        assert!(matches!(swap::Solver::new(game.position()).finish(), swap::Verdict::Winnable(_)));

        let analysis = Analyser::swap(game.position()).finish().expect("a win");
        assert_eq!((Some(analysis.rating), analysis.solution), (level.rating(), solution));
        let wins = |bot: swap::Bot, games: u64| {
            (1_000..1_000 + games).filter(|&number| bot.play_as_written(level, number).won).count()
        };
        assert!(points < 1_500 || wins(swap::Bot::Casual, 200) <= 10);
        assert!(points < 2_200 || wins(swap::Bot::Skilled, 20) <= 6);
    }
}

#[test]
fn swap_brings_in_specials_and_then_obstacles() {
    let features = |points| {
        let (mut specials, mut obstacles) = (false, false);
        for mut game in (0..5).map(|seed| swap(points, seed)) {
            let board = game.position().board();
            let is_there = |&it: &Obstacle| board.cells().any(|cell| board.strength(it, cell) > 0);
            obstacles |= Obstacle::ALL.iter().any(is_there);
            for played in game.level().solution().expect("a solution").to_vec() {
                let events = game.apply(played).expect("a legal move");
                specials |= events.iter().any(|event| matches!(event, Event::Fired { .. }));
            }
        }
        (specials, obstacles)
    };
    assert_eq!([900, 1_400, 1_800].map(features), [(false, false), (true, false), (true, true)]);
}

#[test]
fn stack_brings_in_ice_locks_and_ribbons() {
    let mechanics = |points| {
        let levels = (0..10).map(|seed| stack(points, seed).level().clone());
        let all: Vec<_> = levels.flat_map(|level| Vec::from_iter(level.mechanics())).collect();
        all.iter().map(|(_, it)| std::mem::discriminant(it)).collect::<HashSet<_>>().len()
    };
    assert_eq!([900, 1_400].map(mechanics), [0, 4]);
}

#[test]
fn swap_brings_in_each_mechanic_and_leaves_nothing_to_luck() {
    let mut seen = HashSet::new();
    for game in (0..150).map(|seed| swap(1_600, seed)) {
        let (level, text) = (game.level(), Record::Swap(game.clone()).to_toml());
        let keys = ["\nfireflies =", "\ngates =", "\nstream =", "\njars =", "\nincense ="];
        seen.extend(keys.into_iter().filter(|key| text.contains(key)));
        let solution = level.solution().expect("a solution").to_vec();
        let end = Game::<Swap>::replay(level.reseeded(7), solution).expect("legal");
        assert_eq!(end.status(), Status::Won);
        if seen.len() == keys.len() {
            return;
        }
    }
    panic!("only {seen:?} came up");
}

#[test]
fn seeds_give_different_puzzles_of_many_shapes() {
    let heap = |seed| {
        let spot = |tile: &stack::Tile| (tile.x(), tile.y(), tile.layer());
        stack(800, seed).level().tiles().iter().map(spot).collect::<Vec<_>>()
    };
    assert!((0..20).map(heap).collect::<HashSet<_>>().len() >= 10);
    let board = |seed| swap(800, seed).position().board().row_strings();
    assert_eq!((0..20).map(board).collect::<HashSet<_>>().len(), 20);
}

#[test]
fn slicing_changes_no_puzzle() {
    for maker in [Maker::swap, Maker::stack] {
        let job = || maker(Rating::nearest(1_000), u64::MAX);
        assert_eq!(sliced(job(), 1), job().finish());
    }
}

#[test]
fn a_rating_stays_on_its_scale() {
    assert_eq!(
        [599, 600, 2_600, 2_601].map(|it| Rating::new(it).is_some()),
        [false, true, true, false]
    );
    assert_eq!([i32::MIN, i32::MAX].map(Rating::nearest), [Rating::MIN, Rating::MAX]);
    assert_eq!(" 1500 ".parse::<Rating>().map(Rating::get), Ok(1_500));
    let error = "1,500".parse::<Rating>().expect_err("no number").to_string();
    assert_eq!(error, "`1,500` is not a rating: a whole number from 600 to 2600");
}
