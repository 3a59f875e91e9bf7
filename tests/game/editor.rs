//! The level editor, by pointer, by keys and by screen reader.

use glam::Vec2;
use tercet::modes::workshop::editor::Editor;
use tercet::platform::native::Headless;
use tercet::rules::Record;
use tercet::rules::swap::{Aim, Cell};
use tercet::save::GameName;
use tercet::screen::Route;
use tercet::ui::Direction::{Down, Left, Right};
use tercet::ui::{Input, Phase, Pointer, PointerId, Shortcut};

use crate::reader::{Listener, listening};
use crate::support::{Player, ROW, SPECIALS, launch, ms, play, record};

const SMALL_SWAP: &str = "format = 2
game = 'swap'
kinds = 4
move_limit = 8
board = '''
? ? ? ? ?
? ? ? ? ?
? ? ? ? ?
? ? ? ? ?
? ? ? ? ?
'''";

fn copy(level: &str) -> Headless {
    launch(Route::EditCopy(Box::new(record(level))))
}

fn blank(game_name: &str, screen: &str) -> Headless {
    let mut game = launch(Route::Workshop(None));
    game.press("New");
    game.press(game_name);
    game.press("Start");
    game.wait_for(screen);
    game.wait_for_entrance();
    game
}

fn spot(game: &Headless, column: u16, row: u16) -> Vec2 {
    game.front::<Editor>().unwrap().spot_centre(column, row)
}

/// The text of the newest draft, as the library holds it.
fn saved_text(game: &Headless) -> String {
    let library = game.app.export().library;
    library.get(library.latest_first(&|_| true)[0]).unwrap().text.clone()
}

fn wait_for_words(game: &mut Headless, words: &str) {
    for _ in 0..2_000 {
        if game.read().outline.nodes.iter().any(|node| node.spoken().contains(words)) {
            return;
        }
        game.run(5 * Headless::FRAME);
    }
    panic!("no {words} in {}", game.words());
}

fn keys(game: &mut Headless, inputs: &[Input]) {
    inputs.iter().for_each(|&input| game.app.input(input));
}

/// Plays the solution of the level on screen with the mouse, and goes back from the result.
fn win_and_come_back(game: &mut Headless, screen: &str) {
    game.wait_for(screen);
    game.run(ms(2500));
    match game.app.front().unwrap().record().unwrap() {
        Record::Swap(level) => {
            for played in level.level().solution().unwrap() {
                crate::swap_screen::make(game, &played.to_string());
                game.run(ms(3000));
            }
        }
        Record::Stack(level) => {
            for &tile in level.level().solution().unwrap() {
                game.click(crate::stack_screen::stack(game).tile_shown(tile).unwrap().centre());
                game.run(ms(500));
            }
        }
        _ => panic!("a third game"),
    }
    assert!(game.outcome().score.stars > 0);
    game.press("Editor");
    game.wait_for(&format!("{screen}-editor"));
    game.wait_for_entrance();
}

#[test]
fn a_level_of_swap_is_painted_proved_played_and_edited_on() {
    let mut game = listening(copy(SMALL_SWAP));
    wait_for_words(&mut game, "No goal");
    game.press("Frost 1");
    game.drag(spot(&game, 1, 2), spot(&game, 3, 2));
    game.press("Mirror");
    game.press("Hole");
    game.click(spot(&game, 0, 0));
    assert!(saved_text(&game).contains("# ? ? ? #"), "saved at once: {}", saved_text(&game));
    wait_for_words(&mut game, "Winnable");
    game.press("Proof");
    game.press("Easy");
    wait_for_words(&mut game, "Two stars at");
    game.press("Close");
    let Record::Swap(level) = record(&saved_text(&game)) else { panic!("not Swap") };
    let goals = Vec::from_iter(level.level().goals().iter().map(|goal| (goal.aim, goal.target)));
    assert_eq!(goals, [(Aim::Frost, 3)]);
    assert!(level.position().board().is_hole(Cell::new(0, 4)));

    game.press("Play");
    win_and_come_back(&mut game, "swap");
    assert_eq!(game.app.profile().unfinished(None).len(), 0);
    assert_eq!(game.app.profile().progress(GameName::Swap).log.recent().len(), 0);
    game.press("Undo");
    game.press("Undo");
    assert!(!saved_text(&game).contains('#'), "undo outlasts a test play");
    game.press("Redo");
    assert!(saved_text(&game).contains("# ? ? ? #"));
}

