//! Moon gates: a piece that falls into one comes out of its twin.

use super::cells::Cells;
use super::{Board, Cell, Level};
use crate::rules::file::{Fault, Flaw, Within};

/// A pair of moon gates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Gate {
    /// From 1 to 9, as in a level file.
    pub number: u8,
    /// The cell whose pieces go in, by its bottom edge.
    pub from: Cell,
    /// The cell that they come out in, by its top edge.
    pub to: Cell,
}

/// One gate of a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GateEnd {
    /// Pieces go in, by the bottom edge of its cell.
    In,
    /// Pieces come out, by the top edge of its cell.
    Out,
}

impl GateEnd {
    pub(super) const BOTH: [Self; 2] = [Self::In, Self::Out];

    /// The cells that may have it: those with no open cell on the other side of its edge.
    pub(super) fn places(self, open: Cells) -> Cells {
        open - if self == Self::In { open.up() } else { open.down() }
    }

    /// Its mark in a level file, in the pair with this number.
    pub(super) fn mark(self, number: u8) -> char {
        char::from(if self == Self::In { b'1' } else { b'a' } + number - 1)
    }
}

const MOST_PAIRS: u8 = 9;

/// A level's key `gates`: the cell of each end of each pair. In a sketch an end may be missing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Gates([[Option<Cell>; 2]; MOST_PAIRS as usize]);

impl Gates {
    /// The number and the end that a mark stands for.
    pub(super) fn parse(mark: char) -> Option<(u8, GateEnd)> {
        let mut all = (1..=MOST_PAIRS).flat_map(|number| GateEnd::BOTH.map(|end| (number, end)));
        all.find(|&(number, end)| end.mark(number) == mark)
    }

    pub(super) fn pairs(&self) -> impl Iterator<Item = Gate> {
        (1..)
            .zip(&self.0)
            .filter_map(|(number, &[from, to])| Some(Gate { number, from: from?, to: to? }))
    }

    /// Every gate, with a twin or not, by its number.
    pub(super) fn ends(&self) -> impl Iterator<Item = (u8, GateEnd, Cell)> + use<> {
        (1..).zip(self.0).flat_map(|(number, cells)| {
            GateEnd::BOTH
                .into_iter()
                .filter_map(move |end| Some((number, end, cells[end as usize]?)))
        })
    }

    pub(super) fn at(&self, cell: Cell) -> Option<(u8, GateEnd)> {
        self.ends().find(|&(.., at)| at == cell).map(|(number, end, _)| (number, end))
    }

    /// Its mark in a level file's `gates`, if `cell` has a gate.
    pub(super) fn mark(&self, cell: Cell) -> Option<char> {
        self.at(cell).map(|(number, end)| end.mark(number))
    }

    /// Puts a gate in `cell`, and gives the cell that had that gate before.
    pub(super) fn put(&mut self, number: u8, end: GateEnd, cell: Cell) -> Option<Cell> {
        self.0[usize::from(number - 1)][end as usize].replace(cell)
    }

    /// Puts a gate in `cell` for the first pair that lacks this end, if there is one.
    pub(super) fn add(&mut self, end: GateEnd, cell: Cell) {
        if let Some(pair) = self.0.iter_mut().find(|pair| pair[end as usize].is_none()) {
            pair[end as usize] = Some(cell);
        }
    }

    pub(super) fn remove(&mut self, cell: Cell) {
        self.0.as_flattened_mut().iter_mut().for_each(|at| _ = at.take_if(|at| *at == cell));
    }

    pub(super) fn check(&self, board: &Board) -> Result<(), Flaw> {
        let refuse = |fault, cell: Cell, reason: String| {
            Err(Flaw::new("gates", fault, reason).at(Within::Row(cell.row)))
        };
        for (number, end, cell) in self.ends() {
            let (place, twin, does) = match end {
                GateEnd::In => ("in the last row or above a hole", GateEnd::Out, "come out"),
                GateEnd::Out => ("in the first row or under a hole", GateEnd::In, "go in"),
            };
            let gate = format!("gate {} at {cell}", end.mark(number));
            if board.is_hole(cell) {
                return refuse(Fault::Misplaced(cell), cell, format!("{gate} is on a hole"));
            } else if !end.places(board.open).contains(cell) {
                return refuse(Fault::Misplaced(cell), cell, format!("{gate} must be {place}"));
            } else if self.pairs().all(|gate| gate.number != number) {
                let twin = twin.mark(number);
                let reason = format!("{gate} has no twin; write {twin} where its pieces {does}");
                return refuse(Fault::LoneGate(cell), cell, reason);
            }
        }
        let is_fed = |cell| board.chutes.stages.iter().any(|stage| stage.contains(cell));
        match self.pairs().find(|gate| !is_fed(gate.from)) {
            Some(Gate { number, from, .. }) => {
                let why = "is in a loop: the pieces that go into it would fall back to it";
                refuse(Fault::GateLoop(from), from, format!("gate {number} at {from} {why}"))
            }
            None => Ok(()),
        }
    }
}

impl Level {
    /// Its pairs of moon gates, by their numbers.
    pub fn gates(&self) -> Vec<Gate> {
        self.layout.gates.pairs().collect()
    }

    /// The gate in `cell`, and the number of its pair.
    pub fn gate_at(&self, cell: Cell) -> Option<(u8, GateEnd)> {
        self.layout.gates.at(cell)
    }
}
