//! Finds runs, and the swaps that would make them.

use super::cell::{DOWN, RIGHT, Step};
use super::cells::Cells;
use super::{Board, Cell, Kind, Move};

const SHORTEST: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Row,
    Column,
    Square,
}

/// Three or more of one kind in a line, or four in a square where that matches.
pub(super) struct Run {
    pub(super) cells: Cells,
    pub(super) length: u32,
    pub(super) kind: Kind,
    pub(super) shape: Shape,
}

/// Every run, in reading order of first cells, a row before a column. Squares come last.
pub(super) fn find_runs(board: &Board) -> Vec<Run> {
    let (mut like_right, mut like_below) = (Cells::NONE, Cells::NONE);
    for kind in board.kinds() {
        like_right |= kind & kind.left();
        like_below |= kind & kind.up();
    }
    let row_starts = (like_right & like_right.left()) - like_right.right();
    let column_starts = (like_below & like_below.up()) - like_below.down();
    let mut runs = Vec::new();
    for first in (row_starts | column_starts).iter() {
        let Some(kind) = board.kind(first) else { continue };
        for (step, shape, starts) in
            [(RIGHT, Shape::Row, &row_starts), (DOWN, Shape::Column, &column_starts)]
        {
            if starts.contains(first) {
                let line = (0..).map(|count| first.step(step, count));
                let cells: Cells =
                    line.take_while(|&cell| board.kind(cell) == Some(kind)).collect();
                runs.push(Run { cells, length: cells.len(), kind, shape });
            }
        }
    }
    if board.squares_match {
        for first in (like_right & like_below & like_right.up()).iter() {
            let top = Cells::from_iter([first, first.step(RIGHT, 1)]);
            let square =
                |kind| Run { cells: top | top.down(), length: 4, kind, shape: Shape::Square };
            runs.extend(board.kind(first).map(square));
        }
    }
    runs
}

/// Whether `kind` in `cell` would be part of a run.
pub(super) fn completes_run(board: &Board, cell: Cell, kind: Kind) -> bool {
    let reach = |step: Step, side: i8| {
        (1..=2).take_while(|count| board.kind(cell.step(step, side * count)) == Some(kind)).count()
    };
    let completes_square = |(down, right): Step| {
        let others = [(down, 0), (0, right), (down, right)];
        others.into_iter().all(|step| board.kind(cell.step(step, 1)) == Some(kind))
    };
    [RIGHT, DOWN].into_iter().any(|step| reach(step, -1) + 1 + reach(step, 1) >= SHORTEST)
        || board.squares_match
            && [(-1, -1), (-1, 1), (1, -1), (1, 1)].into_iter().any(completes_square)
}

/// The kinds among the first `kinds` that would make no run in `cell`, in order.
pub(super) fn safe_kinds(board: &Board, cell: Cell, kinds: u8) -> Vec<Kind> {
    Kind::first(kinds).filter(|&kind| !completes_run(board, cell, kind)).collect()
}

/// The legal swaps, each as its left or upper cell.
#[derive(Clone, Copy)]
pub(super) struct Swaps {
    across: Cells,
    down: Cells,
}

impl Swaps {
    pub(super) fn on(board: &Board, free_moves: bool) -> Self {
        let loose = board.loose();
        let go_anywhere = if free_moves { loose } else { board.loose_specials() };
        let (mut across, mut down) =
            (go_anywhere | go_anywhere.left(), go_anywhere | go_anywhere.up());
        for kind in board.kinds() {
            // The cells with this kind beside them on each side, and then with two of it there.
            let (left, right, above, below) = (kind.right(), kind.left(), kind.down(), kind.up());
            let (two_left, two_right) = (left & left.right(), right & right.left());
            let (two_above, two_below) = (above & above.down(), below & below.up());
            let in_row = two_left | two_right | (left & right);
            let in_column = two_above | two_below | (above & below);
            across |= (left & (in_column | two_right)).left() | (right & (in_column | two_left));
            down |= (above & (in_row | two_below)).up() | (below & (in_row | two_above));
            if board.squares_match {
                // The cells that would complete a square towards each corner.
                let (up_left, up_right) =
                    (above & left & left.down(), above & right & right.down());
                let (down_left, down_right) =
                    (below & left & left.up(), below & right & right.up());
                across |= (left & (up_right | down_right)).left() | (right & (up_left | down_left));
                down |= (above & (down_left | down_right)).up() | (below & (up_left | up_right));
            }
        }
        Self { across: across & loose & loose.left(), down: down & loose & loose.up() }
    }

    /// `a` and `b` are neighbours.
    pub(super) fn allows(&self, a: Cell, b: Cell) -> bool {
        if a.row == b.row { &self.across } else { &self.down }.contains(a.min(b))
    }
}

/// Every legal tap and swap. A swap comes both ways round only where the way matters.
pub(super) fn legal_moves(board: &Board, free_moves: bool) -> Vec<Move> {
    let (swaps, specials) = (Swaps::on(board, free_moves), board.loose_specials());
    let mut moves = Vec::with_capacity(32);
    for from in (swaps.across | swaps.down | specials).iter() {
        let is_special = specials.contains(from);
        moves.extend(is_special.then_some(Move::Tap(from)));
        for to in from.neighbours() {
            if is_special && specials.contains(to)
                || from < to && board.open.contains(to) && swaps.allows(from, to)
            {
                moves.push(Move::Swap(from, to));
            }
        }
    }
    moves
}

pub(super) fn has_move(board: &Board, free_moves: bool) -> bool {
    let swaps = Swaps::on(board, free_moves);
    !(swaps.across | swaps.down | board.loose_specials()).is_empty()
}
