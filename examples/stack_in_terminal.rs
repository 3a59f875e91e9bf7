//! Plays Stack in a terminal. The view never reads the position: it follows the events.
//!
//!     cargo run --no-default-features --example stack_in_terminal -- [SEED]

use std::error::Error;
use std::io;

use tercet::rules::stack::{Dealer, Event, Job, Kind, Level, Options, Place, Stack, TileId};
use tercet::rules::{Game, Mode};

struct View {
    kinds: Vec<Kind>,
    free: Vec<TileId>,
    tray: Vec<TileId>,
    shelf: Vec<TileId>,
}

impl View {
    fn new(level: &Level) -> Self {
        let kinds = level.tiles().iter().map(|tile| tile.kind()).collect();
        Self { kinds, free: level.free().collect(), tray: Vec::new(), shelf: Vec::new() }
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
            Event::Won => println!("You won."),
            Event::Lost => println!("The tray is full. Try undo or revive."),
            _ => {}
        }
    }

    fn show(&self) {
        for (name, tiles) in [("free", &self.free), ("shelf", &self.shelf), ("tray", &self.tray)] {
            let label = |tile: &TileId| format!(" {tile}:{}", letter(self.kinds[tile.index()]));
            println!("{name:>5} |{}", tiles.iter().map(label).collect::<String>());
        }
    }
}

fn letter(kind: Kind) -> char {
    char::from(b'A' + kind.number() - 1)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut options = Options::default();
    options.mode = Mode::Easy;
    options.seed = std::env::args().nth(1).map_or(Ok(0), |seed| seed.parse())?;
    let level = Dealer::new(&options)?.finish().level;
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
