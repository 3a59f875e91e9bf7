//! Other games' layouts, in files written here from one shape.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use tercet::rules::make::{Draft, Note, Verdict};
use tercet::rules::stack::Level;
use tercet::rules::{Job, Opening, Record, Source};

use crate::making::{made, refusal, stack_level};

/// Column, row and layer, in half tiles: a row of six, two tiles on it, and one on those.
const SHAPE: [[usize; 3]; 9] = [
    [0, 0, 0],
    [2, 0, 0],
    [4, 0, 0],
    [6, 0, 0],
    [8, 0, 0],
    [10, 1, 0],
    [3, 0, 1],
    [5, 0, 1],
    [4, 1, 2],
];

/// A grid for each layer, with the shape three columns and two rows from the corner.
fn grids(shape: &[[usize; 3]], [width, height, depth]: [usize; 3], marks: &[u8; 5]) -> Vec<String> {
    let mut rows = vec![vec![marks[0]; width]; height * depth];
    for &[x, y, layer] in shape {
        for (mark, [across, down]) in marks[1..].iter().zip([[0, 0], [1, 0], [1, 1], [0, 1]]) {
            rows[layer * height + y + 2 + down][x + 3 + across] = *mark;
        }
    }
    rows.into_iter().map(|row| String::from_utf8(row).expect("ASCII")).collect()
}

fn kmahjongg(shape: &[[usize; 3]]) -> String {
    let rows = grids(shape, [44, 6, 4], b".1234").join("\n");
    format!(
        "kmahjongg-layout-v1.1\n# name: Café\n# by: Mei\nw44\nh6\n# depth\nd4\n# Level 0\n{rows}\n"
    )
}

fn kyodai(title: &str) -> String {
    format!("Kyodai 6.0\n{title}\n{}\n", grids(&SHAPE, [34, 20, 5], b"01000").concat())
}

fn mah() -> Value {
    let map = json!([[0, [[0, [[0, 5]]], [1, 10]]], [1, [[0, [3, 5]]]], [2, [[1, 4]]]]);
    json!({ "id": "1", "name": "Café", "by": "Mei", "map": map })
}

/// A map of `[x, y, layer, type]`.
fn sheep(tiles: &[[i32; 4]], triples: Value) -> Value {
    let mut layers = json!({ "99": [] });
    for &[x, y, layer, kind] in tiles {
        let tile =
            json!({ "id": format!("{layer}-{x}-{y}"), "rolNum": x, "rowNum": y, "type": kind });
        let list = &mut layers[layer.to_string()];
        *list = [list.as_array().cloned().unwrap_or_default(), vec![tile]].concat().into();
    }
    json!({ "levelKey": 7, "blockTypeData": triples, "levelData": layers })
}

/// One pile that leans by an eighth, from layer 1 up.
fn pile(kinds: &[i32]) -> Vec<[i32; 4]> {
    (1..).zip(kinds).map(|(layer, &kind)| [4 + layer, 49, layer, kind]).collect()
}

fn spots(level: &Level) -> Vec<[usize; 3]> {
    level.tiles().iter().map(|tile| [tile.x(), tile.y(), tile.layer()].map(usize::from)).collect()
}

fn kinds(level: &Level) -> Vec<u8> {
    level.tiles().iter().map(|tile| tile.kind().number()).collect()
}

fn easy(file: impl AsRef<[u8]>) -> Level {
    stack_level(&made(file)).clone()
}

#[test]
fn the_three_mahjong_formats_give_one_level() {
    let level = easy(kmahjongg(&SHAPE));
    assert_eq!(spots(&level), SHAPE.map(|[x, y, layer]| [4 * x, 4 * y, layer]));
    assert_eq!((level.label().title(), level.label().author()), ("Café", "Mei"));
    assert!(level.solution().is_some());
    for file in [
        kmahjongg(&SHAPE).replace("kmahjongg", "mahjongg"),
        kyodai("Café\u{a0}by\u{a0}Mei"),
        kyodai("Café by Mei :: Drinks").replace("6.0", "3.0"),
        json!({ "mah": "1.0", "boards": [mah()] }).to_string(),
        format!("{:#}", json!([mah()])),
    ] {
        assert_eq!(easy(&file), level, "{file}");
    }
    let old = format!("kmahjongg-layout-v1.0\n{}", grids(&SHAPE, [32, 16, 5], b".1234").join("\n"));
    assert_eq!(easy(old).tiles(), level.tiles());
    assert_eq!(easy(kyodai("")).tiles(), level.tiles());
}

