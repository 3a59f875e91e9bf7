//! The ways that pieces fall on one shape of board: down columns, across holes and through gates.

use std::iter::successors;

use super::Cell;
use super::cells::{Cells, PLACES, SIDE};
use super::gates::Gates;

/// Each open cell takes its pieces from at most one other, and gives them to at most one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Chutes {
    feeders: [Option<Cell>; PLACES],
    nexts: [Option<Cell>; PLACES],
    /// The cells that no other feeds, where new pieces enter.
    pub(super) entrances: Cells,
    /// The cells that feed no other, where mooncakes leave.
    pub(super) exits: Cells,
    /// The cells that a gate feeds.
    pub(super) gate_outs: Cells,
    /// The cells that lie behind no gate, behind one, and so on. Those in a loop are in none.
    pub(super) stages: Vec<Cells>,
}

impl Chutes {
    pub(super) fn new(open: Cells, gates: &Gates) -> Self {
        let gate_outs: Cells = gates.pairs().map(|gate| gate.to).collect();
        let mut nexts = [None; PLACES];
        let mut lowest_so_far: [Option<Cell>; SIDE as usize] = [None; _];
        for cell in open.iter() {
            let above = lowest_so_far[usize::from(cell.column)].replace(cell);
            if let Some(above) = above.filter(|_| !gate_outs.contains(cell)) {
                nexts[above.index()] = Some(cell);
            }
        }
        gates.pairs().for_each(|gate| nexts[gate.from.index()] = Some(gate.to));
        let (mut feeders, mut entrances, mut exits) = ([None; PLACES], open, open);
        for (cell, next) in open.iter().filter_map(|cell| Some((cell, nexts[cell.index()]?))) {
            feeders[next.index()] = Some(cell);
            entrances.remove(next);
            exits.remove(cell);
        }
        let mut chutes = Self { feeders, nexts, entrances, exits, gate_outs, stages: Vec::new() };
        chutes.stages = chutes.find_stages();
        chutes
    }

    /// The cell that `cell` takes its pieces from.
    pub(super) fn feeder(&self, cell: Cell) -> Option<Cell> {
        self.feeders[cell.index()]
    }

    /// `cell`, and then those that a piece falls through from there.
    pub(super) fn down_from(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        successors(Some(cell), |cell| self.nexts[cell.index()])
    }

    fn find_stages(&self) -> Vec<Cells> {
        let mut stages = vec![Cells::NONE];
        for entrance in self.entrances.iter() {
            let mut stage = 0;
            for cell in self.down_from(entrance) {
                stage += usize::from(self.gate_outs.contains(cell));
                stages.resize(stages.len().max(stage + 1), Cells::NONE);
                stages[stage].insert(cell);
            }
        }
        stages
    }
}
