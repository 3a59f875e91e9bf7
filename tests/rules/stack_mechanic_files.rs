//! Ice, locks and ribbons in level files, drafts and drawings.

use tercet::rules::Record;
use tercet::rules::make::Verdict;
use tercet::rules::stack::{Bot, Job, Lock, Mechanic, Rater, TileId};

use crate::making::{made, refusal, stack_level};

/// Tiles 0 to 2 lie on 3 to 5.
fn file(format: u8, keys: &str) -> String {
    let tiles = "[0,0,1,1], [8,0,1,1], [16,0,1,1], [0,0,0,2], [8,0,0,2], [16,0,0,2]";
    format!("format = {format}\ngame = 'stack'\ntiles = [{tiles}]\n{keys}")
}

fn error(text: &str) -> String {
    Record::read(text.as_bytes()).expect_err("a fault").to_string()
}

#[test]
fn a_set_up_that_cannot_work_is_refused_with_the_cause() {
    for (keys, expected) in [
        ("ice = [3, 1]", "line 4: `ice`: must be a list of pairs, each [tile, triples], not"),
        ("ice = [[6, 1]]", "`ice`: tile must be a whole number from 0 to 5"),
        ("ice = [[3, 0]]", "`ice`: triples must be a whole number from 1 to 99"),
        ("ice = [[3, 2]]", "`ice`: tile 3 (x 0, y 0, layer 0) can never thaw, since at most 1 "),
        ("locks = [[3, 4]]", "`locks`: design must be a whole number from 1 to 3"),
        ("locks = [[3, 2]]", "has a lock of design 2, but no tile has that key"),
        ("keys = [[3, 2]]", "has the key of design 2, but no tile has that lock"),
        ("keys = [[0, 1], [1, 1]]\nlocks = [[3, 1]]", "has the same key as tile 0"),
        (
            "keys = [[3, 1]]\nlocks = [[0, 1]]",
            "line 5: `locks`: tile 0 (x 0, y 0, layer 1) can never",
        ),
        ("ice = [[3, 1]]\nribbons = [[3, 4]]", "line 5: `ribbons`: tile 3 already has ice"),
        ("ribbons = [[1, 1]]", "must tie it to one other tile"),
        ("ribbons = [[0, 3]]", "is tied to tile 3, which cannot be uncovered before"),
        ("ribbons = [[0, 4], [1, 3]]", "is tied to tile 4, which cannot be uncovered before"),
        ("ice = [[2, 1]]\nsolution = [2]", "move 1 (2) is illegal because tile 2 is frozen"),
    ] {
        let error = error(&file(2, keys));
        assert!(error.contains(expected), "{keys}: {error}");
    }
}

#[test]
fn format_1_has_no_mechanics() {
    for key in ["ice", "keys", "locks", "ribbons"] {
        let error = error(&file(1, &format!("{key} = [[3, 1]]")));
        assert!(error.starts_with(&format!("line 4: `{key}`")) && error.contains("format = 2"));
    }
    assert!(refusal("format = 1\ngrid = 's11'\nmarks.s.ice = 1").contains("format = 2"));
}

#[test]
fn the_drawing_in_the_manual_is_dealt_with_every_mechanic_at_its_difficulty() {
    let examples = include_str!("../../docs/making.md").split("```");
    let drawing =
        examples.filter(|text| text.contains("[marks]")).find_map(|it| it.strip_prefix("toml"));
    let made = made(drawing.expect("an example"));
    let level = stack_level(&made);
    assert_eq!((made.verdict, &made.notes[..]), (Verdict::Winnable, &[][..]));
    let count = |wanted| level.mechanics().filter(|&(_, it)| it == wanted).count();
    let heart = Lock::Heart;
    let wanted =
        [Mechanic::Ice(3), Mechanic::Key(heart), Mechanic::Lock(heart), Mechanic::Ribbon(1)];
    assert_eq!(wanted.map(count), [2, 1, 3, 2]);
    assert!((400..=600).contains(&Rater::new(level, Bot::Casual, 500, 9).finish().per_mille()));
}

#[test]
fn a_spare_tile_is_dropped_from_among_the_plain_ones() {
    let made = made("grid = '1 v v 1'\nteach = [[8, 0]]\nmarks.v.ribbon = true");
    let level = stack_level(&made);
    assert_eq!(level.twin(TileId::new(1)), Some(TileId::new(0)));
    assert_eq!(level.solution(), Some(&[1, 2].map(TileId::new)[..]));
}

#[test]
fn a_bad_mark_is_refused_with_the_cause() {
    for (marks, expected) in [
        ("st = { ice = 1 }", "line 3: `marks`: a mark's name must be one character"),
        ("s = { ice = 1, key = 1 }", "only one of ice, lock, key and ribbon"),
        ("s = { ise = 1 }", "did you mean `ice`?"),
        ("s = { kind = 'z' }", "must be a letter from"),
        ("s = { ribbon = true }", "tile 0 (x 0, y 0, layer 0) has a ribbon that must tie it"),
    ] {
        let error = refusal(format!("grid = 's 2 3'\n[marks]\n{marks}"));
        assert!(error.contains(expected), "{marks}: {error}");
    }
}
