//! A mooncake falls like a piece and is delivered at the bottom. More enter while a goal needs them.

use super::{Description, Forbidden, Hit, Layer, Obstacle, Quota};
use crate::rules::FileError;
use crate::rules::file::{Fault, Field, Flaw, Writer};
use crate::rules::swap::cells::Cells;
use crate::rules::swap::level::MOVE_LIMITS;
use crate::rules::swap::turn::Turn;
use crate::rules::swap::{Aim, Board, Cell, Event, Face, Level};

pub(super) const MOONCAKE: Description = Description {
    key: "mooncakes",
    marks: &['o'],
    number: 13,
    layer: Layer::Piece(Face::Mooncake),
    forbidden: Some(Forbidden {
        cells: |layout| Board::new(layout).chutes.exits,
        reason: "is the lowest cell of its column, where a mooncake would leave at once",
    }),
    hit_in: |board, _| board.chutes.exits,
    points: 50,
    event: |Hit { cell, points, piece, .. }| Some(Event::Delivered { piece: piece?, cell, points }),
    aim: Aim::Mooncakes,
    quota: Quota::Supplied(99),
    hits_needed: cells_to_fall,
    when_spared: None,
};

/// What lies under the mooncakes, with a whole column for each of `wanted` that has yet to enter.
fn cells_to_fall(board: &Board, wanted: u64) -> u64 {
    let (cakes, filled) = (board.cells_of(Obstacle::Mooncake), board.open - board.empty());
    let under = cakes.iter().flat_map(|cake| board.chutes.down_from(cake));
    let to_enter = wanted.saturating_sub(cakes.len().into());
    under.filter(|&cell| filled.contains(cell)).count() as u64 + to_enter * u64::from(board.rows())
}

/// A level's key `mooncakes`: how those that its goal needs beyond the board's own enter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::rules::swap) struct Supply {
    /// The moves from one to the next, while another is on the board.
    pub(in crate::rules::swap) every: u32,
    /// A bit for each column that they may enter by. With none, any will do.
    pub(in crate::rules::swap) columns: u16,
}

impl Supply {
    pub(in crate::rules::swap) const DEFAULT: Self = Self { every: 5, columns: 0 };

    pub(in crate::rules::swap) fn read(field: Field<'_>, columns: u8) -> Result<Self, FileError> {
        let table = field.table(&["every", "columns"])?;
        let mut supply = Self::DEFAULT;
        if let Some(every) = table.get("every") {
            supply.every = every.integer(MOVE_LIMITS)?;
        }
        if let Some(list) = table.get("columns") {
            for column in list.list(columns.into())? {
                supply.columns |= 1 << column.integer(0..=columns - 1)?;
            }
            if supply.columns == 0 {
                return Err(list.error("is empty; list a column, or leave the key out for all"));
            }
        }
        Ok(supply)
    }

    pub(in crate::rules::swap) fn write(self, file: &mut Writer) {
        if self.every != Self::DEFAULT.every {
            file.key("mooncakes.every", self.every);
        }
        file.list("mooncakes.columns", (0..u16::BITS).filter(|at| self.columns >> at & 1 == 1));
    }

    pub(in crate::rules::swap) fn check(self, level: &Level, board: &Board) -> Result<(), Flaw> {
        let wanted = level.goal(Aim::Mooncakes).map_or(0, |goal| goal.target);
        let open =
            board.chutes.entrances.iter().fold(0, |columns, cell| columns | 1 << cell.column);
        let reason = match (self.columns & !open).trailing_zeros() {
            _ if self == Self::DEFAULT => return Ok(()),
            _ if wanted <= board.cells_of(Obstacle::Mooncake).len().into() => {
                "none will enter; `goals` must ask for more mooncakes than the board has".into()
            }
            u16::BITS => return Ok(()),
            column => format!("column {column} has no cell where new pieces enter"),
        };
        Err(Flaw::new("mooncakes", Fault::Conflict, reason))
    }
}

impl Turn<'_> {
    /// Which of the cells about to be filled takes a mooncake, if one is due. It then counts as sent.
    pub(in crate::rules::swap) fn send_mooncake(&mut self, blanks: Cells) -> Option<Cell> {
        let goal = self.level.goal(Aim::Mooncakes)?;
        let (state, Supply { every, columns }) = (&self.state, self.level.supply);
        let on_board = u64::from(state.board.cells_of(Obstacle::Mooncake).len());
        let waited = state.moves_used - state.mooncake_entered_at;
        let comes_from_jars = self.level.jars.gives == Aim::Mooncakes
            && !state.board.cells_of(Obstacle::Jar).is_empty();
        if comes_from_jars || state.left(goal) <= on_board || on_board > 0 && waited < every {
            return None;
        }
        let is_allowed = |cell: &Cell| columns == 0 || columns >> cell.column & 1 == 1;
        let cell =
            self.pick((blanks & state.board.chutes.entrances).iter().filter(is_allowed).collect())?;
        self.state.mooncake_entered_at = self.state.moves_used;
        Some(cell)
    }
}
