//! The first half of a round: score the runs, fire, clear, and make specials.

use super::cells::Cells;
use super::firing::{Struck, Trigger};
use super::runs::{Run, find_runs};
use super::turn::Turn;
use super::{Aim, Cell, Event, Face, PieceId, Special};

const POINTS_FOR_MATCHED_CELL: u32 = 1;
const POINTS_FOR_STRUCK_CELL: u32 = 3;
/// For a layer of frost, a hit on a crate, a chain or a cell of mist.
const POINTS_FOR_OBSTACLE: u32 = 5;
const POINTS_FOR_MOONCAKE: u32 = 50;

impl Turn<'_> {
    /// Plays round `number` up to where pieces would fall, and gives the cells of the specials that
    /// it made. With nothing to clear there is no round.
    pub(super) fn clear(&mut self, trigger: Trigger, number: u32) -> Option<Cells> {
        let board = &self.state.board;
        let (mut runs, arrived) = (find_runs(board), board.mooncakes() & board.exits);
        if runs.is_empty() && (arrived | trigger.specials(board)).is_empty() {
            return None;
        }
        let (score, chained) = (self.state.score(), board.obstacles.chains);
        let fragile = board.obstacles.crates.cells() | board.obstacles.mist;
        self.log.tell(|| Event::Round { number });
        let matched = self.score_runs(&runs, number);
        let struck = self.fire(trigger);
        let shaken = (matched | struck.by_colour).neighbours() & fragile;
        for cell in (matched | struck.cells | shaken | arrived).iter() {
            if fragile.contains(cell) || chained.contains(cell) {
                self.hit_blocker(cell, struck.by(cell));
            } else {
                self.clear_cell(cell, &struck);
            }
        }
        let mut made = Cells::NONE;
        while let Some(group) = Group::take_from(&mut runs) {
            if let Some((special, cell)) = group.special().zip(group.place(trigger, chained)) {
                let piece = self.state.board.spawn(cell, Face::Special(special));
                self.log.tell(|| Event::Made { piece, cell, from: group.cells.iter().collect() });
                made.insert(cell);
            }
        }
        self.report(Aim::Score, score, None);
        Some(made)
    }

    fn score_runs(&mut self, runs: &[Run], number: u32) -> Cells {
        let mut matched = Cells::NONE;
        for &Run { cells, length, kind, .. } in runs {
            let points = length + runs.len() as u32 * number;
            self.earn(points);
            self.log.tell(|| Event::Matched { cells: cells.iter().collect(), kind, points });
            matched |= cells;
        }
        matched
    }

    fn hit_blocker(&mut self, cell: Cell, by: Option<PieceId>) {
        let (board, points) = (&mut self.state.board, POINTS_FOR_OBSTACLE);
        if let Some(piece) = board.piece(cell) {
            board.obstacles.chains.remove(cell);
            self.log.tell(|| Event::Unchained { piece, cell, points, by });
            self.count(Aim::Chains, cell);
        } else if let Some(left) = board.obstacles.crates.peel(cell) {
            self.log.tell(|| Event::CrateHit { cell, left, points, by });
            if left == 0 {
                self.count(Aim::Crates, cell);
            }
        } else {
            board.obstacles.mist.remove(cell);
            self.log.tell(|| Event::MistCleared { cell, points, by });
            self.count(Aim::Mist, cell);
        }
        self.earn(points);
    }

    fn clear_cell(&mut self, cell: Cell, struck: &Struck) {
        let (board, is_struck) = (&mut self.state.board, struck.cells.contains(cell));
        let is_mooncake = board.mooncakes().contains(cell);
        let leaving = if is_mooncake && !board.is_exit(cell) { None } else { board.take(cell) };
        match leaving {
            Some(piece) if is_mooncake => {
                self.earn(POINTS_FOR_MOONCAKE);
                self.log.tell(|| Event::Delivered { piece, cell, points: POINTS_FOR_MOONCAKE });
                self.count(Aim::Mooncakes, cell);
            }
            Some(piece) => {
                let points =
                    if is_struck { POINTS_FOR_STRUCK_CELL } else { POINTS_FOR_MATCHED_CELL };
                self.earn(points);
                self.log.tell(|| Event::Cleared { piece, cell, points, by: struck.by(cell) });
                if let Some(kind) = piece.face.kind() {
                    self.count(Aim::Kind(kind), cell);
                }
            }
            None => {}
        }
        if is_struck || !is_mooncake {
            self.thaw(cell);
        }
    }

    fn thaw(&mut self, cell: Cell) {
        let Some(left) = self.state.board.obstacles.frost.peel(cell) else { return };
        self.earn(POINTS_FOR_OBSTACLE);
        self.log.tell(|| Event::Thawed { cell, left, points: POINTS_FOR_OBSTACLE });
        if left == 0 {
            self.count(Aim::Frost, cell);
        }
    }
}

/// Runs that share cells.
struct Group {
    cells: Cells,
    crossings: Cells,
    longest: u32,
    first_is_in_row: bool,
}

impl Group {
    /// Takes out the first run, and all that are joined to it.
    fn take_from(runs: &mut Vec<Run>) -> Option<Self> {
        let Run { cells, length, in_row, .. } = (!runs.is_empty()).then(|| runs.remove(0))?;
        let mut group =
            Self { cells, crossings: Cells::NONE, longest: length, first_is_in_row: in_row };
        while let Some(at) = runs.iter().position(|run| !(run.cells & group.cells).is_empty()) {
            let run = runs.remove(at);
            group.crossings |= run.cells & group.cells;
            group.cells |= run.cells;
            group.longest = group.longest.max(run.length);
        }
        Some(group)
    }

    fn special(&self) -> Option<Special> {
        match self.longest {
            5.. => Some(Special::Colour),
            _ if !self.crossings.is_empty() => Some(Special::Blast),
            4 if self.first_is_in_row => Some(Special::Column),
            4 => Some(Special::Row),
            _ => None,
        }
    }

    /// Where its special appears. The pieces that were chained still fill their cells.
    fn place(&self, trigger: Trigger, chained: Cells) -> Option<Cell> {
        let vacant = self.cells - chained;
        let swapped = match trigger {
            Trigger::Swap { from, to } => {
                [to, from].into_iter().find(|&cell| vacant.contains(cell))
            }
            _ => None,
        };
        swapped
            .or_else(|| (self.crossings & vacant).iter().next())
            .or_else(|| vacant.iter().nth(vacant.len() as usize / 2))
    }
}
