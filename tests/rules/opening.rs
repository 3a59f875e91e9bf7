//! Opening a level in slices.

use tercet::rules::{CodeError, Game, Job, OpenError, Opening, Record, Source, swap};

use crate::code_round_trips::samples;
use crate::{stack_support, swap_support};

/// The answer, and the number of slices that it took.
fn open_in_slices(bytes: &[u8], budget: u32) -> (Result<Record, OpenError>, usize) {
    let (mut opening, mut progress) = (Opening::new(bytes).expect("readable"), Vec::new());
    let answer = loop {
        let answer = opening.step(budget);
        progress.push(opening.progress());
        if let Some(answer) = answer {
            break answer;
        }
    };
    assert!(progress.is_sorted() && progress.last() == Some(&1000), "{progress:?}");
    assert_eq!(opening.step(budget).as_ref(), Some(&answer));
    (answer, progress.len())
}

#[test]
fn any_slicing_gives_the_record_that_reading_does() {
    for (code, record) in samples() {
        for (text, source) in [(code, Source::Code { count: 1 }), (&record.to_toml(), Source::File)]
        {
            assert_eq!(Opening::new(text.as_bytes()).map(|it| it.source()), Ok(source));
            for budget in [1, 50, u32::MAX] {
                assert_eq!(open_in_slices(text.as_bytes(), budget).0.as_ref(), Ok(&record));
            }
        }
    }
}

#[test]
fn the_smallest_slice_plays_one_move_even_where_undo_must_replay_many() {
    let (mut game, mut positions) = (swap_support::zen(3, 6, 5), Vec::new());
    for _ in 0..400 {
        positions.push(game.position().clone());
        game.apply(game.position().hint().expect("a move")).expect("a legal move");
    }
    for earlier in positions[5..].iter().rev() {
        game.apply(swap::Move::Undo).expect("a move to undo");
        assert_eq!(game.position(), earlier);
    }
    let (moves, code) = (game.played().len(), Record::Swap(game.clone()).to_code());
    let (Ok(Record::Swap(opened)), slices) = open_in_slices(code.as_bytes(), 1) else {
        panic!("no game of Swap");
    };
    assert_eq!(opened.position(), game.position());
    // The first 256 positions are dropped on the way up, and each is restored in a slice of its own.
    assert_eq!(slices, moves + 256 + 1);
}

#[test]
fn illegal_moves_are_found_by_the_job_and_keep_their_lines() {
    let head = "format = 1\ngame = 'swap'\nmove_limit = 5\ngoals.score = 900\nboard = '''
        1 1 2 1\n2 3 1 4\n3 4 5 2'''\n";
    for (keys, expected) in [
        ("played = ['0,3-0,2',\n'0,0-2,2']", "line 10: `played`: move 2 (0,0-2,2) is illegal"),
        ("solution = ['0,3-0,2',\n'9,9']", "line 10: `solution`: move 2 (9,9) is illegal"),
        ("solution = ['0,3-0,2']", "line 9: `solution`: does not win"),
    ] {
        let error = open_in_slices(format!("{head}{keys}").as_bytes(), 1).0.unwrap_err();
        assert!(error.to_string().starts_with(expected), "{error}");
    }
}

#[test]
fn different_whole_codes_are_counted_and_the_first_is_opened() {
    let record = |seed| Record::Stack(Game::new(stack_support::row(&[1, 1, 1]).with_seed(seed)));
    let codes: Vec<_> = (1..=40).map(|seed| record(seed).to_code()).collect();
    let (first, cut) = (&codes[0], &codes[1][..20]);
    for (text, count) in [
        (format!("[{first}](https://example.org/#code={first})"), 1),
        (format!("{cut}\n{first}"), 1),
        (format!("{first}\nor try {}", codes[1]), 2),
        (codes.join("\n"), 40),
    ] {
        let mut opening = Opening::new(text.as_bytes()).expect("a code");
        assert_eq!((opening.source(), opening.finish()), (Source::Code { count }, Ok(record(1))));
    }
    assert_eq!(Opening::new(cut.as_bytes()).err(), Some(CodeError::Damaged.into()));
}
