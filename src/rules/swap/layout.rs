//! A board as a level writes it, before anything is drawn or settled.

use super::cells::Cells;
use super::{Cell, Face, Kind};

/// What a level's `board` says of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Hole,
    Random,
    Empty,
    Face(Face),
    /// With the hits that it takes.
    Crate(u8),
    Mist,
}

impl Token {
    pub(super) fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '#' => Some(Self::Hole),
            '?' => Some(Self::Random),
            '.' => Some(Self::Empty),
            'a'..='c' => Some(Self::Crate(symbol as u8 - b'a' + 1)),
            '~' => Some(Self::Mist),
            _ => Face::from_symbol(symbol).map(Self::Face),
        }
    }

    pub(super) fn kind(self) -> Option<Kind> {
        match self {
            Self::Face(face) => face.kind(),
            _ => None,
        }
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
            Self::Crate(hits) => char::from(b'a' + hits - 1),
            Self::Mist => '~',
        }
    }
}

/// How `frost` writes 0, 1 and 2 layers.
pub(super) const FROST_SYMBOLS: &[u8] = b".12";
/// How `chains` writes no chain and a chain.
pub(super) const CHAIN_SYMBOLS: &[u8] = b".x";

/// Each list has an item for each cell, in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub(super) rows: u8,
    pub(super) columns: u8,
    pub(super) tokens: Vec<Token>,
    pub(super) frost: Vec<u8>,
    pub(super) chains: Vec<u8>,
}

impl Layout {
    /// A layout with no frost and no chains.
    pub(super) fn new(rows: u8, columns: u8, tokens: Vec<Token>) -> Self {
        Self { rows, columns, frost: vec![0; tokens.len()], chains: vec![0; tokens.len()], tokens }
    }

    pub(super) fn all_random(rows: u8, columns: u8) -> Self {
        Self::new(rows, columns, vec![Token::Random; usize::from(rows) * usize::from(columns)])
    }

    pub(super) fn cells_with(&self, wanted: fn(Token) -> bool) -> Cells {
        let cells = Cell::grid(self.rows, self.columns).zip(&self.tokens);
        cells.filter(|&(_, &token)| wanted(token)).map(|(cell, _)| cell).collect()
    }

    /// Whether it has anything but holes, plain pieces and specials.
    pub(super) fn has_obstacles(&self) -> bool {
        self.tokens.iter().any(|&token| token != Token::Hole && !token.is_ordinary_piece())
            || self.frost.iter().chain(&self.chains).any(|&count| count > 0)
    }

    pub(super) fn frost_strings(&self) -> Vec<String> {
        self.overlay_strings(&self.frost, FROST_SYMBOLS)
    }

    pub(super) fn chain_strings(&self) -> Vec<String> {
        self.overlay_strings(&self.chains, CHAIN_SYMBOLS)
    }

    fn overlay_strings(&self, counts: &[u8], symbols: &[u8]) -> Vec<String> {
        if counts.iter().all(|&count| count == 0) {
            return Vec::new();
        }
        write_grid(counts, self.columns, |&count| symbols[usize::from(count)].into())
    }
}

pub(super) fn write_grid<T>(cells: &[T], columns: u8, symbol: impl Fn(&T) -> char) -> Vec<String> {
    let write = |row: &[T]| row.iter().flat_map(|cell| [' ', symbol(cell)]).skip(1).collect();
    cells.chunks(columns.into()).map(write).collect()
}
