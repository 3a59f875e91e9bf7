//! A board as a level writes it, before anything is drawn or settled.

use super::cells::{Cells, PLACES};
use super::gates::Gates;
use super::obstacle::Layer;
use super::stream::Arrows;
use super::{Cell, Face, Kind, Obstacle, Special};

/// What a level's `board` says of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Hole,
    Random,
    Empty,
    Face(Face),
    /// An obstacle in place of a piece, and its strength.
    Filled(Obstacle, u8),
}

impl Token {
    pub(super) fn from_symbol(symbol: char) -> Option<Self> {
        let filled =
            |obstacle: Obstacle| Some(Self::Filled(obstacle, obstacle.strength_of(symbol)?));
        let mut fillings = Obstacle::all().filter(|obstacle| obstacle.layer() == Layer::Filling);
        match symbol {
            '#' => Some(Self::Hole),
            '?' => Some(Self::Random),
            '.' => Some(Self::Empty),
            _ => Face::from_symbol(symbol).map(Self::Face).or_else(|| fillings.find_map(filled)),
        }
    }

    pub(super) fn kind(self) -> Option<Kind> {
        if let Self::Face(face) = self { face.kind() } else { None }
    }

    /// Whether it gives its cell a piece with a kind, or a special.
    pub(super) fn is_ordinary_piece(self) -> bool {
        matches!(self, Self::Random | Self::Face(Face::Plain(_) | Face::Special(_)))
    }

    /// Whether level format 1 lacks its mark.
    pub(super) fn needs_format_2(self) -> bool {
        matches!(self, Self::Face(Face::Special(Special::Firefly)) | Self::Filled(Obstacle::Jar, _))
    }

    pub(super) fn symbol(self) -> char {
        match self {
            Self::Hole => '#',
            Self::Random => '?',
            Self::Empty => '.',
            Self::Face(face) => face.symbol(),
            Self::Filled(obstacle, strength) => obstacle.mark(strength),
        }
    }
}

/// The strength in each cell of the obstacles that have [a grid of their own](Obstacle::grid_key).
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Grids(Box<[[u8; PLACES]; Obstacle::ALL.len()]>);

impl Grids {
    pub(super) fn at(&self, obstacle: Obstacle, cell: Cell) -> u8 {
        self.0[obstacle as usize][cell.index()]
    }

    pub(super) fn set(&mut self, obstacle: Obstacle, cell: Cell, strength: u8) {
        self.0[obstacle as usize][cell.index()] = strength;
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub(super) rows: u8,
    pub(super) columns: u8,
    /// One for each cell, in reading order.
    pub(super) tokens: Vec<Token>,
    pub(super) grids: Grids,
    pub(super) gates: Gates,
    pub(super) stream: Arrows,
    /// Whether four in a square match.
    pub(super) fireflies: bool,
}

impl Layout {
    pub(super) fn new(rows: u8, columns: u8, tokens: Vec<Token>) -> Self {
        let (grids, gates, stream) =
            (Grids(Box::new([[0; _]; _])), Gates::default(), Arrows::default());
        Self { rows, columns, tokens, grids, gates, stream, fireflies: false }
    }

    pub(super) fn all_random(rows: u8, columns: u8) -> Self {
        Self::new(rows, columns, vec![Token::Random; usize::from(rows) * usize::from(columns)])
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        Cell::grid(self.rows, self.columns)
    }

    pub(super) fn cells_with(&self, wanted: impl Fn(Token) -> bool) -> Cells {
        let cells = self.cells().zip(&self.tokens);
        cells.filter(|&(_, &token)| wanted(token)).map(|(cell, _)| cell).collect()
    }

    /// Every cell but the holes.
    pub(super) fn open(&self) -> Cells {
        self.cells_with(|token| token != Token::Hole)
    }

    /// Where it writes an obstacle.
    pub(super) fn cells_of(&self, obstacle: Obstacle) -> Cells {
        match obstacle.layer() {
            Layer::Piece(face) => self.cells_with(|token| token == Token::Face(face)),
            Layer::Filling => {
                self.cells_with(|token| matches!(token, Token::Filled(it, _) if it == obstacle))
            }
            Layer::Floor | Layer::Binding | Layer::Attached => {
                self.cells().filter(|&cell| self.grids.at(obstacle, cell) > 0).collect()
            }
        }
    }

    /// The count of the incense that it writes in `cell`.
    pub(super) fn incense(&self, cell: Cell) -> Option<u8> {
        Some(self.grids.at(Obstacle::Incense, cell)).filter(|&count| count > 0)
    }

    /// How many pieces it writes, with the random ones.
    pub(super) fn pieces(&self) -> u32 {
        self.cells_with(|token| matches!(token, Token::Random | Token::Face(_))).len()
    }

    /// The strength in each cell of an obstacle's own grid, unless there is none of it.
    pub(super) fn grid(&self, obstacle: Obstacle) -> Option<impl Iterator<Item = u8>> {
        let strengths = self.cells().map(move |cell| self.grids.at(obstacle, cell));
        (obstacle.grid_key().is_some() && !self.cells_of(obstacle).is_empty()).then_some(strengths)
    }

    /// The character that `mark` has for each cell, or a dot, unless it has none for any.
    pub(super) fn marks(&self, mark: impl Fn(Cell) -> Option<char>) -> Option<Vec<char>> {
        let marks: Vec<_> = self.cells().map(|cell| mark(cell).unwrap_or('.')).collect();
        marks.iter().any(|&mark| mark != '.').then_some(marks)
    }

    pub(super) fn board_strings(&self) -> Vec<String> {
        self.strings(self.tokens.iter().map(|token| token.symbol().into()).collect())
    }

    /// The rows of an obstacle's own grid; none if there is none of it.
    pub(super) fn grid_strings(&self, obstacle: Obstacle) -> Vec<String> {
        let mark = |strength: u8| match strength {
            0 => '.'.into(),
            _ if obstacle.description().marks.is_empty() => strength.to_string(),
            _ => obstacle.mark(strength).into(),
        };
        self.strings(self.grid(obstacle).into_iter().flatten().map(mark).collect())
    }

    /// The rows of a grid with these cells, which line up in columns.
    pub(super) fn strings(&self, cells: Vec<String>) -> Vec<String> {
        let width = cells.iter().map(String::len).max().unwrap_or(0);
        let cells: Vec<_> = cells.iter().map(|cell| format!("{cell:>width$}")).collect();
        cells.chunks(self.columns.into()).map(|row| row.join(" ")).collect()
    }
}
