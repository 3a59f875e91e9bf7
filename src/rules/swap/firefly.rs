//! Where a firefly flies to. Its choice draws nothing, and is part of the level file's format.

use super::cells::Cells;
use super::obstacle::Layer;
use super::obstacle::incense::URGENT;
use super::state::State;
use super::{Aim, Cell, Level, Obstacle};

/// How much the game needs a hit on each cell: groups of cells, the most needed first.
pub(super) struct Needs(Vec<(u32, Cells)>);

impl Needs {
    /// Nothing is needed in the cells that the round has `reached`.
    pub(super) fn new(level: &Level, state: &State, reached: Cells) -> Self {
        let board = &state.board;
        let [mut counted, mut under_mooncakes, mut wanted] = [Cells::NONE; 3];
        for goal in level.goals.iter().filter(|&&goal| state.left(goal) > 0) {
            match (goal.aim, goal.aim.obstacle()) {
                (_, Some(obstacle)) if matches!(obstacle.layer(), Layer::Piece(_)) => {
                    let cakes = board.cells_of(obstacle);
                    let under: Cells =
                        cakes.iter().flat_map(|it| board.chutes.down_from(it)).collect();
                    under_mooncakes |= under - cakes - board.empty();
                }
                (_, Some(obstacle)) => counted |= board.cells_of(obstacle),
                (Aim::Kind(kind), None) => wanted |= board.of_kind(kind),
                (_, None) => {}
            }
        }
        let incense = board.cells_of(Obstacle::Incense);
        let urgent = (1..=URGENT).map(|count| {
            let has_count = |&cell: &Cell| board.strength(Obstacle::Incense, cell) == count;
            (100 * u32::from(URGENT + 1 - count), incense.iter().filter(has_count).collect())
        });
        let others = [
            (16, counted),
            (8, under_mooncakes),
            (4, wanted),
            (2, board.obstacles.blockers() | incense),
            (1, board.loose_plain()),
        ];
        let mut taken = reached;
        let groups = urgent.chain(others).filter_map(|(need, cells)| {
            let own = cells - taken;
            taken |= own;
            (!own.is_empty()).then_some((need, own))
        });
        Self(groups.collect())
    }

    /// The cell to fly to from `from`, when what the firefly carries will hit `area` of it too.
    ///
    /// Of cells that are as good it is the farthest, since a corner is the hardest to match in.
    pub(super) fn best(&self, from: Cell, area: impl Fn(Cell) -> Cells) -> Option<Cell> {
        let need_in = |area: Cells| -> u32 {
            self.0.iter().map(|&(need, cells)| need * (cells & area).len()).sum()
        };
        let cells = self.0.iter().flat_map(|(_, cells)| cells.iter());
        cells.max_by_key(|&cell| (need_in(area(cell)), cell.steps_to(from), cell))
    }

    /// As [`best`](Self::best), for a firefly that carries nothing.
    pub(super) fn best_alone(&self, from: Cell) -> Option<Cell> {
        self.0.first()?.1.iter().max_by_key(|cell| cell.steps_to(from))
    }
}
