//! A level of the road while it is drawn, in the marks of a level file.

use std::collections::BTreeMap;
use std::fmt::Write;

use crate::rules::Record;
use crate::rules::swap::{Cell, Level};

const BOARD: &str = "board";

/// Where a motif lies.
#[derive(Clone, Copy)]
pub(super) enum Anchor {
    Top,
    /// Its middle is in this row.
    Row(u8),
    Bottom,
    /// Upside down, from the last row.
    Foot,
    /// On the lowest cell of each column that is no hole.
    Ground,
}

#[derive(Clone)]
pub(super) struct Plan {
    pub(super) rows: u8,
    pub(super) columns: u8,
    /// The marks of each grid, by its key.
    grids: BTreeMap<&'static str, BTreeMap<Cell, String>>,
    /// Keys that have no grid.
    pub(super) lines: Vec<String>,
    pub(super) goals: Vec<String>,
}

impl Plan {
    pub(super) fn new(rows: u8, columns: u8) -> Self {
        let grids = [(BOARD, BTreeMap::new())].into();
        Self { rows, columns, grids, lines: Vec::new(), goals: Vec::new() }
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        Cell::grid(self.rows, self.columns)
    }

    /// The columns from the left edge to the middle.
    pub(super) fn half(&self) -> u8 {
        self.columns.div_ceil(2)
    }

    pub(super) fn mirror(&self, cell: Cell) -> Cell {
        Cell::new(cell.row, self.columns - 1 - cell.column)
    }

    pub(super) fn get(&self, grid: &str, cell: Cell) -> Option<&str> {
        self.grids.get(grid)?.get(&cell).map(String::as_str)
    }

    pub(super) fn set(&mut self, grid: &'static str, cell: Cell, mark: &str) {
        self.grids.entry(grid).or_default().insert(cell, mark.to_owned());
    }

    pub(super) fn put(&mut self, cell: Cell, mark: &str) {
        self.set(BOARD, cell, mark);
    }

    /// Gives these cells random pieces again.
    pub(super) fn clear(&mut self, cells: impl Fn(Cell) -> bool) {
        self.grids.entry(BOARD).or_default().retain(|&cell, _| !cells(cell));
    }

    pub(super) fn is_hole(&self, cell: Cell) -> bool {
        self.get(BOARD, cell) == Some("#")
    }

    /// Whether it holds a random piece, with nothing on it or under it. A gate is on its edge.
    pub(super) fn is_bare(&self, cell: Cell) -> bool {
        self.grids.iter().all(|(&key, grid)| key == "gates" || !grid.contains_key(&cell))
    }

    /// The cells of a column that are no holes, from the top.
    pub(super) fn column(&self, column: u8) -> impl DoubleEndedIterator<Item = Cell> {
        (0..self.rows).map(move |row| Cell::new(row, column)).filter(|&cell| !self.is_hole(cell))
    }

    /// The cells of a motif and of its mirror image, with their marks. On a narrow board it loses
    /// its edge if that is blank, and otherwise the column next to that.
    pub(super) fn place(&self, motif: &str, anchor: Anchor) -> Vec<(Cell, u8)> {
        let lines = Vec::from_iter(motif.split(' ').map(str::as_bytes));
        let lost = u8::from(lines.iter().any(|line| line[0] != b'.'));
        let (height, mut marks) = (lines.len() as u8, Vec::new());
        for (down, line) in (0..).zip(lines) {
            for column in 0..self.half() {
                let mark = line[usize::from(column + u8::from(self.half() < 5 && column >= lost))];
                let row = match anchor {
                    Anchor::Top => Some(down),
                    Anchor::Row(middle) => (middle + down).checked_sub(height / 2),
                    Anchor::Bottom => Some(self.rows - height + down),
                    Anchor::Foot => Some(self.rows - 1 - down),
                    Anchor::Ground => {
                        self.column(column).nth_back((height - 1 - down).into()).map(|it| it.row)
                    }
                };
                if let Some(row) = row.filter(|&row| row < self.rows && mark != b'.') {
                    let cell = Cell::new(row, column);
                    marks.extend([(cell, mark), (self.mirror(cell), mark)]);
                }
            }
        }
        marks.dedup();
        marks
    }

    /// The level, unless the rules refuse it.
    pub(super) fn level(&self) -> Option<Level> {
        let mut file = format!("format = 2\ngame = 'swap'\n{}\n", self.lines.join("\n"));
        writeln!(file, "goals = {{ {} }}", self.goals.join(", ")).ok()?;
        for &key in self.grids.keys() {
            write!(file, "{key} = '''").ok()?;
            for cell in self.cells() {
                file.push(if cell.column == 0 { '\n' } else { ' ' });
                file += self.get(key, cell).unwrap_or(if key == BOARD { "?" } else { "." });
            }
            file += "\n'''\n";
        }
        match Record::read(file.as_bytes()).ok()? {
            Record::Swap(game) => Some(game.level().clone()),
            Record::Stack(_) => None,
        }
    }
}
