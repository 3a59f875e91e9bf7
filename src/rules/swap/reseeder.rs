//! Deals another try at a level, and proves it first.

use super::{Level, Solver, Swap, Verdict};
use crate::rules::rng::Rng;
use crate::rules::{Job, Rules};

/// Most seeds are proved by the first beams, so a hard one is left for the next.
const SEEDS: u16 = 6;
const POSITIONS_FOR_A_SEED: u64 = 20_000;

/// A [`Job`] that gives a level [other luck](Level::reseeded) with which it can be won.
///
/// Its answer is the reseeded level with its [solution](Level::solution). If none of six seeds is
/// proved in 20,000 positions, it is the level as it was given. One with no goals needs no proof.
pub struct Reseeder {
    given: Level,
    seeds: Rng,
    failed_seeds: u16,
    candidate: Level,
    solver: Solver,
    is_done: bool,
}

impl Reseeder {
    /// The seeds that it tries are drawn from `seed`.
    pub fn new(level: &Level, seed: u64) -> Self {
        let mut seeds = Rng::new(seed);
        let candidate = level.reseeded(seeds.next_seed());
        let solver = Solver::new(&Swap::start(&candidate)).with_limit(POSITIONS_FOR_A_SEED);
        Self { given: level.clone(), seeds, failed_seeds: 0, candidate, solver, is_done: false }
    }
}

impl Job for Reseeder {
    type Output = Level;

    fn advance(&mut self, spent: &mut u64) -> Option<Level> {
        let level = match self.solver.advance(spent)? {
            Verdict::Winnable(solution) => Level { solution, ..self.candidate.clone() },
            _ if self.given.goals.is_empty() => self.candidate.clone(),
            _ if self.failed_seeds + 1 == SEEDS => self.given.clone(),
            Verdict::Unwinnable | Verdict::Unknown => {
                let next = Self::new(&self.given, self.seeds.next_seed());
                *self = Self { failed_seeds: self.failed_seeds + 1, ..next };
                return None;
            }
        };
        self.is_done = true;
        Some(level)
    }

    fn progress(&self) -> u16 {
        match self.is_done {
            true => 1000,
            false => (1000 * self.failed_seeds + self.solver.progress()) / SEEDS,
        }
    }
}
