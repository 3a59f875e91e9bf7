//! Levels, moves and events for Swap's tests, written briefly.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use tercet::rules::swap::{Cell, Effect, Event, Hop, Move, Options, Piece, Swap, Way};
use tercet::rules::{Game, Record};

pub const EXAMPLE_BOARD: &str = "3 1 4 3 / 4 3 3 1 / 3 1 1 2 / 1 3 2 1";

/// Keys that keep a move to one round on a board of kinds 1 to 4: no cascade and no reshuffle.
pub const CALM: &str = "kinds = 8
free_moves = true
refill = [5, 6, 7, 8, 7, 8, 5, 6, 5, 6, 7, 8, 7, 8, 5, 6, 5, 6]";

/// A level file whose board, given with slashes between rows, starts on line 4.
pub fn file(board: &str, keys: &str) -> String {
    let rows = board.replace(" / ", "\n");
    format!("format = 1\ngame = \"swap\"\nboard = \"\"\"\n{rows}\n\"\"\"\n{keys}\n")
}

/// A key that holds a grid, given with slashes between rows.
pub fn grid_key(key: &str, rows: &str) -> String {
    format!("{key} = '''\n{}'''", rows.replace(" / ", "\n"))
}

pub fn read(bytes: impl AsRef<[u8]>) -> Game<Swap> {
    match Record::read(bytes.as_ref()) {
        Ok(Record::Swap(game)) => game,
        other => panic!("not a game of Swap: {other:?}"),
    }
}

pub fn game(board: &str, keys: &str) -> Game<Swap> {
    read(file(board, keys))
}

/// As [`file`], in format 2.
pub fn file_2(board: &str, keys: &str) -> String {
    file(board, keys).replacen("format = 1", "format = 2", 1)
}

pub fn game_2(board: &str, keys: &str) -> Game<Swap> {
    read(file_2(board, keys))
}

pub fn written(game: &Game<Swap>) -> String {
    Record::Swap(game.clone()).to_toml()
}

pub fn options(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}

pub fn zen(seed: u64, side: u32, kinds: u32) -> Game<Swap> {
    let options = options(|o| {
        (o.seed, o.rows, o.columns, o.kinds, o.way) = (seed, side, side, Some(kinds), Way::Zen);
    });
    Game::new(options.deal().expect("options in range"))
}

pub fn spelt(text: &str) -> Move {
    text.parse().expect("a move")
}

pub fn play(game: &mut Game<Swap>, text: &str) -> Vec<Event> {
    game.apply(spelt(text)).expect("a legal move")
}

pub fn board(game: &Game<Swap>) -> String {
    game.position().board().row_strings().join(" / ")
}

/// Seeded numbers, drawn as docs/levels.md says.
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn next_seed(&mut self) -> u64 {
        self.0.next_u64() >> 1
    }
}

/// Events as text, with a piece written `face#id`. Like events in a row share a line.
pub fn tell(events: &[Event]) -> Vec<String> {
    let mut lines: Vec<(String, Vec<String>)> = Vec::new();
    for (head, item) in events.iter().map(describe) {
        match lines.last_mut() {
            Some((last, items)) if *last == head && items.len() < 4 => items.push(item),
            _ => lines.push((head, vec![item])),
        }
    }
    lines.into_iter().map(|(head, items)| format!("{head} {}", items.join("; "))).collect()
}

/// A path with each hop's beat, unless it is straight down from `start`.
fn bends(start: &Cell, path: &[Hop]) -> String {
    if path.iter().all(|hop| hop.cell.column == start.column) {
        return String::new();
    }
    let hops: Vec<_> = path.iter().map(|hop| format!("{}:{}", hop.beat, hop.cell)).collect();
    format!(" ({})", hops.join(" "))
}

