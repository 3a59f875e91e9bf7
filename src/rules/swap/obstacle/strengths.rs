//! Where the obstacles are, and how strong. Those that are pieces or on them are kept with the pieces.

use super::{Layer, Obstacle};
use crate::rules::swap::Cell;
use crate::rules::swap::cells::Cells;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::rules::swap) struct Strengths {
    /// For each obstacle, the cells in which the low and the high bit of its strength are set.
    bits: [[Cells; 2]; Obstacle::ALL.len()],
    // These two follow from `bits`. They are kept because bots ask for them all the time.
    bound: Cells,
    blockers: Cells,
}

impl Strengths {
    pub(in crate::rules::swap) fn at(&self, obstacle: Obstacle, cell: Cell) -> u8 {
        let [low, high] = &self.bits[obstacle as usize];
        u8::from(low.contains(cell)) + 2 * u8::from(high.contains(cell))
    }

    pub(in crate::rules::swap) fn set(&mut self, obstacle: Obstacle, cell: Cell, strength: u8) {
        for (bit, cells) in [1, 2].into_iter().zip(&mut self.bits[obstacle as usize]) {
            if strength & bit == 0 { cells.remove(cell) } else { cells.insert(cell) }
        }
        self.bound = self.in_layer(Layer::Binding);
        self.blockers = self.bound | self.in_layer(Layer::Filling);
    }

    pub(in crate::rules::swap) fn cells(&self, obstacle: Obstacle) -> Cells {
        let [low, high] = self.bits[obstacle as usize];
        low | high
    }

    /// The sum of an obstacle's strengths.
    pub(in crate::rules::swap) fn total(&self, obstacle: Obstacle) -> u64 {
        let [low, high] = self.bits[obstacle as usize];
        if (low | high).is_empty() { 0 } else { (low.len() + 2 * high.len()).into() }
    }

    /// The cells whose piece cannot move.
    pub(in crate::rules::swap) fn bound(&self) -> Cells {
        self.bound
    }

    /// The cells that nothing falls into or out of.
    pub(in crate::rules::swap) fn blockers(&self) -> Cells {
        self.blockers
    }

    fn in_layer(&self, layer: Layer) -> Cells {
        let there = Obstacle::all().filter(|obstacle| obstacle.layer() == layer);
        there.fold(Cells::NONE, |all, obstacle| all | self.cells(obstacle))
    }
}
