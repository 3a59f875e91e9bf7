//! Finishing drafts and drawings.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tercet::rules::make::{Draft, Made, Maker, Note, Verdict};
use tercet::rules::swap::{self, Way};
use tercet::rules::{Job, Mode, Record, stack};

const POND: &str = "format = 2\ngame = 'swap'\ngoals = { kind1 = 12 }\nboard = '''\n?????\n?????\n?????\n?????\n?????'''\n";

/// Runs a maker, and checks that its file reads back, which plays the solution.
pub fn finish(draft: Draft) -> Made {
    let made = Maker::new(draft).finish();
    assert_eq!(Record::read(made.record.to_toml().as_bytes()).as_ref(), Ok(&made.record));
    assert_eq!(
        made.record.lacks_proof(),
        matches!(made.verdict, Verdict::Unwinnable | Verdict::Unknown)
    );
    made
}

#[track_caller]
fn draft(file: impl AsRef<[u8]>) -> Draft {
    Draft::read(file.as_ref()).expect("a draft")
}

#[track_caller]
pub fn made(file: impl AsRef<[u8]>) -> Made {
    finish(draft(file))
}

#[track_caller]
pub fn refusal(file: impl AsRef<[u8]>) -> String {
    Draft::read(file.as_ref()).expect_err("a refusal").to_string()
}

pub fn stack_level(made: &Made) -> &stack::Level {
    let Record::Stack(game) = &made.record else { panic!("{made:?}") };
    game.level()
}

fn swap_level(made: &Made) -> &swap::Level {
    let Record::Swap(game) = &made.record else { panic!("{made:?}") };
    game.level()
}

fn example(number: usize) -> &'static str {
    let block =
        include_str!("../../docs/making.md").split("```toml").nth(number).expect("an example");
    block.split("```").next().expect("its end")
}

#[test]
fn the_heart_in_the_manual_is_as_hard_as_its_mode() {
    for mode in [Mode::Easy, Mode::Normal, Mode::Hard] {
        let made = finish(draft(example(1)).with_mode(mode));
        let level = stack_level(&made);
        assert_eq!(
            (level.tiles().len(), level.label().title(), &made.notes[..]),
            (60, "Heart", &[][..])
        );
        let mut options = stack::Options::default();
        options.mode = mode;
        let rate = stack::Rater::new(level, stack::Bot::Casual, 1000, 99).finish().per_mille();
        assert!(options.band().contains(&rate), "{mode}: {rate}");
    }
}

#[test]
fn the_boat_in_the_manual_teaches_its_coins() {
    let made = made(example(2));
    let level = stack_level(&made);
    assert_eq!((level.tiles().len(), level.face_down().len(), level.teach()), (30, 5, 3));
    for tile in &level.solution().unwrap()[..3] {
        let tile = level.tiles()[tile.index()];
        assert_eq!((tile.kind().number(), tile.layer()), (13, 1));
    }
    let rate = stack::Rater::new(level, stack::Bot::Casual, 1000, 99).finish().per_mille();
    assert!(rate.abs_diff(900) <= 50, "{rate}");
}

#[test]
fn a_grid_may_be_typed_in_any_of_the_usual_ways() {
    let grid = |rows: &str| made(format!("grid = '''\n{rows}'''")).record;
    let plain = grid("1.2\n.3.");
    for rows in ["  1 . 2\n\n  . 3 .\n", "#0２\n-3_", "1\t\t2\n\t3\t", "x,,2\n,3,"] {
        assert_eq!(grid(rows), plain, "{rows}");
    }
}

