//! Level files that must be accepted, however they were typed.

use tercet::rules::Record;
use tercet::rules::swap::Way;

use crate::swap_support::*;

const CLEAN: &str = r#"format = 2
game = "swap"
seed = 7
kinds = 4
duration = 60
free_moves = true
board = """
3 1 4 3 #
4 3 3 1 ?
3 1 1 2 -
1 3 2 1 |
* @ # # 2
"""
refill = [1, 2, 3, 4, 2, 4]
elapsed_ms = 1500
played = ["0,3-1,3", "4,0", "time-up"]

[start]
score = 40
moves = 3
generator = 99
"#;

#[test]
fn a_clean_file_is_written_back_as_it_was() {
    assert_eq!(written(&read(CLEAN)), CLEAN);
}

#[test]
fn keys_left_out_take_their_defaults() {
    let level = game(EXAMPLE_BOARD, "").level().clone();
    assert_eq!(
        (level.seed(), level.kinds(), level.way(), level.free_moves()),
        (0, 5, Way::Zen, false)
    );
    assert_eq!(game("1 2 7 / ? ? ? / ? ? ?", "").level().kinds(), 7);
}

#[test]
fn files_as_people_type_them_give_the_same_game() {
    let each_row = |change: fn(&str) -> String| {
        let line = |(n, line)| if (7..12).contains(&n) { change(line) } else { line.to_owned() };
        CLEAN.lines().enumerate().map(line).collect::<Vec<String>>().join("\n")
    };
    let wide = |c: char| match c {
        ' ' => '\u{3000}',
        '!'..='~' => char::from_u32(c as u32 + 0xfee0).expect("a full-width form"),
        _ => c,
    };
    let utf16 =
        |text: String, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let variants: Vec<Vec<u8>> = vec![
        format!("\u{feff}{CLEAN}").into(),
        CLEAN.replace('\n', "\r\n").into(),
        CLEAN.replace('\n', "\r").into(),
        CLEAN.replace('\n', "  \n\n \t\n").into(),
        CLEAN.replace(' ', "\t").into(),
        CLEAN.replace(' ', "\u{a0}").into(),
        CLEAN.to_uppercase().into(),
        CLEAN.replace(' ', "\u{200e} \u{2060}").into(),
        format!("```toml\n{CLEAN}```").into(),
        CLEAN.replace("\"swap\"", "“Swap”").into(),
        CLEAN.chars().map(wide).collect::<String>().into(),
        each_row(|row| format!("\t  {row}  ")).into(),
        each_row(|row| row.replace(' ', ", ") + ",").into(),
        each_row(|row| row.replace(' ', "，")).into(),
        each_row(|row| row.replace(' ', "")).into(),
        utf16(format!("\u{feff}# 三叠\n{CLEAN}").replace('\n', "\r\n"), u16::to_le_bytes),
        utf16(format!("\u{feff}{CLEAN}"), u16::to_be_bytes),
        CLEAN.replace("\"swap\"", "„swap“").into(),
        [b"# \xc8\xfd\xb5\xfe in GBK\n", CLEAN.as_bytes()].concat(),
    ];
    for variant in variants {
        assert_eq!(read(&variant), read(CLEAN), "{}", String::from_utf8_lossy(&variant));
    }
}

#[test]
fn another_encoding_is_refused_with_its_line() {
    let units = || CLEAN.encode_utf16();
    let (head, tail) = CLEAN.split_once("\"swap\"").expect("a game");
    let line = head.lines().count();
    for (bytes, line) in [
        (units().flat_map(u16::to_le_bytes).collect(), 1),
        (units().flat_map(u16::to_be_bytes).collect(), 1),
        ([head.as_bytes(), b"\x93swap\x94", tail.as_bytes()].concat(), line),
        ([head.as_bytes(), b"'sw\xe4p' # \xe4", tail.as_bytes()].concat(), line),
    ] {
        assert_eq!(
            Record::open(&bytes).unwrap_err().to_string(),
            format!("line {line}: the text is in another encoding; save it as UTF-8")
        );
    }
}

#[test]
fn the_score_stops_at_the_most_that_a_file_can_hold() {
    let keys = format!("played = [\"0,3-1,3\"]\n[start]\nscore = {}", i64::MAX - 1);
    let mut game = game(EXAMPLE_BOARD, &keys);
    assert_eq!(game.position().score(), i64::MAX as u64);
    game.set_elapsed_ms(u64::MAX);
    assert_eq!(read(written(&game)), game);
}

#[test]
fn a_damaged_file_is_refused_or_read_but_never_panics() {
    let scraps =
        ["", "-", "9", "0", "#", "?", "\"", "[", "]", "\n", ",", ".", "=", "é", "\\", "\0"];
    let (mut dice, mut accepted) = (Dice::new(5), 0);
    let cut_short = (1..CLEAN.len()).map(|end| CLEAN.as_bytes()[..end].to_vec());
    let mutated = (0..4_000).map(|_| {
        let mut bytes = CLEAN.as_bytes().to_vec();
        for _ in 0..=dice.below(3) {
            let at = dice.below(bytes.len() - 1);
            bytes.splice(at..at + dice.below(2), dice.pick(&scraps).bytes());
        }
        bytes
    });
    for bytes in cut_short.chain(mutated) {
        match Record::read(&bytes) {
            Ok(record) => {
                assert_eq!(Record::read(record.to_toml().as_bytes()), Ok(record));
                accepted += 1;
            }
            Err(error) => assert!(error.line.is_some() || error.key.is_some(), "{error}"),
        }
    }
    assert!(accepted > 100, "only {accepted} reached the rules");
}
