//! The editor's model: edits, undo, the saved text and the live proof.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tercet::rules::edit::{Board, Brush, Edit, Finding, Point, Session, Sketch, Stroke, Template};
use tercet::rules::make::DifficultyRater;
use tercet::rules::stack::sketch::{SketchTile, StackSketch};
use tercet::rules::swap::{self, Aim, Face, Obstacle};
use tercet::rules::{Game, Job, Mode, Record, stack};

use crate::stack_support::{deal, options};

fn session(text: &str) -> Session {
    Session::new(Sketch::read(text).expect("a sketch"))
}

fn swap_session(keys: &str, board: &str) -> Session {
    session(&format!("format = 2\ngame = 'swap'\n{keys}\nboard = '''\n{board}\n'''"))
}

fn stroke(brush: Brush, points: &[(u16, u16)]) -> Stroke {
    Stroke::new(brush, points.iter().map(|&(x, y)| Point { x, y }))
}

fn paint(session: &mut Session, brush: Brush, points: &[(u16, u16)]) -> bool {
    session.apply(&Edit::Paint(stroke(brush, points)))
}

fn verdict(session: &mut Session) -> Finding {
    while session.proof().finding() == Finding::Searching {
        session.work(3000);
    }
    session.proof().finding()
}

/// Works until the level is finished and has a first rating.
fn rated(session: &mut Session) -> Record {
    while session.proof().difficulty().is_none() && !session.proof().is_done() {
        session.work(3000);
    }
    session.sketch().level().expect("a playable level")
}

fn heap(sketch: &Sketch) -> &StackSketch {
    let Board::Stack(heap) = &sketch.board else { panic!("not Stack") };
    heap
}

fn places(session: &Session) -> Vec<(u8, u8, u8)> {
    heap(session.sketch()).tiles().iter().map(|tile| (tile.x, tile.y, tile.layer)).collect()
}

fn assert_holds(session: &Session, part: &str) {
    let text = session.sketch().to_toml();
    assert!(text.contains(part), "no {part} in\n{text}");
}

