use std::fs;
use std::path::Path;

use tercet::rules::Record;
use tercet::rules::stack::Level;

use super::drawing::Drawing;
use super::{file, search};

const HEAD: &str = "idea = 'x'\nkinds = 'bc'\ncasual = 100\n";

fn read(text: &str) -> Level {
    match Record::read(text.as_bytes()).unwrap() {
        Record::Stack(game) => game.level().clone(),
        other => panic!("{other:?}"),
    }
}

fn make(drawing: &str) -> anyhow::Result<Level> {
    let drawing = Drawing::read(drawing)?;
    Ok(read(&file::write(&drawing, &search::find(&drawing)?.level)))
}

#[test]
fn the_example_in_the_manual_makes_a_level_that_teaches() {
    let manual = include_str!("../../../docs/stack.md");
    let example = manual.split("```toml").nth(1).unwrap().split("```").next().unwrap();
    let level = make(example).unwrap();
    assert_eq!((level.tiles().len(), level.face_down().len(), level.teach()), (30, 5, 3));
    for tile in &level.solution().unwrap()[..3] {
        let tile = level.tiles()[tile.index()];
        assert_eq!((tile.kind().number(), tile.layer()), (13, 1));
    }
}

#[test]
fn a_bad_drawing_is_refused_with_the_cause() {
    for (rest, cause) in [
        ("order = 'a'\nsheets.a = '2'", "2 tiles do not make whole triples"),
        ("order = 'b'\nsheets.a = '3'", "`b` in `order`"),
        ("order = 'a'\nsheets.a = 'z'", "'z' is no kind"),
        ("order = 'a'\nsheets.a = 'a   b   c'", "lack 6 tiles"),
        ("order = 'a'\nsheets.a = '3'\nteach = [[1, 0]]", "no tile at [1, 0]"),
        ("order = 'a'\nsheets.a = '2 1'\nteach = [[0, 0]]", "covered"),
        ("order = 'a'\nsheets.a = '3'\ntray = 2", "from 3 to 12 slots"),
        ("order = 'a'\ntrails.a = { mark = '?', every = 1, through = [[200, 0]] }", "255 eighths"),
        ("order = 'a'\nsheets.a = 'abcabcabc'\ntray = 3", "2000 too hard"),
    ] {
        let error = format!("{:#}", make(&format!("{HEAD}{rest}")).unwrap_err());
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_journey_is_laid_out_as_it_is_drawn() {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    for entry in fs::read_dir(xtask.join("../assets/levels/stack")).unwrap() {
        let path = entry.unwrap().path();
        let level = read(&fs::read_to_string(&path).unwrap());
        let source = xtask.join("drawings").join(path.file_name().unwrap());
        let drawing = Drawing::read(&fs::read_to_string(source).unwrap()).unwrap();
        let drawn = drawing.slots.iter().map(|slot| (slot.at.x, slot.at.y, slot.layer));
        let laid = level.tiles().iter().map(|tile| (tile.x(), tile.y(), tile.layer()));
        assert!(drawn.eq(laid), "{} is out of date", path.display());
    }
}
