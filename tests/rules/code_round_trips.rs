//! Share codes give back their records, stay short, and stay readable.

use std::fs;

use tercet::rules::stack::{self, Stack};
use tercet::rules::{Game, MAX_SEED, Mode, Record, swap};

use crate::{stack_support, swap_support};

#[track_caller]
fn round_trip(record: Record) -> String {
    let code = record.to_code();
    assert!(code.starts_with("TCT3"), "{code}");
    assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric()), "{code}");
    assert!(Record::from_code(&code) == Ok(record), "{code}");
    code
}

/// Each pinned code, with the record in the level file that it was made from. Release 0.1.0 wrote
/// those of versions 1 and 2.
pub fn samples() -> impl Iterator<Item = (&'static str, Record)> {
    include_str!("codes/samples.txt").lines().map(|line| {
        let (path, code) = line.split_once(' ').expect("a path and a code");
        let file = fs::read(format!("{}/tests/rules/{path}", env!("CARGO_MANIFEST_DIR")));
        (code, Record::read(&file.expect("a file")).expect("a level"))
    })
}

#[test]
fn codes_from_earlier_releases_are_read() {
    for (code, record) in samples() {
        assert_eq!(
            Record::from_code(code).as_ref(),
            Ok(&record),
            "players hold codes like this one: keep reading them, and change the version instead"
        );
        round_trip(record);
    }
}

#[test]
fn a_record_without_moves_keeps_only_its_level() {
    for (_, record) in samples() {
        match (record.without_moves(), record) {
            (Record::Swap(bare), Record::Swap(mut game)) => {
                game.restart();
                assert_eq!(bare, game);
            }
            (Record::Stack(bare), Record::Stack(mut game)) => {
                game.restart();
                assert_eq!(bare, game);
            }
            _ => panic!("the game changed"),
        }
    }
}

#[test]
fn random_games_of_swap_survive() {
    let mut dice = swap_support::Dice::new(1);
    for _ in 0..40 {
        let (side, kinds) = (3 + dice.below(14) as u32, 4 + dice.below(5) as u32);
        let mut game = swap_support::zen(dice.next_seed(), side, kinds);
        for _ in 0..dice.below(20) {
            let wanted = match game.position().hint().expect("a move") {
                _ if dice.below(5) == 0 && game.position().can_undo() => swap::Move::Undo,
                swap::Move::Swap(from, to) if dice.below(2) == 0 => swap::Move::Swap(to, from),
                hint => hint,
            };
            game.apply(wanted).expect("a legal move");
        }
        game.set_elapsed_ms(dice.next_seed() >> dice.below(63));
        round_trip(Record::Swap(game));
    }
}

#[test]
fn random_games_of_stack_survive() {
    let mut dice = stack_support::Dice::new(1);
    for triples in 1..=60 {
        let mut game = Game::<Stack>::new(dice.level(triples));
        for _ in 0..40 {
            let Some(played) = dice.legal_move(game.position()) else { break };
            game.apply(played).expect("a legal move");
        }
        round_trip(Record::Stack(game));
    }
}

/// The longest code of each standard game over `seeds` seeds, checked against its promise.
fn check_lengths(seeds: u64) {
    let check = |name: String, limit: usize, deal: &dyn Fn(u64) -> Record| {
        let lengths = (0..seeds).map(|n| round_trip(deal(MAX_SEED - n)).len());
        let mut lengths: Vec<_> = lengths.collect();
        lengths.sort_unstable();
        let (median, longest) = (lengths[lengths.len() / 2], lengths[lengths.len() - 1]);
        println!("{name}: median {median}, longest {longest}");
        assert!(longest < limit, "{name} takes {longest} characters");
    };
    let dealt = |options: &_| Record::Stack(Game::new(stack_support::deal(options).level));
    for &mode in Mode::ALL {
        check(format!("Swap, {mode}"), 150, &|seed| {
            let options = swap_support::options(|o| (o.mode, o.seed) = (mode, seed));
            Record::Swap(Game::new(options.deal().expect("standard options")))
        });
        check(format!("Stack, {mode}"), 1000, &|seed| dealt(&stack_support::options(mode, seed)));
    }
    check("Climb, stage 3".into(), 1000, &|seed| dealt(&stack::Options::climb(seed)[2]));
}

#[test]
fn standard_levels_have_short_codes() {
    check_lengths(3);
}

#[test]
#[ignore = "a measurement that takes about a minute"]
fn code_lengths_over_many_seeds() {
    check_lengths(100);
}
