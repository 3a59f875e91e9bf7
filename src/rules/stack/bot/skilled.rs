//! The bot that plans several triples ahead among the faces that show.

use super::casual;
use super::sight::{View, VisibleTiles};
use crate::rules::rng::Rng;
use crate::rules::stack::playout::Playout;
use crate::rules::stack::solver::{Branch, Node, Puzzle, Tree};
use crate::rules::stack::tile::Spot;
use crate::rules::stack::{Level, TileId};

/// The dailies are dealt by this, so it must not change.
const SKILLED: Foresight = Foresight { depth: 4, width: 5, sight: Sight::Keen };
/// A position's worth is counted in the units of a piece's height.
const WORTH_OF_TRIPLE: i32 = 20;
const WORTH_OF_BACK: i32 = 4;

#[derive(Clone, Copy)]
pub(super) struct Foresight {
    /// How many triples it looks ahead.
    pub(super) depth: usize,
    /// How many positions it follows up at each depth.
    pub(super) width: usize,
    pub(super) sight: Sight,
}

/// Which faces a bot plans with, besides those of the free tiles.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sight {
    /// Those that show, but each time it overlooks one in this many.
    Glance(u32),
    /// Those that show.
    Keen,
    /// All, as in an open level.
    Whole,
}

pub(super) struct Skilled {
    sight: VisibleTiles,
    foresight: Foresight,
}

impl Skilled {
    pub(super) fn new(level: &Level) -> Self {
        Self::with_foresight(level, SKILLED)
    }

    pub(super) fn with_foresight(level: &Level, foresight: Foresight) -> Self {
        Self { sight: VisibleTiles::new(level), foresight }
    }

    /// Notes a pick.
    pub(super) fn forget(&mut self, level: &Level, tile: TileId) {
        [tile].into_iter().chain(level.twin(tile)).for_each(|tile| self.sight.remove(tile));
    }

    /// Plans, and plays as far as the plan's first triple. Gives the cost in steps.
    pub(super) fn play(&mut self, level: &Level, playout: &mut Playout, rng: &mut Rng) -> u64 {
        let puzzle = self.puzzle(level, playout, rng);
        let mut cost = puzzle.cost() + level.tiles().len() as u64 / 32;
        let mut picks = plan(puzzle, self.foresight, &mut cost);
        if !picks.first().is_some_and(|tile| playout.pickable().contains(tile)) {
            picks = casual::choose(level, playout, rng).into_iter().collect();
        }
        for tile in picks {
            // A tile that was out of sight may turn out to be in the way.
            if !playout.pickable().contains(&tile) {
                break;
            }
            playout.pick(level, tile);
            self.forget(level, tile);
        }
        cost
    }

    fn puzzle(&self, level: &Level, playout: &Playout, rng: &mut Rng) -> Puzzle {
        let View { mut faces, backs } = match self.foresight.sight {
            Sight::Glance(_) | Sight::Keen => self.sight.look(level),
            Sight::Whole => self.sight.all(),
        };
        if let Sight::Glance(one_in) = self.foresight.sight {
            let free = playout.free();
            faces.retain(|(tile, _)| free.contains(tile) || rng.below(one_in) != 0);
        }
        // Ties between plans fall by this order, so games on one level differ.
        rng.shuffle(&mut faces);
        let kinds: Vec<_> = level.tiles().iter().map(|tile| tile.kind).collect();
        let mut puzzle = Puzzle::new(level, faces, &[], &kinds, playout.held, playout.progress);
        // A face-down pile left until last is a lottery, so it counts as a tall stack.
        for piece in &mut puzzle.pieces {
            let spot = level.tiles()[piece.id.index()].spot;
            let under = |back: &&Spot| back.layer < spot.layer && back.overlaps(spot);
            piece.height += WORTH_OF_BACK * backs.iter().filter(under).count() as i32;
        }
        puzzle
    }
}

/// The picks of the first clear on the best line that a beam search finds.
fn plan(puzzle: Puzzle, foresight: Foresight, cost: &mut u64) -> Vec<TileId> {
    let mut tree = Tree::new(puzzle, promise);
    let mut ends = Vec::new();
    for depth in 0..foresight.depth {
        let beam: Vec<_> =
            std::iter::from_fn(|| tree.take_best(depth)).take(foresight.width).collect();
        ends.extend(beam.first().filter(|_| depth > 0));
        *cost += beam.into_iter().map(|branch| tree.grow(branch)).sum::<u64>();
    }
    ends.extend(tree.take_best(foresight.depth));
    if foresight.sight == Sight::Whole {
        // No unseen tile can rescue a line that ends early.
        ends.drain(..ends.len().saturating_sub(1));
    }
    let worth = |&end: &Branch| promise(&tree.node(end)) + WORTH_OF_TRIPLE * end.depth as i32;
    let best = ends.into_iter().max_by_key(worth);
    best.and_then(|end| tree.path(end).into_iter().next()).unwrap_or_default()
}

/// Rates a position. A full tray costs more than for the solver, as the bot cannot see what comes.
fn promise(node: &Node) -> i32 {
    node.dug - 10 * node.held.singles() as i32 - 16 * node.held.pairs() as i32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::stack::{Dealer, Job, Options, Tile};
    use crate::rules::{Mode, Status};

    /// The level with the kinds of `tiles` passed round among them.
    fn with_kinds_rotated(level: &Level, tiles: &[TileId]) -> Level {
        let mut changed: Vec<Tile> = level.tiles().to_vec();
        for (tile, next) in tiles.iter().zip(tiles.iter().cycle().skip(1)) {
            changed[tile.index()].kind = level.tiles()[next.index()].kind;
        }
        Level::new(changed).unwrap().with_face_down(level.face_down().to_vec()).unwrap()
    }

    #[test]
    fn faces_that_do_not_show_never_sway_it() {
        let options = Options { mode: Mode::Expert, ..Options::default() };
        let level = Dealer::new(&options).unwrap().finish().level;
        let (mut bot, mut playout) = (Skilled::new(&level), Playout::new(&level));
        while playout.status(&level) == Status::Playing {
            let faces = bot.sight.look(&level).faces;
            let mut hidden: Vec<_> = bot.sight.tiles().collect();
            hidden.retain(|&tile| faces.iter().all(|&(seen, _)| seen != tile));
            let mut twin = Skilled { sight: bot.sight.clone(), ..bot };
            let other_level = with_kinds_rotated(&level, &hidden);

            twin.play(&other_level, &mut playout.clone(), &mut Rng::new(1));
            bot.play(&level, &mut playout, &mut Rng::new(1));
            assert!(bot.sight.tiles().eq(twin.sight.tiles()));
        }
    }
}
