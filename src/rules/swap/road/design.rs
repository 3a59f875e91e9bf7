//! Draws a board of the road: an outline, and two or three mechanics in patterns that fit it.

use super::motifs::{BELTS, CROWNS, EMBLEMS, HEAPS, ISLANDS, STUDS, WAISTS, WINGS};
use super::paths::{lay_gates, lay_stream};
use super::plan::{Anchor, Plan};
use crate::rules::rng::Rng;
use crate::rules::road::Order;
use crate::rules::swap::check::MOST_GOALS;
use crate::rules::swap::{Cell, Level};
use Mechanic::{Chains, Crates, Fireflies, Frost, Gates, Incense, Jars, Mist, Mooncakes, Stream};

/// How much there is to do on one design, from 0 to [`HEAVIEST`].
pub(super) type Weight = u8;
pub(super) const HEAVIEST: Weight = 4;

/// In the order that they are laid.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mechanic {
    Gates,
    Stream,
    Fireflies,
    Jars,
    Incense,
    Crates,
    Mist,
    Chains,
    Mooncakes,
    Frost,
}

/// What each chapter's place is known for.
#[rustfmt::skip]
pub(super) const PLACES: [Option<Mechanic>; 12] = [
    None, Some(Frost), Some(Crates), Some(Chains), Some(Mooncakes), Some(Mist),
    Some(Fireflies), Some(Gates), Some(Stream), Some(Jars), Some(Incense), None,
];

/// Each mechanic, and the later ones that suit it.
const SUITED: [(Mechanic, &[Mechanic]); 10] = [
    (Gates, &[Fireflies, Crates, Chains, Mooncakes, Frost]),
    (Stream, &[Fireflies, Jars, Incense, Crates, Mooncakes, Frost]),
    (Fireflies, &[Jars, Incense, Crates, Mist, Chains, Frost]),
    (Jars, &[Crates, Mist, Chains, Frost]),
    (Incense, &[Crates, Chains, Frost]),
    (Crates, &[Chains, Mooncakes, Frost]),
    (Mist, &[Chains, Mooncakes, Frost]),
    (Chains, &[Mooncakes, Frost]),
    (Mooncakes, &[Frost]),
    (Frost, &[]),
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
    /// Cells that are cut off and wait for crates or frost, with whether each is heavy.
    islands: Vec<(Cell, bool)>,
}

/// The level that `seed` draws, if its parts fit together. The weight changes strengths and
/// goals, and leaves the picture as it is.
pub(super) fn draw(order: &Order, seed: u64, weight: Weight, moves: u32) -> Option<Level> {
    let mut rng = Rng::new(seed);
    let mechanics = mechanics(order, &mut rng);
    let plan = outline(&mut rng)?;
    let (zones, pattern, islands) = Default::default();
    let mut designer = Designer { plan, rng, weight, zones, pattern, islands };
    mechanics.iter().try_for_each(|&mechanic| designer.lay(mechanic, &mechanics))?;
    designer.is_furnished().then_some(())?;
    designer.finish(order.place == 0, moves)
}

