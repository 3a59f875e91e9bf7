//! The level editor's model: a level as plain data, the edits to it, and its live proof.
//!
//! It is public for this crate's tests and benchmarks, and may change in any release.

mod proof;
mod session;
mod templates;

pub use proof::{Finding, Proof};
pub use session::Session;
pub use templates::Template;

use super::file::{self, Content, Document, Writer};
use super::stack::sketch::StackSketch;
use super::swap::sketch::{BLANKING_BRUSHES, SwapSketch};
use super::swap::{Aim, Direction, Face, GateEnd, Jars, NewIncense, Obstacle};
use super::{FileError, Mode, Record, stack};

/// The steps of the proof that the editor works in one frame.
pub const SLICE: u32 = 3_000;

/// A place on a sketch, from its top left: in cells of Swap, or in eighths of a tile of Stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: u16,
    pub y: u16,
}

/// What a stroke does to the places that it crosses. One game's brushes do nothing in the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// Takes off a tile's mechanic or what lies over or under a piece, or else the tile or the piece.
    Erase,
    /// Leaves the kind to chance, or to the deal.
    Any,
    Hole,
    /// A cell with no piece.
    Empty,
    Piece(Face),
    /// With its strength, from 1.
    Obstacle(Obstacle, u8),
    /// A gate, for the first pair that lacks this end.
    Gate(GateEnd),
    /// A stream that flows along the stroke, or this way if that has only one cell.
    Stream(Direction),
    /// Lays tiles whose kinds are to be dealt.
    Lay,
    /// Turns tiles face down, or up again if the first is down.
    Flip,
    /// Fixes the kind of tiles. A stroke that begins on no tile lays them.
    Kind(stack::Kind),
    /// Gives tiles ice of one more triple, a lock or a key, or ties them in twos. Its own count or number means nothing.
    TileMechanic(stack::Mechanic),
}

/// One drag, tap or key press on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stroke {
    pub brush: Brush,
    pub points: Vec<Point>,
    /// Whether the other side of the board, left or right, gets the same.
    pub mirrors: bool,
    /// Whether it spreads from its first point over all that is like it.
    pub fills: bool,
    /// The layer of Stack to lay on, above which nothing is touched. With none, tiles land on top.
    pub layer: Option<u8>,
}

impl Stroke {
    pub fn new(brush: Brush, points: impl IntoIterator<Item = Point>) -> Self {
        let points = points.into_iter().collect();
        Self { brush, points, mirrors: false, fills: false, layer: None }
    }
}

/// A change to a sketch. A number that is out of range counts as the nearest that is in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Paint(Stroke),
    /// Replaces the right half with the mirror image of the left.
    Mirror,
    /// In cells or whole tiles. Stack's field never shrinks past its tiles.
    Resize {
        columns: u8,
        rows: u8,
    },
    /// Swap gets no refill and the goal of clearing the board. Stack shows every face.
    Puzzle(bool),
    /// Has the proof set Swap's moves and stars, or deal Stack, for a difficulty.
    Tune(Mode),
    /// Gives other random cells and refills, or another deal.
    Reseed(u64),
    Kinds(u8),
    /// A target of 0 removes the goal.
    Goal(Aim, u64),
    Moves(u32),
    Fireflies(bool),
    /// It changes nothing on a board with no jar.
    Jars(Jars),
    NewIncense(Option<NewIncense>),
    Tray(u8),
    /// Leaves every tile's kind to the deal.
    FreeKinds,
}

/// A level in the editor, which need not be playable yet.
///
/// Besides the design it holds what the last proof added: dealt kinds, stars and a solution. Every
/// edit drops those.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    pub board: Board,
    /// The difficulty that what is left open is set for.
    pub mode: Mode,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    Swap(Box<SwapSketch>),
    Stack(Box<StackSketch>),
}

