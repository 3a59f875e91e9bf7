//! Pieces fall, a hop at a time: down, through holes and gates, and diagonally round blockers.

use std::iter::successors;

use super::cell::{DOWN, RIGHT};
use super::cells::{Cells, SIDE};
use super::chutes::Chutes;
use super::turn::Turn;
use super::{Board, Cell, Event, Face, Hop};

/// The path that the piece in a cell has taken in this round.
#[derive(Clone, Default)]
struct Trail {
    /// None for a new piece.
    from: Option<Cell>,
    path: Vec<Hop>,
}

/// New pieces fall as blanks. They are drawn where they land, so that the order of the draws does
/// not depend on their paths.
struct Fall<'a> {
    board: &'a mut Board,
    chutes: &'a Chutes,
    refills: bool,
    blockers: Cells,
    /// Open cells with no blocker, piece or blank.
    empty: Cells,
    blanks: Cells,
    beat: u16,
    /// By cell, or nothing if no events are wanted.
    trails: Vec<Trail>,
}

impl Turn<'_> {
    /// The second half of round `number`: pieces fall as far as they can, and any new ones follow.
    pub(super) fn fall(&mut self, number: u32) {
        let board = &mut self.state.board;
        let (rows, columns) = (board.rows(), board.columns());
        let kept = if self.log.is_kept() { usize::from(rows) * usize::from(SIDE) } else { 0 };
        let chutes = board.chutes.clone();
        let mut fall = Fall {
            chutes: &chutes,
            refills: self.level.refills,
            blockers: board.obstacles.blockers(),
            empty: board.empty(),
            board,
            blanks: Cells::NONE,
            beat: 0,
            trails: vec![Trail::default(); kept],
        };
        while fall.play_beat() {}
        let Fall { blanks, mut trails, .. } = fall;
        if self.log.is_kept() {
            for turned in Cell::grid(columns, rows) {
                let to = Cell::new(rows - 1 - turned.column, turned.row);
                let Trail { from, path } = &mut trails[to.index()];
                if let Some((from, piece)) = from.zip(self.state.board.piece(to)) {
                    self.log.tell(|| Event::Fell { piece, from, to, path: std::mem::take(path) });
                }
            }
        }
        let mooncake = self.send_mooncake(blanks);
        let incense = self.send_incense(blanks - Cells::from_iter(mooncake));
        for cell in blanks.iter() {
            let face = match mooncake == Some(cell) {
                true => Face::Mooncake,
                false => Face::Plain(self.next_kind(cell, number)),
            };
            let count = incense.filter(|&(at, _)| at == cell).map(|(_, count)| count);
            let piece = self.state.board.spawn_with(cell, face, count);
            let mut path = || std::mem::take(&mut trails[cell.index()].path);
            self.log.tell(|| Event::Spawned { piece, cell, path: path() });
        }
    }
}

impl Fall<'_> {
    /// Says whether anything moved. Going from the last gate back, and from the bottom up, lets a
    /// whole column move as one, and no piece hop twice.
    fn play_beat(&mut self) -> bool {
        let mut moved = false;
        for &stage in self.chutes.stages.iter().rev() {
            for row in (0..self.board.rows()).rev() {
                moved |= self.fill_row(stage, row);
            }
        }
        self.beat += 1;
        moved
    }

    fn fill_row(&mut self, stage: Cells, row: u8) -> bool {
        let mut moved = false;
        for to in (self.empty & stage).in_row(row) {
            let from = self.chutes.feeder(to);
            if from.map_or(self.refills, |from| self.can_move(from)) {
                self.hop(from, to);
                moved = true;
            }
        }
        if self.blockers.is_empty() {
            return moved;
        }
        for to in (self.empty & stage).in_row(row) {
            if let Some(from) = self.slider_into(to, stage) {
                self.hop(Some(from), to);
                moved = true;
            }
        }
        moved
    }

    /// Whatever is still in the row above could not fall in this beat, so it may slide. The sides
    /// take turns at going first. A slide to another stage could take a piece round for ever.
    fn slider_into(&self, to: Cell, stage: Cells) -> Option<Cell> {
        let mut above = successors(Some(to), |&cell| self.chutes.feeder(cell));
        above
            .find(|&over| !self.empty.contains(over))
            .filter(|&over| self.blockers.contains(over))?;
        let sides = if self.beat.is_multiple_of(2) { [-1, 1] } else { [1, -1] };
        let corners = sides.map(|side| to.step(DOWN, -1).step(RIGHT, side));
        corners.into_iter().find(|&from| stage.contains(from) && self.can_move(from))
    }

    fn can_move(&self, open: Cell) -> bool {
        !self.empty.contains(open) && !self.blockers.contains(open)
    }

    /// Moves a piece or a blank. With no `from`, a new blank enters the board.
    fn hop(&mut self, from: Option<Cell>, to: Cell) {
        self.empty.remove(to);
        match from.and_then(|from| self.board.take(from)) {
            Some(piece) => self.board.put(to, piece),
            None => self.blanks.insert(to),
        }
        if let Some(from) = from {
            self.empty.insert(from);
            self.blanks.remove(from);
        }
        if !self.trails.is_empty() {
            let trail = from.map(|from| std::mem::take(&mut self.trails[from.index()]));
            let mut trail = trail
                .filter(|old| !old.path.is_empty())
                .unwrap_or(Trail { from, path: Vec::new() });
            let through_gate = self.chutes.gate_outs.contains(to) && from == self.chutes.feeder(to);
            trail.path.push(Hop { cell: to, beat: self.beat, through_gate });
            self.trails[to.index()] = trail;
        }
    }
}