fn mechanics(order: &Order, rng: &mut Rng) -> Vec<Mechanic> {
    let count = if order.is_peak || rng.below(3) == 0 { 3 } else { 2 };
    let mut others = SUITED.map(|(mechanic, _)| mechanic);
    rng.shuffle(&mut others);
    let mut chosen: Vec<Mechanic> = Vec::new();
    for new in PLACES[order.place].into_iter().chain(others) {
        let suits = |&old: &Mechanic| SUITED[old.min(new) as usize].1.contains(&old.max(new));
        if chosen.len() < count && chosen.iter().all(suits) {
            chosen.push(new);
        }
    }
    chosen.sort();
    chosen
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
    fn lay(&mut self, mechanic: Mechanic, all: &[Mechanic]) -> Option<()> {
        use Zone::{Belt, Ground, Middle, Sides};
        let weight = usize::from(self.weight.min(3));
        let goal = match mechanic {
            Gates => return lay_gates(&mut self.plan, &mut self.rng),
            Stream => return lay_stream(&mut self.plan, &mut self.rng),
            Fireflies => return self.lay_fireflies(all),
            Incense => return self.lay_incense(),
            Jars => {
                let marks = [["j", "j"], ["k", "k"], ["k", "l"], ["l", "l"]][weight];
                let middle = self.plan.rows / 2 + self.rng.below(3) as u8;
                for (cell, heavy) in self.studs(middle)? {
                    self.plan.put(cell, marks[usize::from(heavy)]);
                }
                // Jars give more of what else is there.
                let gifts = [(Mist, "mist"), (Chains, "chains"), (Frost, "frost")];
                let gift = gifts.iter().find(|(other, _)| all.contains(other));
                let gift = gift.map_or("crates", |&(_, gift)| gift);
                self.plan.lines.push(format!("jars = {{ gives = '{gift}', every = 3 }}"));
                "jars"
            }
            Crates => {
                let marks = [["a", "a"], ["a", "b"], ["b", "c"], ["b", "c"]][weight];
                let islands = std::mem::take(&mut self.islands);
                let cells = self.pattern(&[Ground, Ground, Middle, Sides, Belt], 22)?;
                for (cell, heavy) in cells.into_iter().chain(islands) {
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
                let halo = self.halo();
                let cells = match (1..=36).contains(&halo.len()) && self.rng.below(3) == 0 {
                    true => halo,
                    false => self.pattern(&[Middle, Middle, Middle, Ground, Sides], 40)?,
                };
                for (cell, heavy) in cells.into_iter().chain(std::mem::take(&mut self.islands)) {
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
        let near = cells.filter(|&cell| self.pattern.iter().any(|&it| cell.steps_to(it) <= 1));
        near.map(|cell| (cell, self.pattern.contains(&cell))).collect()
    }

    fn lay_fireflies(&mut self, all: &[Mechanic]) -> Option<()> {
        self.plan.lines.push("fireflies = true".to_owned());
        let has_cargo = all.contains(&Crates) || all.contains(&Frost);
        if has_cargo && all[0] == Fireflies && self.rng.below(3) > 0 {
            let motif = *self.rng.pick(ISLANDS)?;
            let first = self.plan.rows - motif.split(' ').count() as u8;
            self.plan.clear(|cell| cell.row >= first);
            for (cell, mark) in self.plan.place(motif, Anchor::Bottom) {
                self.plan.put(cell, if mark == b'#' { "#" } else { "?" });
                self.islands.extend((mark != b'#').then_some((cell, mark == b'2')));
            }
            self.zones.push(Zone::Ground);
        }
        let pair =
            self.plan.place(self.rng.pick(&["...1.", "..1..", "....1", ".1..."])?, Anchor::Row(1));
        pair.iter().all(|&(cell, _)| self.plan.is_bare(cell)).then_some(())?;
        pair.iter().for_each(|&(cell, _)| self.plan.put(cell, "f"));
        Some(())
    }

    fn lay_incense(&mut self) -> Option<()> {
        let (studs, spare) = (self.studs(self.plan.rows / 2 - 1)?, 16 - self.weight);
        for &(cell, heavy) in &studs {
            self.plan.set("incense", cell, &(spare - 4 * u8::from(heavy)).to_string());
        }
        self.plan.lines.push(format!("new_incense = {{ every = 4, count = {spare} }}"));
        self.plan.goals.push(format!("incense = {}", studs.len() + usize::from(self.weight)));
        Some(())
    }

    /// A few bare cells around a row, with whether each is heavy.
    fn studs(&mut self, middle: u8) -> Option<Vec<(Cell, bool)>> {
        let marks = self.plan.place(self.rng.pick(STUDS)?, Anchor::Row(middle));
        let fits = marks.iter().all(|&(cell, _)| cell.row > 0 && self.plan.is_bare(cell));
        fits.then(|| marks.into_iter().map(|(cell, mark)| (cell, mark == b'2')).collect())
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

    fn finish(mut self, collects: bool, moves: u32) -> Option<Level> {
        let (special, kind) = (*self.rng.pick(&["-", "|", "*"])?, 1 + self.rng.below(5));
        if self.weight == 0 || self.rng.below(4) == 0 {
            self.studs(3).into_iter().flatten().for_each(|(cell, _)| self.plan.put(cell, special));
        }
        if (collects || self.weight >= 3) && self.plan.goals.len() < MOST_GOALS {
            let count = [20, 25, 30, 40, 25][usize::from(self.weight)] + 5 * self.rng.below(3);
            self.plan.goals.push(format!("kind{kind} = {count}"));
        }
        let kinds = if self.weight == HEAVIEST { 6 } else { 5 };
        self.plan.lines.push(format!("kinds = {kinds}\nmove_limit = {moves}"));
        self.plan.level()
    }
}
