//! Draws a board of the road: an outline, and two or three mechanics in patterns that fit it.

use super::motifs::{BELTS, CROWNS, EMBLEMS, HEAPS, STUDS, WAISTS, WINGS};
use super::plan::{Anchor, Plan};
use crate::rules::rng::Rng;
use crate::rules::road::Order;
use crate::rules::swap::check::MOST_GOALS;
use crate::rules::swap::{Cell, Level};
use Mechanic::{Chains, Crates, Frost, Mist, Mooncakes};

/// How much there is to do on one design, from 0 to [`HEAVIEST`].
pub(super) type Weight = u8;
pub(super) const HEAVIEST: Weight = 4;

/// In the order that they are laid.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mechanic {
    Crates,
    Mist,
    Chains,
    Mooncakes,
    Frost,
}

/// What each chapter's place is known for.
pub(super) const PLACES: [Option<Mechanic>; 6] =
    [None, Some(Frost), Some(Crates), Some(Chains), Some(Mooncakes), Some(Mist)];

/// The mechanics that suit each other.
const PAIRS: &[[Mechanic; 2]] = &[
    [Frost, Crates],
    [Frost, Chains],
    [Frost, Mist],
    [Frost, Mooncakes],
    [Crates, Chains],
    [Crates, Mooncakes],
    [Chains, Mooncakes],
    [Chains, Mist],
    [Mist, Mooncakes],
];

/// A part of the board. Each holds one pattern at most, so that all can be told apart.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Zone {
    Middle,
    Ground,
    Sides,
    Belt,
}

struct Designer {
    plan: Plan,
    rng: Rng,
    weight: Weight,
    zones: Vec<Zone>,
    /// The cells of the last pattern.
    pattern: Vec<Cell>,
}

/// The level that `seed` draws, if its parts fit together. The weight changes strengths and
/// goals, and leaves the picture as it is.
pub(super) fn draw(order: &Order, seed: u64, weight: Weight, moves: u32) -> Option<Level> {
    let mut rng = Rng::new(seed);
    let mechanics = mechanics(order, &mut rng)?;
    let plan = outline(&mut rng)?;
    let mut designer = Designer { plan, rng, weight, zones: Vec::new(), pattern: Vec::new() };
    mechanics.iter().try_for_each(|&mechanic| designer.lay(mechanic))?;
    designer.is_furnished().then_some(())?;
    designer.finish(order.place == 0, moves)
}

fn mechanics(order: &Order, rng: &mut Rng) -> Option<Vec<Mechanic>> {
    let first = PLACES[order.place].or(rng.pick(PAIRS.as_flattened()).copied())?;
    let mut chosen = vec![first];
    for _ in 0..if order.is_peak || rng.below(4) == 0 { 2 } else { 1 } {
        let suits = |&new: &Mechanic| {
            chosen.iter().all(|&old| PAIRS.contains(&[old, new]) || PAIRS.contains(&[new, old]))
        };
        let mut others = Vec::from_iter(PAIRS.as_flattened().iter().copied().filter(suits));
        others.sort();
        others.dedup();
        chosen.extend(rng.pick(&others));
    }
    chosen.sort();
    Some(chosen)
}

fn outline(rng: &mut Rng) -> Option<Plan> {
    let &(rows, columns) = rng.pick(&[(9, 9), (9, 9), (9, 9), (8, 9), (9, 8), (9, 7)])?;
    let mut plan = Plan::new(rows, columns);
    let crown = *rng.pick(CROWNS)?;
    let foot = if rng.below(2) == 0 { crown } else { *rng.pick(CROWNS)? };
    let mut holes = [plan.place(crown, Anchor::Top), plan.place(foot, Anchor::Foot)].concat();
    let is_simple = crown.split(' ').count().max(foot.split(' ').count()) < 3;
    if is_simple && rows % 2 == 1 && rng.below(2) == 0 {
        holes.extend(plan.place(rng.pick(WAISTS)?, Anchor::Row(rows / 2)));
    }
    holes.iter().for_each(|&(cell, _)| plan.put(cell, "#"));
    (4..=usize::from(rows * columns) / 4).contains(&holes.len()).then_some(plan)
}

impl Designer {
    fn lay(&mut self, mechanic: Mechanic) -> Option<()> {
        use Zone::{Belt, Ground, Middle, Sides};
        let weight = usize::from(self.weight.min(3));
        let goal = match mechanic {
            Crates => {
                let marks = [["a", "a"], ["a", "b"], ["b", "c"], ["b", "c"]][weight];
                for (cell, heavy) in self.pattern(&[Ground, Ground, Middle, Sides, Belt], 22)? {
                    self.plan.put(cell, marks[usize::from(heavy)]);
                }
                "crates"
            }
            Mist => {
                for (cell, _) in self.pattern(&[Ground, Ground, Sides, Sides, Middle], 20)? {
                    self.plan.put(cell, "~");
                }
                "mist"
            }
            Chains => {
                for (cell, _) in self.pattern(&[Middle, Middle, Belt, Sides], 16)? {
                    self.plan.set("chains", cell, "x");
                }
                "chains"
            }
            Mooncakes => return self.lay_mooncakes(),
            Frost => {
                let marks = [["1", "1"], ["1", "2"], ["1", "2"], ["2", "2"]][weight];
                let cells = match self.pattern.is_empty() || self.rng.below(3) > 0 {
                    true => self.pattern(&[Middle, Middle, Middle, Ground, Sides], 40)?,
                    false => self.halo(),
                };
                for (cell, heavy) in cells {
                    self.plan.set("frost", cell, marks[usize::from(heavy)]);
                }
                "frost"
            }
        };
        self.plan.goals.push(format!("{goal} = 'all'"));
        Some(())
    }

