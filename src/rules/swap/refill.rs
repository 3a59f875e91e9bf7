//! What the new pieces are.

use super::runs::{completes_run, safe_kinds};
use super::turn::Turn;
use super::{Cell, Kind};

/// From this round on refills avoid runs, or few kinds on a large board would never settle.
const CALM_ROUND: u32 = 20;

impl Turn<'_> {
    /// With few kinds every one may make a run; then any will do.
    pub(super) fn draw_avoiding_runs(&mut self, cell: Cell) -> Kind {
        let safe = safe_kinds(&self.state.board, cell, self.level.kinds);
        self.rng.pick(&safe).copied().unwrap_or_else(|| self.draw())
    }

    pub(super) fn next_kind(&mut self, cell: Cell, round: u32) -> Kind {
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
