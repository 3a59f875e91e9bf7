//! Plays Stack in a terminal. The view never reads the position: it follows the events.
//!
//!     cargo run --no-default-features --example stack_in_terminal -- [SEED | LEVEL_FILE]

use std::collections::HashMap;
use std::error::Error;
use std::{fs, io};

use tercet::rules::stack::{
    Dealer, Event, Job, Kind, Level, Mechanic, Options, Place, Stack, TileId,
};
use tercet::rules::{Game, Mode, Record};

struct View {
    kinds: Vec<Kind>,
    mechanics: HashMap<TileId, Mechanic>,
    free: Vec<TileId>,
    tray: Vec<TileId>,
    shelf: Vec<TileId>,
}

impl View {
    fn new(level: &Level) -> Self {
        let kinds = level.tiles().iter().map(|tile| tile.kind()).collect();
        let (mechanics, free) = (level.mechanics().collect(), level.free().collect());
        Self { kinds, mechanics, free, tray: Vec::new(), shelf: Vec::new() }
    }

    fn follow(&mut self, event: Event) {
        match event {
            Event::Picked { tile, slot, .. } => {
                self.free.retain(|&other| other != tile);
                self.shelf.retain(|&other| other != tile);
                self.tray.insert(slot, tile);
            }
            Event::Uncovered { tiles } => self.free.extend(tiles),
            Event::Cleared { tiles, kind } => {
                self.tray.retain(|tile| !tiles.contains(tile));
                println!("Cleared three of {}.", letter(kind));
            }
            Event::Shelved { tiles } => {
                self.tray.retain(|tile| !tiles.contains(tile));
                self.shelf.extend(tiles);
            }
            Event::Shuffled { kinds } => {
                for (tile, kind) in kinds {
                    self.kinds[tile.index()] = kind;
                }
            }
            Event::Undone { tile, to, covered, tray, shelf, .. } => {
                self.free.retain(|other| !covered.contains(other));
                self.free.extend((to == Place::Board).then_some(tile));
                (self.tray, self.shelf) = (tray, shelf);
            }
            Event::Untied { tiles } => self.mechanics.retain(|tile, _| !tiles.contains(tile)),
            Event::Chipped { tiles } => {
                self.mechanics
                    .extend(tiles.into_iter().map(|(it, left)| (it, Mechanic::Ice(left))));
            }
            Event::Unlocked { key, tiles, .. } => {
                self.mechanics.retain(|tile, _| *tile != key && !tiles.contains(tile));
            }
            Event::MechanicsRestored { tiles } => self.mechanics.extend(tiles),
            Event::Stuck => println!("No tile can be picked."),
            Event::Won => println!("You won."),
            Event::Lost => println!("You lost. Try undo or revive."),
            _ => {}
        }
    }

    fn show(&self) {
        for (name, tiles) in [("free", &self.free), ("shelf", &self.shelf), ("tray", &self.tray)] {
            println!("{name:>5} |{}", tiles.iter().map(|it| self.label(it)).collect::<String>());
        }
    }

    fn label(&self, tile: &TileId) -> String {
        let mechanic = match self.mechanics.get(tile) {
            Some(Mechanic::Ice(left @ 1..)) => format!("(ice {left})"),
            Some(Mechanic::Lock(lock)) => format!("(lock {})", lock.number()),
            Some(Mechanic::Key(lock)) => format!("(key {})", lock.number()),
            Some(Mechanic::Ribbon(number)) => format!("(ribbon {number})"),
            _ => String::new(),
        };
        format!(" {tile}:{}{mechanic}", letter(self.kinds[tile.index()]))
    }
}

fn letter(kind: Kind) -> char {
    char::from(b'A' + kind.number() - 1)
}

/// An easy deal of that seed, or else the level in the file of that name.
fn level(argument: &str) -> Result<Level, Box<dyn Error>> {
    if let Ok(seed) = argument.parse() {
        let mut options = Options::default();
        (options.mode, options.seed) = (Mode::Easy, seed);
        return Ok(Dealer::new(&options)?.finish().level);
    }
    match Record::read(&fs::read(argument)?)? {
        Record::Stack(game) => Ok(game.level().clone()),
        _ => Err("that level is not of Stack".into()),
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let level = level(std::env::args().nth(1).as_deref().unwrap_or("0"))?;
    let mut view = View::new(&level);
    let mut game = Game::<Stack>::new(level);

    println!("Type a tile's number, or undo, shelve, shuffle or revive. Three of a letter clear.");
    view.show();
    for line in io::stdin().lines() {
        for word in line?.split_whitespace() {
            let events = play(&mut game, word).inspect_err(|why| println!("No: {why}."));
            for event in events.unwrap_or_default() {
                let won = event == Event::Won;
                view.follow(event);
                if won {
                    return Ok(());
                }
            }
        }
        view.show();
    }
    Ok(())
}

fn play(game: &mut Game<Stack>, word: &str) -> Result<Vec<Event>, Box<dyn Error>> {
    Ok(game.apply(word.parse()?)?)
}
