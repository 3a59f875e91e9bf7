//! What format 2 adds for puzzles: `rating`, `open`, `refill = "none"` and the goal `pieces`.

use tercet::rules::puzzle::Rating;
use tercet::rules::stack::TileId;
use tercet::rules::swap::{Event, Swap};
use tercet::rules::{CodeError, Game, Record, Status};

use crate::code_by_the_book::code_holding;
use crate::swap_support::*;

const CLEAR: &str = "refill = 'none'\nmove_limit = 3\ngoals.pieces = 'all'";
const TWO_RUNS: &str = ". . . . / 2 2 1 . / 1 1 2 .";

const SWAP: &str = r#"format = 2
game = "swap"
rating = 900
seed = 0
kinds = 5
move_limit = 1
goals = { pieces = "all" }
board = """
. . .
2 2 1
1 1 2
"""
refill = "none"
solution = ["1,2-2,2"]
"#;

const STACK: &str = r#"format = 2
game = "stack"
rating = 2600
seed = 0
tray = 4
open = true
tiles = [[0, 0, 0, 1], [8, 0, 0, 1], [4, 4, 1, 1]]
face_down = [0]
"#;

fn error(text: &str) -> String {
    Record::read(text.as_bytes()).expect_err("a faulty file").to_string()
}

fn pieces_left(events: &[Event]) -> Vec<u64> {
    let left = |event: &Event| match *event {
        Event::Progress { goal: 0, left, .. } => Some(left),
        _ => None,
    };
    events.iter().filter_map(left).collect()
}

#[test]
fn the_new_keys_come_back_from_a_file_and_from_a_code() {
    for text in [SWAP, STACK] {
        let record = Record::read(text.as_bytes()).expect("a level");
        assert_eq!(record.to_toml(), text);
        assert_eq!(Record::from_code(&record.to_code()).as_ref(), Ok(&record));
        assert_eq!(Record::read(text.to_uppercase().as_bytes()), Ok(record));
    }
    assert_eq!(read(SWAP).level().rating(), Rating::new(900));
}

#[test]
fn codes_written_from_the_documentation_hold_the_new_keys() {
    let board = b"\x00\x04\x02\x01\x06\x03\x03...221112";
    let swap = [board, &[11, 1, 3, 0x12, 13, 0x84, 7, 14, 1, 64 + 63, 6][..]].concat();
    let tiles = [1, 3, 4, 6, 3, 0, 0, 1, 0, 0, 0, 8, 4, 4, 1, 1, 1, 7, 1, 0, 0];
    let stack = [&tiles[..], &[10, 0xa8, 20, 11, 1]].concat();
    for (packed, text) in [(swap, SWAP), (stack, STACK)] {
        let expected = Record::read(text.as_bytes()).expect("a level");
        assert_eq!(Record::from_code(&code_holding('3', &packed)), Ok(expected));
    }
    let listed_and_none = [board, &[7, 1, 1, 14, 1][..]].concat();
    let reason = r#"refill: is "none", so it cannot list kinds"#;
    assert_eq!(
        Record::from_code(&code_holding('3', &listed_and_none)),
        Err(CodeError::InvalidLevel(reason.into()))
    );
}

#[test]
fn a_level_with_no_new_key_is_the_same_in_both_formats() {
    let old = file(EXAMPLE_BOARD, "move_limit = 9\nplayed = ['0,3-1,3']");
    let [old, new] = [read(&old), read(old.replace("format = 1", "format = 2"))];
    assert_eq!((&old, old.position()), (&new, new.position()));
}

#[test]
fn an_open_level_hides_no_face() {
    for (text, shows) in [(STACK.into(), true), (STACK.replace("true", "false"), false)] {
        let Ok(Record::Stack(game)) = Record::read(text.as_bytes()) else { panic!("{text}") };
        assert_eq!(game.level().is_open(), shows);
        assert_eq!(game.position().is_face_up(TileId::new(0)), shows);
    }
}

#[test]
fn clearing_the_board_wins_with_no_finale() {
    let mut game = game(TWO_RUNS, CLEAR);
    assert_eq!(game.position().goal_left(0), 6);
    let events = play(&mut game, "1,2-2,2");
    assert_eq!(pieces_left(&events), [5, 4, 3, 2, 1, 0]);
    assert!(!events.iter().any(|event| matches!(event, Event::Finale { .. })));
    assert_eq!((game.status(), game.position().moves_left()), (Status::Won, Some(2)));
}

#[test]
fn a_special_that_is_made_must_be_cleared_too() {
    let mut game = game(". . . . / . . 1 . / 1 1 2 1", CLEAR);
    assert_eq!(pieces_left(&play(&mut game, "1,2-2,2")), [4, 3, 2, 1, 2]);
    assert_eq!(board(&game), ". . . . / . . 2 . / . . | .");
    play(&mut game, "2,2");
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_board_with_no_move_left_is_lost_and_never_reshuffled() {
    let mut game = game(". . . . / 2 3 1 2 / 1 1 2 3", CLEAR);
    let events = play(&mut game, "1,2-2,2");
    assert_eq!(board(&game), ". . . . / . . . 2 / 2 3 2 3");
    assert!(events.contains(&Event::Stuck) && game.position().is_stuck());
    assert_eq!(game.status(), Status::Lost);
}

#[test]
fn the_seed_changes_nothing_where_nothing_falls_in() {
    let keys = "refill = 'none'\nmove_limit = 9\ngoals.kind1 = 3\nplayed = ['1,2-2,2']";
    let end = |seed| {
        let game: Game<Swap> =
            game("3 4 . . / 2 3 1 2 / 1 1 2 3", &format!("{keys}\nseed = {seed}"));
        (game.status(), board(&game), game.position().score())
    };
    assert_eq!(end(0).0, Status::Won);
    assert!((1..20).all(|seed| end(seed) == end(0)));
}

#[test]
fn faults_in_the_new_keys_are_named() {
    let with = |keys: &str| file(TWO_RUNS, &format!("move_limit = 3\n{keys}"));
    for (text, expected) in [
        (with("rating = 599"), "`rating`: must be a whole number from 600 to 2600, not 599"),
        (with("refill = 'no'"), r#"`refill`: must be "none" or a list of kinds"#),
        (with("goals.pieces = 'all'"), r#"add the line refill = "none""#),
        (with("refill = 'none'\ngoals.pieces = 6"), r#"`goals.pieces`: must be "all", not 6"#),
        (with("refill = 'none'\ngoals.kind1 = 4"), "asks for 4, but no more than 3 can come"),
        (with("refill = 'none'\ngoals.mooncakes = 1"), "`goals.mooncakes`: the board has none"),
        (file(". . . / 1 2 3 / 4 5 1", CLEAR), "`board`: has no move"),
        (STACK.replace("true", "1"), "line 6: `open`: must be true or false, not 1"),
    ] {
        assert!(error(&text).contains(expected), "{}", error(&text));
    }
}
