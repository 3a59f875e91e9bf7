//! Seeded random games on random shapes, with every mix of obstacles.

use std::collections::BTreeSet;

use tercet::rules::swap::{Board, Event, Swap};
use tercet::rules::{Game, Record, Rules, Status};

use crate::swap_invariants::{assert_at_rest, assert_moves_are_listed};
use crate::swap_mirror::assert_events_tell_all;
use crate::swap_support::*;

/// A level, unless what the dice wrote is refused.
fn random_level(seed: u64) -> Option<Game<Swap>> {
    let dice = &mut Dice::new(seed);
    let longest = dice.pick(&[4, 6, 6, 14]);
    let (rows, columns) = (3 + dice.below(longest), 3 + dice.below(longest));
    let mut symbols = vec!['?'; dice.pick(&[6, 12, 30])];
    for extra in ["###", "abc", "~~", "o", "-|*@", "123", "."] {
        symbols.extend(extra.chars().take(4 * dice.below(2)));
    }
    let (frost_odds, chain_odds) = (dice.pick(&[0, 3, 8]), dice.pick(&[0, 1, 4]));
    let [mut board, mut frost, mut chains] = [const { String::new() }; 3];
    for row in 0..rows {
        for _ in 0..columns {
            let symbol = Some(dice.pick(&symbols)).filter(|&s| s != 'o' || row == 0).unwrap_or('?');
            let is_frozen = symbol != '#' && dice.below(10) < frost_odds;
            board.push(symbol);
            frost.push(if is_frozen { dice.pick(&['1', '2']) } else { '.' });
            chains.push(if "?1-@".contains(symbol) && dice.below(10) < chain_odds {
                'x'
            } else {
                '.'
            });
        }
        [&mut board, &mut frost, &mut chains].into_iter().for_each(|grid| grid.push('\n'));
    }
    let offered = [
        ("score = 300", true),
        ("kind2 = 12", true),
        ("mooncakes = 3", true),
        ("frost = 'all'", frost.contains('1')),
        ("crates = 'all'", board.contains('b')),
        ("chains = 'all'", chains.contains('x')),
        ("mist = 'all'", board.contains('~')),
    ];
    let goals = offered.iter().filter(|(_, fits)| *fits && dice.below(3) == 0).take(4);
    let goals: Vec<_> = goals.map(|(goal, _)| format!("goals.{goal}\n")).collect();
    let keys = [
        format!("seed = {seed}\nkinds = {}", 3 + dice.below(5)),
        format!("free_moves = {}", dice.below(8) == 0),
        if goals.is_empty() {
            String::new()
        } else {
            format!("move_limit = 12\n{}", goals.concat())
        },
        grid_key("frost", &frost),
        grid_key("chains", &chains),
    ];
    match Record::read(file(&board, &keys.join("\n")).as_bytes()) {
        Ok(Record::Swap(game)) => Some(game),
        other => {
            let reason = other.expect_err("a game of Swap").reason;
            let causes = ["its shape", "no room for a move", "lowest cell", "are met before"];
            assert!(causes.iter().any(|cause| reason.contains(cause)), "{reason}");
            None
        }
    }
}

fn assert_mist_behaves(events: &[Event]) {
    let spreads = events.iter().filter(|event| matches!(event, Event::MistSpread { .. })).count();
    let is_held =
        events.iter().any(|e| matches!(e, Event::MistCleared { .. } | Event::Finale { .. }));
    assert!(spreads <= usize::from(!is_held));
}

#[test]
fn every_move_settles_and_its_events_tell_all() {
    let mut seen = BTreeSet::new();
    for (seed, mut game) in (0..).zip((0..700).filter_map(random_level)) {
        let dice = &mut Dice::new(seed);
        assert_at_rest(game.position());
        assert_moves_are_listed(&game);
        while game.status() == Status::Playing && game.played().len() < 12 {
            let before = game.position().clone();
            let events = game.apply(dice.pick(&before.legal_moves())).expect("a listed move");
            assert_events_tell_all(&before, &events, game.position());
            assert_at_rest(game.position());
            assert_mist_behaves(&events);
            for line in tell(&events) {
                let words =
                    if line.starts_with("ended") || line.starts_with("mist") { 2 } else { 1 };
                seen.insert(line.split(' ').take(words).collect::<Vec<_>>().join(" "));
                seen.extend(line.contains(" (").then(|| "slid".to_owned()));
                seen.extend(line.starts_with("spawned o").then(|| "entered".to_owned()));
            }
        }
        let record = Record::Swap(game);
        assert_eq!(Record::read(record.to_toml().as_bytes()).as_ref(), Ok(&record));
        assert_eq!(Record::from_code(&record.to_code()), Ok(record));
    }
    let rare = "unchained,crate,thawed,delivered,entered,slid,mist cleared,mist spread,reshuffled,\
        transformed,charged,stuck,ended won,ended lost,ended finished";
    assert!(rare.split(',').all(|event| seen.contains(event)), "only these came up: {seen:?}");
}

#[test]
fn another_try_always_starts_with_a_move() {
    for game in (0..300).filter_map(random_level) {
        for seed in [1, u64::MAX] {
            let start = Swap::start(&game.level().reseeded(seed));
            assert!(start.hint().is_some(), "{}", written(&game));
        }
    }
}

#[test]
fn a_zen_game_with_obstacles_folds_and_plays_on() {
    let walled = "?????? / ?????? / ?????? / ?????? / ###### / cc~~cc / .o..?? / ......";
    let frost = grid_key("frost", &("222222 / ".repeat(4) + "...... / 111111 / ...... / 222222"));
    let chains = grid_key("chains", &("...... / ".repeat(6) + "....xx / ......"));
    let mut game = game(walled, &format!("kinds = 8\nfree_moves = true\n{frost}\n{chains}"));
    let mut unfolded = game.position().clone();
    for _ in 0..5_010 {
        // Swapping to and fro leaves the obstacles standing, so that the fold has them to carry.
        unfolded.apply(spelt("0,0-0,1")).expect("a free move");
        play(&mut game, "0,0-0,1");
    }
    assert!(game.played().len() < 300 && board(&game).contains("c c ~ ~ c c"));
    let picture =
        |board: &Board| [board.row_strings(), board.frost_strings(), board.chain_strings()];
    assert_eq!(picture(read(written(&game)).position().board()), picture(unfolded.board()));
}
