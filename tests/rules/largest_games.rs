//! Whatever can be played can be written and read back, even with every limit reached at once.

use tercet::rules::stack::{self, Kind, Stack, Tile, TileId, Tool};
use tercet::rules::{FILE_SIZE_LIMIT, Game, MOVE_LIMIT, Opening, Record};

use crate::stack_support::Dice;

/// The most tiles, all of kinds with two digits, and every tile face down and in the solution.
fn largest_stack_level() -> stack::Level {
    let kind = |id: u16| Kind::new(10 + (id / 3 % 9) as u8).expect("a kind");
    let tile =
        |id| Tile::new((id % 32 * 8) as u8, (id / 32 % 32 * 8) as u8, (id / 1024) as u8, kind(id));
    let ids = || (0..1200).rev().map(TileId::new);
    let level =
        stack::Level::new((0..1200).map(tile)).and_then(|level| level.with_face_down(ids()));
    level.and_then(|level| level.with_solution(ids())).expect("a level").with_relaxed(true)
}

#[test]
fn the_longest_game_of_stack_with_the_most_shuffles_reads_back() {
    let (level, mut dice) = (largest_stack_level(), Dice::new(1));
    let mut kinds: Vec<_> = level.tiles().iter().map(|tile| tile.kind()).collect();
    // Outcomes of our own, which no seed could stand for and which hardly compress.
    let shuffles = (0..1000).map(|_| {
        (1..kinds.len()).for_each(|at| kinds.swap(at, dice.below(at + 1)));
        stack::Move::ShuffleTo(kinds.as_slice().into())
    });
    let to_and_fro = [stack::Move::Pick(TileId::new(1199)), stack::Move::Use(Tool::Undo)];
    let moves = shuffles.chain(to_and_fro.into_iter().cycle()).take(MOVE_LIMIT);
    let record = Record::Stack(Game::<Stack>::replay(level, moves).expect("legal moves"));
    let file = record.to_toml();
    // There must be room for every move to be `shelve`, which is two letters longer.
    assert!((5_000_000..FILE_SIZE_LIMIT - 3 * MOVE_LIMIT).contains(&file.len()), "{}", file.len());
    assert!(Record::read(file.as_bytes()).as_ref() == Ok(&record));
    assert!(Record::from_code(&record.to_code()) == Ok(record));
}

/// The lists are wrapped as the game wraps them. Playing the moves would take too long for a test.
#[test]
fn the_fullest_file_of_swap_is_within_the_limits() {
    let list = |item: &str, in_a_line: usize| {
        let line = format!("  {}\n", vec![format!("{item},"); in_a_line].join(" "));
        let rest = format!("{item},").repeat(MOVE_LIMIT % in_a_line);
        format!("[\n{}{rest}]", line.repeat(MOVE_LIMIT / in_a_line))
    };
    let (moves, board) = (list("\"15,15-15,14\"", 6), "? ".repeat(16) + "\n");
    let file = format!(
        "format = 1\ngame = 'swap'\nmove_limit = {MOVE_LIMIT}\ngoals.score = 9\nboard = '''{}'''
        refill = {}\nsolution = {moves}\nplayed = {moves}",
        board.repeat(16),
        list("1", 33),
    );
    assert!(file.len() > 6 << 20);
    assert_eq!(Opening::new(file.as_bytes()).err(), None);
}
