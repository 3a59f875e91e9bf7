//! Share codes as they arrive: in links, messages and files.

use tercet::rules::{CodeError, FILE_SIZE_LIMIT, OpenError, Record};

use crate::code_round_trips::samples;
use crate::swap_support::Dice;

#[test]
fn a_code_is_found_in_whatever_surrounds_it() {
    for (code, record) in samples() {
        for frame in [
            "  CODE\r\n",
            "CODE.",
            "来玩这个：CODE。很难",
            "Try CODE and tell me your score, mine is 100%",
            "(CODE) [1]",
            "`CODE`",
            "**_CODE_**",
            "<https://example.org/TCT1/?lang=zh#code=CODE>",
            "[my game](https://example.org/#code=CODE&from=chat).",
            "https://example.org/out?to=https%3A%2F%2Fexample.org%2F%23code%3DCODE&x=1",
            "https://example.org/%2523code%253DCODE",
            "TCT1001gcutshort, sorry, again: CODE",
        ] {
            let text = frame.replace("CODE", code);
            assert_eq!(Record::from_code(&text).as_ref(), Ok(&record), "{text}");
            assert!(Record::looks_like_code(&text), "{text}");
        }
    }
}

#[test]
fn a_code_survives_breaks_at_any_place() {
    let breaks = [
        " ",
        "\n",
        "\r\n",
        "\n> ",
        "\n>> ",
        "-\n",
        "=\r\n",
        "\u{200b}",
        "\u{feff}",
        "\u{ad}",
        "\u{3000}",
        "%20",
        "%0D%0a",
        "%E2%80%8B",
        "%250A",
    ];
    let mut dice = Dice::new(2);
    for (code, record) in samples() {
        for _ in 0..100 {
            let mut text = String::from("> ");
            for character in code.chars() {
                text.push(character);
                text.extend((dice.below(6) == 0).then(|| dice.pick(&breaks)));
            }
            assert_eq!(Record::from_code(&text).as_ref(), Ok(&record), "{text}");
        }
    }
}

#[test]
fn file_names_and_talk_are_no_codes() {
    let hash = "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08";
    for text in ["", "-", "level.toml", "TCT1.toml", "levels/tct10", "Nice one!", "%", "%4", hash] {
        assert!(!Record::looks_like_code(text), "{text}");
        assert_eq!(Record::from_code(text), Err(CodeError::NoCode), "{text}");
    }
}

#[test]
fn open_takes_a_file_or_a_code() {
    let utf16 = |text: &str| -> Vec<u8> {
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
    };
    for (code, record) in samples() {
        let file = record.to_toml();
        let fenced = format!("```\r{}```", file.to_uppercase().replace('\n', "\r"));
        let shortcut = format!("[InternetShortcut]\r\nURL=https://example.org/#code={code}\r\n");
        for text in [code, &file, &fenced, &shortcut] {
            assert_eq!(Record::open(text.as_bytes()).as_ref(), Ok(&record), "{text}");
            assert_eq!(Record::open(&utf16(text)).as_ref(), Ok(&record), "{text}");
        }
    }
}

#[test]
fn open_blames_the_right_reader() {
    let (code, _) = samples().next().expect("a sample");
    let faulty = format!("# Made from {code}\nformat = 3");
    assert!(matches!(Record::open(faulty.as_bytes()), Err(OpenError::File(_))));
    assert_eq!(Record::open(&code.as_bytes()[..20]), Err(CodeError::Damaged.into()));
    assert_eq!(Record::open(b"\x89PNG\r\n\x1a\n"), Err(CodeError::NoCode.into()));
    assert_eq!(Record::open(&vec![0; FILE_SIZE_LIMIT + 1]), Err(CodeError::TooLarge.into()));
}
