//! The keys of levels with goals and obstacles: how they may be typed, and what is refused.

use tercet::rules::swap::Aim;
use tercet::rules::{CodeError, Record};

use crate::code_by_the_book::sealed;
use crate::swap_support::*;

const BOARD: &str = "1 1 2 1 # / ? o ? ? # / ? b ~ ~ #";

/// The error for [`BOARD`] followed by a move limit and `keys`, which start on line 9.
fn error(keys: &str) -> String {
    refusal(BOARD, &format!("move_limit = 9\n{keys}"))
}

fn refusal(board: &str, keys: &str) -> String {
    Record::read(file(board, keys).as_bytes()).map(|_| ()).expect_err(keys).to_string()
}

#[test]
fn every_key_is_read_and_written() {
    let text = r#"format = 2
game = "swap"
seed = 0
kinds = 5
move_limit = 1
goals = { kind1 = 2, frost = 1, chains = 1 }
stars = [10, 20, 30]
board = """
1 1 2 1 #
? o ? ? #
? b ~ ~ .
"""
frost = """
1 . . . .
. . . . .
. 2 . . .
"""
chains = """
. x . . .
. . . . .
. . . . .
"""
solution = ["0,3-0,2"]
teach = 1
"#;
    let game = read(text);
    let goals = game.level().goals().iter().map(|goal| format!("{} {}", goal.aim, goal.target));
    assert_eq!(goals.collect::<Vec<_>>(), ["kind1 2", "frost 1", "chains 1"]);
    assert_eq!(game.level().star_scores(), Some([10, 20, 30]));
    assert_eq!(written(&game), text);
}

#[test]
fn goals_and_grids_may_be_typed_loosely() {
    let tidy = game(
        BOARD,
        &format!(
            "move_limit = 9\ngoals = {{ crates = 1, mist = 'all', mooncakes = 2 }}
            mooncakes = {{ every = 2, columns = [0, 3] }}\n{}",
            grid_key("chains", "x . . . . / . . . . . / . . . . .")
        ),
    );
    let loose = "move_limit = 9\nCHAINS = '''\n  Ｘ,0,0,0,#\n\n....#\n . . . . # '''
        [Mooncakes]\ncolumns = [3, 0]\nevery = 2\n[Goals]\nmooncakes = 2\nMist = “All”\ncrates = 'all'";
    assert_eq!(game("1121# / ?O??# / ?B～～#", loose), tidy);
    assert_eq!(tidy.level().goals()[1].aim, Aim::Mist);
    assert_eq!(read(written(&tidy)), tidy);
    let record = Record::Swap(tidy);
    assert_eq!(Record::from_code(&record.to_code()), Ok(record));
}

#[test]
fn goals_that_cannot_be_met_are_refused() {
    for (goals, expected) in [
        ("frost = 'all'", "`goals.frost`: the board has none"),
        ("chains = 2", "`goals.chains`: the board has none"),
        ("crates = 2", "`goals.crates`: asks for 2, but the board has only 1"),
        ("mist = 1", "`goals.mist`: must be \"all\", because mist spreads"),
        ("kind6 = 9", "`goals.kind6`: kind 6 is not in play; `kinds` allows 1 to 5"),
        ("mooncakes = 100", "`goals.mooncakes`: asks for 100; the limit is 99"),
        ("crates = 'some'", "`goals.crates`: must be \"all\" or a whole number from 1, not 'some'"),
        ("crate = 1", "`goals.crate`: unknown key; did you mean `crates`?"),
        ("", "`goals`: is empty; write one such as goals = { score = 500 }"),
        (
            "score = 1, kind1 = 1, kind2 = 1, kind3 = 1, kind4 = 1",
            "`goals`: has 5 goals; the limit is 4",
        ),
        ("score = 1 }\nstart = { score = 1", "`goals`: are met before the first move"),
    ] {
        assert_eq!(error(&format!("goals = {{ {goals} }}")), format!("line 9: {expected}"));
    }
    assert!(
        error("[goals]\nkind1 = 3\nscore = 0")
            .starts_with("line 11: `goals.score`: must be a whole")
    );
    assert_eq!(
        refusal(BOARD, "duration = 9\ngoals.score = 1"),
        "line 9: `goals`: need a `move_limit`; add a line such as move_limit = 20"
    );
}

