//! The best that can be done with the faces that show, and the risk that it leaves.

use crate::rules::Rules;
use crate::rules::stack::bot::VisibleTiles;
use crate::rules::stack::held::TrayCounts;
use crate::rules::stack::solver::{Node, Puzzle, Tree};
use crate::rules::stack::tile::{PerKind, Spot, count_kinds};
use crate::rules::stack::{Kind, Move, Stack, TileId};

/// A risk in thousandths.
pub(super) const CERTAIN: u32 = 1000;
/// How many triples ahead a player is expected to see.
const DEPTH: usize = 3;
/// How many positions are followed up at each depth.
const WIDTH: usize = 10;

// A plan's slack, in tenths of a free slot. A pair is nearer to leaving than two single tiles are,
// and each triple on the way brings new faces into view.
const SLOT: i32 = 10;
const PAIR: i32 = 16;
const TRIPLE: i32 = 8;
/// What it costs to go on with no triple in sight.
const GUESS: i32 = 6;
/// The risk with no slack, with one slot of it, and so on.
const RISKS: [u32; 11] = [CERTAIN, 950, 800, 560, 340, 190, 100, 50, 25, 10, 0];

pub(super) struct Plan {
    /// The picks of each triple, in order.
    pub clears: Vec<Vec<TileId>>,
    pub risk: u32,
}

/// The tiles of the board that can be planned with: their faces show, as do those of all on them.
pub(super) struct InSight {
    tiles: Vec<(TileId, Spot)>,
    pub is_everything: bool,
}

impl InSight {
    pub(super) fn of(position: &Stack) -> Self {
        let level = &position.level;
        let mut tiles: Vec<_> = match level.is_open() {
            true => position.board().map(|id| (id, level.tiles()[id.index()].spot)).collect(),
            false => VisibleTiles::new(level).on_board_of(position).look(level).faces,
        };
        let is_everything = tiles.len() == position.board().count();
        if !is_everything {
            // They come from the top down.
            let mut is_clear = vec![false; level.tiles().len()];
            tiles.retain(|&(tile, _)| {
                let passes =
                    |&above: &TileId| is_clear[above.index()] || !position.is_on_board(above);
                is_clear[tile.index()] = level.cover().above(tile).iter().all(passes);
                is_clear[tile.index()]
            });
        }
        Self { tiles, is_everything }
    }

    pub(super) fn has(&self, wanted: TileId) -> bool {
        self.tiles.iter().any(|&(tile, _)| tile == wanted)
    }

    /// How many kinds could be the next triple.
    pub(super) fn kinds_in_reach(&self, position: &Stack) -> usize {
        let held = position.held();
        let mut tree = Tree::new(Puzzle::among(self.tiles.clone(), position), promise);
        _ = tree.take_best(0).map(|start| tree.grow(start));
        let mut in_reach = PerKind::<bool>::default();
        while let Some(end) = tree.take_best(1) {
            let taken = tree.path(end).concat().into_iter().flat_map(|it| position.taken_with(it));
            let picked = count_kinds(position.kinds_of(taken));
            for kind in Kind::all() {
                in_reach[kind.index()] |= picked[kind.index()] >= held.missing(kind);
            }
        }
        in_reach.into_iter().filter(|&is_so| is_so).count()
    }

    /// The plan of least risk, which starts with `first` if that is given.
    ///
    /// A player's own pick gets the benefit of one more triple of foresight.
    pub(super) fn best_plan(
        &self,
        position: &Stack,
        first: Option<TileId>,
        spent: &mut u64,
    ) -> Plan {
        let (slots, before) = (position.level.tray(), position.held());
        let (mut after, mut board) = (position.clone(), self.tiles.clone());
        _ = first.map(|tile| after.apply(Move::Pick(tile)));
        board.retain(|&(tile, _)| after.is_on_board(tile));
        let (held, puzzle) = (after.held(), Puzzle::among(board, &after));
        *spent += puzzle.cost() + position.kinds.len() as u64 / 8;

        let cleared = usize::from(held.len() < before.len());
        let mut tree = Tree::new(puzzle, promise);
        let (last, mut best) = (DEPTH + usize::from(first.is_some()) - cleared, None);
        for depth in 0..=last {
            let beam: Vec<_> = std::iter::from_fn(|| tree.take_best(depth)).take(WIDTH).collect();
            let Some(&end) = beam.first() else { break };
            let slack = slack(tree.node(end).held, slots, cleared + depth);
            // A plan of the coach's own must do something, if anything can be done.
            if best.is_none_or(|(most, _)| slack > most) || depth == 1 && first.is_none() {
                best = Some((slack, end));
            }
            if depth < last {
                *spent += beam.into_iter().map(|branch| tree.grow(branch)).sum::<u64>();
            }
        }
        let (slack, clears) = best.map(|(slack, end)| (slack, tree.path(end))).unwrap_or_default();
        Plan { clears, risk: risk(slack) }
    }
}

/// The lightest tray first, and of those the one that has dug deepest.
fn promise(node: &Node) -> i32 {
    node.dug - 100 * load(node.held)
}

fn load(held: TrayCounts) -> i32 {
    SLOT * held.singles() as i32 + PAIR * held.pairs() as i32
}

fn slack(held: TrayCounts, slots: usize, triples: usize) -> i32 {
    // The next pick would have to clear a triple, and none is in sight.
    if held.len() + 1 >= slots || !held.can_clear(slots) {
        return 0;
    }
    let guess = if triples == 0 { GUESS } else { 0 };
    SLOT * slots as i32 - load(held) + TRIPLE * triples.min(DEPTH) as i32 - guess
}

fn risk(slack: i32) -> u32 {
    let (whole, part) = ((slack / SLOT) as usize, (slack % SLOT) as u32);
    let [from, to] = [whole, whole + 1].map(|slots| RISKS.get(slots).copied().unwrap_or(0));
    from - (from - to) * part / SLOT as u32
}
