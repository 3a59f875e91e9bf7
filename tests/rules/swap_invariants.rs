//! What holds of every position of Swap, worked out plainly from its public face.

use std::iter::successors;

use tercet::rules::Game;
use tercet::rules::swap::{Board, Cell, Face, Level, Move, Obstacle, Swap};

fn is_filled(board: &Board, cell: Cell) -> bool {
    board.crate_hits(cell) > 0 || board.is_mist(cell) || board.strength(Obstacle::Jar, cell) > 0
}

fn is_blocker(board: &Board, cell: Cell) -> bool {
    is_filled(board, cell) || board.is_chained(cell)
}

fn has_run(position: &Swap, kind_at: impl Fn(Cell) -> Option<u8>) -> bool {
    let shapes: [&[_]; 3] = [&[(0, 1), (0, 2)], &[(1, 0), (2, 0)], &[(0, 1), (1, 0), (1, 1)]];
    let shapes = &shapes[..if position.level().fireflies() { 3 } else { 2 }];
    position.board().cells().filter(|&cell| kind_at(cell).is_some()).any(|first| {
        let is_like = |&(down, right): &(u8, u8)| {
            kind_at(Cell::new(first.row + down, first.column + right)) == kind_at(first)
        };
        shapes.iter().any(|shape| shape.iter().all(is_like))
    })
}

fn kind_at(board: &Board, cell: Cell) -> Option<u8> {
    Some(board.piece(cell)?.face.kind()?.number())
}

/// The cell whose pieces fall into `cell`.
pub fn feeder(level: &Level, board: &Board, cell: Cell) -> Option<Cell> {
    let gates = level.gates();
    if let Some(gate) = gates.iter().find(|gate| gate.to == cell) {
        return Some(gate.from);
    }
    let above = (0..cell.row).rev().map(|row| Cell { row, ..cell }).find(|&it| !board.is_hole(it));
    above.filter(|&above| gates.iter().all(|gate| gate.from != above))
}

pub fn assert_at_rest(position: &Swap) {
    let (level, board) = (position.level(), position.board());
    assert!(!has_run(position, |cell| kind_at(board, cell)));
    let is_empty =
        |cell| !board.is_hole(cell) && !is_blocker(board, cell) && board.piece(cell).is_none();
    let upstream = |cell| successors(Some(cell), |&cell| feeder(level, board, cell));
    let gates_passed =
        |cell| upstream(cell).filter(|&it| level.gates().iter().any(|gate| gate.to == it)).count();
    for cell in board.cells() {
        let piece = board.piece(cell);
        let things = [board.is_hole(cell), piece.is_some(), is_filled(board, cell)];
        assert!(things.iter().filter(|&&is_there| is_there).count() <= 1);
        assert!(piece.is_some() || !board.is_chained(cell));
        assert!(piece.is_none_or(|it| it.incense.is_none() || it.face.kind().is_some()));
        assert!(!board.is_exit(cell) || piece.is_none_or(|it| it.face != Face::Mooncake));
        assert!(level.flow(cell).is_none() || !is_blocker(board, cell));
        if is_empty(cell) {
            let Some(over) = upstream(cell).find(|&over| !is_empty(over)) else {
                assert!(!level.refills(), "a new piece could fill {cell}");
                continue;
            };
            assert!(is_blocker(board, over), "{over} could fall to {cell}");
            for column in [cell.column.wrapping_sub(1), cell.column + 1] {
                let corner = Cell::new(cell.row.wrapping_sub(1), column);
                let slides = board.is_loose(corner) && gates_passed(corner) == gates_passed(cell);
                assert!(!slides, "{corner} could slide to {cell}");
            }
        }
    }
}

/// Holds the list of moves against trying every swap on a plain copy of the kinds.
pub fn assert_moves_are_listed(game: &Game<Swap>) {
    let (board, listed) = (game.position().board(), game.position().legal_moves());
    let is_special = |cell| board.piece(cell).is_some_and(|piece| piece.face.special().is_some());
    for a in board.cells() {
        assert_eq!(listed.contains(&Move::Tap(a)), board.is_loose(a) && is_special(a));
        for b in [Cell::new(a.row, a.column + 1), Cell::new(a.row + 1, a.column)] {
            let source = |cell| {
                if cell == a {
                    b
                } else if cell == b {
                    a
                } else {
                    cell
                }
            };
            let is_legal = board.is_loose(a)
                && board.is_loose(b)
                && (game.level().free_moves()
                    || is_special(a)
                    || is_special(b)
                    || has_run(game.position(), |cell| kind_at(board, source(cell))));
            assert_eq!(listed.contains(&Move::Swap(a, b)), is_legal);
            assert_eq!(game.position().check(Move::Swap(b, a)).is_ok(), is_legal);
        }
    }
}
