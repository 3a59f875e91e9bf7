//! Stack's level files.

use tercet::rules::stack::{Stack, Tool};
use tercet::rules::{Game, Mode, Record, Status};

use crate::stack_support::*;

const THREE: &str = "tiles = [[0, 0, 0, 1], [8, 0, 0, 1], [4, 4, 1, 1]]";

fn read(keys: &str) -> Result<Game<Stack>, String> {
    match Record::read(format!("format = 1\ngame = \"stack\"\n{keys}").as_bytes()) {
        Ok(Record::Stack(game)) => Ok(game),
        Ok(other) => panic!("read as {other:?}"),
        Err(error) => Err(error.to_string()),
    }
}

#[test]
fn only_the_tiles_are_required() {
    let game = read(THREE).unwrap();
    assert_eq!(*game.level(), level(&[[0, 0, 0, 1], [8, 0, 0, 1], [4, 4, 1, 1]]));
    assert_eq!((game.level().tray(), game.level().tool(Tool::Revive)), (7, 1));
}

#[test]
fn every_key_is_read() {
    let keys = "seed = 4\ntray = 3\nface_down = [0]\nsolution = [\"2\", 0, 1]\nelapsed_ms = 9\n\
                played = [\"2\", \"undo\", 2, \"shuffle\", 0, 1]\n[tools]\nundo = 3";
    let game = read(&format!("{THREE}\n{keys}")).unwrap();
    let level = game.level();
    assert_eq!((level.seed(), level.tray(), level.face_down()), (4, 3, &ids([0])[..]));
    assert_eq!(level.solution(), Some(&ids([2, 0, 1])[..]));
    assert_eq!((game.status(), game.elapsed_ms()), (Status::Won, 9));
    assert_eq!(game.position().tools_left(Tool::Undo), Some(2));
}

#[test]
fn a_level_teaches_its_first_picks_while_the_player_follows() {
    let level = format!("{THREE}\nsolution = [2, 0, 1]\nteach = 2");
    let lesson = |played| read(&format!("{level}\nplayed = {played}")).unwrap().lesson();
    let taught =
        ["[]", "[2]", "[2, 0]", "[2, 1]"].map(|played| lesson(played).map(|id| id.index()));
    assert_eq!(taught, [Some(2), Some(0), None, None]);
    let record = Record::Stack(read(&level).unwrap());
    assert_eq!(Record::read(record.to_toml().as_bytes()).as_ref(), Ok(&record));
    assert_eq!(Record::from_code(&record.to_code()), Ok(record));
    assert_eq!(
        read(&format!("{THREE}\nteach = 1")).unwrap_err(),
        "line 4: `teach`: only the solution's moves can be taught, and it has 0"
    );
}

#[test]
fn a_game_survives_being_written_and_read() {
    let level = deal(&options(Mode::Expert, 1)).level.with_relaxed(true).with_tool(Tool::Undo, 0);
    let (mut dice, mut game) = (Dice::new(0), after(&level, "shuffle"));
    for _ in 0..100 {
        game.apply(dice.legal_move(game.position()).unwrap()).unwrap();
    }
    let text = Record::Stack(game.clone()).to_toml();
    assert!(text.contains("\"shuffle:") && !text.contains("\"shuffle\""));
    let Ok(Record::Stack(again)) = Record::read(text.as_bytes()) else { panic!("{text}") };
    assert_eq!((&again, again.position()), (&game, game.position()));
}

#[test]
fn bad_tiles_are_refused_by_id() {
    let too_many = "[0, 0, 0, 1],".repeat(1201);
    for (tiles, message) in [
        ("[0,0,0,1],\n[9,0,0,1],\n[2,7,0,1]", "line 5: `tiles`: tile 0 and tile 2 overlap in one"),
        ("[0,0,0,1], [8,0,0,1], [0,0,1,1], [0,0,2,4]", "kind 4 is on 1 of the tiles, tile 3 last"),
        ("[0,0,0,1], [256,0,0,1]", "tile 1: x must be a whole number from 0 to 255, not 256"),
        ("[0,0,-1,1]", "tile 0: layer must be a whole number from 0 to 255, not -1"),
        ("[0,0,0,19]", "tile 0: kind must be a whole number from 1 to 18, not 19"),
        ("[0,0,0]", "tile 0: must be [x, y, layer, kind], not [0,0,0]"),
        ("7", "tile 0: must be [x, y, layer, kind], not 7"),
        ("", "a level has from 3 to 1200 tiles, not 0"),
        (&too_many, "has 1201 items; the limit is 1200"),
    ] {
        let error = read(&format!("tiles = [{tiles}]")).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn other_bad_keys_are_refused_with_the_reason() {
    for (keys, message) in [
        ("solution = [0, 1, 2]", "`solution`: move 1 (0) is illegal because tile 0 is covered"),
        ("solution = [2, 0]", "`solution`: the solution does not win: it never picks tile 1"),
        ("solution = [2, 0, 1, 1]", "move 4 (1) is illegal because the game is already won"),
        ("solution = [2, 'undo']", "`solution`: move 2 is a tool; a solution uses none"),
        ("played = [2, 3]", "`played`: move 2 (3) is illegal because there is no tile 3"),
        ("played = ['shuffle:1,1']", "does not hold the same kinds as the board"),
        ("played = ['shuffle:1,0']", "is not a shuffle's outcome"),
        ("played = ['hint']", "move 1: `hint` is not a move"),
        ("tray = 13", "`tray`: must be a whole number from 3 to 12, not 13"),
        ("face_down = [3]", "`face_down`: must be a whole number from 0 to 2, not 3"),
        ("[tools]\nundo = -1", "`tools.undo`: must be a whole number from 0"),
        ("[tools]\nshelf = 1", "did you mean `shelve`?"),
        ("board = ''", "`board`: unknown key"),
    ] {
        let error = read(&format!("{THREE}\n{keys}")).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
    assert!(read("").unwrap_err().contains("`tiles`: missing"));
}