/// Turns the palette until it has this brush, and takes it up.
fn take_brush(game: &mut Headless, name: &str) {
    for _ in 0..9 {
        if !game.labels().iter().any(|label| label == name) {
            game.press("More");
        }
    }
    game.press(name);
}

#[test]
fn gates_streams_jars_and_incense_are_painted_and_set_by_pointer_and_by_reader() {
    let mut game = listening(copy(SMALL_SWAP));
    take_brush(&mut game, "Moon gate, way in");
    game.activate("row 5, column 1");
    assert!(game.news().contains("moon gate 1, with no twin"));
    wait_for_words(&mut game, "A moon gate has no twin");
    take_brush(&mut game, "Moon gate, way out");
    game.click(spot(&game, 4, 0));
    take_brush(&mut game, "Stream, going right");
    game.drag(spot(&game, 1, 2), spot(&game, 3, 2));
    take_brush(&mut game, "Jars 2");
    game.click(spot(&game, 2, 4));
    take_brush(&mut game, "Incense 15");
    game.activate("row 2, column 2");
    assert!(game.news().contains("with incense, 15 moves left"));
    for button in ["Board", "Extras", "Squares make fireflies", "New incense falls in"] {
        game.press(button);
    }
    for button in ["Its count: more", "Frost", "Moves per gift: more", "Close", "Close"] {
        game.press(button);
    }
    wait_for_words(&mut game, "Winnable");

    let Record::Swap(made) = record(&saved_text(&game)) else { panic!("not Swap") };
    let (level, gate) = (made.level(), made.level().gates()[0]);
    assert_eq!([gate.from, gate.to], [Cell::new(4, 0), Cell::new(0, 4)]);
    assert_eq!(level.streams()[0].cells, [1, 2, 3].map(|column| Cell::new(2, column)));
    assert_eq!((level.fireflies(), level.jars().gives, level.jars().every), (true, Aim::Frost, 3));
    assert_eq!(level.new_incense().map(|new| new.count), Some(13));
}

#[test]
fn a_level_of_stack_is_laid_by_dragging_and_its_win_watched() {
    let mut game = listening(blank("Stack", "stack-editor"));
    game.drag(spot(&game, 2, 4), spot(&game, 8, 4));
    wait_for_words(&mut game, "2 tiles short");
    game.press("Play");
    assert!(game.was_told("2 tiles short"));
    game.drag(spot(&game, 3, 5), spot(&game, 5, 5));
    wait_for_words(&mut game, "Difficulty: Easy 0");
    let Record::Stack(level) = record(&saved_text(&game)) else { panic!("not Stack") };
    let layers = Vec::from_iter(level.level().tiles().iter().map(|tile| tile.layer()));
    assert_eq!(layers, [0, 0, 0, 0, 1, 1]);

    game.press("Proof");
    game.press("Watch the win");
    game.wait_for("show-me");
    game.app.input(Input::Back);
    game.wait_for("stack-editor");
    game.press("Play");
    win_and_come_back(&mut game, "stack");
}