#[test]
fn a_layout_reads_the_same_however_it_was_saved() {
    let map = format!("{:#}", sheep(&pile(&[0; 6]), json!({ "2": 2 })));
    for file in [kmahjongg(&SHAPE), kyodai("Café by Mei"), format!("{:#}", mah()), map] {
        let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
        let saved = [
            format!("\u{feff}{file}").into_bytes(),
            file.replace('\n', "\r\n").into(),
            file.replace('\n', "\r").into(),
            file.replace('\n', " \n\n  ").into(),
            format!("Try [this] one:\n```text\n{file}\n```\nGood luck!").into(),
            utf16(&format!("\u{feff}{file}")),
        ];
        let level = easy(&file);
        for bytes in saved {
            assert_eq!(easy(&bytes), level, "{}", String::from_utf8_lossy(&bytes));
        }
        assert!(refusal(utf16(&file)).contains("save it as UTF-8"));
    }
}

#[test]
fn windows_1252_is_kyodais_own_and_elsewhere_costs_only_the_name() {
    let latin = |text: String| Vec::from_iter(text.chars().map(|character| character as u8));
    assert_eq!(easy(latin(kyodai("Café by Mei"))).label().title(), "Café");
    for file in [kmahjongg(&SHAPE), mah().to_string()] {
        let made = made(latin(file));
        assert_eq!((made.record.label().title(), made.record.label().author()), ("", "Mei"));
        assert_eq!(made.notes, [Note::NameLeftOut]);
    }
}

#[test]
fn spare_tiles_come_off_the_top_and_that_is_told() {
    let wider = [[30, 0, 0], [38, 0, 0]];
    for (spare, gone) in [(1, &[[16, 4, 2]][..]), (2, &[[16, 4, 2], [20, 0, 1]])] {
        let shape = [&SHAPE, &wider[..spare]].concat();
        let made = made(kmahjongg(&shape));
        let all = BTreeSet::from_iter(shape.iter().map(|&[x, y, layer]| [4 * x, 4 * y, layer]));
        let kept = BTreeSet::from_iter(spots(stack_level(&made)));
        assert_eq!(&all - &kept, BTreeSet::from_iter(gone.iter().copied()));
        assert_eq!((kept.len(), made.notes), (9, vec![Note::Dropped(spare)]));
    }
}

#[test]
fn a_board_is_chosen_by_its_number() {
    let mut second = mah();
    second["name"] = "Tea".into();
    let file = json!([mah(), second]).to_string();
    let first = made(&file);
    assert_eq!(
        (first.record.label().title(), &first.notes[..]),
        ("Café", &[Note::FirstOfBoards(2)][..])
    );
    let chosen = crate::making::finish(Draft::read_board(file.as_bytes(), 2).unwrap());
    assert_eq!((chosen.record.label().title(), chosen.notes), ("Tea", vec![]));
    for number in [0, 3] {
        let error = Draft::read_board(file.as_bytes(), number).unwrap_err().to_string();
        assert_eq!(error, format!("there is no board {number}; the file has boards 1 to 2"));
    }
}

#[test]
fn a_dealt_map_keeps_its_kinds_in_every_wrapper() {
    // Twelve layers, so that sorting their keys as text would go wrong.
    let dealt = [16, 16, 16, 3, 3, 3, 9, 9, 9, 1, 1, 1];
    let map = sheep(&pile(&dealt), json!({ "1": 1, "3": 1, "9": 1, "16": 1 }));
    for file in [
        map.to_string(),
        format!("const map_data = {map};"),
        map["levelData"].to_string(),
        json!({ "err_code": 0, "data": { "map_data": map.to_string() } }).to_string(),
    ] {
        let level = easy(&file);
        assert_eq!(kinds(&level), dealt.map(|kind| kind as u8));
        assert_eq!(spots(&level), Vec::from_iter((0..12).map(|layer| [layer, 0, layer])));
        assert!(level.solution().is_some());
    }
}

#[test]
fn a_dealt_map_that_cannot_be_won_says_so() {
    let made = made(sheep(&pile(&[1, 2, 3, 4].repeat(3)), Value::Null).to_string());
    assert_eq!((made.verdict, stack_level(&made).solution()), (Verdict::Unwinnable, None));
    assert!(made.record.lacks_proof());
}

