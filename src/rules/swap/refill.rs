//! What the new pieces are.

use super::cells::Cells;
use super::runs::{completes_run, safe_kinds};
use super::turn::Turn;
use super::{Aim, Cell, Face, Kind, Piece};

/// From this round on refills avoid runs, or few kinds on a large board would never settle.
const CALM_ROUND: u32 = 20;

impl Turn<'_> {
    /// Which of the cells about to be filled takes a mooncake, if one is due.
    pub(super) fn place_for_mooncake(&mut self, blanks: Cells) -> Option<Cell> {
        let goal = self.level.goal(Aim::Mooncakes)?;
        let (state, supply) = (&self.state, self.level.supply);
        let on_board = u64::from(state.board.mooncakes().len());
        let waited = state.moves_used - state.mooncake_entered_at;
        if state.left(goal) <= on_board || on_board > 0 && waited < supply.every {
            return None;
        }
        let places = (blanks & state.board.entrances).iter();
        self.pick(places.filter(|cell| supply.has_column(cell.column)).collect())
    }

    pub(super) fn refill(&mut self, cell: Cell, is_mooncake: bool, round: u32) -> Piece {
        let face = if is_mooncake {
            self.state.mooncake_entered_at = self.state.moves_used;
            Face::Mooncake
        } else {
            Face::Plain(self.next_kind(cell, round))
        };
        self.state.board.spawn(cell, face)
    }

    /// With few kinds every one may make a run; then any will do.
    pub(super) fn draw_avoiding_runs(&mut self, cell: Cell) -> Kind {
        let safe = safe_kinds(&self.state.board, cell, self.level.kinds);
        self.rng.pick(&safe).copied().unwrap_or_else(|| self.draw())
    }

    fn next_kind(&mut self, cell: Cell, round: u32) -> Kind {
        let listed = self.level.refill.get(self.state.refills_used).copied();
        self.state.refills_used += usize::from(listed.is_some());
        if round < CALM_ROUND {
            return listed.unwrap_or_else(|| self.draw());
        }
        let harmless = listed.filter(|&kind| !completes_run(&self.state.board, cell, kind));
        harmless.unwrap_or_else(|| self.draw_avoiding_runs(cell))
    }

    fn draw(&mut self) -> Kind {
        Kind::any(self.level.kinds, &mut self.rng)
    }
}
