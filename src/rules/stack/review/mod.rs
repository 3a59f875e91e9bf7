//! How a pick of Stack is judged.
//!
//! While any face is hidden, a pick costs what it adds to the risk of the best plan among the faces
//! that show. Once all can be seen, the solver decides.

mod plan;

use std::sync::Arc;

use plan::{InSight, Plan};

use super::{Event, Job, Move, Solver, Stack, TileId, Verdict};
use crate::rules::Rules;
use crate::rules::review::{Cost, Improvement, LEAST_COST, Method, Reason, Trial};

pub(super) const METHOD: Method<Stack> = Method {
    most_moves: 1_500,
    measure: |position| position.room() as u64,
    has_luck: |level| !level.is_open() && !InSight::of(&Stack::start(level)).is_everything,
    judge: |before, played| {
        let &Move::Pick(pick) = played else { return None };
        Some(Box::new(PickTrial { before: before.clone(), pick, stage: Stage::Looking }))
    },
    spacing: 2,
    // No triple was cleared between them.
    is_one_slide: |a, b| a.tiles_left() == b.tiles_left(),
    is_clear,
};

/// The steps that the solver may take on one position.
const SOLVER_LIMIT: u64 = 50_000;
/// The added risk of losing, in thousandths, that makes a pick worth mentioning.
const NOTABLE_RISK: Cost = 200;
const FEW_SLOTS: usize = 5;
/// The longest win that is still one idea.
const SHORT_WIN: usize = 12;

fn is_clear(position: &Stack, improvement: &Improvement<Move>) -> bool {
    if let Reason::Triple { picks: 2.., .. } = improvement.reason {
        return InSight::of(position).kinds_in_reach(position) == 1;
    }
    improvement.reason == Reason::OnlyWin && improvement.better.len() <= SHORT_WIN
}

/// How many of the first `picks` show their faces.
pub(super) fn picks_in_sight(position: &Stack, picks: &[TileId]) -> usize {
    let sight = InSight::of(position);
    picks.iter().take_while(|&&tile| sight.has(tile) || position.shelf.contains(&tile)).count()
}

/// The picks of the triple that looks best among the faces that show. They may yet lose.
pub fn triple_in_sight(position: &Stack) -> Option<Vec<TileId>> {
    InSight::of(position).best_plan(position, None, &mut 0).clears.into_iter().next()
}

enum Stage {
    Looking,
    SolvingAfter(Solver),
    SolvingBefore(Solver),
}

struct PickTrial {
    before: Stack,
    pick: TileId,
    stage: Stage,
}

impl Trial<Move> for PickTrial {
    fn advance(&mut self, spent: &mut u64) -> Option<Option<Improvement<Move>>> {
        match &mut self.stage {
            Stage::Looking if InSight::of(&self.before).is_everything => {
                let mut after = self.before.clone();
                *spent += after.apply_quietly(Move::Pick(self.pick)).unwrap_or(0);
                self.stage = Stage::SolvingAfter(solver(after));
                None
            }
            Stage::Looking => Some(self.by_plans(spent)),
            Stage::SolvingAfter(solving) => match solving.advance(spent)? {
                Verdict::Winnable(_) => Some(None),
                Verdict::Unknown => Some(self.by_plans(spent)),
                Verdict::Unwinnable => {
                    self.stage = Stage::SolvingBefore(solver(self.before.clone()));
                    None
                }
            },
            Stage::SolvingBefore(solving) => Some(match solving.advance(spent)? {
                Verdict::Winnable(line) => Some(improvement(line, Reason::OnlyWin, plan::CERTAIN)),
                Verdict::Unwinnable | Verdict::Unknown => None,
            }),
        }
    }
}

/// The dealer's own line is known to the player only in a level where everything is.
fn solver(mut position: Stack) -> Solver {
    if !position.level.is_open() {
        position.proof = Arc::default();
    }
    Solver::new(&position).with_limit(SOLVER_LIMIT)
}

fn improvement(line: Vec<TileId>, reason: Reason, added_risk: u32) -> Improvement<Move> {
    let better = line.into_iter().map(Move::Pick).collect();
    Improvement { better, reason, cost: 100 * added_risk / NOTABLE_RISK }
}

