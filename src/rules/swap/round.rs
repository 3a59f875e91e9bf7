//! The first half of a round: score the runs, fire, clear, and make specials.

use super::cells::Cells;
use super::firing::{Struck, Trigger};
use super::obstacle::{Hit, Layer, Reach};
use super::runs::{Run, Shape, find_runs};
use super::turn::Turn;
use super::{Aim, Board, Cell, Event, Face, Obstacle, PieceId, Special};

const POINTS_FOR_MATCHED_CELL: u32 = 1;
const POINTS_FOR_STRUCK_CELL: u32 = 3;

impl Turn<'_> {
    /// Plays round `number` up to where pieces would fall, and gives the cells of the specials that
    /// it made. With nothing to clear there is no round.
    pub(super) fn clear(&mut self, trigger: Trigger, number: u32) -> Option<Cells> {
        let board = &self.state.board;
        let mut runs = find_runs(board);
        if runs.is_empty()
            && trigger.specials(board).is_empty()
            && Hits::on(board, &Reach::default()).cells.is_empty()
        {
            return None;
        }
        let (score, bound) = (self.state.score(), board.obstacles.bound());
        self.log.tell(|| Event::Round { number });
        let matched = self.score_runs(&runs, number);
        let struck = self.fire(trigger, matched);
        let reach = struck.reach(matched);
        let board = &self.state.board;
        let hits = Hits::on(board, &reach);
        let cleared = reach.direct - board.obstacles.blockers() - board.obstacle_pieces();
        self.obstacles_hit |= hits.cells;
        for cell in (cleared | hits.cells).iter() {
            if hits.by_obstacle[Obstacle::Incense as usize].contains(cell) {
                self.hit(Obstacle::Incense, cell, struck.by(cell));
            }
            if cleared.contains(cell) {
                self.clear_piece(cell, &struck);
            }
            if hits.cells.contains(cell) {
                hits.in_cell(cell).for_each(|obstacle| self.hit(obstacle, cell, struck.by(cell)));
            }
        }
        let mut made = Cells::NONE;
        while let Some(group) = Group::take_from(&mut runs) {
            if let Some((special, cell)) = group.special().zip(group.place(trigger, bound)) {
                let piece = self.state.board.spawn(cell, Face::Special(special));
                self.log.tell(|| Event::Made { piece, cell, from: group.cells.iter().collect() });
                self.report_pieces(cell);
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

    fn hit(&mut self, obstacle: Obstacle, cell: Cell, by: Option<PieceId>) {
        let (description, board) = (obstacle.description(), &mut self.state.board);
        let (piece, points) = (board.piece(cell), description.points);
        let left = board.weaken(obstacle, cell);
        self.earn(points);
        self.log.tell(|| (description.event)(Hit { cell, left, points, by, piece }));
        if left == 0 {
            self.count(description.aim, cell);
        }
        if matches!(description.layer, Layer::Piece(_)) {
            self.report_pieces(cell);
        }
    }

    fn clear_piece(&mut self, cell: Cell, struck: &Struck) {
        let Some(piece) = self.state.board.take(cell) else { return };
        let is_struck = struck.cells.contains(cell);
        let points = if is_struck { POINTS_FOR_STRUCK_CELL } else { POINTS_FOR_MATCHED_CELL };
        self.earn(points);
        self.log.tell(|| Event::Cleared { piece, cell, points, by: struck.by(cell) });
        if let Some(kind) = piece.face.kind() {
            self.count(Aim::Kind(kind), cell);
        }
        self.report_pieces(cell);
    }
}

/// The cells in which a round hits obstacles.
#[derive(Default)]
struct Hits {
    cells: Cells,
    by_obstacle: [Cells; Obstacle::ALL.len()],
}

impl Hits {
    fn on(board: &Board, reach: &Reach) -> Self {
        let mut hits = Self::default();
        for obstacle in Obstacle::all() {
            let present = board.cells_of(obstacle);
            if !present.is_empty() {
                let hit = present & (obstacle.description().hit_in)(board, reach);
                hits.by_obstacle[obstacle as usize] = hit;
                hits.cells |= hit;
            }
        }
        hits
    }

    /// Those that are hit once the piece is cleared. What lies on the floor comes last.
    fn in_cell(&self, cell: Cell) -> impl Iterator<Item = Obstacle> {
        let hit = Obstacle::all().filter(move |&it| self.by_obstacle[it as usize].contains(cell));
        let above = hit.clone().filter(|it| !matches!(it.layer(), Layer::Floor | Layer::Attached));
        above.chain(hit.filter(|it| it.layer() == Layer::Floor))
    }
}

/// Runs that share cells.
#[derive(Default)]
struct Group {
    cells: Cells,
    /// The cells of the runs that are lines, and those in which two of them meet.
    lines: Cells,
    crossings: Cells,
    /// The length of the longest line, and whether the first that is as long lies in a row.
    longest: u32,
    is_in_row: bool,
    has_square: bool,
}

impl Group {
    /// Takes out the first run, and all that are joined to it.
    fn take_from(runs: &mut Vec<Run>) -> Option<Self> {
        let mut group = Self { cells: runs.first()?.cells, ..Self::default() };
        while let Some(at) = runs.iter().position(|run| !(run.cells & group.cells).is_empty()) {
            group.add(runs.remove(at));
        }
        Some(group)
    }

    fn add(&mut self, Run { cells, length, shape, .. }: Run) {
        self.cells |= cells;
        if shape == Shape::Square {
            self.has_square = true;
            return;
        }
        self.crossings |= cells & self.lines;
        self.lines |= cells;
        if length > self.longest {
            (self.longest, self.is_in_row) = (length, shape == Shape::Row);
        }
    }

    fn special(&self) -> Option<Special> {
        match self.longest {
            5.. => Some(Special::Colour),
            _ if !self.crossings.is_empty() => Some(Special::Blast),
            4 if self.is_in_row => Some(Special::Column),
            4 => Some(Special::Row),
            _ => self.has_square.then_some(Special::Firefly),
        }
    }

    /// Where its special appears. The pieces that were `bound` still fill their cells.
    fn place(&self, trigger: Trigger, bound: Cells) -> Option<Cell> {
        let vacant = self.cells - bound;
        let swapped = match trigger {
            Trigger::Swap { from, to } => {
                [to, from].into_iter().find(|&cell| vacant.contains(cell))
            }
            Trigger::Tap(_) | Trigger::Finale | Trigger::Fall => None,
        };
        swapped
            .or_else(|| (self.crossings & vacant).iter().next())
            .or_else(|| vacant.iter().nth(vacant.len() as usize / 2))
    }
}
