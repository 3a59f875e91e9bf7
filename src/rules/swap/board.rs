//! The grid, and the pieces and obstacles on it.

use super::cells::{Cells, SIDE};
use super::layout::{Layout, Token, write_grid};
use super::obstacles::Obstacles;
use super::{Cell, Face, Kind, Piece, PieceId};

/// A grid in which a cell is a hole, or holds a piece, a crate or mist.
///
/// A cell is empty only where blockers keep falling pieces from reaching it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rows: u8,
    columns: u8,
    pieces: [Option<Piece>; SIDE as usize * SIDE as usize],
    /// Where the pieces are, by [`group`].
    groups: [Cells; MOONCAKES + 1],
    next_id: u32,
    /// Every cell but the holes.
    pub(super) open: Cells,
    /// The highest open cell of each column.
    pub(super) entrances: Cells,
    /// The lowest open cell of each column.
    pub(super) exits: Cells,
    pub(super) obstacles: Obstacles,
}

const SPECIALS: usize = 0;
const MOONCAKES: usize = Kind::COUNT as usize + 1;

fn group(face: Face) -> usize {
    match face {
        Face::Special(_) => SPECIALS,
        Face::Plain(kind) => kind.number().into(),
        Face::Mooncake => MOONCAKES,
    }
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

    /// Every cell in reading order, holes too.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        Cell::grid(self.rows, self.columns)
    }

    /// The piece in `cell`, chained or not, if it holds one.
    pub fn piece(&self, cell: Cell) -> Option<Piece> {
        self.pieces[cell.index()].filter(|_| self.has(cell))
    }

    /// Whether `cell` is a gap in the board, which pieces fall through.
    pub fn is_hole(&self, cell: Cell) -> bool {
        self.has(cell) && !self.open.contains(cell)
    }

    /// The layers of frost in `cell`, from 0 to 2.
    pub fn frost(&self, cell: Cell) -> u8 {
        self.obstacles.frost.at(cell)
    }

    /// The hits that would break the crate in `cell`, up to 3. With no crate it is 0.
    pub fn crate_hits(&self, cell: Cell) -> u8 {
        self.obstacles.crates.at(cell)
    }

    /// Whether mist fills `cell`.
    pub fn is_mist(&self, cell: Cell) -> bool {
        self.obstacles.mist.contains(cell)
    }

    /// Whether a chain holds the piece in `cell`.
    pub fn is_chained(&self, cell: Cell) -> bool {
        self.obstacles.chains.contains(cell)
    }

    /// Whether `cell` holds a piece that can move.
    pub fn is_loose(&self, cell: Cell) -> bool {
        self.piece(cell).is_some() && !self.is_chained(cell)
    }

    /// Whether `cell` is the lowest of its column, where mooncakes are delivered.
    pub fn is_exit(&self, cell: Cell) -> bool {
        self.exits.contains(cell)
    }

    /// Where the piece with this id is, if it is on the board.
    pub fn find(&self, id: PieceId) -> Option<Cell> {
        self.iter().find(|(_, piece)| piece.id == id).map(|(cell, _)| cell)
    }

    /// Every piece and its cell, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, Piece)> + '_ {
        self.cells().filter_map(|cell| Some((cell, self.piece(cell)?)))
    }

    /// The rows from the top, each as a level file's `board` writes it.
    pub fn row_strings(&self) -> Vec<String> {
        write_grid(&self.layout().tokens, self.columns, |token| token.symbol())
    }

    /// The rows of a level file's `frost`; none if the board has no frost.
    pub fn frost_strings(&self) -> Vec<String> {
        self.layout().frost_strings()
    }

    /// The rows of a level file's `chains`; none if the board has no chain.
    pub fn chain_strings(&self) -> Vec<String> {
        self.layout().chain_strings()
    }

    /// All that `layout` writes, with its random cells left empty.
    pub(super) fn new(layout: &Layout) -> Self {
        let open = layout.cells_with(|token| token != Token::Hole);
        let columns = (0..layout.columns).map(|column| (open & Cells::column(column)).iter());
        let mut board = Self {
            rows: layout.rows,
            columns: layout.columns,
            pieces: [None; _],
            groups: Default::default(),
            next_id: 0,
            open,
            entrances: columns.clone().filter_map(|mut column| column.next()).collect(),
            exits: columns.filter_map(Iterator::last).collect(),
            obstacles: Obstacles::default(),
        };
        for (at, cell) in board.cells().enumerate() {
            match layout.tokens[at] {
                Token::Face(face) => _ = board.spawn(cell, face),
                Token::Crate(hits) => board.obstacles.crates.add(cell, hits),
                Token::Mist => board.obstacles.mist.insert(cell),
                Token::Hole | Token::Random | Token::Empty => {}
            }
            board.obstacles.frost.add(cell, layout.frost[at]);
            if layout.chains[at] > 0 {
                board.obstacles.chains.insert(cell);
            }
        }
        board
    }

    pub(super) fn layout(&self) -> Layout {
        let token = |cell| match (self.piece(cell), self.crate_hits(cell)) {
            (Some(piece), _) => Token::Face(piece.face),
            (None, hits @ 1..) => Token::Crate(hits),
            _ if self.is_mist(cell) => Token::Mist,
            _ if self.is_hole(cell) => Token::Hole,
            _ => Token::Empty,
        };
        let mut layout = Layout::all_random(self.rows, self.columns);
        for (at, cell) in self.cells().enumerate() {
            layout.tokens[at] = token(cell);
            layout.frost[at] = self.frost(cell);
            layout.chains[at] = self.is_chained(cell).into();
        }
        layout
    }

    pub(super) fn kind(&self, cell: Cell) -> Option<Kind> {
        self.piece(cell)?.face.kind()
    }

    pub(super) fn of_kind(&self, kind: Kind) -> Cells {
        self.groups[group(Face::Plain(kind))]
    }

    /// The cells of each kind that is on the board.
    pub(super) fn kinds(&self) -> impl Iterator<Item = Cells> {
        self.groups[SPECIALS + 1..MOONCAKES].iter().copied().filter(|cells| !cells.is_empty())
    }

    pub(super) fn loose_specials(&self) -> Cells {
        self.groups[SPECIALS] - self.obstacles.chains
    }

    pub(super) fn mooncakes(&self) -> Cells {
        self.groups[MOONCAKES]
    }

    pub(super) fn loose(&self) -> Cells {
        self.groups.iter().fold(Cells::NONE, |all, &group| all | group) - self.obstacles.chains
    }

    pub(super) fn loose_plain(&self) -> Cells {
        self.loose() - self.groups[SPECIALS] - self.mooncakes()
    }

    pub(super) fn empty(&self) -> Cells {
        self.open - self.loose() - self.obstacles.blockers()
    }

    /// Puts a piece with a new id in `cell`.
    pub(super) fn spawn(&mut self, cell: Cell, face: Face) -> Piece {
        let piece = Piece { id: PieceId(self.next_id), face };
        self.next_id = self.next_id.wrapping_add(1);
        self.put(cell, piece);
        piece
    }

    /// Puts `piece` in `cell`, in place of any other.
    pub(super) fn put(&mut self, cell: Cell, piece: Piece) {
        self.take(cell);
        self.pieces[cell.index()] = Some(piece);
        self.groups[group(piece.face)].insert(cell);
    }

    pub(super) fn take(&mut self, cell: Cell) -> Option<Piece> {
        let piece = self.pieces[cell.index()].take()?;
        self.groups[group(piece.face)].remove(cell);
        Some(piece)
    }

    /// Gives the piece in `cell` another face, and leaves it its id.
    pub(super) fn change(&mut self, cell: Cell, face: Face) -> Option<Piece> {
        let piece = Piece { face, ..self.piece(cell)? };
        self.put(cell, piece);
        Some(piece)
    }

    fn has(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.column < self.columns
    }
}
