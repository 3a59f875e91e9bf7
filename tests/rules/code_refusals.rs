//! Share codes that must be refused, each for its own reason.

use tercet::rules::{CodeError, FILE_SIZE_LIMIT, Record};

use crate::code_by_the_book::{code_holding, sealed};
use crate::code_round_trips::samples;
use crate::swap_support::Dice;

/// Zen on a 3 x 3 board of random cells, packed by hand. The last two bytes are the clock and the
/// number of moves.
const SWAP: &[u8] = b"\x00\x07\x04\x00\x00\x00\x03\x03?????????\x00\x00\x00\x00\x00\x00";
/// Two tiles under a third, with a solution and one move.
const STACK: &[u8] =
    &[1, 0, 7, 0, 1, 1, 1, 1, 3, 0, 0, 1, 0, 0, 0, 8, 4, 4, 1, 1, 1, 1, 0, 0, 1, 0, 0, 0, 0, 1, 7];

/// The same games in version 3, as tags and their fields.
const TAGGED_SWAP: &[u8] = b"\x00\x02\x07\x03\x04\x06\x03\x03?????????";
const TAGGED_STACK: &[u8] =
    &[1, 1, 1, 7, 6, 3, 0, 0, 1, 0, 0, 0, 8, 4, 4, 1, 1, 1, 7, 1, 0, 0, 8, 1, 0, 0, 0];

fn reason(packed: &[u8]) -> String {
    match Record::from_code(&code_holding('1', packed)) {
        Err(CodeError::InvalidLevel(reason)) => reason,
        other => panic!("not an invalid level: {other:?}"),
    }
}

fn changed(packed: &[u8], at: usize, byte: u8) -> Vec<u8> {
    let mut packed = packed.to_vec();
    packed[at] = byte;
    packed
}

#[test]
fn codes_written_from_the_documentation_are_read() {
    let swap = "format = 1\ngame = 'swap'\nseed = 7\nkinds = 4\nboard = '''\n???\n???\n???'''";
    let stack = "format = 1\ngame = 'stack'\ntiles = [[0, 0, 0, 1], [8, 0, 0, 1], [4, 4, 1, 1]]
        face_down = [0]\nsolution = [2, 0, 1]\nplayed = [2]";
    let tagged_goals = [
        &TAGGED_SWAP[..5],
        b"\x04\x02\x09\x06\x03\x03????????b",
        &[64 + 2, 3, 64 + 10, 1, 128 + 9, 1, 2, 0, 0, 0, 0, 0, 0, 0, 1],
    ]
    .concat();
    let goals = "format = 1\ngame = 'swap'\nseed = 7\nkinds = 4\nmove_limit = 9
        goals = { kind2 = 3, crates = 1 }\nboard = \"???\\n???\\n??b\"\nfrost = \"2..\\n...\\n..1\"";
    for (version, packed, file) in [
        ('1', SWAP, swap),
        ('1', STACK, stack),
        ('3', TAGGED_SWAP, swap),
        ('3', TAGGED_STACK, stack),
        ('3', &tagged_goals, goals),
    ] {
        let expected = Record::read(file.as_bytes()).expect("a level");
        assert_eq!(Record::from_code(&code_holding(version, packed)), Ok(expected));
    }
}

#[test]
fn every_cut_and_every_slip_is_detected() {
    let assert_damaged = |text: &str| {
        assert_eq!(Record::from_code(text), Err(CodeError::Damaged), "{text}");
        assert!(Record::looks_like_code(text), "{text}");
    };
    for (code, _) in samples() {
        assert_damaged(&code.to_lowercase());
        for at in 0..code.len() {
            let (before, here, after) = (&code[..at], &code[at..=at], &code[at + 1..]);
            assert_damaged(&format!("https://example.org/#code={before}"));
            assert_damaged(&format!("{before}{after}"));
            for slip in ('0'..='9').chain('A'..='Z').chain('a'..='z') {
                if !here.starts_with(slip) {
                    assert_damaged(&format!("{before}{slip}{after}"));
                }
            }
            if at > "TCT1".len() {
                assert_damaged(before);
            }
        }
    }
}

#[test]
fn a_whole_code_of_a_later_version_asks_for_an_update() {
    assert_eq!(Record::from_code(&sealed('4', b"anything")), Err(CodeError::Newer));
}

