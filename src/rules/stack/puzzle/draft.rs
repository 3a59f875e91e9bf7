//! A heap with kinds on it, which the search changes two tiles at a time.

use super::heap::heap;
use super::mechanics::scatter;
use super::space;
use crate::rules::puzzle::{Draft, MoveCode, Rating, Space};
use crate::rules::rng::Rng;
use crate::rules::stack::{Kind, Level, Mechanic, Stack, Tile, TileId, Tool};
use crate::rules::{Game, Record, Rules};

#[derive(Clone)]
struct Heap {
    tiles: Vec<Tile>,
    mechanics: Vec<(TileId, Mechanic)>,
    tray: usize,
}

/// A shuffled heap of a size that suits the rating.
pub(in crate::rules) fn draft(rating: Rating, rng: &mut Rng) -> Box<dyn Draft> {
    let triples = rating.between(4, 11) as usize;
    let spots = heap(&(3 * triples..=3 * triples + 3), rng);
    let triples = spots.len() / 3;
    // A tray must be small beside the number of kinds, or nothing could fill it.
    let tray = 4 + rng.below((triples as u32 / 2).min(4)) as usize;
    let mut kinds: Vec<_> = Kind::all().collect();
    rng.shuffle(&mut kinds);
    kinds.truncate((2 * tray - 3 + rng.below(2) as usize).min(triples));
    let mut faces: Vec<_> =
        kinds.iter().cycle().take(triples).flat_map(|&kind| [kind; 3]).collect();
    rng.shuffle(&mut faces);
    let mechanics = scatter(&spots, rating, rng);
    let tiles = spots.into_iter().zip(faces).map(|(spot, kind)| Tile { spot, kind });
    Box::new(Heap { tiles: tiles.collect(), mechanics, tray })
}

impl Heap {
    fn level(&self) -> Option<Level> {
        let level = Level::new(self.tiles.iter().copied()).ok()?.with_tray(self.tray).ok()?;
        let level = level.with_mechanics(self.mechanics.iter().copied()).ok()?;
        Some(Tool::ALL.iter().fold(level.with_open(true), |level, &tool| level.with_tool(tool, 0)))
    }
}

impl Draft for Heap {
    fn varied(&self, rng: &mut Rng) -> Box<dyn Draft> {
        let mut heap = self.clone();
        let one = rng.below(self.tiles.len() as u32) as usize;
        let is_unlike = |&other: &usize| self.tiles[other].kind != self.tiles[one].kind;
        if let Some(&other) = rng.pick(&Vec::from_iter((0..self.tiles.len()).filter(is_unlike))) {
            heap.tiles[one].kind = self.tiles[other].kind;
            heap.tiles[other].kind = self.tiles[one].kind;
        }
        Box::new(heap)
    }

    fn space(&self) -> Option<Box<dyn Space>> {
        space(&Stack::start(&self.level()?))
    }

    fn search_limit(&self) -> u64 {
        1_000
    }

    fn finish(&self, solution: &[MoveCode], rating: Rating) -> Option<Record> {
        let level = self.level()?.with_solution(solution.iter().copied().map(TileId::new)).ok()?;
        Some(Record::Stack(Game::new(level.with_rating(Some(rating)))))
    }
}
