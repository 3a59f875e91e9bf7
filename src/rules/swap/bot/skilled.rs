//! Looks ahead by playing moves out with imagined refills.

use std::cmp::Reverse;

use crate::rules::rng::Rng;
use crate::rules::swap::hint::{MoveJudge, WIN, position_worth};
use crate::rules::swap::state::State;
use crate::rules::swap::turn::Turn;
use crate::rules::swap::{Level, Move};

/// How many of the best moves so far are played out in each pass. The time goes to the close calls.
const CONTENDERS: [usize; 6] = [12, 6, 4, 3, 2, 2];

pub(super) fn choose(
    level: &Level,
    state: &State,
    mut moves: Vec<Move>,
    rng: &mut Rng,
) -> Option<Move> {
    let judge = MoveJudge::new(level, state);
    moves.sort_by_cached_key(|&played| Reverse(judge.worth(played)));
    let mut totals: Vec<(Move, i64)> = moves.into_iter().map(|played| (played, 0)).collect();
    for contenders in CONTENDERS {
        totals.truncate(contenders);
        // One seed for all makes the pass a fair comparison.
        let seed = rng.next_seed();
        for (played, total) in &mut totals {
            *total += imagine(level, state, *played, seed);
        }
        totals.sort_by_key(|&(_, total)| Reverse(total));
    }
    totals.first().map(|&(played, _)| played)
}

/// What the position is worth after `played`, if `seed` gives the refills.
fn imagine(level: &Level, before: &State, played: Move, seed: u64) -> i64 {
    let mut state = State { generator: seed, refills_used: level.refill.len(), ..before.clone() };
    let is_won = Turn::new(level, &mut state, None).advance(played);
    let worth = position_worth(level, &state, before.score());
    if is_won || state.is_burnt_out {
        return worth;
    }
    let judge = MoveJudge::new(level, &state);
    let next = state.moves(level).into_iter().map(|next| judge.worth(next)).max();
    // The next move depends on imagined refills, so it counts for less.
    worth + next.map_or(-WIN, |next| next * 3 / 4)
}
