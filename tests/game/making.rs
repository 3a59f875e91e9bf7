//! Drafts, layouts and titles, on the command line and in the game.

use std::fs;

use serde_json::json;
use tercet::assets::Language;
use tercet::games::stack::StackView;
use tercet::play::PlayScreen;
use tercet::rules::Record;
use tercet::rules::stack::TileId;
use tercet::save::Profile;
use tercet::screen::{PlatformRequest, Route};

use crate::commands::{assert_refused, object, run, text};
use crate::support::{PHONE, Player, launch, launch_in, launch_with, ms, saved};

/// Two boards, of which the first has a tile to spare.
const MAH: &str = r#"{"mah": "1.0", "boards": [
  {"name": "Step", "by": "Mei", "map": [[0, [[0, [[0, 3]]]]], [1, [[0, 1]]]]},
  {"name": "Row", "map": [[0, [[0, [[0, 6]]]]]]}]}"#;

/// One pile of four kinds in turn, which fills the tray before any triple.
fn hopeless_map() -> String {
    let tile = |layer: u32| {
        (layer.to_string(), json!([{ "rolNum": 4, "rowNum": 4, "type": layer % 4 + 1 }]))
    };
    json!({ "levelData": serde_json::Map::from_iter((1..=12).map(tile)) }).to_string()
}

fn titled(title: &str) -> String {
    format!(
        "format = 2\ngame = 'stack'\ntitle = {title}\ntiles = [[0,0,0,1], [8,0,0,1], [16,0,0,1]]"
    )
}

fn said(arguments: &str, input: &str) -> String {
    String::from_utf8(run(arguments, input).stderr).unwrap()
}

#[test]
fn make_prints_a_level_and_tells_what_it_did() {
    let made = object("make -", MAH);
    assert_eq!(
        [&made["verdict"], &made["casual"], &made["skilled"]],
        [&json!("winnable"), &json!(1.0), &json!(1.0)]
    );
    assert_eq!(made["level"], text("make -", MAH));
    assert_eq!(object("solve -", made["level"].as_str().unwrap())["verdict"], "winnable");
    let told = said("make -", MAH);
    assert!(
        ["has 2 boards", "--board N", "dropped 1 top tile", "winnable; with 3 tiles"]
            .iter()
            .all(|it| told.contains(it)),
        "{told}"
    );

    assert!(text("make - --board 2 --seed 9", MAH).contains("title = \"Row\"\nseed = 9"));
    assert!(text("make -", "idea = 'A “Row”.'\ngrid = '111'").starts_with("# A “Row”.\nformat"));
    assert_refused(&run("make - --board 3", MAH), 1, &["no board 3", "1 to 2"]);
    assert_refused(&run("make - --board 0", MAH), 2, &["--board"]);
    assert_refused(&run("solve -", MAH), 1, &["layout of mah", "tercet make"]);
}

#[test]
fn a_level_with_no_proof_says_so_when_it_is_made_and_exported() {
    let made = object("make -", &hopeless_map());
    assert_eq!((&made["verdict"], &made["casual"]), (&json!("unwinnable"), &json!(0.0)));
    assert_eq!(made["difficulty"], 100);
    assert!(said("make -", &hopeless_map()).contains("unwinnable without tools"));
    assert!(said("export - --code", made["level"].as_str().unwrap()).contains("no proof"));
    assert_eq!(said("export - --code", &text("make -", MAH)), "");
}

#[test]
fn make_replaces_a_finished_level_and_never_a_draft() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("level.toml");
    let make = |input| run(&format!("make - -o {}", path.display()), input);
    for input in ["grid = '111'", MAH] {
        assert!(make(input).stdout.is_empty());
        assert_eq!(fs::read_to_string(&path).unwrap(), text("make -", input));
    }
    fs::write(&path, "grid = '3'").unwrap();
    assert_refused(&make(MAH), 1, &["level.toml", "not replaced"]);
    assert_eq!(fs::read_to_string(&path).unwrap(), "grid = '3'");
}

#[test]
fn a_title_stays_text_in_a_terminal() {
    let file = titled(r#""\u001b[2J\u202e月""#);
    let exported = text("export -", &file);
    assert!(
        exported.replace('月', "").chars().all(|c| c == '\n' || c.is_ascii() && !c.is_control())
    );
    assert_eq!(Record::read(exported.as_bytes()), Record::read(file.as_bytes()));
}

#[test]
fn a_dropped_layout_is_played_with_its_notes_in_each_language() {
    for (language, notes) in [
        (Language::English, ["2 boards", "One top tile", "Step, by Mei"]),
        (Language::Chinese, ["2 个牌阵", "1 张牌", "Step，作者：Mei"]),
    ] {
        let mut game = launch_in(Route::Home, PHONE, language);
        game.app.open("boards.json", MAH.as_bytes());
        game.wait_for("stack");
        assert!(
            notes.iter().all(|note| game.was_told(note)),
            "{:?}",
            Vec::from_iter(game.app.notices())
        );
        assert_eq!(game.app.notices().count(), 3);
    }
}

#[test]
fn the_game_says_when_a_level_has_no_proof() {
    for (file, told) in
        [(hopeless_map(), "cannot be won without tools"), (titled("'Three'"), "no proof")]
    {
        let mut game = launch(Route::Home);
        game.app.open("level", file.as_bytes());
        game.wait_for("stack");
        assert!(game.was_told(told));
        game.run(ms(8000));
        game.press("Pause");
        game.press("Share");
        assert!(game.words().contains("no proof"));
    }
}

#[test]
fn a_title_is_the_caption_as_far_as_it_can_be_drawn() {
    for (title, caption) in [
        (r#""Li's “月”！""#, "Li's “月”！"),
        (r#""<b>{ $n }\n\u202e\U0001f319 Moon""#, "<b>{ $n } Moon"),
        ("'The Longest Night of the Whole Year'", "The Longest Night of t…"),
        (r#""\U0001f319""#, "Shared level"),
    ] {
        let mut game = launch(Route::Home);
        game.app.open("", titled(title).as_bytes());
        game.wait_for("stack");
        let words = game.words();
        assert!(words.contains(caption), "{words}");
        assert_eq!(game.was_told("Whole Year"), title.contains("Year"));
    }
}

#[test]
fn a_title_asks_for_fonts_and_never_makes_progress_pass_for_a_layout() {
    let mut game =
        launch(Route::file(Record::read(titled("'고양이 levelData'").as_bytes()).unwrap()));
    let asks = |request| matches!(request, PlatformRequest::Fonts(text) if text.contains('고'));
    assert!(game.app.take_requests().into_iter().any(asks));
    let tile = game.front::<PlayScreen<StackView>>().unwrap().view().tile_shown(TileId::new(0));
    game.click(tile.unwrap().centre());
    let progress = saved(&mut game).to_json();
    assert!(progress.contains("levelData"));

    let mut other = launch_with(Profile::default(), Route::Home);
    other.app.open("progress.json", progress.as_bytes());
    assert_eq!(other.app.profile().unfinished(None).len(), 1);
}
