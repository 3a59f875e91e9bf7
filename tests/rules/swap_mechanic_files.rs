//! How level files and the editor write fireflies, gates, streams, jars and incense.

use tercet::rules::Record;
use tercet::rules::edit::{Brush, Edit, Finding, Point, Session, Sketch, Stroke};
use tercet::rules::swap::{Aim, Cell, Direction, GateEnd, Jars, NewIncense, Obstacle};

use crate::swap_support::*;

/// It takes lines 4 to 7, so the keys after it begin on line 9.
const BOARD: &str = "????? / ????? / ???#? / a????";

fn refusal(text: &str) -> String {
    Record::read(text.as_bytes()).expect_err(text).to_string()
}

#[test]
fn a_fault_in_a_grid_is_named_with_its_line() {
    for (key, rows, line, reason) in [
        (
            "gates",
            "..... / ..... / ..... / .1...",
            13,
            "gate 1 at 3,1 has no twin; write a where its pieces come out",
        ),
        (
            "gates",
            ".b... / ..... / ..... / .....",
            10,
            "gate b at 0,1 has no twin; write 2 where its pieces go in",
        ),
        (
            "gates",
            ".ab.. / ..... / ..... / .21..",
            13,
            "gate 1 at 3,2 is in a loop: the pieces that go into it would fall back to it",
        ),
        (
            "gates",
            "..a.. / .1... / ..... / .....",
            11,
            "gate 1 at 1,1 must be in the last row or above a hole",
        ),
        (
            "gates",
            "..... / ..a.. / ..... / .1...",
            11,
            "gate a at 1,2 must be in the first row or under a hole",
        ),
        ("gates", "..a.. / ..... / ...1. / .....", 12, "gate 1 at 2,3 is on a hole"),
        (
            "gates",
            "..1.. / ..... / ..... / .1...",
            13,
            "gate 1 is at both 0,2 and 3,1; write each once, and pair 1 with a, 2 with b and so on",
        ),
        (
            "gates",
            "..z.. / ..... / ..... / .....",
            10,
            "`z` is not allowed; a cell is 1 to 9 where pieces go in, a to i where they come out, or . for none",
        ),
        (
            "stream",
            ">>.>. / ..... / ..... / .....",
            10,
            "0,3 is a stream of one cell; join it to another arrow",
        ),
        ("stream", "..... / >><<. / ..... / .....", 11, "1,1 and 1,2 point at each other"),
        (
            "stream",
            "..v.. / >>>>. / ..... / .....",
            11,
            "1,2 is fed by both 0,2 and 1,1; streams cannot join",
        ),
        ("stream", "..... / ..... / >>>>> / .....", 12, "2,3 is a hole, which no stream crosses"),
        (
            "stream",
            "..... / ..... / ..... / >>>>>",
            13,
            "3,0 holds a crate, a jar, mist or a chain, which no stream carries",
        ),
        ("stream", ">>>>> / ..... / .....", 9, "has 3 rows of 5 cells, but `board` has 4 of 5"),
        (
            "incense",
            "..... / ..... / ..... / 9....",
            13,
            "3,0 holds no kind or `?` for incense to burn on",
        ),
        (
            "incense",
            "100 . . . . / ..... / ..... / .....",
            10,
            "`100` is not allowed; a cell is a count from 1 to 99, or . for none",
        ),
        (
            "incense",
            "9.... / ..... / ..... / .....",
            9,
            "incense needs a `move_limit` or a `duration`, because Zen never ends",
        ),
    ] {
        let found = refusal(&file_2(BOARD, &grid_key(key, rows)));
        assert_eq!(found, format!("line {line}: `{key}`: {reason}"));
    }
}

#[test]
fn a_fault_in_a_setting_is_named() {
    for (keys, error) in [
        ("jars.every = 3", "`jars`: the board has no jar; write j, k or l in a cell of it"),
        (
            "jars.gives = 'jars'",
            r#"`jars.gives`: must be "frost", "crates", "chains", "mist", "mooncakes", "incense" or "kind1" to "kind5", not 'jars'"#,
        ),
        (
            "new_incense.count = 0",
            "`new_incense.count`: must be a whole number from 1 to 99, not 0",
        ),
        (
            "new_incense = {}\nrefill = 'none'",
            r#"`new_incense`: none can fall in, because `refill` is "none""#,
        ),
        (
            "goals.incense = 2",
            "`goals.incense`: asks for 2, but the board has 0; `new_incense` brings more",
        ),
        ("goals.jars = 'all'", "`goals.jars`: the board has none"),
        (
            "solution = ['more-moves']\ngoals.score = 9",
            "`solution`: must win within the limit, without `more-moves`",
        ),
    ] {
        let found = refusal(&file_2(BOARD, &format!("{keys}\nmove_limit = 9")));
        assert_eq!(found, format!("line 9: {error}"));
    }
}

#[test]
fn a_key_that_is_like_a_missing_one_is_not_called_misspelt() {
    assert!(refusal("format = 2\ngates = ''").starts_with("`game`: missing"));
    assert!(refusal("format = 2\ngame = 'stack'\ntitle = 'Heap'").starts_with("`tiles`: missing"));
}