#[test]
fn a_game_field_goal_or_obstacle_that_is_not_known_asks_for_an_update() {
    for packed in [
        changed(TAGGED_SWAP, 0, 4),
        changed(TAGGED_SWAP, 9, b'z'),
        [TAGGED_SWAP, &[40, 1]].concat(),
        [TAGGED_SWAP, &[64 + 30, 1]].concat(),
        [TAGGED_SWAP, &[128 + 30, 1, 0]].concat(),
        [TAGGED_STACK, &[40, 1]].concat(),
    ] {
        assert_eq!(Record::from_code(&code_holding('3', &packed)), Err(CodeError::Newer));
    }
}

#[test]
fn tags_must_rise_and_the_level_must_be_there() {
    for (packed, reason) in [
        ([TAGGED_SWAP, &[3, 3]].concat(), "the next tag is out of range at 3"),
        ([TAGGED_STACK, &[8, 0]].concat(), "the next tag is out of range at 8"),
        (TAGGED_SWAP[..5].to_vec(), "it has no board"),
        (vec![1, 7, 0], "it has no tiles"),
    ] {
        let refusal = Record::from_code(&code_holding('3', &packed));
        assert_eq!(refusal, Err(CodeError::InvalidLevel(reason.into())));
    }
}

#[test]
fn limits_are_refused() {
    let too_many_moves = [&SWAP[..SWAP.len() - 1], &[0xc1, 0x9a, 0x0c]].concat();
    for text in [
        " ".repeat(FILE_SIZE_LIMIT + 1),
        code_holding('1', &vec![0; FILE_SIZE_LIMIT + 1]),
        code_holding('1', &too_many_moves),
    ] {
        assert_eq!(Record::from_code(&text), Err(CodeError::TooLarge));
    }
}

#[test]
fn text_made_of_prefixes_is_not_read_once_for_each() {
    assert_eq!(Record::from_code(&"TCT11000000".repeat(100_000)), Err(CodeError::Damaged));
}

#[test]
fn a_whole_code_of_a_bad_level_gives_the_reason() {
    for (packed, expected) in [
        (changed(SWAP, 0, 2), "game is out of range at 2"),
        (changed(SWAP, 2, 9), "kinds is out of range at 9"),
        (changed(SWAP, 6, 17), "rows is out of range at 17"),
        (changed(SWAP, 8, b'5'), "the board has a cell not in play"),
        (
            [&SWAP[..8], b"?#?#?#?#?", &SWAP[17..]].concat(),
            "board: its shape allows no move: it needs three cells in a line and a fourth next to them",
        ),
        ([SWAP, &[0]].concat(), "its data goes on after the last move"),
        (SWAP[..12].to_vec(), "its data ends early"),
        (vec![0xff; 10], "a number in it has over 63 bits"),
        (changed(STACK, 15, 7), "tile 0 and tile 1 overlap in one layer"),
        (changed(STACK, 25, 1), "the solution picks no free tile"),
        (
            changed(STACK, 30, 5),
            "played: move 1 (0) is illegal because tile 0 is covered by tile 2",
        ),
    ] {
        assert_eq!(reason(&packed), expected);
    }
    let not_deflate = Record::from_code(&sealed('1', &[0xff]));
    assert!(matches!(not_deflate, Err(CodeError::InvalidLevel(_))));
}

#[test]
fn any_contents_are_refused_or_make_a_record_that_a_file_can_hold() {
    let mut dice = Dice::new(3);
    let mut accepted = 0;
    for _ in 0..4_000 {
        let (version, packed) =
            dice.pick(&[('1', SWAP), ('1', STACK), ('3', TAGGED_SWAP), ('3', TAGGED_STACK)]);
        let mut packed = packed.to_vec();
        for _ in 0..=dice.below(3) {
            let at = dice.below(packed.len());
            let bound = dice.pick(&[4, 20, 256]);
            let byte = dice.below(bound) as u8;
            match dice.below(6) {
                0 => packed.insert(at, byte),
                1 => _ = packed.remove(at),
                _ => packed[at] = byte,
            }
        }
        if let Ok(record) = Record::from_code(&code_holding(version, &packed)) {
            assert_eq!(Record::read(record.to_toml().as_bytes()).as_ref(), Ok(&record));
            assert_eq!(Record::from_code(&record.to_code()), Ok(record));
            accepted += 1;
        }
    }
    assert!(accepted > 100, "only {accepted} got past the reader, too few to test it");
}
