//! A level's title and author, in files and codes.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tercet::rules::{CodeError, Game, Label, Record, swap};

use crate::code_by_the_book::code_holding;
use crate::stack_support::row;

const STACK: &str =
    "format = 2\ngame = 'stack'\ntiles = [[0, 0, 0, 1], [8, 0, 0, 1], [16, 0, 0, 1]]\n";

fn title(line: &str) -> Result<String, String> {
    let record = Record::read(format!("{STACK}{line}\nTRAY ＝ ５").as_bytes());
    record.map(|record| record.label().title().to_owned()).map_err(|error| error.to_string())
}

#[test]
fn a_title_is_read_as_typed_whatever_its_quotes() {
    for (line, expected) in [
        (r#"title = "Li's “月”！""#, "Li's “月”！"),
        ("title = 'C:\\New \"Moon\"' # Draft", "C:\\New \"Moon\""),
        (r#""Title" = "A\u0042 — Ｃ""#, "AB — Ｃ"),
        ("ＴＩＴＬＥ　＝　“Li's “月”！”\r", "Li's “月”！"),
        ("title = „Der Mond“  # “Luna”", "Der Mond"),
        ("title = ‘Li’s Moon’", "Li’s Moon"),
        (r#"title = "The "Best" Fan""#, r#"The "Best" Fan"#),
        (r#"title = """Moon""""#, "Moon"),
    ] {
        assert_eq!(title(line).as_deref(), Ok(expected), "{line}");
    }
}

#[test]
fn a_title_that_would_not_come_back_is_refused() {
    assert!(title(&format!("title = '{}'", "月".repeat(60))).is_ok());
    for (line, cause) in [
        (
            format!("author = '{}'", "月".repeat(61)),
            "line 4: `author`: has 61 characters; the limit is 60",
        ),
        ("title = '''\nMoon'''".into(), "line 4: `title`: must be text in quotes, on one line"),
        ("title = \"\"\"A\nMoon\"\"\"".into(), "on one line"),
        ("title = 7".into(), "must be text in quotes"),
        ("title = “Caf\u{fffd}”".into(), "save it as UTF-8"),
        ("title = \"Caf\u{fffd}\"".into(), "save it as UTF-8"),
    ] {
        assert!(title(&line).unwrap_err().contains(cause), "{line}: {:?}", title(&line));
    }
}

#[test]
fn a_code_spells_a_title_as_its_length_and_bytes() {
    let code = |title: &[u8]| {
        let tiles = [1, 6, 3, 0, 0, 0, 0, 0, 0, 8, 0, 16, 1, 1, 1];
        Record::from_code(&code_holding(
            '3',
            &[&tiles[..], &[32, title.len() as u8], title].concat(),
        ))
    };
    assert_eq!(code("月A".as_bytes()).unwrap().label(), &Label::new("月A", ""));
    for bad in [&b"\xff"[..], &[b'a'; 61]] {
        assert!(matches!(code(bad), Err(CodeError::InvalidLevel(_))));
    }
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_label_comes_back_from_a_file_and_a_code(
        title in "[A-Z\"'\\\\#=` “”‘！月\0\n\r\t\u{1b}\u{7f}\u{85}\u{2028}\u{202e}\u{feff}\u{fffd}]{0,60}",
        author in "(?s).{0,60}",
    ) {
        let label = Label::new(&title, &author);
        let swap = swap::Options::default().deal().unwrap().with_label(label.clone());
        let stack = row(&[1, 1, 1]).with_label(label);
        for record in [Record::Swap(Game::new(swap)), Record::Stack(Game::new(stack))] {
            prop_assert_eq!((record.label().title(), record.label().author()), (&*title, &*author));
            prop_assert_eq!(Record::open(record.to_toml().as_bytes()), Ok(record.clone()));
            prop_assert_eq!(Record::from_code(&record.to_code()), Ok(record));
        }
    }
}
