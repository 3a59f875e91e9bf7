//! Places on the board.

use std::fmt;

/// A place on the board. Cells sort in reading order, and print as `row,column`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// From 0 at the top.
    pub row: u8,
    /// From 0 at the left.
    pub column: u8,
}

/// A step of so many rows down and columns right.
pub(super) type Step = (i8, i8);

pub(super) const RIGHT: Step = (0, 1);
pub(super) const DOWN: Step = (1, 0);

impl Cell {
    /// The cell at `row` and `column`.
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// How many steps along rows and columns lead to `other`. Neighbours are one apart.
    pub fn steps_to(self, other: Self) -> u32 {
        u32::from(self.row.abs_diff(other.row)) + u32::from(self.column.abs_diff(other.column))
    }

    /// Every cell of a board, in reading order.
    pub(super) fn grid(rows: u8, columns: u8) -> impl Iterator<Item = Self> {
        (0..rows).flat_map(move |row| (0..columns).map(move |column| Self { row, column }))
    }

    /// Its place in reading order on the largest board. A cell that is off that gets another's.
    pub(super) fn index(self) -> usize {
        usize::from(self.row << 4 | self.column)
    }

    /// The cell `count` steps on. Past the top or left edge it wraps to one that no board has.
    pub(super) fn step(self, (down, right): Step, count: i8) -> Self {
        Self::new(
            self.row.wrapping_add_signed(down * count),
            self.column.wrapping_add_signed(right * count),
        )
    }

    /// In reading order, whether or not the board has them.
    pub(super) fn neighbours(self) -> [Self; 4] {
        [self.step(DOWN, -1), self.step(RIGHT, -1), self.step(RIGHT, 1), self.step(DOWN, 1)]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.column)
    }
}