#[test]
fn keys_alone_make_a_level_of_stack_and_a_reader_hears_of_it() {
    let mut game = listening(blank("Stack", "stack-editor"));
    keys(&mut game, &[Input::Step(Right)]);
    assert_eq!(game.focused().spoken(), "Empty, row 4, column 4");
    keys(&mut game, &[Input::Confirm, Input::Step(Right), Input::Step(Down)]);
    assert_eq!(game.focused().spoken(), "Empty, row 4.5, column 4.5");
    keys(&mut game, &[Input::Confirm, Input::Confirm]);
    assert!(game.news().contains("Tile to be dealt, layer 3, pile of 2"));
    let next_brush = Input::Shortcut(Shortcut::Peek);
    keys(&mut game, &[next_brush, Input::Confirm, Input::Shortcut(Shortcut::Undo)]);
    keys(&mut game, &[next_brush, Input::Step(Left), Input::Confirm]);
    assert!(game.focused().name.contains("Face down, layer 3"));
    wait_for_words(&mut game, "Winnable");
    keys(&mut game, &[Input::Shortcut(Shortcut::Pause)]);
    win_and_come_back(&mut game, "stack");
}

#[test]
fn keys_alone_make_a_level_of_swap() {
    let mut game = listening(copy(SMALL_SWAP));
    game.activate("Crates 2");
    game.activate("row 2, column 2");
    keys(&mut game, &[Input::Step(Right), Input::Confirm]);
    assert_eq!(game.focused().spoken(), "Crate, 2 hits left, row 2, column 3");
    game.activate("Goals");
    game.wait_for_entrance();
    game.activate("Crates: fewer");
    game.activate("Moves: more");
    keys(&mut game, &[Input::Back]);
    wait_for_words(&mut game, "Goals: Crates 1, 9 moves");
    wait_for_words(&mut game, "Winnable");
    game.wait_for_entrance();
    keys(&mut game, &[Input::Shortcut(Shortcut::Pause)]);
    win_and_come_back(&mut game, "swap");
}

#[test]
fn a_game_in_play_and_a_journey_level_open_as_drafts() {
    for (level, screen) in [(SPECIALS, "swap-editor"), (ROW, "stack-editor")] {
        let mut game = play(level);
        game.press("Pause");
        game.press("Edit a copy");
        game.wait_for(screen);
        assert!(saved_text(&game).contains("[editor]"));
    }
    let mut game = launch(Route::NewLevel);
    for button in ["Stack", "+10", "Previous level", "Start"] {
        game.press(button);
    }
    game.wait_for("stack-editor");
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/levels/stack");
    let mut files = Vec::from_iter(std::fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()));
    files.sort();
    let solutions = [std::fs::read_to_string(&files[9]).unwrap(), saved_text(&game)].map(|text| {
        let Record::Stack(game) = record(&text) else { panic!("not Stack") };
        game.level().solution().unwrap().to_vec()
    });
    assert_eq!(solutions[0], solutions[1]);
}

#[test]
fn two_fingers_zoom_a_wide_layout_and_paint_nothing() {
    let tiles = Vec::from_iter((0..15).map(|x| format!("[{}, 0, 0, {}]", 8 * x, 1 + x / 3)));
    let mut game = copy(&format!("format = 2\ngame = 'stack'\ntiles = [{}]", tiles.join(",")));
    let (text, middle) = (saved_text(&game), spot(&game, 15, 3));
    let pitch = |game: &Headless| spot(game, 2, 0).x - spot(game, 0, 0).x;
    let small = pitch(&game);
    for (finger, phase, across) in [
        (1, Phase::Down, -20.0),
        (2, Phase::Down, 20.0),
        (2, Phase::Move, 80.0),
        (1, Phase::Up, -20.0),
        (2, Phase::Up, 80.0),
    ] {
        let pointer = Pointer::new(PointerId::Finger(finger), phase, middle + Vec2::X * across);
        game.app.input(Input::Pointer(pointer));
    }
    assert!(small < 25.0 && pitch(&game) > 44.0, "{small}, {}", pitch(&game));
    assert_eq!(saved_text(&game), text);
    game.click(spot(&game, 15, 9));
    assert!(saved_text(&game).contains("[60, 36, 0, 0]"), "{}", saved_text(&game));
}
