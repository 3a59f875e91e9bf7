//! How a move of Swap is judged.
//!
//! Its rivals are the moves that outdo it in a way that can be seen on the board. They are played
//! out with imagined refills, and the best must then beat it clearly on fresh ones. In a level with
//! no luck in it, the solver decides.

mod outcome;

use std::cmp::Reverse;
use std::mem::discriminant;

pub(super) use outcome::Outcome;

use super::hint::{MoveJudge, WIN, position_worth};
use super::state::State;
use super::turn::Turn;
use super::{Level, Move, Solver, Swap, Verdict};
use crate::rules::job::per_mille;
use crate::rules::review::{Cost, Improvement, LEAST_COST, Method, Reason, Trial};
use crate::rules::rng::Rng;
use crate::rules::{Job, Rules};

pub(super) const METHOD: Method<Swap> = Method {
    most_moves: 300,
    measure: progress,
    has_luck,
    judge: |before, &played| {
        matches!(played, Move::Swap(..) | Move::Tap(_)).then_some(())?;
        Some(match has_luck(&before.level) || before.goals().is_empty() {
            true => Box::new(Contest::new(before, played)),
            false => Box::new(Proof::new(before, played)),
        })
    },
    // The same chance tends to stay on the board for a move or two.
    spacing: 3,
    is_one_slide: |_, _| false,
    is_clear,
};

/// How many rivals stay in each heat, and how many refills each is tried with.
const HEATS: [(usize, u32); 3] = [(8, 4), (4, 8), (2, 16)];
/// The final is tried with this many refills at a time, and stops early if the rival is behind.
const BATCH: u32 = 12;
const FINAL: u32 = 8 * BATCH;
/// The lead, in the points of a [`MoveJudge`], that is worth mentioning where nothing cascades.
const NOTABLE_LEAD: i64 = 40;
/// What meeting the goals is worth: on the last move everything, and otherwise the moves saved.
const LAST_WIN: i64 = 1_000;
const EARLY_WIN: i64 = 40;
/// The positions that the solver may look at for one verdict.
const SOLVER_LIMIT: u64 = 50_000;

fn has_luck(level: &Level) -> bool {
    level.refills || State::start(level).has_luck(level)
}

/// Whether the better move outdoes every other in the way that it outdoes the one played.
fn is_clear(position: &Swap, improvement: &Improvement<Move>) -> bool {
    let &[answer] = &improvement.better[..] else { return false };
    let (best, mut others) = (Outcome::of(position, answer), position.legal_moves());
    others.retain(|&it| {
        it != answer && !matches!(it, Move::Swap(a, b) if answer == Move::Swap(b, a))
    });
    let way = |reason: Reason| discriminant(&reason);
    others.into_iter().all(|other| {
        best.advantage_over(&Outcome::of(position, other)).map(way) == Some(way(improvement.reason))
    })
}

fn progress(position: &Swap) -> u64 {
    let met = position.goals().iter().map(|&goal| {
        u64::from(per_mille(goal.target.saturating_sub(position.state.left(goal)), goal.target))
    });
    met.sum::<u64>().checked_div(10 * position.goals().len() as u64).unwrap_or(position.score())
}

/// `state` with all of its luck drawn from `seed`, and none from the level.
fn imagined(level: &Level, state: &State, seed: u64) -> State {
    State { generator: seed, refills_used: level.refill.len(), ..state.clone() }
}

/// Judges a move by the solver, in a level with no luck.
struct Proof {
    before: Swap,
    played: Move,
    solver: Solver,
    /// Whether the move is proved to lose, so that the solver is now at work on `before`.
    loses: bool,
    fallback: Option<Contest>,
}

impl Proof {
    fn new(before: &Swap, played: Move) -> Self {
        let mut after = before.clone();
        _ = after.apply_quietly(played);
        let solver = Solver::new(&after).with_limit(SOLVER_LIMIT);
        Self { before: before.clone(), played, solver, loses: false, fallback: None }
    }
}

impl Trial<Move> for Proof {
    fn advance(&mut self, spent: &mut u64) -> Option<Option<Improvement<Move>>> {
        if let Some(contest) = &mut self.fallback {
            return contest.advance(spent);
        }
        match (self.solver.advance(spent)?, self.loses) {
            (Verdict::Winnable(better), true) => {
                return Some(Some(Improvement {
                    better,
                    reason: Reason::OnlyWin,
                    cost: Cost::MAX,
                }));
            }
            (Verdict::Winnable(_), false) | (_, true) => return Some(None),
            (Verdict::Unknown, false) => {
                self.fallback = Some(Contest::new(&self.before, self.played))
            }
            (Verdict::Unwinnable, false) => {
                (self.solver, self.loses) =
                    (Solver::new(&self.before).with_limit(SOLVER_LIMIT), true);
            }
        }
        None
    }
}

struct Rival {
    choice: Move,
    reason: Reason,
    total: i64,
}

/// Judges a move against its rivals, over imagined refills.
struct Contest {
    before: Swap,
    played: Move,
    rng: Rng,
    /// Best first, once they have been found.
    rivals: Option<Vec<Rival>>,
    heat: usize,
    /// The refills tried in this heat, or in the final.
    tries: u32,
    /// In the final, the sums of the rival's leads, of their squares and of the points of the move
    /// played.
    lead: i64,
    squares: i64,
    points: i64,
}