/// An edit that suits `sketch`, from random numbers.
fn edit(sketch: &Sketch, [what, a, b]: [u8; 3], points: &[(u8, u8)]) -> Edit {
    let (reach, aims) = match &sketch.board {
        Board::Swap(board) => (18, board.aims().map(|it| it.0).collect()),
        Board::Stack(board) => (board.field()[0] + 8, vec![Aim::Score]),
    };
    match what % 24 {
        0 => Edit::Mirror,
        1 | 2 => Edit::Resize { columns: a % 36, rows: b % 36 },
        3 => Edit::Puzzle(a % 2 == 0),
        4 => Edit::Tune(Mode::ALL[usize::from(a % 4)]),
        5 => Edit::Reseed(u64::MAX - u64::from(a)),
        6 => Edit::Kinds(a % 10),
        7 | 8 => Edit::Goal(aims[usize::from(a) % aims.len()], (b % 128).into()),
        9 => Edit::Moves(a.into()),
        10 => Edit::Tray(a % 16),
        11 => Edit::FreeKinds,
        _ => {
            let point = |&(x, y)| Point { x: u16::from(x) % reach, y: u16::from(y) % reach };
            let brush = sketch.brushes()[usize::from(a) % sketch.brushes().len()];
            let (mirrors, fills, layer) = (b & 1 == 0, b & 6 == 0, (b > 160).then_some(b / 8 % 4));
            Edit::Paint(Stroke {
                brush,
                points: points.iter().map(point).collect(),
                mirrors,
                fills,
                layer,
            })
        }
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 32, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn any_edits_come_back_whole_from_the_text_and_can_be_undone(
        template in 0..8usize,
        edits in prop::collection::vec((any::<[u8; 3]>(), prop::collection::vec(any::<(u8, u8)>(), 0..8)), 1..24),
    ) {
        let mut session = session([Template::SWAP, Template::STACK].concat()[template].text());
        let mut history = Vec::new();
        for (numbers, points) in edits {
            let before = session.sketch().clone();
            if session.apply(&edit(&before, numbers, &points)) {
                history.push(before);
            }
            // Both as edited, and with what a little of the proof adds.
            for _ in 0..3 {
                let sketch = session.sketch();
                prop_assert_eq!(&Sketch::read(&sketch.to_toml()).unwrap(), sketch);
                session.work(300);
            }
            let is_puzzle = session.sketch().is_puzzle();
            prop_assert!(is_puzzle || session.proof().finding() != Finding::GoalOutOfReach);
        }
        let last = session.sketch().clone();
        for earlier in history.iter().rev() {
            prop_assert!(session.undo());
            prop_assert_eq!(session.sketch(), earlier);
        }
        prop_assert!(!session.undo());
        while session.redo() {}
        prop_assert_eq!(session.sketch(), &last);
    }
}

#[test]
fn every_template_but_the_empty_one_is_proved_and_reopens_with_its_proof() {
    for template in [Template::SWAP, Template::STACK].concat() {
        let mut first = session(template.text());
        if template == Template::BlankStack {
            assert_eq!((verdict(&mut first), first.sketch().level()), (Finding::NoTiles, None));
            continue;
        }
        assert_eq!(verdict(&mut first), Finding::Winnable, "{template:?}");
        let level = rated(&mut first);
        assert!(!level.lacks_proof(), "{template:?}");
        let mut second = session(&first.sketch().to_toml());
        assert_eq!(rated(&mut second), level, "{template:?}");
        assert_eq!(second.sketch(), first.sketch(), "{template:?}");
    }
}

#[test]
fn every_obstacle_has_a_brush_and_brings_its_goal() {
    for &obstacle in Obstacle::ALL {
        let mut session = session(Template::BlankSwap.text());
        let brush = Brush::Obstacle(obstacle, if obstacle == Obstacle::Incense { 15 } else { 1 });
        assert!(session.sketch().brushes().contains(&brush));
        assert!(paint(&mut session, brush, &[(1, 1), (2, 1)]));
        assert_eq!(verdict(&mut session), Finding::Winnable, "{obstacle:?}");
        let Some(Record::Swap(game)) = session.sketch().level() else { panic!("no level") };
        let goal = game.level().goals().last().unwrap();
        assert_eq!((goal.aim, goal.target), (obstacle.aim(), 2));
    }
}

#[test]
fn a_goal_of_all_follows_the_board_and_a_smaller_one_stays() {
    let (mut session, frost) =
        (session(Template::BlankSwap.text()), Brush::Obstacle(Obstacle::Frost, 1));
    paint(&mut session, frost, &[(0, 0), (1, 0)]);
    paint(&mut session, frost, &[(2, 0)]);
    assert_holds(&session, "frost = 3 }");
    session.apply(&Edit::Goal(Aim::Frost, 2));
    paint(&mut session, frost, &[(3, 0)]);
    assert_holds(&session, "frost = 2 }");
    paint(&mut session, Brush::Hole, &[(0, 0), (1, 0), (2, 0), (3, 0)]);
    assert_holds(&session, "goals = { kind1 = 20 }");
    assert!(!paint(&mut session, frost, &[(0, 0)]), "a hole holds no frost");
    assert!(!paint(&mut session, Brush::Obstacle(Obstacle::Mooncake, 1), &[(5, 7)]));
}

#[test]
fn swap_is_mirrored_filled_and_resized() {
    let mut session = swap_session("", "? # ? ? ?\n? # ? ? ?\n? # ? ? ?");
    let two = Brush::Piece(Face::Plain(swap::Kind::new(2).unwrap()));
    session.apply(&Edit::Paint(Stroke { fills: true, ..stroke(two, &[(0, 2)]) }));
    assert_holds(&session, "2 # ? ? ?\n2 # ? ? ?\n2 # ? ? ?");
    session.apply(&Edit::Paint(Stroke { mirrors: true, ..stroke(Brush::Empty, &[(3, 0)]) }));
    assert_holds(&session, "2 . ? . ?\n2 # ? ? ?\n");
    session.apply(&Edit::Mirror);
    session.apply(&Edit::Resize { columns: 6, rows: 1 });
    assert_holds(&session, "\"\n2 . ? . 2 ?\n2 # ? # 2 ?\n2 # ? # 2 ?\n\"");
}

#[test]
fn a_drag_lays_one_layer_and_lifts_one_layer() {
    let mut session = session(Template::BlankStack.text());
    paint(&mut session, Brush::Lay, &[(4, 4), (7, 5), (12, 4), (13, 6), (20, 4)]);
    assert_eq!(places(&session), [(0, 0, 0), (8, 0, 0), (16, 0, 0)]);
    session.apply(&Edit::Paint(Stroke { mirrors: true, ..stroke(Brush::Lay, &[(8, 8)]) }));
    assert_eq!(places(&session)[3..], [(4, 4, 1), (44, 4, 1)]);
    assert_eq!(verdict(&mut session), Finding::Short(1));
    paint(&mut session, Brush::Erase, &[(5, 5), (6, 6), (7, 7)]);
    assert_eq!(places(&session), [(0, 0, 0), (8, 0, 0), (16, 0, 0), (44, 4, 1)]);
    let under = |layer| Edit::Paint(Stroke { layer: Some(layer), ..stroke(Brush::Lay, &[(8, 4)]) });
    assert!(!session.apply(&under(0)), "two tiles of one layer would overlap");
    assert!(session.apply(&under(5)));
    assert_eq!(places(&session)[4], (4, 0, 5));
}

#[test]
fn a_fill_covers_the_field_and_then_the_layer_below() {
    let mut session = session(Template::BlankStack.text());
    session.apply(&Edit::Resize { columns: 4, rows: 3 });
    for (point, tiles) in [((4, 4), 12), ((8, 8), 18)] {
        session.apply(&Edit::Paint(Stroke { fills: true, ..stroke(Brush::Lay, &[point]) }));
        assert_eq!(places(&session).len(), tiles);
    }
    session.apply(&Edit::Paint(Stroke { fills: true, ..stroke(Brush::Flip, &[(8, 8)]) }));
    let is_right = |tile: &SketchTile| tile.face_down == (tile.layer == 1);
    assert!(heap(session.sketch()).tiles().iter().all(is_right));
    assert!(!session.apply(&Edit::Resize { columns: 3, rows: 3 }), "it would cut tiles off");
}

#[test]
fn fixed_kinds_count_towards_triples_and_outlast_the_deal() {
    let mut session = session(Template::BlankStack.text());
    let [fan, coin] = [7, 13].map(|kind| stack::Kind::new(kind).unwrap());
    paint(&mut session, Brush::Kind(fan), &[(4, 4)]);
    paint(&mut session, Brush::Kind(coin), &[(12, 4), (20, 4)]);
    assert_eq!(verdict(&mut session), Finding::Short(3));
    paint(&mut session, Brush::Lay, &[(4, 20), (12, 20), (20, 20)]);
    assert_eq!(verdict(&mut session), Finding::Winnable);
    let Some(Record::Stack(game)) = session.sketch().level() else { panic!("no level") };
    let mut kinds = Vec::from_iter(game.level().tiles().iter().map(|tile| tile.kind()));
    kinds[3..].sort();
    assert_eq!(kinds, [fan, coin, coin, fan, fan, coin]);
    let reopened = Sketch::read(&session.sketch().to_toml()).unwrap();
    assert_eq!(heap(&reopened).tiles()[3].kind, None);
}

#[test]
fn the_proof_says_why_a_level_cannot_be_won() {
    let puzzle = "move_limit = 5\nrefill = 'none'\ngoals = { pieces = 'all' }";
    let two = swap::Kind::new(2).unwrap();
    for (keys, board, finding) in [
        (puzzle, ". . . .\n. . . .\n1 1 2 1", Finding::FewOfKind(two, 1)),
        (puzzle, ". . . .\n. . . .\n1 2 3 4", Finding::NoMove),
        (puzzle, ". . . .\n. . . .\n1 1 1 .", Finding::AlreadyWon),
        (
            "move_limit = 1\ngoals = { score = 99999 }",
            "? ? ? ?\n? ? ? ?\n? ? ? ?",
            Finding::NoLine(1),
        ),
        ("move_limit = 9", "? ? ? ?\n? ? ? ?\n? ? ? ?", Finding::NoGoal),
    ] {
        assert_eq!(verdict(&mut swap_session(keys, board)), finding);
    }
    let pile = Vec::from_iter((0..6).map(|layer| format!("[0, 0, {layer}, {}]", 1 + layer % 2)));
    let mut session = session(&format!("format = 2\ngame = 'stack'\ntiles = [{}]", pile.join(",")));
    assert_eq!(verdict(&mut session), Finding::Winnable);
    session.apply(&Edit::Tray(3));
    assert_eq!(verdict(&mut session), Finding::TrayFills(3));
    assert!(session.sketch().level().unwrap().lacks_proof());
}

#[test]
fn tuning_gives_fewer_moves_for_a_harder_mode_and_sets_the_stars() {
    let mut session = session(Template::BlankSwap.text());
    let [easy, hard] = [Mode::Easy, Mode::Hard].map(|mode| {
        assert!(session.apply(&Edit::Tune(mode)));
        let Record::Swap(game) = rated(&mut session) else { panic!("not Swap") };
        assert_eq!(session.proof().difficulty().unwrap().mode(), mode);
        assert_holds(&session, "stars = [");
        game.position().moves_left().unwrap()
    });
    assert!(hard < easy, "{hard} and {easy}");
}

#[test]
fn the_figure_ranks_levels_that_the_casual_bot_always_loses() {
    let level = deal(&options(Mode::Expert, 3)).level.with_solution([]).unwrap();
    let [hard, harder] = [7, 5].map(|slots| {
        let level = level.clone().with_tray(slots).unwrap();
        DifficultyRater::new(&Record::Stack(Game::new(level))).finish()
    });
    assert!([&hard, &harder].iter().all(|it| it.mode() == Mode::Expert), "{hard:?} {harder:?}");
    assert!(hard.figure() + 5 <= harder.figure(), "{hard:?} {harder:?}");
}

#[test]
fn a_finished_level_opens_as_it_is_and_a_bad_table_is_refused() {
    let level = deal(&options(Mode::Easy, 0)).level;
    let text = Record::Stack(Game::new(level.clone())).to_toml();
    let Some(Record::Stack(game)) = Sketch::read(&text).unwrap().level() else {
        panic!("no level")
    };
    assert_eq!(game.level().solution(), level.solution());
    for (table, key) in
        [("size = [8, 8]", "size"), ("dealt = [5000]", "dealt"), ("mode = 'x'", "mode")]
    {
        let error = Sketch::read(&format!("{text}\n[editor]\n{table}")).unwrap_err();
        assert_eq!(error.key, Some(format!("editor.{key}")));
    }
}

#[test]
fn mechanics_are_painted_proved_and_taken_off_before_their_tiles() {
    use stack::Mechanic::{Ice, Key, Lock, Ribbon};

    let (mut session, heart) = (session(Template::BlankStack.text()), stack::Lock::Heart);
    let places: Vec<_> = (0..6).map(|column| (4 + 8 * column, 4)).collect();
    paint(&mut session, Brush::Lay, &places);
    for (mechanic, column, finding) in [
        (Ribbon(0), 0, Finding::TileMechanic(Ribbon(0))),
        (Ribbon(0), 1, Finding::Winnable),
        (Lock(heart), 2, Finding::TileMechanic(Lock(heart))),
        (Key(heart), 4, Finding::Winnable),
        (Key(heart), 3, Finding::Winnable),
        (Ice(9), 5, Finding::Winnable),
        (Ice(9), 5, Finding::TileMechanic(Ice(2))),
    ] {
        assert!(paint(&mut session, Brush::TileMechanic(mechanic), &places[column..=column]));
        while session.proof().finding() == Finding::Searching {
            session.work(1_000);
        }
        assert_eq!(session.proof().finding(), finding);
    }
    paint(&mut session, Brush::Erase, &places[5..]);
    let Board::Stack(board) = &session.sketch().board else { panic!("not Stack") };
    let expected = [Ribbon(0), Ribbon(0), Lock(heart), Key(heart)].map(Some);
    assert!(board.tiles().iter().map(|it| it.mechanic).eq(expected.into_iter().chain([None; 2])));
}