impl PickTrial {
    fn takes(&self, tile: TileId) -> bool {
        self.before.taken_with(self.pick).any(|taken| taken == tile)
    }

    fn by_plans(&self, spent: &mut u64) -> Option<Improvement<Move>> {
        let sight = InSight::of(&self.before);
        let best = sight.best_plan(&self.before, None, spent);
        let Some(first) = best.clears.first() else { return self.missed_pair() };
        if first.iter().any(|&tile| self.takes(tile)) {
            return None;
        }
        let added_risk = sight.best_plan(&self.before, Some(self.pick), spent).risk;
        let (line, reason) = self.lesson(&best)?;
        let improvement = improvement(line, reason, added_risk.checked_sub(best.risk)?);
        (improvement.cost >= LEAST_COST || self.crowds_the_tray(first)).then_some(improvement)
    }

    /// Whether the pick passes up a triple for a tile that is no part of it, with few slots left. That
    /// may cost nothing yet, but it is how a slide begins.
    fn crowds_the_tray(&self, triple: &[TileId]) -> bool {
        let before = &self.before;
        let wanted = triple.iter().flat_map(|&tile| before.taken_with(tile));
        let is_unwanted = |kind| before.kinds_of(wanted.clone()).all(|other| other != kind);
        before.room() <= FEW_SLOTS
            && before.held_after(self.pick).len() > before.tray.len()
            && before.kinds_of(before.taken_with(self.pick)).all(is_unwanted)
    }

    /// As much of the plan as shows what the pick gave up: up to the first triple that it put out
    /// of reach, or else just the first triple.
    fn lesson(&self, plan: &Plan) -> Option<(Vec<TileId>, Reason)> {
        let mut after = self.before.clone();
        after.apply(Move::Pick(self.pick)).ok()?;
        let mut fits = |&tile: &TileId| {
            self.takes(tile) || after.apply(Move::Pick(tile)).is_ok() && after.room() > 0
        };
        let spoilt = plan.clears.iter().position(|clear| !clear.iter().all(&mut fits));
        let line = plan.clears[..=spoilt.unwrap_or(0)].concat();
        let reason = describe(&self.before, &line)?;
        Some((line, reason))
    }

    /// With no triple in sight a pick is a guess, but it need not be one that cannot come off.
    fn missed_pair(&self) -> Option<Improvement<Move>> {
        let (before, slots) = (&self.before, self.before.level.tray());
        let has_hope = |tile: TileId| before.held_after(tile).can_clear(slots);
        if before.room() != 2 || has_hope(self.pick) {
            return None;
        }
        let sight = InSight::of(before);
        let uncovers_unseen = |tile: TileId| {
            let cover = before.level.cover();
            let is_freed =
                |under| cover.above(under).iter().all(|&it| it == tile || !before.is_on_board(it));
            cover.below(tile).iter().any(|&under| is_freed(under) && !sight.has(under))
        };
        let is_single = |&tile: &TileId| before.is_on_board(tile) && before.twin(tile).is_none();
        let pair =
            before.pickable().filter(is_single).find(|&it| has_hope(it) && uncovers_unseen(it))?;
        let reason = Reason::Pair { kind: before.kinds[pair.index()] };
        Some(Improvement { better: vec![Move::Pick(pair)], reason, cost: LEAST_COST })
    }
}

/// What `line` clears, if it is legal and clears anything.
pub(super) fn describe(position: &Stack, line: &[TileId]) -> Option<Reason> {
    let (mut after, mut cleared) = (position.clone(), Vec::new());
    for &tile in line {
        for event in after.apply(Move::Pick(tile)).ok()? {
            if let Event::Cleared { kind, .. } = event {
                cleared.push(kind);
            }
        }
    }
    let (kind, picks) = (*cleared.first()?, line.len());
    Some(match cleared.len() {
        1 => Reason::Triple { kind, picks, room: position.room() },
        triples => Reason::Triples { kind, triples, picks, room: after.room() },
    })
}
