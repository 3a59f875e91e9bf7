//! Every order of picks from a small position.

use crate::rules::puzzle::{Frontier, Graph, MoveCode, Space, Target};
use crate::rules::stack::held::TrayCounts;
use crate::rules::stack::solver::Puzzle;
use crate::rules::stack::{Kind, Stack};

/// A set of the tiles still to be picked at the start, a bit for each.
type Tiles = u64;

/// One position is too little work to count in steps.
const POSITIONS_AT_ONCE: usize = 16;
const PICKS_IN_A_STEP: u64 = 20;

struct Pick {
    code: MoveCode,
    kind: Kind,
    /// What lies directly on it.
    above: Tiles,
}

/// With no tool in play, the tiles that are left fix the rest.
#[derive(Clone, Copy)]
struct State {
    left: Tiles,
    held: TrayCounts,
}

struct Picks {
    tiles: Vec<Pick>,
    slots: usize,
    frontier: Frontier<Tiles, State>,
}

/// The lines from `position`, unless it has too many tiles for a [`Tiles`], or none.
pub(in crate::rules) fn space(position: &Stack) -> Option<Box<dyn Space>> {
    let count = position.tiles_left() - position.tray().len();
    let left = Tiles::MAX.checked_shr(Tiles::BITS.checked_sub(count as u32)?)?;
    let Puzzle { pieces, slots, held, .. } = Puzzle::of(position);
    let tiles = pieces.iter().map(|piece| Pick {
        code: piece.id.index() as MoveCode,
        kind: piece.kind,
        above: piece.above.iter().map(|rank| 1 << rank).sum(),
    });
    let frontier = Frontier::new(State { left, held });
    Some(Box::new(Picks { tiles: tiles.collect(), slots, frontier }))
}

impl Picks {
    /// Adds every pick from `from`, and counts them.
    fn link_picks(&mut self, graph: &mut Graph, from: State) -> u64 {
        let mut picks = 0;
        for (rank, tile) in self.tiles.iter().enumerate() {
            if from.left & (tile.above | 1 << rank) != 1 << rank {
                continue;
            }
            let (left, held) = (from.left & !(1 << rank), from.held.with(tile.kind));
            let target = if held.len() >= self.slots {
                Target::Lost { left: left.count_ones() }
            } else if left == 0 {
                Target::Won
            } else {
                // The emptier the tray the better, and a pair is less of a burden than two singles.
                let worth = -((3 * held.singles() + 5 * held.pairs()) as i32);
                Target::Playing { key: left, state: State { left, held }, worth }
            };
            self.frontier.link(graph, tile.code, held.count(tile.kind) == 0, target);
            picks += 1;
        }
        picks
    }
}

impl Space for Picks {
    fn expand(&mut self, graph: &mut Graph) -> Option<u64> {
        let mut picks = 0;
        for _ in 0..POSITIONS_AT_ONCE {
            let Some(from) = self.frontier.pop(graph) else { break };
            picks += self.link_picks(graph, from);
        }
        (picks > 0).then_some(1 + picks / PICKS_IN_A_STEP)
    }

    fn points_for_halving(&self) -> u32 {
        16
    }
}
