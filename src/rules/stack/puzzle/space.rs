//! Every order of picks from a small position.

use crate::rules::puzzle::{Frontier, Graph, MoveCode, Space, Target};
use crate::rules::stack::held::TrayCounts;
use crate::rules::stack::mechanic::Progress;
use crate::rules::stack::solver::Puzzle;
use crate::rules::stack::{Kind, Mechanic, Stack};

/// A set of the tiles still to be picked at the start, a bit for each.
type Tiles = u64;

/// One position is too little work to count in steps.
const POSITIONS_AT_ONCE: usize = 16;
const PICKS_IN_A_STEP: u64 = 20;

struct Pick {
    code: MoveCode,
    kind: Kind,
    mechanic: Option<Mechanic>,
    /// The rank of the tile that its ribbon takes along.
    twin: Option<usize>,
    /// What lies directly on it, or on its twin.
    above: Tiles,
}

/// With no tool in play, the tiles that are left fix the tray.
#[derive(Clone, Copy)]
struct State {
    left: Tiles,
    held: TrayCounts,
    progress: Progress,
}

struct Picks {
    tiles: Vec<Pick>,
    slots: usize,
    frontier: Frontier<(Tiles, Progress), State>,
}

/// The lines from `position`, unless it has too many tiles for a [`Tiles`], or none.
pub(in crate::rules) fn space(position: &Stack) -> Option<Box<dyn Space>> {
    let count = position.tiles_left() - position.tray().len();
    let left = Tiles::MAX.checked_shr(Tiles::BITS.checked_sub(count as u32)?)?;
    let Puzzle { pieces, slots, held, progress, .. } = Puzzle::of(position);
    let tiles = pieces.iter().map(|piece| Pick {
        code: piece.id.index() as MoveCode,
        kind: piece.kind,
        mechanic: piece.mechanic,
        twin: piece.twin,
        above: piece.above.iter().fold(0, |above, rank| above | 1 << rank),
    });
    let frontier = Frontier::new(State { left, held, progress: progress.unwrap_or_default() });
    Some(Box::new(Picks { tiles: tiles.collect(), slots, frontier }))
}

impl Picks {
    /// Whether the tile of this rank can be picked. Of a ribbon's two, only the first counts.
    fn can_pick(&self, state: State, rank: usize) -> bool {
        let tile = &self.tiles[rank];
        state.left & (tile.above | 1 << rank) == 1 << rank
            && match tile.twin {
                Some(twin) => rank < twin && state.held.len() + 2 <= self.slots,
                None => !state.progress.bars(tile.mechanic),
            }
    }

    fn after(&self, state: State, rank: usize) -> State {
        let Pick { kind, mechanic, .. } = self.tiles[rank];
        let progress = state.progress.with(state.held, kind, mechanic);
        State { left: state.left & !(1 << rank), held: state.held.with(kind), progress }
    }

    /// Adds every pick from `from`, and counts them.
    fn link_picks(&mut self, graph: &mut Graph, from: State) -> u64 {
        let (ranks, mut picks) = (0..self.tiles.len(), 0);
        for rank in ranks.clone() {
            if !self.can_pick(from, rank) {
                continue;
            }
            let (Pick { code, twin, .. }, first) = (&self.tiles[rank], self.after(from, rank));
            let state @ State { left, held, progress } =
                twin.map_or(first, |it| self.after(first, it));
            let target = if left == 0 && held.len() == 0 {
                Target::Won
            } else if held.len() >= self.slots || !ranks.clone().any(|it| self.can_pick(state, it))
            {
                Target::Lost { left: left.count_ones() }
            } else {
                // The emptier the tray the better, and a pair is less of a burden than two singles.
                let worth = -((3 * held.singles() + 5 * held.pairs()) as i32);
                Target::Playing { key: (left, progress), state, worth }
            };
            self.frontier.link(graph, *code, held.len() < from.held.len(), target);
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
