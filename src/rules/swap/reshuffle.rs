//! Gives a dead board a move.
//!
//! The order and number of random draws here are part of the level file's format.

use super::cell::{DOWN, RIGHT};
use super::runs::{completes_run, has_move, safe_kinds};
use super::{Board, Cell, Face, Kind, Piece};
use crate::rules::rng::Rng;

const TRIES: u32 = 100;

/// Rearranges the pieces to have a move and no run, and redraws some if no order turns up.
pub(super) fn reshuffle(board: &mut Board, kinds: u8, rng: &mut Rng) {
    match (0..TRIES).find_map(|_| rearranged(board, rng).filter(has_move)) {
        Some(lively) => *board = lively,
        None => redraw(board, kinds, rng),
    }
}

/// Shuffles the pieces and gives each cell the first that makes no run there. A plain shuffle
/// of a large board would nearly always hold one.
fn rearranged(board: &Board, rng: &mut Rng) -> Option<Board> {
    let mut next = board.clone();
    let mut pile: Vec<Piece> = board.cells().filter_map(|cell| next.take(cell)).collect();
    rng.shuffle(&mut pile);
    for (cell, _) in board.iter() {
        let fits =
            |piece: &Piece| !piece.face.kind().is_some_and(|k| completes_run(&next, cell, k));
        let at = pile.iter().position(fits)?;
        next.put(cell, pile.remove(at));
    }
    Some(next)
}

/// Changes kinds in place so that there is a move and no run. It cannot fail: it starts from
/// the move on a chequer of two other kinds, and gives old faces back where that makes no run.
pub(super) fn redraw(board: &mut Board, kinds: u8, rng: &mut Rng) {
    let old: Vec<(Cell, Piece)> = board.iter().collect();
    let planted = rng.pick(&near_runs(board)).map_or(Vec::new(), |cells| cells.to_vec());
    let planted_kind = planted.first().and_then(|&cell| board.kind(cell)).unwrap_or(Kind(1));
    let others: Vec<Kind> = Kind::first(kinds).filter(|&kind| kind != planted_kind).collect();
    for &(cell, piece) in &old {
        let chequer = others[usize::from((cell.row + cell.column) % 2)];
        let kind = if planted.contains(&cell) { planted_kind } else { chequer };
        board.put(cell, Piece { face: Face::Plain(kind), ..piece });
    }
    for (cell, piece) in old.into_iter().filter(|(cell, _)| !planted.contains(cell)) {
        if !piece.face.kind().is_some_and(|kind| completes_run(board, cell, kind)) {
            board.put(cell, piece);
        } else if let Some(&kind) = rng.pick(&safe_kinds(board, cell, kinds)) {
            board.put(cell, Piece { face: Face::Plain(kind), ..piece });
        }
    }
}

/// Whether some filling of the board's shape has a legal swap of plain pieces.
pub(super) fn shape_allows_move(board: &Board, free_moves: bool) -> bool {
    if free_moves {
        let has_neighbour = |cell: Cell| cell.neighbours().into_iter().any(|n| board.is_open(n));
        board.cells().any(|cell| board.is_open(cell) && has_neighbour(cell))
    } else {
        !near_runs(board).is_empty()
    }
}

/// Each set of three cells that, holding one kind, is a swap away from a run: two cells of a
/// line of three, then a neighbour of the third.
fn near_runs(board: &Board) -> Vec<[Cell; 3]> {
    let lines = board
        .cells()
        .flat_map(|first| [RIGHT, DOWN].map(|step| [0, 1, 2].map(|count| first.step(step, count))))
        .filter(|line| line.iter().all(|&cell| board.is_open(cell)));
    let mut found = Vec::new();
    for line @ [a, b, c] in lines {
        for (gap, first, second) in [(a, b, c), (b, a, c), (c, a, b)] {
            let outside = |cell: &Cell| board.is_open(*cell) && !line.contains(cell);
            found.extend(gap.neighbours().into_iter().filter(outside).map(|n| [first, second, n]));
        }
    }
    found
}
