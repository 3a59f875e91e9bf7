//! A board as a level writes it, before anything is drawn or settled.

use super::{Face, Kind};

/// What a level says of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Hole,
    Random,
    Face(Face),
}

impl Token {
    pub(super) fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '#' => Some(Self::Hole),
            '?' => Some(Self::Random),
            _ => Face::from_symbol(symbol).map(Self::Face),
        }
    }

    pub(super) fn kind(self) -> Option<Kind> {
        match self {
            Self::Face(face) => face.kind(),
            Self::Hole | Self::Random => None,
        }
    }

    pub(super) fn symbol(self) -> char {
        match self {
            Self::Hole => '#',
            Self::Random => '?',
            Self::Face(face) => face.symbol(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub(super) rows: u8,
    pub(super) columns: u8,
    /// In reading order.
    pub(super) tokens: Vec<Token>,
}

impl Layout {
    pub(super) fn all_random(rows: u8, columns: u8) -> Self {
        Self {
            rows,
            columns,
            tokens: vec![Token::Random; usize::from(rows) * usize::from(columns)],
        }
    }

    pub(super) fn row_strings(&self) -> Vec<String> {
        let write = |row: &[Token]| {
            row.iter().map(|token| token.symbol().to_string()).collect::<Vec<_>>().join(" ")
        };
        self.tokens.chunks(self.columns.into()).map(write).collect()
    }
}