#[test]
fn open_tiles_get_the_triples_that_the_map_counts() {
    let mixed = pile(&[0, 5, 0, 0, 5, 0, 0, 0, 5, 0, 0, 0]);
    let of_open = json!({ "5": 1, "12": 2 });
    let of_all = json!({ "5": 2, "12": 2 });
    for triples in [of_open, of_all] {
        let level = easy(sheep(&mixed, triples).to_string());
        let mut kinds = kinds(&level);
        assert_eq!([kinds[1], kinds[4], kinds[8]], [5; 3]);
        kinds.sort_unstable();
        assert_eq!(kinds, [[5; 6], [12; 6]].concat());
        assert!(level.solution().is_some());
    }
}

#[test]
fn the_largest_map_known_is_dealt_with_a_proof() {
    let place = |at: i32| [at % 8 * 8 + at / 8 % 3, at / 8 % 5 * 3, 1 + at / 8, 0];
    let triples =
        Value::from_iter((1..=16).map(|kind| (kind.to_string(), 6 + i32::from(kind < 12))));
    let level = easy(sheep(&Vec::from_iter((0..321).map(place)), triples).to_string());
    assert_eq!((level.tiles().len(), level.tiles()[320].layer()), (321, 40));
    assert_eq!(
        (BTreeSet::from_iter(kinds(&level)).len(), level.solution().map(<[_]>::len)),
        (16, Some(321))
    );
}

#[test]
fn what_cannot_be_played_is_refused_by_name() {
    let map = |tiles: &[[i32; 4]]| sheep(tiles, Value::Null).to_string();
    let (good, grid) = (map(&pile(&[1, 1, 1])), kmahjongg(&SHAPE));
    for (file, cause) in [
        (
            good.replacen("\"type\"", "\"metaType\":2,\"type\"", 1),
            "tile 1-5-49: its `metaType` is 2",
        ),
        (map(&pile(&[19, 19, 19])), "`type` is 19, but Stack has kinds 1 to 18"),
        (map(&pile(&[1, 1, 2])), "no multiple of three"),
        (map(&pile(&[1, 2, 0])), "lack 4 tiles"),
        (map(&pile(&[0, 0])), "from 3 to 1200 tiles, not 2"),
        (map(&[[0, 0, 1, 1], [7, 0, 1, 1], [20, 0, 1, 1]]), "layer 1 overlap: at 0, 0 and at 7, 0"),
        (map(&[[0, 0, 1, 1], [8, 0, 1, 1], [256, 0, 1, 1]]), "32 tiles across"),
        (
            good.replacen("\"rowNum\":49", "\"rowNum\":4.5", 1),
            "`rowNum` must be a whole number, not 4.5",
        ),
        (
            format!("\n\n{}", &good[..good.len() - 9]),
            "line 3: not valid JSON: the file is cut short",
        ),
        (grid.replace("v1.1", "v2.0"), "line 1: only versions 1.0 and 1.1"),
        (grid.replace("h6", "h7"), "24 rows do not make whole layers of 7"),
        (grid.replace("d4", "d3"), "4 layers, but says d3"),
        (grid.replacen("...12", "..12", 1), "line 11: this row has 43 cells"),
        (kyodai("Tea").replacen("00", "0", 1), "3399 cells"),
        (mah().to_string().replace("[0,5]", "[0,2000000000]"), "over 1200 tiles"),
        (mah().to_string().replace("[1,10]", "[1]"), "a row is [y, cells]"),
        (format!("levelData {}", "{}".repeat(60_000)), "far more than any set of layouts"),
    ] {
        assert!(refusal(&file).contains(cause), "{} lacks {cause}", refusal(&file));
    }
}

#[test]
fn only_an_opening_with_drafts_takes_a_layout() {
    let file = kyodai("Tea");
    let error = Record::open(file.as_bytes()).unwrap_err().to_string();
    assert!(error.contains("layout of Kyodai; `tercet make`"), "{error}");
    let mut opening = Opening::with_drafts(file.as_bytes()).unwrap();
    assert_eq!((opening.source(), opening.finish()), (Source::Draft, Ok(made(&file).record)));
    assert_eq!(opening.made().map(|made| made.verdict), Some(Verdict::Winnable));
}
