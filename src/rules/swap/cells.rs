//! Sets of cells, a bit for each, so that a question about the whole board takes a few steps.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::Cell;

/// The most rows, and the most columns, that a set has room for.
pub(super) const SIDE: u8 = 16;
/// The length of a table with an entry for each cell, by its [index](Cell::index).
pub(super) const PLACES: usize = SIDE as usize * SIDE as usize;

const FIRST_COLUMN: u64 = 0x0001_0001_0001_0001;
const LAST_COLUMN: u64 = FIRST_COLUMN << (SIDE - 1);

/// Four rows to a word. It iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cells([u64; 4]);

impl Cells {
    pub(super) const NONE: Self = Self([0; 4]);

    pub(super) fn column(column: u8) -> Self {
        Self([FIRST_COLUMN << column; 4])
    }

    pub(super) fn row(row: u8) -> Self {
        let (mut cells, (word, first)) = (Self::NONE, place(Cell::new(row, 0)));
        cells.0[word] = first * u64::from(u16::MAX);
        cells
    }

    pub(super) fn contains(&self, cell: Cell) -> bool {
        let (word, bit) = place(cell);
        cell.row < SIDE && cell.column < SIDE && self.0[word] & bit != 0
    }

    pub(super) fn insert(&mut self, cell: Cell) {
        let (word, bit) = place(cell);
        self.0[word] |= bit;
    }

    pub(super) fn remove(&mut self, cell: Cell) {
        let (word, bit) = place(cell);
        self.0[word] &= !bit;
    }

    pub(super) fn is_empty(self) -> bool {
        let [a, b, c, d] = self.0;
        a | b | c | d == 0
    }

    pub(super) fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        let (mut rest, mut word) = (self.0, 0);
        std::iter::from_fn(move || {
            while *rest.get(word)? == 0 {
                word += 1;
            }
            let index = word as u32 * u64::BITS + rest[word].trailing_zeros();
            rest[word] &= rest[word] - 1;
            Some(Cell::new(index as u8 / SIDE, index as u8 % SIDE))
        })
    }

    /// The cells in one row, from the left.
    pub(super) fn in_row(&self, row: u8) -> impl Iterator<Item = Cell> + use<> {
        let mut rest = (self.0[usize::from(row / 4 % 4)] >> (row % 4 * SIDE)) as u16;
        std::iter::from_fn(move || {
            let cell = (rest != 0).then(|| Cell::new(row, rest.trailing_zeros() as u8))?;
            rest &= rest - 1;
            Some(cell)
        })
    }

    /// Each cell moved a step left.
    pub(super) fn left(self) -> Self {
        self.join(self, |word, _| word >> 1 & !LAST_COLUMN)
    }

    pub(super) fn right(self) -> Self {
        self.join(self, |word, _| word << 1 & !FIRST_COLUMN)
    }

    pub(super) fn up(self) -> Self {
        let [_, b, c, d] = self.0;
        self.join(Self([b, c, d, 0]), |word, next| word >> SIDE | next << (3 * SIDE))
    }

    pub(super) fn down(self) -> Self {
        let [a, b, c, _] = self.0;
        self.join(Self([0, a, b, c]), |word, last| word << SIDE | last >> (3 * SIDE))
    }

    /// The cells that share an edge with one of these.
    pub(super) fn neighbours(self) -> Self {
        self.left() | self.right() | self.up() | self.down()
    }

    /// These, and the cells that are up to so many steps from one of them.
    pub(super) fn grown(self, steps: u8) -> Self {
        (0..steps).fold(self, |cells, _| cells | cells.neighbours())
    }

    fn join(self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        Self([join(a, e), join(b, f), join(c, g), join(d, h)])
    }
}

fn place(cell: Cell) -> (usize, u64) {
    (cell.index() / 64, 1 << (cell.index() % 64))
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::NONE;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.join(other, |a, b| a & b)
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.join(other, |a, b| a | b)
    }
}

impl BitOrAssign for Cells {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.join(other, |a, b| a & !b)
    }
}
