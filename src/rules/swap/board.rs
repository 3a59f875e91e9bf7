//! The grid and the pieces on it.

use super::layout::{Layout, Token};
use super::{Cell, Face, Kind, Piece, PieceId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Slot {
    Hole,
    /// Only in the middle of a move.
    Empty,
    Full(Piece),
}

/// A grid in which every cell is a hole or holds a piece.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rows: u8,
    columns: u8,
    slots: Vec<Slot>,
    next_id: u32,
}

impl Board {
    /// From 3 to 16.
    pub fn rows(&self) -> u8 {
        self.rows
    }

    /// From 3 to 16.
    pub fn columns(&self) -> u8 {
        self.columns
    }

    /// The piece in `cell`, unless that is a hole or off the board.
    pub fn piece(&self, cell: Cell) -> Option<Piece> {
        match self.slot(cell)? {
            Slot::Full(piece) => Some(piece),
            Slot::Hole | Slot::Empty => None,
        }
    }

    /// Whether `cell` is a gap in the board, which pieces fall through.
    pub fn is_hole(&self, cell: Cell) -> bool {
        self.slot(cell) == Some(Slot::Hole)
    }

    /// Where the piece with this id is, if it is on the board.
    pub fn find(&self, id: PieceId) -> Option<Cell> {
        self.iter().find(|(_, piece)| piece.id == id).map(|(cell, _)| cell)
    }

    /// Every piece and its cell, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, Piece)> + '_ {
        self.cells().filter_map(|cell| Some((cell, self.piece(cell)?)))
    }

    /// The rows from the top, each as a level file writes it.
    pub fn row_strings(&self) -> Vec<String> {
        self.layout().row_strings()
    }

    /// The written pieces of `layout`, with its random cells left empty.
    pub(super) fn new(layout: &Layout) -> Self {
        let Layout { rows, columns, ref tokens } = *layout;
        let mut board = Self { rows, columns, slots: vec![Slot::Empty; tokens.len()], next_id: 0 };
        for (cell, token) in board.cells().zip(tokens) {
            match *token {
                Token::Hole => board.set(cell, Slot::Hole),
                Token::Random => {}
                Token::Face(face) => _ = board.spawn(cell, face),
            }
        }
        board
    }

    pub(super) fn layout(&self) -> Layout {
        let token = |slot: &Slot| match slot {
            Slot::Hole => Token::Hole,
            Slot::Empty => Token::Random,
            Slot::Full(piece) => Token::Face(piece.face),
        };
        let tokens = self.slots.iter().map(token).collect();
        Layout { rows: self.rows, columns: self.columns, tokens }
    }

    /// Every cell in reading order, holes too.
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Cell { row, column }))
    }

    /// Whether `cell` is on the board and not a hole.
    pub(super) fn is_open(&self, cell: Cell) -> bool {
        self.slot(cell).is_some_and(|slot| slot != Slot::Hole)
    }

    pub(super) fn is_empty(&self, cell: Cell) -> bool {
        self.slot(cell) == Some(Slot::Empty)
    }

    pub(super) fn kind(&self, cell: Cell) -> Option<Kind> {
        self.piece(cell)?.face.kind()
    }

    /// Puts a piece with a new id in `cell`.
    pub(super) fn spawn(&mut self, cell: Cell, face: Face) -> Piece {
        let piece = Piece { id: PieceId(self.next_id), face };
        self.next_id = self.next_id.wrapping_add(1);
        self.put(cell, piece);
        piece
    }

    pub(super) fn put(&mut self, cell: Cell, piece: Piece) {
        self.set(cell, Slot::Full(piece));
    }

    pub(super) fn take(&mut self, cell: Cell) -> Option<Piece> {
        let piece = self.piece(cell)?;
        self.set(cell, Slot::Empty);
        Some(piece)
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        (cell.row < self.rows && cell.column < self.columns)
            .then(|| usize::from(cell.row) * usize::from(self.columns) + usize::from(cell.column))
    }

    fn slot(&self, cell: Cell) -> Option<Slot> {
        Some(self.slots[self.index(cell)?])
    }

    fn set(&mut self, cell: Cell, slot: Slot) {
        if let Some(index) = self.index(cell) {
            self.slots[index] = slot;
        }
    }
}
