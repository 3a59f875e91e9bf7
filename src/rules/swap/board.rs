//! The grid, and the pieces and obstacles on it.

use std::sync::Arc;

use super::cells::{Cells, PLACES};
use super::chutes::Chutes;
use super::layout::{Layout, Token};
use super::obstacle::{Layer, Strengths};
use super::{Cell, Face, Kind, Obstacle, Piece, PieceId};

/// A grid in which a cell is a hole, or holds a piece, a crate, a jar or mist.
///
/// A cell is empty only where blockers keep falling pieces from reaching it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rows: u8,
    columns: u8,
    pieces: [Option<Piece>; PLACES],
    /// Where the pieces are, by [`group`].
    groups: [Cells; MOONCAKES + 1],
    /// Where the pieces with incense are.
    incense: Cells,
    next_id: u32,
    /// Every cell but the holes.
    pub(super) open: Cells,
    pub(super) chutes: Arc<Chutes>,
    /// Whether four in a square match.
    pub(super) squares_match: bool,
    pub(super) obstacles: Strengths,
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

    /// The hits that it takes to be rid of `obstacle` in `cell`, which is 0 if it is not there.
    /// For incense it is the count.
    pub fn strength(&self, obstacle: Obstacle, cell: Cell) -> u8 {
        match obstacle.layer() {
            Layer::Piece(_) => self.cells_of(obstacle).contains(cell).into(),
            Layer::Attached => self.piece(cell).and_then(|piece| piece.incense).unwrap_or(0),
            Layer::Floor | Layer::Filling | Layer::Binding => self.obstacles.at(obstacle, cell),
        }
    }

    /// The layers of frost in `cell`, from 0 to 2.
    pub fn frost(&self, cell: Cell) -> u8 {
        self.strength(Obstacle::Frost, cell)
    }

    /// The hits that would break the crate in `cell`, up to 3. With no crate it is 0.
    pub fn crate_hits(&self, cell: Cell) -> u8 {
        self.strength(Obstacle::Crate, cell)
    }

    /// Whether mist fills `cell`.
    pub fn is_mist(&self, cell: Cell) -> bool {
        self.strength(Obstacle::Mist, cell) > 0
    }

    /// Whether a chain holds the piece in `cell`.
    pub fn is_chained(&self, cell: Cell) -> bool {
        self.strength(Obstacle::Chain, cell) > 0
    }

    /// Whether `cell` holds a piece that can move.
    pub fn is_loose(&self, cell: Cell) -> bool {
        self.piece(cell).is_some() && !self.obstacles.bound().contains(cell)
    }

    /// Whether new pieces enter at `cell`: the highest of its column, unless gates change that.
    pub fn is_entrance(&self, cell: Cell) -> bool {
        self.chutes.entrances.contains(cell)
    }

    /// Whether mooncakes are delivered at `cell`: the lowest of its column, unless gates change that.
    pub fn is_exit(&self, cell: Cell) -> bool {
        self.chutes.exits.contains(cell)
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
        self.layout().board_strings()
    }

    /// The rows of an obstacle's [own grid](Obstacle::grid_key); none if the board has none of it.
    pub fn grid_strings(&self, obstacle: Obstacle) -> Vec<String> {
        self.layout().grid_strings(obstacle)
    }

    /// The rows of a level file's `frost`; none if the board has no frost.
    pub fn frost_strings(&self) -> Vec<String> {
        self.grid_strings(Obstacle::Frost)
    }

    /// The rows of a level file's `chains`; none if the board has no chain.
    pub fn chain_strings(&self) -> Vec<String> {
        self.grid_strings(Obstacle::Chain)
    }

    /// All that `layout` writes, with its random cells left empty.
    pub(super) fn new(layout: &Layout) -> Self {
        let open = layout.open();
        let mut board = Self {
            rows: layout.rows,
            columns: layout.columns,
            pieces: [None; _],
            groups: Default::default(),
            incense: Cells::NONE,
            next_id: 0,
            open,
            chutes: Arc::new(Chutes::new(open, &layout.gates)),
            squares_match: layout.fireflies,
            obstacles: Strengths::default(),
        };
        for obstacle in
            Obstacle::all().filter(|it| matches!(it.layer(), Layer::Floor | Layer::Binding))
        {
            for cell in layout.cells_of(obstacle).iter() {
                board.obstacles.set(obstacle, cell, layout.grids.at(obstacle, cell));
            }
        }
        for (cell, &token) in board.cells().zip(&layout.tokens) {
            match token {
                Token::Face(face) => _ = board.spawn_with(cell, face, layout.incense(cell)),
                Token::Filled(obstacle, strength) => board.obstacles.set(obstacle, cell, strength),
                Token::Hole | Token::Random | Token::Empty => {}
            }
        }
        board
    }

    /// Its pieces and obstacles. What never changes, such as gates, is left out.
    pub(super) fn layout(&self) -> Layout {
        let mut layout = Layout::all_random(self.rows, self.columns);
        for (cell, token) in self.cells().zip(&mut layout.tokens) {
            let vacant = if self.is_hole(cell) { Token::Hole } else { Token::Empty };
            *token = self.piece(cell).map_or(vacant, |piece| Token::Face(piece.face));
            for obstacle in Obstacle::all() {
                match (self.strength(obstacle, cell), obstacle.layer()) {
                    (0, _) | (_, Layer::Piece(_)) => {}
                    (strength, Layer::Filling) => *token = Token::Filled(obstacle, strength),
                    (strength, Layer::Floor | Layer::Binding | Layer::Attached) => {
                        layout.grids.set(obstacle, cell, strength);
                    }
                }
            }
        }
        layout
    }

    pub(super) fn cells_of(&self, obstacle: Obstacle) -> Cells {
        match obstacle.layer() {
            Layer::Piece(face) => self.groups[group(face)],
            Layer::Attached => self.incense,
            Layer::Floor | Layer::Filling | Layer::Binding => self.obstacles.cells(obstacle),
        }
    }

    /// Hits an obstacle that is in `cell`, and says what strength it has left.
    pub(super) fn weaken(&mut self, obstacle: Obstacle, cell: Cell) -> u8 {
        match obstacle.layer() {
            Layer::Piece(_) => _ = self.take(cell),
            Layer::Attached => {
                if let Some(piece) = self.piece(cell) {
                    self.put(cell, Piece { incense: None, ..piece });
                }
            }
            Layer::Floor | Layer::Filling | Layer::Binding => {
                self.obstacles.set(obstacle, cell, self.obstacles.at(obstacle, cell) - 1)
            }
        }
        self.strength(obstacle, cell)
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
        self.groups[SPECIALS] - self.obstacles.bound()
    }

    /// The pieces that are obstacles.
    pub(super) fn obstacle_pieces(&self) -> Cells {
        self.groups[MOONCAKES..].iter().fold(Cells::NONE, |all, &group| all | group)
    }

    /// The cells that hold a piece.
    pub(super) fn occupied(&self) -> Cells {
        self.groups.iter().fold(Cells::NONE, |all, &group| all | group)
    }

    pub(super) fn loose(&self) -> Cells {
        self.occupied() - self.obstacles.bound()
    }

    pub(super) fn loose_plain(&self) -> Cells {
        self.loose() - self.groups[SPECIALS] - self.obstacle_pieces()
    }

    pub(super) fn empty(&self) -> Cells {
        self.open - self.loose() - self.obstacles.blockers()
    }

    /// The id that the next new piece will have. Later pieces have higher ones.
    pub(super) fn next_id(&self) -> PieceId {
        PieceId(self.next_id)
    }

    /// Puts a piece with a new id in `cell`.
    pub(super) fn spawn(&mut self, cell: Cell, face: Face) -> Piece {
        self.spawn_with(cell, face, None)
    }

    pub(super) fn spawn_with(&mut self, cell: Cell, face: Face, incense: Option<u8>) -> Piece {
        let piece = Piece { id: self.next_id(), face, incense };
        self.next_id = self.next_id.wrapping_add(1);
        self.put(cell, piece);
        piece
    }

    /// Puts `piece` in `cell`, in place of any other.
    pub(super) fn put(&mut self, cell: Cell, piece: Piece) {
        self.take(cell);
        self.pieces[cell.index()] = Some(piece);
        self.groups[group(piece.face)].insert(cell);
        if piece.incense.is_some() {
            self.incense.insert(cell);
        }
    }

    pub(super) fn take(&mut self, cell: Cell) -> Option<Piece> {
        let piece = self.pieces[cell.index()].take()?;
        self.groups[group(piece.face)].remove(cell);
        if piece.incense.is_some() {
            self.incense.remove(cell);
        }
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
