//! Streams: paths of cells whose pieces move one step after each move.

use super::cell::Step;
use super::cells::Cells;
use super::turn::Turn;
use super::{Board, Cell, Drift, Event, Level};
use crate::rules::file::{Fault, Flaw, Within};

/// The way that a cell of a stream sends its piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// `^` in a level file.
    Up,
    /// `<` in a level file.
    Left,
    /// `>` in a level file.
    Right,
    /// `v` in a level file.
    Down,
}

impl Direction {
    /// In the reading order of the cells that they lead to.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Right, Self::Down];

    /// The way from a cell to its neighbour.
    pub fn between(from: Cell, to: Cell) -> Option<Self> {
        Self::ALL.into_iter().find(|way| from.step(way.step(), 1) == to)
    }

    pub(super) fn step(self) -> Step {
        [(-1, 0), (0, -1), (0, 1), (1, 0)][self as usize]
    }

    pub(super) fn mark(self) -> char {
        ['^', '<', '>', 'v'][self as usize]
    }

    pub(super) fn parse(mark: char) -> Option<Self> {
        Self::ALL.into_iter().find(|way| way.mark() == mark)
    }

    /// With left and right exchanged.
    pub(super) fn mirrored(self) -> Self {
        [Self::Up, Self::Right, Self::Left, Self::Down][self as usize]
    }
}

/// One path of a level's `stream`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stream {
    /// In the order that a piece passes them. From the last it goes to the first.
    pub cells: Vec<Cell>,
    /// Whether the last cell points at the first.
    pub is_ring: bool,
}

/// A level's key `stream`: the cells that point in each direction.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Arrows([Cells; Direction::ALL.len()]);

impl Arrows {
    pub(super) fn cells(&self) -> Cells {
        let [up, left, right, down] = self.0;
        up | left | right | down
    }

    pub(super) fn at(&self, cell: Cell) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.0[way as usize].contains(cell))
    }

    /// Its mark in a level file's `stream`, if `cell` has an arrow.
    pub(super) fn mark(&self, cell: Cell) -> Option<char> {
        self.at(cell).map(Direction::mark)
    }

    pub(super) fn set(&mut self, cell: Cell, way: Option<Direction>) {
        self.0.iter_mut().for_each(|cells| cells.remove(cell));
        if let Some(way) = way {
            self.0[way as usize].insert(cell);
        }
    }

    fn pointed_at(&self, cell: Cell) -> Option<Cell> {
        Some(cell.step(self.at(cell)?.step(), 1))
    }

    /// The open paths and then the rings.
    fn paths(&self) -> Vec<Stream> {
        let [up, left, right, down] = self.0;
        let (mut paths, mut unseen) = (Vec::new(), self.cells());
        let sources = unseen - up.up() - left.left() - right.right() - down.down();
        while let Some(first) = (sources & unseen).iter().chain(unseen.iter()).next() {
            let (mut cells, mut next) = (Vec::new(), Some(first));
            while let Some(cell) = next.filter(|&cell| unseen.contains(cell)) {
                unseen.remove(cell);
                cells.push(cell);
                next = self.pointed_at(cell);
            }
            paths.push(Stream { cells, is_ring: next == Some(first) });
        }
        paths
    }

    pub(super) fn check(&self, board: &Board) -> Result<(), Flaw> {
        let refuse = |fault: fn(Cell) -> Fault, cell: Cell, reason: &str| {
            let flaw = Flaw::new("stream", fault(cell), format!("{cell} {reason}"));
            Err(flaw.at(Within::Row(cell.row)))
        };
        for cell in self.cells().iter() {
            let leads_here = |&from: &Cell| self.pointed_at(from) == Some(cell);
            let feeders = Vec::from_iter(cell.neighbours().into_iter().filter(leads_here));
            let next = self.pointed_at(cell).filter(|&next| self.cells().contains(next));
            let broken = match feeders[..] {
                _ if board.is_hole(cell) => {
                    return refuse(Fault::Misplaced, cell, "is a hole, which no stream crosses");
                }
                _ if board.obstacles.blockers().contains(cell) => {
                    let why = "holds a crate, a jar, mist or a chain, which no stream carries";
                    return refuse(Fault::Misplaced, cell, why);
                }
                _ if let Some(next) = next.filter(leads_here) => {
                    format!("and {next} point at each other")
                }
                [one, other, ..] => {
                    format!("is fed by both {one} and {other}; streams cannot join")
                }
                [] if next.is_none() => "is a stream of one cell; join it to another arrow".into(),
                _ => continue,
            };
            return refuse(Fault::BrokenStream, cell, &broken);
        }
        Ok(())
    }
}

impl Level {
    /// Its streams.
    pub fn streams(&self) -> Vec<Stream> {
        self.layout.stream.paths()
    }

    /// The way that a stream sends the piece in `cell`, if the cell is on one.
    pub fn flow(&self, cell: Cell) -> Option<Direction> {
        self.layout.stream.at(cell)
    }
}

impl Turn<'_> {
    /// Moves every piece on a stream one step, and says whether there was any.
    pub(super) fn flow(&mut self) -> bool {
        let (mut steps, board) = (Vec::new(), &mut self.state.board);
        for Stream { cells, is_ring } in self.level.streams() {
            for (&from, &to) in cells.iter().zip(cells.iter().cycle().skip(1)) {
                let wraps = !is_ring && to == cells[0];
                steps.extend(board.take(from).map(|piece| Drift { piece, from, to, wraps }));
            }
        }
        if steps.is_empty() {
            return false;
        }
        steps.iter().for_each(|step| board.put(step.to, step.piece));
        self.log.tell(|| Event::Flowed { steps });
        // A stream may carry a piece over an empty cell, or a gap under a piece.
        if !self.state.board.empty().is_empty() {
            self.fall(1);
        }
        true
    }
}