impl Contest {
    fn new(before: &Swap, played: Move) -> Self {
        let (rivals, heat, tries, lead, squares, points) = Default::default();
        let (before, rng) = (before.clone(), Rng::new(before.moves_used().into()));
        Self { before, played, rng, rivals, heat, tries, lead, squares, points }
    }

    fn find_rivals(&self, spent: &mut u64) -> Vec<Rival> {
        let (level, state) = (&self.before.level, &self.before.state);
        let (judge, mut moves) = (MoveJudge::new(level, state), state.moves(level));
        moves.sort_by_cached_key(|&choice| Reverse(judge.worth(choice)));
        *spent += 2 * moves.len() as u64;
        let own = Outcome::of(&self.before, self.played);
        let rivals = moves.into_iter().take(3 * HEATS[0].0).filter_map(|choice| {
            *spent += 8;
            let reason = Outcome::of(&self.before, choice).advantage_over(&own)?;
            Some(Rival { choice, reason, total: 0 })
        });
        rivals.take(HEATS[0].0).collect()
    }

    /// Tries the last rival against the move played, and gives the verdict once there is one.
    fn run_final(&mut self, rival: &Rival, spent: &mut u64) -> Option<Option<Improvement<Move>>> {
        let seed = self.rng.next_seed();
        let [(theirs, _), (ours, points)] =
            [rival.choice, self.played].map(|choice| outlook(&self.before, choice, seed, spent));
        let lead = theirs - ours;
        (self.lead, self.squares) = (self.lead + lead, self.squares + lead * lead);
        (self.points, self.tries) = (self.points + points, self.tries + 1);
        if !self.tries.is_multiple_of(BATCH) || self.lead > 0 && self.tries < FINAL {
            return None;
        }
        let tries = i64::from(self.tries);
        let (mean, variance) =
            (self.lead / tries, (self.squares - self.lead.pow(2) / tries) / tries);
        // What luck could account for does not count, and long cascades dwarf a small lead.
        let sure_lead = mean - 2 * (variance / tries).max(0).isqrt();
        let cost = 100 * sure_lead / (NOTABLE_LEAD + self.points / tries / 4);
        let cost = Cost::try_from(cost).ok().filter(|&cost| cost >= LEAST_COST);
        Some(cost.map(|cost| Improvement {
            better: vec![rival.choice],
            reason: rival.reason,
            cost,
        }))
    }
}

impl Trial<Move> for Contest {
    fn advance(&mut self, spent: &mut u64) -> Option<Option<Improvement<Move>>> {
        let mut rivals = self.rivals.take().unwrap_or_else(|| self.find_rivals(spent));
        let verdict = match (&mut rivals[..], HEATS.get(self.heat)) {
            ([], _) => Some(None),
            ([best], _) | ([best, ..], None) => self.run_final(best, spent),
            (all, Some(&(_, tries))) => {
                let seed = self.rng.next_seed();
                for rival in all {
                    rival.total += outlook(&self.before, rival.choice, seed, spent).0;
                }
                self.tries += 1;
                if self.tries == tries {
                    (self.heat, self.tries) = (self.heat + 1, 0);
                    rivals.sort_by_key(|rival| Reverse(rival.total));
                    rivals.truncate(HEATS.get(self.heat).map_or(1, |&(stay, _)| stay));
                }
                None
            }
        };
        self.rivals = Some(rivals);
        verdict
    }
}

/// How the game stands after `choice` if `seed` gives the refills, and the points that it scored.
fn outlook(before: &Swap, choice: Move, seed: u64, spent: &mut u64) -> (i64, i64) {
    let level = &*before.level;
    let mut state = imagined(level, &before.state, seed);
    let is_won = Turn::new(level, &mut state, None).advance(choice);
    let (points, spare) = ((state.score() - before.score()) as i64, state.moves_spare(level));
    let win = |moves_after: u32| EARLY_WIN.max(LAST_WIN >> (2 * moves_after.min(4)));
    let is_over = is_won || spare == Some(0) || state.is_burnt_out;
    let moves = if is_over { Vec::new() } else { state.moves(level) };
    *spent += 6 + points as u64 / 16 + moves.len() as u64;

    let standing = position_worth(level, &state, before.score());
    let worth = match spare {
        _ if is_won => standing - WIN + 2 * win(spare.unwrap_or(0)),
        // Specials and half-met goals are worth nothing once the game is over.
        Some(0) if level.goals.is_empty() => points,
        Some(0) => 0,
        _ if state.is_burnt_out => standing,
        _ => {
            let judge = MoveJudge::new(level, &state);
            let next = moves.into_iter().map(|next| judge.worth(next)).max().unwrap_or(-LAST_WIN);
            let next =
                if next > WIN / 2 { next - WIN + 2 * win(spare.unwrap_or(1) - 1) } else { next };
            standing + next * 3 / 4
        }
    };
    (worth.clamp(-WIN, WIN), points)
}
