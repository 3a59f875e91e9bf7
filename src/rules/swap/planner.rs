//! The ladder's bots. They plan with the pieces on the board alone, as if nothing would fall in.

use std::cmp::Reverse;

use super::hint::position_worth;
use super::state::State;
use super::turn::Turn;
use super::{Level, Move};
use crate::rules::Status;
use crate::rules::ladder::{Planner, PlannerGame};
use crate::rules::rng::Rng;

/// How many positions a planner follows up at each depth, where refills soon blur its plans.
const WIDTH: usize = 6;
/// With no refill it follows up this many for each move that it looks ahead.
const WIDTH_FOR_A_MOVE: usize = 10;
/// A level may allow 200,000 moves, which would take minutes to plan.
const MOST_MOVES: u32 = 1_000;

struct Game {
    level: Level,
    /// The level as the planner thinks of it, with no refill.
    imagined: Level,
    depth: u8,
    state: State,
    rng: Rng,
    plan: Option<Plan>,
}

/// A beam search for the next move.
struct Plan {
    /// How many moves the lines of `beam` have.
    depth: u8,
    /// The best first.
    beam: Vec<Line>,
    /// The moves still to be tried, each with its line's place in `beam`.
    untried: Vec<(usize, Move)>,
    longer: Vec<Line>,
    /// The first move of the best line so far.
    choice: Move,
}

struct Line {
    first: Option<Move>,
    end: Box<State>,
    worth: i64,
}

pub(in crate::rules) fn game(level: Level, planner: Planner, rng: Rng) -> Box<dyn PlannerGame> {
    let (imagined, state) = (Level { refills: false, ..level.clone() }, State::start(&level));
    Box::new(Game { level, imagined, depth: planner.lookahead(), state, rng, plan: None })
}

impl Game {
    fn begin_plan(&mut self) -> Option<Plan> {
        // A seed of its own keeps it from knowing where mist will spread.
        let end = Box::new(State { generator: self.rng.next_seed(), ..self.state.clone() });
        let beam = vec![Line { first: None, end, worth: 0 }];
        let untried = self.moves_from(&beam);
        Some(Plan { depth: 0, beam, choice: untried.first()?.1, untried, longer: Vec::new() })
    }

    /// In an order that breaks ties at random.
    fn moves_from(&mut self, beam: &[Line]) -> Vec<(usize, Move)> {
        let mut moves = Vec::new();
        for (at, line) in beam.iter().enumerate() {
            if line.end.status(&self.imagined) == Status::Playing {
                moves.extend(line.end.moves(&self.imagined).into_iter().map(|next| (at, next)));
            }
        }
        self.rng.shuffle(&mut moves);
        moves
    }

    /// Tries one more move or goes a move deeper, and gives the move to play once it is chosen.
    fn think(&mut self, plan: &mut Plan, spent: &mut u64) -> Option<Move> {
        let Some((at, next)) = plan.untried.pop() else { return self.deepen(plan, spent) };
        let (line, refills) = (&plan.beam[at], self.level.refills);
        let (first, mut end) = (line.first.or(Some(next)), line.end.clone());
        *spent += Turn::new(&self.imagined, &mut end, None).play(next) / 2;
        match end.status(&self.imagined) {
            Status::Won => return first,
            // Where pieces do fall in, a board that seems to have no move will have one.
            Status::Lost | Status::Finished if !refills => return None,
            Status::Playing | Status::Lost | Status::Finished => {}
        }
        // New pieces can spoil a plan, so then what it gains early counts for more.
        let so_far = if refills { line.worth } else { 0 };
        let worth = so_far + position_worth(&self.imagined, &end, end.score());
        plan.longer.push(Line { first, end, worth });
        None
    }

    fn deepen(&mut self, plan: &mut Plan, spent: &mut u64) -> Option<Move> {
        plan.longer.sort_by_key(|line| Reverse(line.worth));
        let Some(best) = plan.longer.first().and_then(|line| line.first) else {
            return Some(plan.choice);
        };
        (plan.choice, plan.depth) = (best, plan.depth + 1);
        if plan.depth == self.depth {
            return Some(best);
        }
        // Moves in another order often reach the same board, which would crowd out all others.
        let mut seen = Vec::new();
        let is_new = |line: &Line| {
            let key = line.end.key(&self.imagined);
            (!seen.contains(&key)).then(|| seen.push(key)).is_some()
        };
        let width = match self.level.refills {
            true => WIDTH,
            false => WIDTH_FOR_A_MOVE * usize::from(self.depth),
        };
        plan.beam = plan.longer.drain(..).filter(is_new).take(width).collect();
        plan.untried = self.moves_from(&plan.beam);
        *spent += plan.beam.len() as u64;
        None
    }
}

impl PlannerGame for Game {
    fn advance(&mut self, spent: &mut u64) -> Option<bool> {
        let goes_on = self.state.status(&self.level) == Status::Playing
            && !self.level.goals.is_empty()
            && self.state.moves_used - self.level.start.moves < MOST_MOVES;
        let plan = goes_on.then(|| self.plan.take().or_else(|| self.begin_plan())).flatten();
        let Some(mut plan) = plan else { return Some(self.state.is_won(&self.level)) };
        match self.think(&mut plan, spent) {
            Some(played) => *spent += Turn::new(&self.level, &mut self.state, None).play(played),
            None => self.plan = Some(plan),
        }
        None
    }
}