#[test]
fn format_1_has_none_of_them() {
    let advice = "is not in format 1; write `format = 2`";
    let grids =
        ["gates", "stream", "incense"].map(|key| (key, grid_key(key, &["....."; 4].join(" / "))));
    let others = [("fireflies", "true"), ("jars", "{}"), ("new_incense", "{}")];
    for (key, line) in
        others.map(|(key, value)| (key, format!("{key} = {value}"))).into_iter().chain(grids)
    {
        assert_eq!(refusal(&file(BOARD, &line)), format!("line 9: `{key}`: {advice}"));
    }
    for mark in ["f", "j", "k", "l"] {
        let found = refusal(&file(&BOARD.replace('a', mark), ""));
        assert_eq!(found, format!("line 3: `board`: `{mark}` at 3,0 {advice}"));
    }
    let found = refusal(&file(BOARD, "played = ['more-moves']"));
    assert_eq!(found, format!("line 9: `played`: `more-moves` {advice}"));
}

#[test]
fn a_zen_game_keeps_its_gates_streams_and_jars_when_it_folds() {
    let gates = grid_key("gates", ".a... / ..... / ..... / ..1.. / ..... / .....");
    let stream = grid_key("stream", "..... / >>>>> / ..... / ..... / ..... / .....");
    let keys = format!("kinds = 8\nfree_moves = true\nfireflies = true\n{gates}\n{stream}");
    let board = "????? / ????? / ????? / ????? / ##### / ##l??";
    let mut game = game_2(board, &format!("{keys}\njars = {{ gives = 'kind3', every = 7 }}"));
    for _ in 0..5_010 {
        play(&mut game, "0,3-0,4");
    }
    assert!(game.played().len() < 300 && game.level().gates().len() == 1);
    let (before, mut again) = (crate::swap_support::board(&game), read(written(&game)));
    assert_eq!(crate::swap_support::board(&again), before);
    play(&mut again, "0,3-0,4");
    play(&mut again, "undo");
    assert_eq!(crate::swap_support::board(&again), before);
}

fn editor() -> Session {
    let text = file_2("????? / ????? / ????? / ?????", "move_limit = 20\ngoals.kind1 = 6");
    Session::new(Sketch::read(&text).expect("a sketch"))
}

fn paint(session: &mut Session, brush: Brush, points: &[(u16, u16)]) -> bool {
    let points = points.iter().map(|&(row, column)| Point { x: column, y: row });
    session.apply(&Edit::Paint(Stroke::new(brush, points)))
}

fn finding(session: &mut Session) -> Finding {
    while session.proof().finding() == Finding::Searching {
        session.work(3000);
    }
    session.proof().finding()
}

#[track_caller]
fn assert_writes(session: &Session, part: &str) {
    let text = session.sketch().to_toml();
    assert!(text.contains(&part.replace(" / ", "\n")), "no {part} in\n{text}");
}

#[test]
fn the_editor_pairs_gates_as_they_are_painted_and_says_what_is_missing() {
    let (mut session, [into, out_of]) = (editor(), [GateEnd::In, GateEnd::Out].map(Brush::Gate));
    assert!(!paint(&mut session, into, &[(1, 0)]), "a gate is at an edge");
    paint(&mut session, into, &[(3, 0)]);
    assert_eq!(finding(&mut session), Finding::LoneGate(Cell::new(3, 0)));
    paint(&mut session, out_of, &[(0, 0)]);
    assert_eq!(finding(&mut session), Finding::GateLoop(Cell::new(3, 0)));
    paint(&mut session, Brush::Erase, &[(0, 0)]);
    paint(&mut session, out_of, &[(0, 1)]);
    session.apply(&Edit::Mirror);
    assert_writes(&session, ". a . b . / . . . . . / . . . . . / 1 . . . 2");
    assert_eq!(finding(&mut session), Finding::Winnable);
    session.apply(&Edit::Resize { columns: 5, rows: 5 });
    assert_eq!(finding(&mut session), Finding::LoneGate(Cell::new(0, 1)));
}

#[test]
fn a_stream_follows_the_drag_and_gives_way_to_a_blocker() {
    let mut session = editor();
    paint(&mut session, Brush::Stream(Direction::Up), &[(1, 0), (1, 1), (1, 1), (2, 1), (3, 1)]);
    session.apply(&Edit::Mirror);
    assert_writes(&session, ". . . . . / > v . v < / . v . v . / . v . v .");
    assert_eq!(finding(&mut session), Finding::Winnable);
    paint(&mut session, Brush::Obstacle(Obstacle::Jar, 2), &[(2, 1)]);
    assert_eq!(finding(&mut session), Finding::BrokenStream(Cell::new(3, 1)));
}

#[test]
fn the_editor_keeps_the_settings_that_the_level_can_have() {
    let (mut session, jars) = (editor(), Edit::Jars(Jars { gives: Aim::Mist, every: 3 }));
    assert!(!session.apply(&jars), "there is no jar");
    paint(&mut session, Brush::Obstacle(Obstacle::Jar, 1), &[(0, 0)]);
    paint(&mut session, Brush::Obstacle(Obstacle::Incense, 12), &[(0, 0), (0, 1)]);
    for edit in [jars, Edit::Fireflies(true), Edit::NewIncense(Some(NewIncense::default()))] {
        assert!(session.apply(&edit));
    }
    assert_writes(
        &session,
        "fireflies = true / goals = { kind1 = 6, jars = 1, incense = 1 } / \
         jars = { gives = \"mist\", every = 3 } / new_incense = { every = 5, count = 12 }",
    );
    assert_writes(&session, " . 12  .  .  .");
    session.apply(&Edit::Puzzle(true));
    assert!(!session.sketch().to_toml().contains("new_incense"));
}