    /// A motif of up to `most` cells that fits one of the zones, with whether each cell is heavy.
    fn pattern(&mut self, zones: &[Zone], most: usize) -> Option<Vec<(Cell, bool)>> {
        const TRIES: u32 = 12;
        let is_open = |zone: &Zone| match zone {
            Zone::Middle | Zone::Sides if self.zones.contains(&Zone::Belt) => false,
            Zone::Belt => self.zones.iter().all(|&used| used == Zone::Ground),
            Zone::Middle | Zone::Sides | Zone::Ground => !self.zones.contains(zone),
        };
        let zones = Vec::from_iter(zones.iter().copied().filter(is_open));
        let middle = self.plan.rows / 2;
        for _ in 0..TRIES {
            let zone = *self.rng.pick(&zones)?;
            let (motifs, anchor) = match zone {
                Zone::Middle => (EMBLEMS, Anchor::Row(middle)),
                Zone::Ground => (HEAPS, Anchor::Ground),
                Zone::Sides => (WINGS, Anchor::Row(middle)),
                Zone::Belt => (BELTS, Anchor::Row(middle + self.rng.below(2) as u8)),
            };
            let mut marks = self.plan.place(self.rng.pick(motifs)?, anchor);
            let whole = marks.len();
            marks.retain(|&(cell, _)| cell.row > 0 && self.plan.is_bare(cell));
            // An emblem is a picture, which must be whole.
            let least = if zone == Zone::Middle { whole } else { whole * 3 / 4 };
            if (least.max(6)..=most).contains(&marks.len()) {
                self.zones.push(zone);
                self.pattern = marks.iter().map(|&(cell, _)| cell).collect();
                return Some(marks.into_iter().map(|(cell, mark)| (cell, mark == b'2')).collect());
            }
        }
        None
    }

    /// The last pattern, and lightly the cells around it.
    fn halo(&self) -> Vec<(Cell, bool)> {
        let cells = self.plan.cells().filter(|&cell| !self.plan.is_hole(cell));
        let steps = |cell: Cell| self.pattern.iter().map(|&it| cell.steps_to(it)).min();
        let near = cells.filter(|&cell| steps(cell) <= Some(1));
        near.map(|cell| (cell, self.pattern.contains(&cell))).collect()
    }

    fn lay_mooncakes(&mut self) -> Option<()> {
        let tops = *self.rng.pick(&["...1.", "..1..", "..1.1", "...11"])?;
        let mut columns = Vec::new();
        for (Cell { column, .. }, _) in self.plan.place(tops, Anchor::Top) {
            let top = self.plan.column(column).next().filter(|&cell| self.plan.is_bare(cell))?;
            self.plan.put(top, "o");
            columns.push(column);
        }
        let count = columns.len() + usize::from(self.weight.saturating_sub(1));
        self.plan.lines.push(format!("mooncakes = {{ every = 3, columns = {columns:?} }}"));
        self.plan.goals.push(format!("mooncakes = {count}"));
        Some(())
    }

    /// Whether there is enough to look at, and not only along the edges.
    fn is_furnished(&self) -> bool {
        let is_drawn = |&cell: &Cell| !self.plan.is_bare(cell) && !self.plan.is_hole(cell);
        let drawn = Vec::from_iter(self.plan.cells().filter(is_drawn));
        let is_inner =
            |cell: &&Cell| cell.row > 1 && (2..self.plan.columns - 2).contains(&cell.column);
        drawn.len() >= 16 && drawn.iter().filter(is_inner).count() >= 5
    }

    /// Puts a few of one special among the pieces.
    fn give(&mut self, special: &str) {
        let studs = self.rng.pick(STUDS).copied().unwrap_or_default();
        let cells = self.plan.place(studs, Anchor::Row(3));
        if cells.iter().all(|&(cell, _)| self.plan.is_bare(cell)) {
            cells.iter().for_each(|&(cell, _)| self.plan.put(cell, special));
        }
    }

    fn finish(mut self, collects: bool, moves: u32) -> Option<Level> {
        let (special, kind) = (*self.rng.pick(&["-", "|", "*"])?, 1 + self.rng.below(5));
        if self.weight == 0 || self.rng.below(4) == 0 {
            self.give(special);
        }
        if (collects || self.weight >= 3) && self.plan.goals.len() < MOST_GOALS {
            let count = [25, 30, 35, 45, 30][usize::from(self.weight)];
            self.plan.goals.push(format!("kind{kind} = {count}"));
        }
        let kinds = if self.weight == HEAVIEST { 6 } else { 5 };
        self.plan.lines.push(format!("kinds = {kinds}\nmove_limit = {moves}"));
        self.plan.level()
    }
}
