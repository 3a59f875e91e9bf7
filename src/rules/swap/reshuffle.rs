//! Gives a dead board a move. Blockers and mooncakes stay where they are.
//!
//! The order and number of random draws here are part of the level file's format.

use super::cell::{DOWN, RIGHT};
use super::cells::Cells;
use super::runs::{completes_run, find_runs, has_move, safe_kinds};
use super::{Board, Cell, Face, Kind, Piece};
use crate::rules::rng::Rng;

const TRIES: u32 = 100;

/// Rearranges the pieces to have a move and no run, and redraws some if no order turns up. If that
/// fails too, it says so and leaves the board as it was.
pub(super) fn reshuffle(board: &mut Board, kinds: u8, rng: &mut Rng) -> bool {
    let playable = (0..TRIES).find_map(|_| rearranged(board, rng).filter(is_playable));
    playable.map(|playable| *board = playable).is_some() || redraw(board, kinds, rng)
}

/// Changes kinds in place so that there is a move and no run. Only blockers can make it fail.
pub(super) fn redraw(board: &mut Board, kinds: u8, rng: &mut Rng) -> bool {
    let ways = near_runs(shuffled_cells(board));
    let playable = (0..TRIES).find_map(|tries| {
        let planted = *rng.pick(&ways)?;
        let own_kind = board.kind(planted[0]).unwrap_or(Kind(1));
        let kind = if tries == 0 { own_kind } else { Kind::any(kinds, rng) };
        Some(with_move_planted(board, planted, kind, kinds, rng)).filter(is_playable)
    });
    playable.map(|playable| *board = playable).is_some()
}

/// Whether some filling of the board's shape has a legal swap of plain pieces.
pub(super) fn shape_allows_move(board: &Board, free_moves: bool) -> bool {
    if free_moves {
        !(board.open & board.open.neighbours()).is_empty()
    } else {
        !near_runs(board.open).is_empty()
    }
}

fn shuffled_cells(board: &Board) -> Cells {
    board.loose() - board.obstacle_pieces()
}

fn is_playable(board: &Board) -> bool {
    has_move(board, false) && find_runs(board).is_empty()
}

/// Shuffles the pieces and gives each cell the first that makes no run there. A plain shuffle
/// of a large board would nearly always hold one.
fn rearranged(board: &Board, rng: &mut Rng) -> Option<Board> {
    let (mut next, cells) = (board.clone(), shuffled_cells(board));
    let mut pile: Vec<Piece> = cells.iter().filter_map(|cell| next.take(cell)).collect();
    rng.shuffle(&mut pile);
    for cell in cells.iter() {
        let fits =
            |piece: &Piece| !piece.face.kind().is_some_and(|k| completes_run(&next, cell, k));
        let at = pile.iter().position(fits)?;
        next.put(cell, pile.remove(at));
    }
    Some(next)
}

/// Starts from the move on a chequer of two other kinds, and gives old faces back where that makes
/// no run.
fn with_move_planted(
    old: &Board,
    planted: [Cell; 3],
    kind: Kind,
    kinds: u8,
    rng: &mut Rng,
) -> Board {
    let (mut board, cells) = (old.clone(), shuffled_cells(old));
    let others: Vec<Kind> = Kind::first(kinds).filter(|&other| other != kind).collect();
    for cell in cells.iter() {
        let chequer = others[usize::from((cell.row + cell.column) % 2)];
        board.change(cell, Face::Plain(if planted.contains(&cell) { kind } else { chequer }));
    }
    for (cell, piece) in old.iter().filter(|(at, _)| cells.contains(*at) && !planted.contains(at)) {
        if !piece.face.kind().is_some_and(|kind| completes_run(&board, cell, kind)) {
            board.put(cell, piece);
        } else if let Some(&safe) = rng.pick(&safe_kinds(&board, cell, kinds)) {
            board.change(cell, Face::Plain(safe));
        }
    }
    board
}

/// Each set of three cells that, holding one kind, is a swap away from a run: two cells of a
/// line of three, then a neighbour of the third.
fn near_runs(cells: Cells) -> Vec<[Cell; 3]> {
    let lines = cells
        .iter()
        .flat_map(|first| [RIGHT, DOWN].map(|step| [0, 1, 2].map(|count| first.step(step, count))))
        .filter(|line| line.iter().all(|&cell| cells.contains(cell)));
    let mut found = Vec::new();
    for line @ [a, b, c] in lines {
        for (gap, first, second) in [(a, b, c), (b, a, c), (c, a, b)] {
            let outside = |cell: &Cell| cells.contains(*cell) && !line.contains(cell);
            found.extend(gap.neighbours().into_iter().filter(outside).map(|n| [first, second, n]));
        }
    }
    found
}