impl Sketch {
    /// Reads a level file, finished or not, or a drawing. Moves that were played are left out.
    pub fn read(text: &str) -> Result<Self, FileError> {
        let text = file::tidy(text)?;
        let document = Document::parse(&text)?;
        let file = document.root();
        let own = file.optional(file::EDITOR, |it| it.table(&["mode", "size", "dealt"]))?;
        let mode = own.and_then(|own| own.get("mode"));
        let mode = mode.map(|it| it.string()?.parse().map_err(|error| it.error(error)));
        let board = match file::content_of(file)? {
            Content::Swap => Board::Swap(Box::new(SwapSketch::read(file)?)),
            Content::Stack => Board::Stack(Box::new(StackSketch::read(file, own)?)),
            Content::Drawing => Board::Stack(Box::new(StackSketch::read_drawing(file)?)),
        };
        Ok(Self { board, mode: mode.transpose()?.unwrap_or_default() })
    }

    /// The text that [`read`](Self::read) turns back into this sketch. It is a level file that
    /// plays as it stands if the sketch does, and `tercet make` takes it as a draft.
    pub fn to_toml(&self) -> String {
        let own_table = |file: &mut Writer| {
            file.table(file::EDITOR);
            file.text("mode", self.mode.name());
        };
        match &self.board {
            Board::Swap(board) => board.write(own_table),
            Board::Stack(board) => board.write(own_table),
        }
    }

    /// The level, if it can be played as it stands.
    pub fn level(&self) -> Option<Record> {
        Record::read(self.to_toml().as_bytes()).ok()
    }

    /// The sketch after an edit, unless the edit changes nothing.
    pub fn edited(&self, edit: &Edit) -> Option<Self> {
        let mut before = self.clone();
        match &mut before.board {
            Board::Swap(board) => board.drop_proof(),
            Board::Stack(board) => board.drop_proof(),
        }
        let mut after = before.clone();
        match &mut after.board {
            Board::Swap(board) => board.apply(edit),
            Board::Stack(board) => board.apply(edit),
        }
        if let &Edit::Tune(mode) = edit {
            after.mode = mode;
        }
        (after != before).then_some(after)
    }

    /// Its columns and rows, in cells or whole tiles.
    pub fn size(&self) -> [u8; 2] {
        match &self.board {
            Board::Swap(board) => [board.level().columns(), board.level().rows()],
            Board::Stack(board) => board.size(),
        }
    }

    pub fn is_puzzle(&self) -> bool {
        match &self.board {
            Board::Swap(board) => !board.level().refills(),
            Board::Stack(board) => board.is_puzzle(),
        }
    }

    /// The brushes that act on it, the most used first.
    pub fn brushes(&self) -> Vec<Brush> {
        match &self.board {
            Board::Swap(board) => board.brushes(),
            Board::Stack(_) => {
                let tools = [Brush::Lay, Brush::Erase, Brush::Flip, Brush::Any];
                let locks = stack::Lock::ALL
                    .iter()
                    .flat_map(|&it| [stack::Mechanic::Lock(it), stack::Mechanic::Key(it)]);
                let mechanics =
                    [stack::Mechanic::Ice(2), stack::Mechanic::Ribbon(0)].into_iter().chain(locks);
                let brushes = tools.into_iter().chain(mechanics.map(Brush::TileMechanic));
                brushes.chain(stack::Kind::all().map(Brush::Kind)).collect()
            }
        }
    }

    /// The brush to begin with.
    pub fn first_brush(&self) -> Brush {
        match &self.board {
            Board::Swap(board) => board.brushes()[BLANKING_BRUSHES.len()],
            Board::Stack(_) => Brush::Lay,
        }
    }

    /// Takes in what a proof has added to this same sketch.
    fn adopt(&mut self, proved: &Record) {
        match (&mut self.board, proved) {
            (Board::Swap(board), Record::Swap(game)) => board.adopt(game.level()),
            (Board::Stack(board), Record::Stack(game)) => board.adopt(game.level()),
            (Board::Swap(_), Record::Stack(_)) | (Board::Stack(_), Record::Swap(_)) => {}
        }
    }
}