#[test]
fn a_bad_drawing_is_refused_with_the_cause() {
    for (file, cause) in [
        ("\n", "the file is empty"),
        (&format!("grid = '3{}'", " ".repeat(200_000)), "limit of 128 KB"),
        ("grid = '2'", "from 3 to 1200 tiles, not 2"),
        ("grid = '''\n111\n1z1'''", "line 3: `grid`: 'z' is no mark"),
        ("order = 'b'\nsheets.a = '3'", r#"line 1: `order`: "b" must name one sheet"#),
        ("sheets.a = 'a   b   3'", "lack 4 tiles"),
        (
            "sheets.a = '2 1'\nteach = [[0, 0]]",
            "line 2: `teach`: must be the place of a tile that is free",
        ),
        ("grid = '3'\ntray = 2", "from 3 to 12"),
        ("grid = '3'\nkinds = 'az'", "'z' is no kind"),
        ("grid = '3'\ncasul = 5", "did you mean `casual`?"),
        ("trails.a = { mark = '?', every = 1, through = [[200, 0]] }", "255 eighths"),
        (&format!("order = '{}'\nsheets.a = '9'", "a ".repeat(29)), "over 256 layers"),
    ] {
        assert!(refusal(file).contains(cause), "{} lacks {cause}", refusal(file));
    }
}

#[test]
fn kind_0_is_dealt_and_all_else_in_the_file_is_kept() {
    let file = "format = 2\ngame = 'stack'\ntitle = 'Six'\ntray = 4\nface_down = [1, 6]\nsolution = [0]
tiles = [[0,0,0,7], [8,0,0,0], [4,0,1,0], [16,0,0,0], [24,0,0,0], [32,0,0,0], [40,0,0,0]]\n[tools]\nundo = 5";
    let error = Record::read(file.as_bytes()).unwrap_err().to_string();
    assert!(
        error.starts_with("line 7: `tiles`: tile 1 has kind 0") && error.contains("tercet make"),
        "{error}"
    );

    let made = made(file);
    let level = stack_level(&made);
    assert_eq!((made.verdict, &made.notes[..]), (Verdict::Winnable, &[Note::Dropped(1)][..]));
    assert_eq!(
        Vec::from_iter(level.face_down().iter().map(|id| level.tiles()[id.index()].x())),
        [8, 40]
    );
    assert_eq!((level.tiles()[0].kind().number(), level.tray()), (7, 4));
    assert_eq!((level.tool(stack::Tool::Undo), level.label().title()), (5, "Six"));
}

#[test]
fn a_seed_gives_one_level_however_the_work_is_sliced() {
    let seeded = |seed| draft(example(1)).with_mode(Mode::Easy).with_seed(seed);
    let (mut maker, mut progress) = (Maker::new(seeded(5)), 0);
    let sliced = loop {
        let answer = maker.step(100);
        assert!(maker.progress() >= std::mem::replace(&mut progress, maker.progress()));
        if let Some(made) = answer {
            break made;
        }
    };
    assert_eq!((progress, &sliced), (1000, &finish(seeded(5))));
    assert_ne!(stack_level(&sliced).tiles(), stack_level(&finish(seeded(6))).tiles());
}

#[test]
fn a_difficulty_out_of_reach_is_told() {
    let made = finish(draft("grid = '111'").with_mode(Mode::Hard));
    assert_eq!((made.verdict, &made.notes[..]), (Verdict::Winnable, &[Note::MissesAim][..]));
    let again = finish(draft(made.record.to_code()).with_mode(Mode::Hard));
    assert_eq!((again.record, again.notes), (made.record, vec![Note::ModeUnused]));
}

#[test]
fn swap_gets_a_limit_for_its_mode_with_stars_and_a_solution() {
    assert!(Record::read(POND.as_bytes()).unwrap_err().to_string().contains("tercet make"));
    let wins = [Mode::Easy, Mode::Normal, Mode::Hard].map(|mode| {
        let made = finish(draft(POND).with_mode(mode));
        assert!(made.verdict == Verdict::Winnable && made.record.to_toml().contains("stars = ["));
        (500..700)
            .filter(|&game| swap::Bot::Casual.play_as_written(swap_level(&made), game).won)
            .count()
    });
    assert!(wins[0] >= 160 && wins[0] > wins[1] && wins[1] >= 80 && wins[1] >= wins[2], "{wins:?}");
}

#[test]
fn what_a_swap_draft_sets_is_kept_and_a_stale_solution_is_replaced() {
    let keys = "move_limit = 30\nstars = [1, 2, 3]\nsolution = ['9,9']\n";
    let first = made(format!("{POND}{keys}"));
    let level = swap_level(&first);
    assert_eq!((level.way(), level.star_scores()), (Way::Moves { limit: 30 }, Some([1, 2, 3])));
    assert_eq!(made(first.record.to_toml()), first);

    let start = tercet::rules::Game::<swap::Swap>::new(level.clone());
    let mut moves = start.position().legal_moves().into_iter();
    let other = moves.find(|&played| played != level.solution().unwrap()[0]).unwrap();
    let taught = made(format!("{POND}{keys}played = ['{other}']\nteach = 1"));
    assert_eq!(
        (swap_level(&taught).solution().unwrap()[0], swap_level(&taught).teach()),
        (other, 1)
    );
}

#[test]
fn a_swap_level_with_no_proof_gets_its_verdict() {
    let hopeless =
        |limit| POND.replace("kind1 = 12 }", &format!("kind1 = 9000 }}\nmove_limit = {limit}"));
    assert_eq!(made(hopeless(1)).verdict, Verdict::Unwinnable);
    assert_eq!(finish(draft(hopeless(20)).with_search_limit(1000)).verdict, Verdict::Unknown);
    assert_eq!(made(POND.replace("goals = { kind1 = 12 }", "")).verdict, Verdict::NoGoal);
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_open_shape_is_dealt_with_a_proof(rows in "([.1-4?]{4}\n){1,3}", tray in 3..=12) {
        let made = made(format!("tray = {tray}\ncasual = 100\ngrid = '''\n111\n{rows}'''"));
        prop_assert_eq!(made.verdict, Verdict::Winnable);
    }
}
