//! Seeded random games, held against the reference and against a view that sees only events.

use tercet::rules::swap::{Cell, Event, Move, Swap};
use tercet::rules::{Game, Record};

use crate::swap_mirror::assert_events_tell_all;
use crate::swap_reference::{Reference, grid, has_move, runs};
use crate::swap_support::*;

/// Plays a move on the game and the reference, and checks all that must hold after it.
fn play_both(game: &mut Game<Swap>, reference: &mut Reference, played: Move) -> Vec<Event> {
    let before = game.clone();
    let outcome = game.apply(played);
    assert_eq!(outcome.is_ok(), reference.play(played), "{played} in\n{}", written(&before));
    let Ok(events) = outcome else {
        assert!(*game == before && game.position() == before.position());
        return Vec::new();
    };
    assert_events_tell_all(before.position(), &events, game.position());
    assert_agree(game, reference);
    events
}

fn rounds(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event, Event::Round { .. })).count()
}

fn assert_agree(game: &Game<Swap>, reference: &Reference) {
    let settled = grid(&game.position().board().row_strings());
    assert_eq!(settled, reference.grid, "{}", written(game));
    assert_eq!(game.position().score(), reference.score, "{}", written(game));
    assert!(!settled.values().any(|&face| face == '?'), "the board is full");
    assert!(runs(&settled).is_empty());
    assert!(game.level().free_moves() || has_move(&settled));
}

/// A written board with holes, specials, runs and a refill list, unless its shape is refused.
fn random_level(seed: u64) -> Option<(Game<Swap>, Reference)> {
    let dice = &mut Dice::new(seed);
    let (rows, columns, kinds) = (3 + dice.below(5), 3 + dice.below(5), 3 + dice.below(6));
    let cells: Vec<char> =
        dice.pick(&["?", "123??", "123????##", "123????-|*@#"]).chars().collect();
    let rows: Vec<String> =
        (0..rows).map(|_| (0..columns).map(|_| dice.pick(&cells)).collect()).collect();
    let refill: Vec<char> = (0..dice.below(20)).map(|_| dice.pick(&['1', '2', '3'])).collect();
    let free_moves = dice.below(6) == 0;
    let list = format!("{refill:?}").replace('\'', "");
    let keys =
        format!("seed = {seed}\nkinds = {kinds}\nfree_moves = {free_moves}\nrefill = {list}");
    match Record::read(file(&rows.join(" / "), &keys).as_bytes()) {
        Ok(Record::Swap(game)) => {
            Some((game, Reference::new(grid(&rows), seed, kinds, free_moves, refill)))
        }
        other => {
            assert!(other.is_err_and(|error| error.reason.contains("shape")));
            None
        }
    }
}

#[test]
fn random_games_agree_with_the_reference() {
    let (mut reshuffles, mut transformations) = (0, 0);
    for (seed, (mut game, mut reference)) in (0..).zip((0..400).filter_map(random_level)) {
        assert_agree(&game, &reference);
        let dice = &mut Dice::new(seed);
        for _ in 0..12 {
            let cell = Cell::new(dice.below(7) as u8, dice.below(7) as u8);
            let beside =
                Cell::new(cell.row + dice.below(2) as u8, cell.column + dice.below(2) as u8);
            let wild =
                dice.pick(&[Move::Tap(cell), Move::Swap(cell, beside), Move::Swap(beside, cell)]);
            play_both(&mut game, &mut reference, wild);
            let legal = dice.pick(&game.position().legal_moves());
            let events = play_both(&mut game, &mut reference, legal);
            assert!(!events.is_empty(), "{legal} is listed as legal");
            reshuffles += events.iter().filter(|e| matches!(e, Event::Reshuffled { .. })).count();
            transformations +=
                events.iter().filter(|e| matches!(e, Event::Transformed { .. })).count();
        }
        let reread = read(written(&game));
        assert!(reread == game && reread.position() == game.position());
    }
    assert!(reshuffles > 100 && transformations > 10, "the rare paths were tried");
}

#[test]
fn legal_moves_lists_every_legal_move() {
    for (game, _) in (0..200).filter_map(random_level) {
        let (position, listed) = (game.position(), game.position().legal_moves());
        for (a, _) in position.board().iter() {
            assert_eq!(position.check(Move::Tap(a)).is_ok(), listed.contains(&Move::Tap(a)));
            for (b, _) in position.board().iter() {
                let is_listed =
                    [Move::Swap(a, b), Move::Swap(b, a)].iter().any(|m| listed.contains(m));
                assert_eq!(position.check(Move::Swap(a, b)).is_ok(), is_listed);
            }
        }
    }
}

#[test]
fn moves_settle_on_the_largest_board_with_the_fewest_kinds() {
    for seed in 0..4 {
        let mut game = zen(seed, 16, 3);
        let start = grid(&game.position().board().row_strings());
        let mut reference = Reference::new(start, seed, 3, false, Vec::new());
        for _ in 0..10 {
            let hint = game.position().hint().expect("a move");
            assert!(rounds(&play_both(&mut game, &mut reference, hint)) < 40);
        }
    }
}

#[test]
fn a_refill_list_of_one_kind_cannot_keep_a_move_going() {
    // Each refill of the top row is a plain triple, which leaves no special to end the cascade.
    let mut game = game("- 2 3 / 2 3 4 / 3 4 2", &format!("refill = {:?}", [1; 2_000]));
    let start = grid(&game.position().board().row_strings());
    let mut reference = Reference::new(start, 0, 5, false, vec!['1'; 2_000]);
    assert_eq!(rounds(&play_both(&mut game, &mut reference, spelt("0,0"))), 20);
}
