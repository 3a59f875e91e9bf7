//! The levels of Swap's Journey: their order, their proofs, their lessons and their difficulty.

use std::fs;

use tercet::rules::swap::{Board, Bot, Cell, Event, Face, Level, Obstacle, Rating, Special, Swap};
use tercet::rules::{Game, Status};

use crate::swap_support::read;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/levels/swap");
const CHAPTER: usize = 10;

/// The first level of the chapters whose peaks test a planner, counted from 0.
const LATE: usize = 6 * CHAPTER;

/// Whether a cell has an obstacle, or lies under a mechanic.
type Holds = fn(&Level, &Board, Cell) -> bool;

/// In the order that the chapters after the first bring them in.
const MECHANICS: [(&str, Holds); 10] = [
    ("frost", |_, board, cell| board.frost(cell) > 0),
    ("crates", |_, board, cell| board.crate_hits(cell) > 0),
    ("chains", |_, board, cell| board.is_chained(cell)),
    ("mooncakes", |_, board, cell| board.piece(cell).is_some_and(|it| it.face == Face::Mooncake)),
    ("mist", |_, board, cell| board.is_mist(cell)),
    ("fireflies", |level, _, _| level.fireflies()),
    ("gates", |level, _, cell| level.gate_at(cell).is_some()),
    ("streams", |level, _, cell| level.flow(cell).is_some()),
    ("jars", |_, board, cell| board.strength(Obstacle::Jar, cell) > 0),
    ("incense", |_, board, cell| board.strength(Obstacle::Incense, cell) > 0),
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

    /// Where a mechanic lies before the first move.
    fn cells(&self, holds: Holds) -> Vec<Cell> {
        let game = self.start();
        let board = game.position().board();
        board.cells().filter(|&cell| holds(&self.level, board, cell)).collect()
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
fn twelve_chapters_sort_in_playing_order_and_fit_a_phone() {
    let journey = journey();
    assert_eq!(journey.len(), 12 * CHAPTER);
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
        let mechanics = MECHANICS.map(|(_, holds)| entry.cells(holds));
        let layout = (size, entry.cells(|_, board, cell| board.is_hole(cell)), mechanics);
        // Progress is saved under the name without its number.
        (entry.name[4..].to_owned(), entry.text.lines().next().map(str::to_owned), layout)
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
fn each_mechanic_opens_its_chapter_and_stays_through_it() {
    let journey = journey();
    for (chapter, (mechanic, holds)) in (1..).zip(MECHANICS) {
        for (index, entry) in journey[..(chapter + 1) * CHAPTER].iter().enumerate() {
            let is_there = !entry.cells(holds).is_empty();
            assert_eq!(is_there, index / CHAPTER == chapter, "{mechanic} in {}", entry.name);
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
fn each_chapter_points_at_a_move_that_shows_its_mechanic() {
    let shows: [fn(&Event) -> bool; 10] = [
        |event| matches!(event, Event::Thawed { left: 0, .. }),
        |event| matches!(event, Event::CrateHit { left: 0, .. }),
        |event| matches!(event, Event::Unchained { .. }),
        |event| matches!(event, Event::Delivered { .. }),
        |event| matches!(event, Event::MistCleared { .. }),
        |event| matches!(event, Event::Flew { .. }),
        |event| matches!(event, Event::Fell { piece, path, .. } if piece.face == Face::Mooncake && path.iter().any(|hop| hop.through_gate)),
        |event| matches!(event, Event::Flowed { .. }),
        |event| matches!(event, Event::JarHit { left: 0, .. }),
        |event| matches!(event, Event::Doused { .. }),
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
fn the_finale_has_all_of_the_late_mechanics() {
    let finale = journey().pop().expect("a last level");
    for (mechanic, holds) in &MECHANICS[5..] {
        assert!(!finale.cells(*holds).is_empty(), "{mechanic}");
    }
}

#[test]
fn each_late_half_chapter_opens_gently_and_ends_beyond_the_casual_bot() {
    for half in journey()[LATE..].chunks(CHAPTER / 2) {
        let [first, peak] = [&half[0], &half[4]].map(|entry| entry.wins(Bot::Casual, 30));
        assert!(first >= 11 && peak <= 8, "from {}: {first} and {peak} of 30", half[0].name);
    }
}

/// The games are too slow to judge each peak by itself. `cargo xtask journey` does that.
#[test]
fn the_skilled_bot_wins_30_to_60_percent_of_its_games_on_the_late_peaks() {
    let peaks = journey().into_iter().skip(LATE + 4).step_by(CHAPTER / 2);
    let wins: u32 = peaks.map(|peak| peak.wins(Bot::Skilled, 5)).sum();
    assert!((18..=36).contains(&wins), "{wins} of 60");
}
