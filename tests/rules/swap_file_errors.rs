//! Level files that must be refused, and the words they are refused with.

use tercet::rules::{FILE_SIZE_LIMIT, MOVE_LIMIT, Record};

use crate::swap_support::*;

fn error(text: &str) -> String {
    Record::read(text.as_bytes()).map(|_| ()).expect_err("a faulty file").to_string()
}

/// The error for a good board followed by `keys`, which start on line 9.
fn key_error(keys: &str) -> String {
    error(&file(EXAMPLE_BOARD, keys))
}

#[test]
fn the_head_of_the_file_is_checked_first() {
    assert_eq!(error(""), "the file is empty");
    assert_eq!(error("game = 'swap'"), "`format`: missing; add a line such as format = 2");
    assert_eq!(error("format = '1'"), "line 1: `format`: must be a number without quotes, not '1'");
    assert_eq!(
        error("format = 3\nnovelty = 1"),
        "line 1: `format`: must be from 1 to 2, the formats this release reads, not 3"
    );
    assert_eq!(
        error("format = 1\ngmae = 'swap'"),
        "line 2: `gmae`: unknown key; did you mean `game`?"
    );
    assert!(error("format = 1\ngame = 'chess'").starts_with("line 2: `game`: must be \"swap\""));
    assert!(error("format = 1\ngame = swap").starts_with("line 2: `game`: not valid TOML"));
    assert!(error("format = 1\ngame = 'swap'").starts_with("`board`: missing"));
}

#[test]
fn a_bad_value_gets_its_key_its_line_and_what_is_allowed() {
    for (keys, expected) in [
        ("kinds = 9", "line 9: `kinds`: must be a whole number from 3 to 8, not 9"),
        ("kinds = '4'", "line 9: `kinds`: must be a number without quotes, not '4'"),
        ("duration = 0.5", "line 9: `duration`: must be a whole number from 1 to 86400, not 0.5"),
        (
            "seed = -1",
            "line 9: `seed`: must be a whole number from 0 to 9223372036854775807, not -1",
        ),
        ("free_moves = 1", "line 9: `free_moves`: must be true or false, not 1"),
        ("refill = 1", "line 9: `refill`: must be a list in square brackets, not 1"),
        ("refill = [1,\n6]", "line 10: `refill`: must be a whole number from 1 to 5, not 6"),
        ("kinds = 3", "line 4: `board`: kind 4 is not in play; `kinds` allows 1 to 3"),
        ("start = 1", "line 9: `start`: must be a table, [start], not 1"),
        ("movelimit = 3", "line 9: `movelimit`: unknown key; did you mean `move_limit`?"),
        ("[start]\nscroe = 1", "line 10: `start.scroe`: unknown key; did you mean `score`?"),
        (
            "[start]\nplayed = []",
            "line 10: `start.played`: unknown key; the keys here are score, moves, generator",
        ),
        (
            "duration = 9\nmove_limit = 9",
            "line 10: `move_limit`: cannot go with `duration`; keep one of them",
        ),
        (
            "played = ['0,3-1,3',\n'0,0-3,3']",
            "line 10: `played`: move 2 (0,0-3,3) is illegal because the cells are not neighbours",
        ),
    ] {
        assert_eq!(key_error(keys), expected);
    }
    assert!(
        key_error("played = ['jump']")
            .starts_with("line 9: `played`: move 1: `jump` is not a move")
    );
    assert!(key_error("seed = 9223372036854775808").starts_with("line 9: `seed`: "));
    assert!(
        key_error("seed = 1\nSEED = 2").starts_with("line 10: `seed`: not valid TOML: duplicate")
    );
}

#[test]
fn a_bad_board_gets_the_line_of_its_row() {
    let (wide, tall) = ("?".repeat(17), ["???"; 17].join(" / "));
    for (board, line, reason) in [
        ("1 2 3 /  / 1 2 / 1 2 3", 6, "this row has 2 cells but the first has 3"),
        (
            "1 2 3 / 1 12 3",
            5,
            "`12` is not a cell; a cell is a kind from 1 to 8 or one of ? - | * @ f # a b c ~ o j k l .",
        ),
        ("1 2 3 / 2 3 1", 3, "has too few rows; a board has 3 to 16"),
        ("1 2 / 2 3 / 3 1", 3, "has too few columns; a board has 3 to 16"),
        (&wide, 4, "has too many columns; a board has 3 to 16"),
        (&tall, 20, "has too many rows; a board has 3 to 16"),
    ] {
        assert_eq!(error(&file(board, "")), format!("line {line}: `board`: {reason}"));
    }
}

#[test]
fn a_shape_with_no_possible_move_is_refused() {
    for shape in ["### / ### / ###", "??? / ### / ???", "??# / ??# / ###"] {
        assert!(error(&file(shape, "")).contains("its shape allows no move"), "{shape}");
    }
    assert!(
        error(&file("?#? / #?# / ?#?", "free_moves = true")).contains("two cells side by side")
    );
    assert_eq!(game("???? / #### / ####", "").position().legal_moves().len(), 1);
    assert_eq!(game("??# / ### / ###", "free_moves = true").position().legal_moves().len(), 1);
}

#[test]
fn limits_are_named() {
    assert_eq!(error(&" ".repeat(FILE_SIZE_LIMIT + 1)), "the file is over the limit of 8 MB");
    assert_eq!(
        key_error(&format!("played = [{}]", "'undo',".repeat(MOVE_LIMIT + 1))),
        "line 9: `played`: has 200001 items; the limit is 200000"
    );
    assert_eq!(
        key_error(&format!("refill = [{}]", "1,".repeat(2_000_000))),
        "the file holds more than a game of 200000 moves could"
    );
}

// Parsed, each of these would take hundreds of megabytes.
#[test]
fn files_of_little_but_punctuation_are_refused_unparsed() {
    for keys in ["a ".repeat(2_000_000), format!("x = ['\"', {}]", "1,".repeat(2_000_000))] {
        assert_eq!(key_error(&keys), "the file holds more than a game of 200000 moves could");
    }
    let dotted: String = (0..100_000).map(|n| format!("a{n}.b.c.d.e.f.g.h = 1\n")).collect();
    assert_eq!(key_error(&dotted), "the file holds more than a level of 1200 tiles could");
}

#[test]
fn deep_nesting_and_long_words_get_short_errors() {
    let deep = 5_000;
    for keys in [
        format!("refill = {}{}", "[".repeat(deep), "]".repeat(deep)),
        format!("start = {}1{}", "{a=".repeat(deep), "}".repeat(deep)),
        format!("{}a = 1", "a.".repeat(deep)),
        format!("[{}a]", "a.".repeat(deep)),
        format!("{} = 1", "k".repeat(deep)),
        format!("played = ['{}']", "9".repeat(deep)),
    ] {
        let message = key_error(&keys);
        assert!(message.len() < 400, "{message}");
    }
}
