//! The levels of Swap's Journey: their order, their proofs, their lessons and their difficulty.

use std::fs;

use tercet::rules::swap::{Board, Bot, Cell, Event, Face, Level, Rating, Special, Swap};
use tercet::rules::{Game, Status};

use crate::swap_support::read;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/levels/swap");
const CHAPTER: usize = 10;

/// Whether a cell has an obstacle.
type Holds = fn(&Board, Cell) -> bool;

/// In the order that the chapters after the first bring them in.
const OBSTACLES: [(&str, Holds); 5] = [
    ("frost", |board, cell| board.frost(cell) > 0),
    ("crates", |board, cell| board.crate_hits(cell) > 0),
    ("chains", Board::is_chained),
    ("mooncakes", |board, cell| board.piece(cell).is_some_and(|it| it.face == Face::Mooncake)),
    ("mist", Board::is_mist),
];

struct Entry {
    name: String,
    text: String,
    level: Level,
}

impl Entry {
    fn start(&self) -> Game<Swap> {
        Game::new(self.level.clone())
    }

    /// Where an obstacle lies before the first move.
    fn cells(&self, holds: Holds) -> Vec<Cell> {
        let game = self.start();
        let board = game.position().board();
        board.cells().filter(|&cell| holds(board, cell)).collect()
    }

    /// All that happens to a player who does as the level points.
    fn lesson(&self) -> Vec<Event> {
        let (mut game, mut events) = (self.start(), Vec::new());
        while let Some(pointed) = game.lesson() {
            events.extend(game.apply(pointed).expect("a taught move is legal"));
        }
        events
    }

    fn wins(&self, bot: Bot, games: u64) -> u32 {
        Rating::of((0..games).map(|number| bot.play(&self.level, number))).wins()
    }
}

fn journey() -> Vec<Entry> {
    let files = fs::read_dir(FOLDER).expect("the folder of levels");
    let mut paths: Vec<_> = files.map(|file| file.expect("a file").path()).collect();
    paths.sort();
    let entry = |path: std::path::PathBuf| {
        let name = path.file_name().expect("a name").to_string_lossy().into_owned();
        let text = fs::read_to_string(&path).expect("a text file");
        Entry { name, level: read(&text).level().clone(), text }
    };
    paths.into_iter().map(entry).collect()
}

#[test]
fn sixty_levels_sort_in_playing_order_and_fit_a_phone() {
    let journey = journey();
    assert_eq!(journey.len(), 6 * CHAPTER);
    for (number, Entry { name, text, level }) in (1..).zip(&journey) {
        assert!(name.starts_with(&format!("{number:03}-")) && name.ends_with(".toml"), "{name}");
        assert!(text.starts_with("# "), "{name} does not state its idea");
        assert!(level.columns() <= 9 && level.rows() <= 10, "{name} is too large");
    }
}

#[test]
fn every_solution_wins_three_stars() {
    for Entry { name, level, .. } in journey() {
        let solution =
            level.solution().unwrap_or_else(|| panic!("{name} has no solution")).to_vec();
        let game = Game::<Swap>::replay(level, solution).unwrap_or_else(|e| panic!("{name}: {e}"));
        assert_eq!((game.status(), game.position().stars()), (Status::Won, 3), "{name}");
    }
}

#[test]
fn no_two_levels_share_a_name_an_idea_or_a_layout() {
    let traits = |entry: &Entry| {
        let size = (entry.level.rows(), entry.level.columns());
        let obstacles = OBSTACLES.map(|(_, holds)| entry.cells(holds));
        let layout = (size, entry.cells(Board::is_hole), obstacles);
        // Progress is saved under the name without its number.
        (entry.name[3..].to_owned(), entry.text.lines().next().map(str::to_owned), layout)
    };
    let all: Vec<_> = journey().iter().map(traits).collect();
    for (index, (name, idea, layout)) in all.iter().enumerate() {
        for other in &all[..index] {
            let differs = *name != other.0 && *idea != other.1 && *layout != other.2;
            assert!(differs, "{name} is like {}", other.0);
        }
    }
}

#[test]
fn each_obstacle_opens_its_chapter_and_stays_through_it() {
    let journey = journey();
    for (chapter, (obstacle, holds)) in (1..).zip(OBSTACLES) {
        for (index, entry) in journey[..(chapter + 1) * CHAPTER].iter().enumerate() {
            let is_there = !entry.cells(holds).is_empty();
            assert_eq!(is_there, index / CHAPTER == chapter, "{obstacle} in {}", entry.name);
        }
    }
}

#[test]
fn the_first_levels_show_a_match_and_then_make_and_fire_each_special() {
    let journey = journey();
    assert!(journey[0].lesson().iter().any(|event| matches!(event, Event::Matched { .. })));
    let specials = [Special::Column, Special::Row, Special::Blast, Special::Colour];
    for (entry, special) in journey[1..].iter().zip(specials) {
        let events = entry.lesson();
        let made = events.iter().find_map(|event| match event {
            Event::Made { piece, .. } => piece.face.special(),
            _ => None,
        });
        assert_eq!(made, Some(special), "{}", entry.name);
        assert!(events.iter().any(|event| matches!(event, Event::Fired { .. })), "{}", entry.name);
    }
}

#[test]
fn each_chapter_points_at_a_move_that_beats_its_obstacle() {
    let shows: [fn(&Event) -> bool; 5] = [
        |event| matches!(event, Event::Thawed { left: 0, .. }),
        |event| matches!(event, Event::CrateHit { left: 0, .. }),
        |event| matches!(event, Event::Unchained { .. }),
        |event| matches!(event, Event::Delivered { .. }),
        |event| matches!(event, Event::MistCleared { .. }),
    ];
    for (entry, shows) in journey().iter().step_by(CHAPTER).skip(1).zip(shows) {
        assert!(entry.lesson().iter().any(shows), "{}", entry.name);
    }
}

#[test]
fn the_casual_bot_wins_nine_in_ten_of_the_opening_games() {
    for entry in &journey()[..5] {
        let wins = entry.wins(Bot::Casual, 40);
        assert!(wins >= 36, "{}: {wins} of 40", entry.name);
    }
}

#[test]
fn the_finale_is_hard_for_the_casual_bot_and_open_to_the_skilled_one() {
    let finale = journey().pop().expect("a last level");
    let (casual, skilled) = (finale.wins(Bot::Casual, 50), finale.wins(Bot::Skilled, 10));
    assert!((4..=17).contains(&casual), "casual: {casual} of 50");
    assert!(skilled >= 2, "skilled: {skilled} of 10");
}
