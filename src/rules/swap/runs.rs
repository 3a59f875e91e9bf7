//! Finds runs, and the swaps that would make them.

use super::cell::{DOWN, RIGHT, Step};
use super::{Board, Cell, Kind, Move};

const SHORTEST: usize = 3;

/// Three or more of one kind in a line.
pub(super) struct Run {
    pub(super) cells: Vec<Cell>,
    pub(super) kind: Kind,
    pub(super) in_row: bool,
}

/// Every run, in reading order of first cells, a row before a column.
pub(super) fn find_runs(board: &Board) -> Vec<Run> {
    let mut runs = Vec::new();
    for first in board.cells() {
        let Some(kind) = board.kind(first) else { continue };
        for step in [RIGHT, DOWN] {
            if board.kind(first.step(step, -1)) == Some(kind) {
                continue;
            }
            let line = (0..).map(|count| first.step(step, count));
            let alike = line.take_while(|&cell| board.kind(cell) == Some(kind));
            if alike.clone().count() >= SHORTEST {
                runs.push(Run { cells: alike.collect(), kind, in_row: step == RIGHT });
            }
        }
    }
    runs
}

/// Whether `kind` in `cell` would be part of a run.
pub(super) fn completes_run(board: &Board, cell: Cell, kind: Kind) -> bool {
    is_lined_up(cell, |other| board.kind(other) == Some(kind))
}

/// The kinds among the first `kinds` that would make no run in `cell`, in order.
pub(super) fn safe_kinds(board: &Board, cell: Cell, kinds: u8) -> Vec<Kind> {
    Kind::first(kinds).filter(|&kind| !completes_run(board, cell, kind)).collect()
}

fn is_lined_up(cell: Cell, is_alike: impl Fn(Cell) -> bool) -> bool {
    let reach = |step: Step, side: i8| {
        (1..=2).take_while(|count| is_alike(cell.step(step, side * count))).count()
    };
    [RIGHT, DOWN].into_iter().any(|step| reach(step, -1) + 1 + reach(step, 1) >= SHORTEST)
}

/// Whether swapping two neighbours would clear anything, by a run or by a special.
pub(super) fn swap_clears(board: &Board, a: Cell, b: Cell) -> bool {
    let clears = |from: Cell, to: Cell| match board.kind(from) {
        Some(kind) => is_lined_up(to, |other| other != from && board.kind(other) == Some(kind)),
        None => true,
    };
    clears(a, b) || clears(b, a)
}

/// Every legal tap and swap. A swap comes both ways round only where the way matters.
pub(super) fn legal_moves(board: &Board, free_moves: bool) -> impl Iterator<Item = Move> + '_ {
    board.iter().flat_map(move |(from, piece)| {
        let is_special = piece.face.special().is_some();
        let swaps = from.neighbours().into_iter().filter(move |&to| {
            board.is_open(to)
                && (from < to || is_special && board.kind(to).is_none())
                && (free_moves || swap_clears(board, from, to))
        });
        let tap = is_special.then_some(Move::Tap(from));
        tap.into_iter().chain(swaps.map(move |to| Move::Swap(from, to)))
    })
}

pub(super) fn has_move(board: &Board) -> bool {
    legal_moves(board, false).next().is_some()
}
