//! Levels and moves for Stack's tests, written briefly.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use tercet::rules::stack::{
    Deal, Dealer, Event, Job, Kind, Level, Move, Options, Refusal, Stack, Tile, TileId, Tool,
};
use tercet::rules::{Game, Mode, Status};

pub fn kind(number: u8) -> Kind {
    Kind::new(number).expect("a kind")
}

pub fn ids<const N: usize>(indices: [u16; N]) -> [TileId; N] {
    indices.map(TileId::new)
}

/// A level from `[x, y, layer, kind]`.
pub fn level(tiles: &[[u8; 4]]) -> Level {
    let tiles = tiles.iter().map(|&[x, y, layer, number]| Tile::new(x, y, layer, kind(number)));
    Level::new(tiles).expect("a valid level")
}

/// Free tiles side by side.
pub fn row(kinds: &[u8]) -> Level {
    level(&(0..).zip(kinds).map(|(at, &kind)| [8 * at, 0, 0, kind]).collect::<Vec<_>>())
}

/// One pile, with tile 0 on top.
pub fn pile(kinds: &[u8]) -> Level {
    level(&(0..=99).rev().zip(kinds).map(|(layer, &kind)| [0, 0, layer, kind]).collect::<Vec<_>>())
}

/// Free tiles of four kinds in turn: picking 0 to 6 loses.
pub fn four_kinds() -> Level {
    row(&[1, 2, 3, 4, 1, 2, 3, 4, 1, 2, 3, 4])
}

/// The game after `moves`, spelled as in a file with spaces between.
pub fn after(level: &Level, moves: &str) -> Game<Stack> {
    let moves = moves.split_whitespace().map(|word| word.parse().expect("a move"));
    Game::replay(level.clone(), moves).expect("legal moves")
}

pub fn play(game: &mut Game<Stack>, word: &str) -> Vec<Event> {
    game.apply(word.parse().expect("a move")).expect("a legal move")
}

/// Why `word` is refused, having checked that trying it changes nothing.
pub fn refusal(game: &Game<Stack>, word: &str) -> Refusal {
    let mut tried = game.clone();
    let refusal = tried.apply(word.parse().expect("a move")).expect_err("an illegal move");
    assert_eq!((tried.position(), tried.played()), (game.position(), game.played()));
    refusal
}

pub fn wins(game: &Game<Stack>, line: &[TileId]) -> bool {
    let mut game = game.clone();
    line.iter().all(|&tile| game.apply(Move::Pick(tile)).is_ok()) && game.status() == Status::Won
}

pub fn options(mode: Mode, seed: u64) -> Options {
    let mut options = Options::default();
    (options.mode, options.seed) = (mode, seed);
    options
}

pub fn deal(options: &Options) -> Deal {
    Dealer::new(options).expect("options that fit").finish()
}

/// Runs a job in slices of `budget`, checking that its progress never falls and ends full.
pub fn sliced<J: Job>(mut job: J, budget: u32) -> J::Output {
    loop {
        let before = job.progress();
        let answer = job.step(budget);
        assert!(job.progress() >= before);
        if let Some(answer) = answer {
            assert_eq!(job.progress(), 1000);
            return answer;
        }
    }
}

/// Seeded random levels and moves.
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    /// A heap of tiles at any offsets and in no order, with no promise that it can be won.
    pub fn level(&mut self, triples: usize) -> Level {
        let (kinds, spread) = (2 + self.below(6), 4 + self.below(20));
        let mut faces: Vec<_> = (0..3 * triples).map(|at| 1 + (at / 3 % kinds) as u8).collect();
        faces.sort_by_cached_key(|_| self.0.next_u64());
        let mut layers: Vec<_> = (0..faces.len() as u8).collect();
        layers.sort_by_cached_key(|_| self.0.next_u64());
        let tile =
            |(layer, face)| [self.below(spread) as u8, self.below(spread) as u8, layer, face];
        let tiles: Vec<_> = layers.into_iter().zip(faces).map(tile).collect();
        level(&tiles).with_tray(3 + self.below(5)).expect("a tray").with_relaxed(true)
    }

    /// A legal move, a tool about one time in four. `None` when there is none.
    pub fn legal_move(&mut self, position: &Stack) -> Option<Move> {
        let tiles = position.level().ids().filter(|&tile| position.can_pick(tile).is_ok());
        let tools = Tool::ALL.iter().copied().filter(|&tool| position.can_use(tool).is_ok());
        let picks: Vec<_> = tiles.map(Move::Pick).collect();
        let tools: Vec<_> = tools.map(Move::Use).collect();
        let use_tool = picks.is_empty() || !tools.is_empty() && self.below(4) == 0;
        let moves = if use_tool { tools } else { picks };
        (!moves.is_empty()).then(|| moves[self.below(moves.len())].clone())
    }
}
