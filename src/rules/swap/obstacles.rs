//! The obstacles that stay in their cells. Mooncakes move, so they are pieces.

use super::Cell;
use super::cells::Cells;

pub(super) const MOST_FROST: u8 = 2;
pub(super) const MOST_CRATE_HITS: u8 = 3;

/// A small count for each cell. Set `n` holds the cells whose count is over `n`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Layers([Cells; MOST_CRATE_HITS as usize]);

impl Layers {
    pub(super) fn at(&self, cell: Cell) -> u8 {
        self.0.iter().take_while(|layer| layer.contains(cell)).count() as u8
    }

    pub(super) fn add(&mut self, cell: Cell, count: u8) {
        self.0.iter_mut().take(count.into()).for_each(|layer| layer.insert(cell));
    }

    /// Takes one from the count of `cell`, if it has any, and says what is left.
    pub(super) fn peel(&mut self, cell: Cell) -> Option<u8> {
        let left = self.at(cell).checked_sub(1)?;
        self.0[usize::from(left)].remove(cell);
        Some(left)
    }

    /// The cells whose count is not zero.
    pub(super) fn cells(&self) -> Cells {
        self.0[0]
    }

    pub(super) fn total(&self) -> u32 {
        self.0.iter().map(|layer| layer.len()).sum()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Obstacles {
    pub(super) frost: Layers,
    pub(super) crates: Layers,
    pub(super) chains: Cells,
    pub(super) mist: Cells,
}

impl Obstacles {
    /// The cells that nothing falls into or out of.
    pub(super) fn blockers(&self) -> Cells {
        self.crates.cells() | self.chains | self.mist
    }
}
