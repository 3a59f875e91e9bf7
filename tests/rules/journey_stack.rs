//! The levels of Stack's Journey.

use std::fs;
use std::path::PathBuf;

use tercet::rules::stack::{Bot, Job, Level, Mechanic, Rater, TILE_SIZE, Tile};
use tercet::rules::{Game, Record};

use crate::stack_support::wins;

const CHAPTER: usize = 10;
/// The first level of the chapters whose peaks test a planner, counted from 0.
const LATE: usize = 4 * CHAPTER;

struct File {
    name: String,
    text: String,
    level: Level,
}

/// In playing order.
fn journey() -> Vec<File> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/levels/stack");
    let entries = fs::read_dir(folder).expect("the levels' folder");
    let mut paths: Vec<_> = entries.map(|entry| entry.expect("a level's path").path()).collect();
    paths.sort();
    let read = |path: &PathBuf| {
        let name = path.file_name().expect("a file's name").to_string_lossy().into_owned();
        let text = fs::read_to_string(path).expect("a level's text");
        match Record::read(text.as_bytes()) {
            Ok(Record::Stack(game)) => File { name, text, level: game.level().clone() },
            other => panic!("{name}: {other:?}"),
        }
    };
    paths.iter().map(read).collect()
}

/// The numbers of the levels that pass `test`.
fn numbers(test: impl Fn(&Level) -> bool) -> Vec<usize> {
    (1..).zip(journey()).filter(|(_, file)| test(&file.level)).map(|(number, _)| number).collect()
}

/// In thousandths.
fn rate(file: &File, bot: Bot, games: u32) -> u16 {
    Rater::new(&file.level, bot, games, 1).finish().per_mille()
}

#[test]
fn eighty_levels_are_numbered_in_order_each_with_its_own_name_and_idea() {
    let journey = journey();
    assert_eq!(journey.len(), 8 * CHAPTER);
    for (at, File { name, text, .. }) in journey.iter().enumerate() {
        assert!(name.starts_with(&format!("{:02}-", at + 1)) && name.ends_with(".toml"), "{name}");
        assert!(text.starts_with("# "), "{name} states no idea");
        for earlier in &journey[..at] {
            assert_ne!(earlier.name[3..], name[3..]);
            assert_ne!(earlier.text.lines().next(), text.lines().next());
        }
    }
}

#[test]
fn every_solution_wins_with_no_tool() {
    for File { name, level, .. } in journey() {
        let solution = level.solution().unwrap_or_else(|| panic!("{name} has no solution"));
        assert!(wins(&Game::new(level.clone()), solution), "{name}");
    }
}

#[test]
fn no_two_layouts_share_half_their_places() {
    let place = |tile: &Tile| (tile.x(), tile.y(), tile.layer());
    let journey = journey();
    for (at, file) in journey.iter().enumerate() {
        for earlier in &journey[..at] {
            let (ours, theirs) = (file.level.tiles(), earlier.level.tiles());
            let shared = ours.iter().filter(|a| theirs.iter().any(|b| place(a) == place(b)));
            let most = ours.len().max(theirs.len()) / 2;
            assert!(shared.count() < most, "{} is like {}", file.name, earlier.name);
        }
    }
}

/// At 360x640, this much fits with tiles no smaller than those of a dealt tower.
#[test]
fn every_layout_fits_a_phone() {
    for File { name, level, .. } in journey() {
        let span = |side: fn(Tile) -> u8| {
            let edges = level.tiles().iter().copied().map(side);
            edges.clone().max().unwrap() - edges.min().unwrap() + TILE_SIZE
        };
        assert!(span(Tile::x) <= 60 && span(Tile::y) <= 67, "{name}");
    }
}

#[test]
fn new_things_come_one_at_a_time_and_are_taught() {
    assert_eq!(journey()[0].level.tiles().len(), 18);
    let firsts = [
        numbers(|level| level.free().count() < level.tiles().len())[0],
        numbers(|level| level.tiles().len() > 54)[0],
        numbers(|level| !level.face_down().is_empty())[0],
        numbers(|level| level.tray() < 7)[0],
    ];
    assert_eq!(firsts, [2, CHAPTER + 1, 2 * CHAPTER + 1, 3 * CHAPTER + 1]);
    let taught = numbers(|level| level.teach() > 0);
    assert!(taught.contains(&1) && firsts.iter().all(|first| taught.contains(first)), "{taught:?}");
}

#[test]
fn each_mechanic_opens_its_chapter_with_a_lesson_and_stays_through_it() {
    let mechanics: [fn(Mechanic) -> bool; 3] = [
        |mechanic| matches!(mechanic, Mechanic::Ice(_)),
        |mechanic| matches!(mechanic, Mechanic::Lock(_)),
        |mechanic| matches!(mechanic, Mechanic::Ribbon(_)),
    ];
    let journey = journey();
    for (first, is_it) in (LATE..).step_by(CHAPTER).zip(mechanics) {
        for (at, File { name, level, .. }) in journey[..first + CHAPTER].iter().enumerate() {
            assert_eq!(level.mechanics().any(|(_, it)| is_it(it)), at >= first, "{name}");
        }
        let File { name, level, .. } = &journey[first];
        let taught = &level.solution().expect("a solution")[..level.teach()];
        assert!(taught.iter().any(|&tile| level.mechanic(tile).is_some_and(is_it)), "{name}");
    }
}

#[test]
fn the_casual_bot_wins_the_opening_levels_and_seldom_the_end_of_the_fourth_chapter() {
    let journey = journey();
    for file in &journey[..5] {
        assert!(rate(file, Bot::Casual, 500) >= 900, "{}", file.name);
    }
    for file in &journey[LATE - 2..LATE] {
        assert!((10..=90).contains(&rate(file, Bot::Casual, 500)), "{}", file.name);
    }
}

#[test]
fn each_late_half_chapter_grows_harder_for_the_casual_bot() {
    for half in journey()[LATE..].chunks(CHAPTER / 2) {
        let [first, third, peak] = [0, 2, 4].map(|at| rate(&half[at], Bot::Casual, 200));
        let rates = format!("from {}: {first}, {third}, {peak}", half[0].name);
        assert!(first >= 300 && first > third && third > peak && peak <= 50, "{rates}");
    }
}

#[test]
fn the_skilled_bot_wins_30_to_60_percent_on_late_peaks_and_one_in_five_elsewhere() {
    for (number, file) in (1..).zip(journey()) {
        let is_peak = number > LATE && number % (CHAPTER / 2) == 0;
        let (games, band) = if is_peak { (100, 300..=600) } else { (5, 200..=1000) };
        let rate = rate(&file, Bot::Skilled, games);
        assert!(band.contains(&rate), "{}: {rate}", file.name);
    }
}
