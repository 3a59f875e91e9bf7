//! What holds of random heaps with every mechanic and pair of mechanics, face-down tiles and tools.

use tercet::rules::puzzle::Analyser;
use tercet::rules::stack::{
    Bot, Job, Level, Lock, Mechanic, Move, Place, Solver, Stack, TileId, Tool, Verdict, coach,
};
use tercet::rules::{Game, Record, Status};

use crate::stack_events::View;
use crate::stack_solver::can_be_won;
use crate::stack_support::*;

/// Whether a level has ice, locks and ribbons.
const MIXES: [[bool; 3]; 7] = [
    [true, false, false],
    [false, true, false],
    [false, false, true],
    [true, true, false],
    [true, false, true],
    [false, true, true],
    [true, true, true],
];

/// A heap of the seed's mix, with no promise that it can be won.
fn heap(seed: u64, triples: usize) -> (Level, Dice) {
    let (mut dice, [has_ice, has_locks, has_ribbons]) = (Dice::new(seed), MIXES[seed as usize % 7]);
    loop {
        let level = dice.level(triples);
        let mut wanted = Vec::new();
        for number in 0..1 + dice.below(3) {
            let (lock, ribbon) = (Lock::ALL[number], Mechanic::Ribbon(number as u16));
            wanted.extend(has_ice.then(|| Mechanic::Ice(1 + dice.below(triples - 1) as u8)));
            wanted.extend([Mechanic::Key(lock), Mechanic::Lock(lock)].iter().filter(|_| has_locks));
            wanted.extend([ribbon; 2].iter().filter(|_| has_ribbons));
        }
        let mut tiles: Vec<_> = level.ids().collect();
        tiles.sort_by_cached_key(|_| dice.below(1000));
        let face_down = level.ids().filter(|_| dice.below(4) == 0);
        let level = level.with_face_down(face_down).expect("its own tiles");
        if let Ok(level) = level.with_mechanics(tiles.into_iter().zip(wanted)) {
            return (level, dice);
        }
    }
}

/// A game on such a heap, after a few moves or none.
fn begun(seed: u64, triples: usize) -> Game<Stack> {
    let (level, mut dice) = heap(seed, triples);
    let mut game = after(&level, "");
    for _ in 0..dice.below(3) * dice.below(6) {
        let Some(played) = dice.legal_move(game.position()) else { break };
        game.apply(played).expect("a legal move");
    }
    game
}

fn solve(position: &Stack) -> Option<Vec<TileId>> {
    match Solver::new(position).finish() {
        Verdict::Winnable(line) => Some(line),
        verdict => {
            assert_eq!(verdict, Verdict::Unwinnable);
            None
        }
    }
}

#[test]
fn the_solver_and_the_analyser_agree_with_brute_force() {
    let mut counts = [[0; 2]; MIXES.len()];
    for seed in 0..3500 {
        let game = begun(seed, 3 + seed as usize % 4);
        let line = solve(game.position());
        match &line {
            Some(line) => assert!(wins(&game, line), "seed {seed}"),
            None => assert!(!can_be_won(game.position()), "seed {seed}"),
        }
        if game.status() == Status::Playing && seed % 5 == 0 {
            let is_won = Analyser::stack(game.position()).finish().is_ok();
            assert_eq!(is_won, line.is_some(), "seed {seed}");
        }
        counts[seed as usize % 7][usize::from(line.is_some())] += 1;
    }
    assert!(counts.as_flattened().iter().all(|&count| count > 80), "{counts:?}");
}

#[test]
fn no_tile_is_lost_or_doubled_events_tell_all_and_undo_restores() {
    let (mut stuck, mut shuffles) = (0, 0);
    for seed in 0..350 {
        let (level, mut dice) = heap(seed, 3 + seed as usize % 5);
        let mut game = after(&level, "");
        let (mut view, mut earlier) = (View::of(game.position()), Vec::new());
        for _ in 0..50 {
            let Some(played) = dice.legal_move(game.position()) else { break };
            let before = View::of(game.position());
            game.apply(played.clone()).unwrap().into_iter().for_each(|event| view.follow(event));
            let position = game.position();
            assert_eq!(view, View::of(position), "seed {seed}");
            match played {
                Move::Use(Tool::Undo) => assert_eq!(earlier.pop().as_ref(), Some(&view)),
                Move::Use(Tool::Shuffle) => {
                    assert!(solve(position).is_some_and(|line| wins(&game, &line)), "seed {seed}");
                    shuffles += 1;
                }
                _ => earlier.push(before),
            }
            let gone = level.ids().filter(|&tile| position.place(tile) == Some(Place::Gone));
            let mut all: Vec<_> = position.board().chain(gone).collect();
            all.extend([position.tray(), position.shelf()].concat());
            all.sort_unstable();
            assert!(level.ids().eq(all), "seed {seed}");
            let can_go_on = level.ids().any(|tile| position.can_pick(tile).is_ok());
            assert_eq!(can_go_on, game.status() == Status::Playing, "seed {seed}");
            stuck += usize::from(position.is_stuck());
        }
    }
    assert!(stuck > 50 && shuffles > 200, "{stuck}, {shuffles}");
}

#[test]
fn files_and_codes_give_the_same_game_back() {
    for seed in 0..140 {
        let game = begun(seed, 3 + seed as usize % 5);
        let solution = solve(after(game.level(), "").position()).unwrap_or_default();
        let level = game.level().clone().with_solution(solution).unwrap();
        let record = Record::Stack(Game::replay(level, game.played().to_vec()).unwrap());
        assert_eq!(Record::read(record.to_toml().as_bytes()).as_ref(), Ok(&record));
        assert_eq!(Record::from_code(&record.to_code()).as_ref(), Ok(&record));
    }
}

#[test]
fn bots_play_legally_to_the_end_and_the_coach_gives_legal_lines() {
    for seed in 0..280 {
        let (level, _) = heap(seed, 4 + seed as usize % 5);
        let level = level.with_open(seed % 3 == 0);
        for bot in [Bot::Casual, Bot::Skilled] {
            let picks = bot.play(&level, &[], seed).into_iter().map(Move::Pick);
            let game = Game::<Stack>::replay(level.clone(), picks).unwrap();
            assert_ne!(game.status(), Status::Playing, "seed {seed}");
            coach::review(&game).finish();
        }
        let start = after(&level, "");
        let in_sight = coach::triple_in_sight(start.position()).into_iter().flatten();
        assert!(Game::<Stack>::replay(level.clone(), in_sight.map(Move::Pick)).is_ok());
        // A line still wins with the picks of its first triple moved to the front.
        let Some(mut line) = solve(start.position()) else { continue };
        let next = coach::next_triple(start.position(), &line).expect("a triple");
        line.retain(|tile| !next.picks.contains(tile));
        assert!(wins(&start, &[next.picks, line].concat()), "seed {seed}");
    }
}
