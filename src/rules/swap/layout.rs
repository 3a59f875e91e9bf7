//! A board as a level writes it, before anything is drawn or settled.

use super::cells::Cells;
use super::obstacle::{Layer, Strengths};
use super::{Cell, Face, Kind, Obstacle};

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub(super) rows: u8,
    pub(super) columns: u8,
    /// One for each cell, in reading order.
    pub(super) tokens: Vec<Token>,
    /// The obstacles that have [a grid of their own](Obstacle::grid_key).
    pub(super) grids: Box<Strengths>,
}

impl Layout {
    pub(super) fn new(rows: u8, columns: u8, tokens: Vec<Token>) -> Self {
        Self { rows, columns, tokens, grids: Box::default() }
    }

    pub(super) fn all_random(rows: u8, columns: u8) -> Self {
        Self::new(rows, columns, vec![Token::Random; usize::from(rows) * usize::from(columns)])
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        Cell::grid(self.rows, self.columns)
    }

    pub(super) fn cells_with(&self, wanted: fn(Token) -> bool) -> Cells {
        let cells = self.cells().zip(&self.tokens);
        cells.filter(|&(_, &token)| wanted(token)).map(|(cell, _)| cell).collect()
    }

    /// How many pieces it writes, with the random ones.
    pub(super) fn pieces(&self) -> u32 {
        self.cells_with(|token| matches!(token, Token::Random | Token::Face(_))).len()
    }

    /// The strength in each cell of an obstacle's own grid, unless there is none of it.
    pub(super) fn grid(&self, obstacle: Obstacle) -> Option<impl Iterator<Item = u8>> {
        let strengths = self.cells().map(move |cell| self.grids.at(obstacle, cell));
        (!self.grids.cells(obstacle).is_empty()).then_some(strengths)
    }

    pub(super) fn board_strings(&self) -> Vec<String> {
        self.strings(self.tokens.iter().map(|token| token.symbol()).collect())
    }

    /// The rows of an obstacle's own grid; none if there is none of it.
    pub(super) fn grid_strings(&self, obstacle: Obstacle) -> Vec<String> {
        let mark = |strength| if strength == 0 { '.' } else { obstacle.mark(strength) };
        self.strings(self.grid(obstacle).into_iter().flatten().map(mark).collect())
    }

    fn strings(&self, symbols: Vec<char>) -> Vec<String> {
        let write = |row: &[char]| row.iter().flat_map(|&symbol| [' ', symbol]).skip(1).collect();
        symbols.chunks(self.columns.into()).map(write).collect()
    }
}