#[test]
fn other_keys_must_fit_the_goals() {
    for (keys, expected) in [
        (
            "stars = [1, 2]",
            "line 9: `stars`: must be three scores, such as [300, 600, 900], not [1, 2]",
        ),
        (
            "stars = [1, 3, 2]",
            "line 9: `stars`: must be three scores that rise, such as [300, 600, 900]",
        ),
        (
            "solution = ['0,3-0,2']",
            "line 9: `solution`: needs `goals`; a level without them cannot be won",
        ),
        ("teach = 1", "line 9: `teach`: only the solution's moves can be taught, and it has 0"),
        (
            "goals.score = 900\nsolution = ['0,3-0,2',\n'2,1-2,0']",
            "line 11: `solution`: move 2 (2,1-2,0) is illegal because",
        ),
        (
            "goals.kind1 = 1\nsolution = ['0,3-0,2', '0,0']",
            "line 10: `solution`: move 2 (0,0) is illegal because the game is over",
        ),
        (
            "goals.kind1 = 90\nsolution = ['0,3-0,2']",
            "line 10: `solution`: does not win: it leaves 8",
        ),
        ("goals.mooncakes = 1\nmooncakes.every = 2", "line 10: `mooncakes`: none will enter"),
        (
            "goals.mooncakes = 2\nmooncakes.columns = [4]",
            "line 10: `mooncakes`: column 4 has no cell",
        ),
        (
            "mooncakes.columns = [5]",
            "line 9: `mooncakes.columns`: must be a whole number from 0 to 4",
        ),
        ("mooncakes.columns = []", "line 9: `mooncakes.columns`: is empty"),
    ] {
        assert!(error(keys).starts_with(expected), "{}", error(keys));
    }
    assert!(refusal(BOARD, "stars = [1, 2, 3]").ends_with("Zen has no stars"));
}

#[test]
fn a_bad_grid_gets_the_line_of_its_row() {
    for (key, rows, line, reason) in [
        (
            "frost",
            "..... / ..3.. / .....",
            11,
            "`3` is not allowed; a cell is 1 or 2, or . for none",
        ),
        ("frost", "..... / .....", 9, "has 2 rows of 5 cells, but `board` has 3 of 5"),
        ("frost", "..... /  / ..... / ....1", 13, "2,4 is a hole, which cannot hold frost"),
        ("chains", "..... / ....", 11, "this row has 4 cells but the first has 5"),
        (
            "chains",
            "..... / .x... / .....",
            11,
            "1,1 holds no kind, `?` or special for a chain to hold",
        ),
    ] {
        assert_eq!(error(&grid_key(key, rows)), format!("line {line}: `{key}`: {reason}"));
    }
    assert_eq!(
        refusal("???? / ?o?? / ?#??", ""),
        "line 5: `board`: 1,1 is the lowest cell of its column, where a mooncake would leave at once"
    );
    assert_eq!(
        refusal("?a? / a?a / ?a?", ""),
        "line 3: `board`: its obstacles leave no room for a move"
    );
}

/// A 3 x 4 level with a crate, packed by hand as docs/sharing-format.md says.
fn packed_by_hand() -> Vec<u8> {
    let first_version = b"\x00\x07\x05\x02\x09\x00\x03\x041121????a???\x00\x00\x00\x00";
    let (frost, chains) =
        ([2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    let goals = [0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0];
    let (stars, supply, solution, teach) = ([10, 20, 30], [5, 0], [1, 1, 0x03], [1]);
    [&first_version[..], &frost, &chains, &goals, &stars, &supply, &solution, &teach, &[0, 0]]
        .concat()
}

fn unpack(version: char, packed: &[u8]) -> Result<Record, CodeError> {
    Record::from_code(&sealed(version, &miniz_oxide::deflate::compress_to_vec(packed, 1)))
}

#[test]
fn a_code_of_version_2_written_from_the_documentation_is_read() {
    let keys = [
        "seed = 7\nmove_limit = 9\ngoals = { kind1 = 2, chains = 1 }\nstars = [10, 20, 30]",
        "solution = ['0,3-0,2']\nteach = 1",
        &grid_key("frost", "2... / .... / ...."),
        &grid_key("chains", ".x.. / .... / ...."),
    ];
    let record = Record::Swap(game("1121 / ???? / a???", &keys.join("\n")));
    assert_eq!(unpack('2', &packed_by_hand()), Ok(record));
    assert!(matches!(unpack('1', &packed_by_hand()), Err(CodeError::InvalidLevel(_))));
}

#[test]
fn any_contents_of_version_2_are_refused_or_make_a_record_that_a_file_can_hold() {
    let (mut dice, mut accepted) = (Dice::new(5), 0);
    for _ in 0..3_000 {
        let mut packed = packed_by_hand();
        for _ in 0..=dice.below(2) {
            let at = dice.below(packed.len());
            packed[at] = dice.pick(b"\x00\x00\x01\x01\x02\x03\x06\x7f\xff#.~oc@");
        }
        if let Ok(record) = unpack('2', &packed) {
            assert_eq!(Record::read(record.to_toml().as_bytes()).as_ref(), Ok(&record));
            assert_eq!(Record::from_code(&record.to_code()), Ok(record));
            accepted += 1;
        }
    }
    assert!(accepted > 100, "only {accepted} got past the reader, too few to test it");
}

#[test]
fn the_manuals_levels_are_read() {
    let blocks = include_str!("../../docs/levels.md").split("```toml\n").skip(1);
    let levels: Vec<_> = blocks.filter(|block| block.starts_with("format = ")).collect();
    assert!(levels.iter().any(|level| level.contains("mooncakes = {")));
    for level in levels.into_iter().filter_map(|block| block.split("```").next()) {
        assert_eq!(Record::read(level.as_bytes()).map(|_| ()), Ok(()), "{level}");
    }
}