fn describe(event: &Event) -> (String, String) {
    let name = |piece: &Piece| format!("{}#{}", piece.face, piece.id);
    let list = |cells: &[Cell]| cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ");
    let at = |piece: &Piece, cell: &Cell| format!("{} at {cell}", name(piece));
    let cause = |by: &Option<_>| by.map_or(String::new(), |id| format!(" by #{id}"));
    let counts = |pieces: &[(Cell, Piece)]| {
        let counts = pieces.iter().map(|(cell, it)| format!("{cell}={}", it.incense.expect("lit")));
        Vec::from_iter(counts).join(" ")
    };
    match event {
        Event::Swapped { piece, other, from, to, .. } => {
            ("swapped".into(), format!("{} {from}>{to} with {}", name(piece), name(other)))
        }
        Event::Round { number, .. } => ("round".into(), number.to_string()),
        Event::Matched { cells, kind, points, .. } => {
            ("matched".into(), format!("{kind} in {} for {points}", list(cells)))
        }
        Event::Fired { piece, partner, cell, effect, by, hit, .. } => {
            let with = partner.map_or(String::new(), |other| format!(" with {}", name(&other)));
            let effect = match effect {
                Effect::Colour { kind, .. } => format!("Colour({kind})"),
                other => format!("{other:?}"),
            };
            let head = format!("fired {effect} {}{with}{}", at(piece, cell), cause(by));
            (head, format!("hit {}", list(hit)))
        }
        Event::Transformed { piece, cell, .. } => ("transformed".into(), at(piece, cell)),
        Event::Cleared { piece, cell, points, by, .. } => {
            (format!("cleared for {points}{}:", cause(by)), at(piece, cell))
        }
        Event::Made { piece, cell, from, .. } => {
            ("made".into(), format!("{} from {}", at(piece, cell), list(from)))
        }
        Event::Fell { piece, from, to, path, .. } => {
            ("fell".into(), format!("{} {from}>{to}{}", name(piece), bends(from, path)))
        }
        Event::Spawned { piece, cell, path, .. } => {
            ("spawned".into(), at(piece, cell) + &bends(&path[0].cell, path))
        }
        Event::Unchained { piece, cell, points, by, .. } => {
            (format!("unchained for {points}{}:", cause(by)), at(piece, cell))
        }
        Event::CrateHit { cell, left, points, by, .. } => {
            (format!("crate hit for {points}{}:", cause(by)), format!("{cell} to {left}"))
        }
        Event::MistCleared { cell, points, by, .. } => {
            (format!("mist cleared for {points}{}:", cause(by)), cell.to_string())
        }
        Event::Delivered { piece, cell, points, .. } => {
            (format!("delivered for {points}:"), at(piece, cell))
        }
        Event::Thawed { cell, left, points, .. } => {
            (format!("thawed for {points}:"), format!("{cell} to {left}"))
        }
        Event::MistSpread { from, cell, piece, .. } => {
            ("mist spread".into(), format!("from {from} over {}", at(piece, cell)))
        }
        Event::Progress { goal, left, cell, .. } => {
            let place = cell.map_or(String::new(), |cell| format!(" after {cell}"));
            (format!("goal {goal}:"), format!("{left} left{place}"))
        }
        Event::Finale { moves, .. } => ("finale".into(), format!("of {moves}")),
        Event::Charged { piece, cell, moves_left, points, .. } => {
            (format!("charged for {points}:"), format!("{} leaving {moves_left}", at(piece, cell)))
        }
        Event::Flew { piece, from, to, carries, .. } => {
            let load = carries.map_or(String::new(), |it| format!(" carrying {}", name(&it)));
            ("flew".into(), format!("{} {from}>{to}{load}", name(piece)))
        }
        Event::Flowed { steps, .. } => {
            let wrap = |wraps| if wraps { " round" } else { "" };
            let steps = steps.iter().map(|it| format!("{}>{}{}", it.from, it.to, wrap(it.wraps)));
            ("flowed".into(), Vec::from_iter(steps).join(" "))
        }
        Event::JarHit { cell, left, points, by, .. } => {
            (format!("jar hit for {points}{}:", cause(by)), format!("{cell} to {left}"))
        }
        Event::JarGave { jar, cell, gift, .. } => ("gave".into(), format!("{gift} {jar}>{cell}")),
        Event::Doused { piece, cell, points, by, .. } => {
            (format!("doused for {points}{}:", cause(by)), at(piece, cell))
        }
        Event::Burned { pieces, .. } => ("burned".into(), counts(pieces)),
        Event::BurntOut { piece, cell, .. } => ("burnt out".into(), at(piece, cell)),
        Event::MoreMoves { moves_left, pieces, .. } => {
            ("more".into(), format!("to {moves_left}: {}", counts(pieces)))
        }
        Event::Stuck => ("stuck".into(), "fast".into()),
        Event::Reshuffled { pieces, .. } => ("reshuffled".into(), pieces.len().to_string()),
        Event::Ended { status, .. } => ("ended".into(), status.to_string()),
        other => panic!("no words for {other:?}"),
    }
}

/// Compares events with the lines of `expected`, whatever their indent.
#[track_caller]
pub fn assert_events(events: &[Event], expected: &str) {
    let told = tell(events).join("\n");
    let expected: Vec<&str> = expected.trim().lines().map(str::trim).collect();
    assert!(told == expected.join("\n"), "the events were:\n{told}\n");
}
