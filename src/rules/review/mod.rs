//! The review of a game of either kind: where it turned, judged by what the player could see.
//!
//! ```
//! use tercet::rules::{Game, Job, swap};
//!
//! let mut game = Game::<swap::Swap>::new(swap::Options::default().deal()?);
//! for _ in 0..5 {
//!     game.apply(game.position().legal_moves()[0])?;
//! }
//! for mistake in swap::coach::review(&game).finish().mistakes {
//!     println!("move {}: {} was better", mistake.keep + 1, mistake.better[0]);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod reason;

use std::cmp::Reverse;

pub use reason::Reason;

use super::job::per_mille;
use super::{Game, Job, Rules, Status};

/// The most turning points that a report names.
pub const MOST_MISTAKES: usize = 3;
/// After this many steps, the moves that have not been judged are passed over.
const STEP_LIMIT: u64 = 4_000_000;

/// A turning point: a move for which something better was in sight.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake<Move> {
    /// How many of [`Game::played`] came before it. Replay those to go on from there.
    pub keep: usize,
    /// The move that was made.
    pub played: Move,
    /// Moves to make in its place. There is at least one.
    pub better: Vec<Move>,
    /// What those moves do.
    pub reason: Reason,
    /// Whether that was the one clear answer, so that the position makes a fair puzzle.
    pub is_clear: bool,
}

/// What a [`Reviewer`] found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report<Move> {
    /// The costliest mistakes, up to [`MOST_MISTAKES`], in the order of play.
    pub mistakes: Vec<Mistake<Move>>,
    /// Whether the game was lost to what was hidden, with nothing better in sight at any move.
    pub unlucky: bool,
    /// How many moves came before those reviewed. It is 0 unless the game is very long.
    pub skipped: usize,
    /// How the game stood before each move reviewed, and at the end: the free slots of Stack's
    /// tray, the percentage of Swap's goals that was met or, with no goals, the score.
    pub graph: Vec<u64>,
}

/// How much a move gave away. 100 is enough to mention in any game.
pub(super) type Cost = u32;
const WORTH_MENTIONING: Cost = 100;
const WORTH_MENTIONING_IN_A_LOSS: Cost = 50;
/// A loss is not put down to luck while a move cost this much.
pub(super) const LEAST_COST: Cost = 30;

/// A better line than the move played.
pub(super) struct Improvement<Move> {
    pub better: Vec<Move>,
    pub reason: Reason,
    pub cost: Cost,
}

/// One move being judged.
pub(super) trait Trial<Move>: Send {
    /// Does a little work, and gives the verdict once there is one.
    fn advance(&mut self, spent: &mut u64) -> Option<Option<Improvement<Move>>>;
}

type AnyTrial<R> = Box<dyn Trial<<R as Rules>::Move>>;

/// What a review needs to know of one game.
pub(super) struct Method<R: Rules> {
    /// How many of a game's last moves are reviewed.
    pub most_moves: usize,
    /// A point of [`Report::graph`].
    pub measure: fn(&R) -> u64,
    pub has_luck: fn(&R::Level) -> bool,
    /// Starts to judge a move, unless it is of a kind that is not judged.
    pub judge: fn(&R, &R::Move) -> Option<AnyTrial<R>>,
    /// Mistakes that are fewer moves apart would teach the same thing twice.
    pub spacing: usize,
    /// Whether the game only slid downhill from the first position to the second.
    pub is_one_slide: fn(&R, &R) -> bool,
    pub is_clear: fn(&R, &Improvement<R::Move>) -> bool,
}

/// A [`Job`] that reviews a game. Start one with [`stack::coach::review`](super::stack::coach::review)
/// or [`swap::coach::review`](super::swap::coach::review).
///
/// Faces that were out of sight and refills that had yet to come never sway it.
pub struct Reviewer<R: Rules> {
    method: Method<R>,
    played: Vec<R::Move>,
    skipped: usize,
    /// Played forward to collect `positions`.
    replay: Game<R>,
    /// Before each move that is reviewed, and at the end.
    positions: Vec<R>,
    /// The moves that no undo took back and that have yet to be judged. The last is judged first.
    waiting: Vec<usize>,
    to_judge: usize,
    trial: Option<(usize, AnyTrial<R>)>,
    found: Vec<(usize, Improvement<R::Move>)>,
    spent_judging: u64,
    report: Option<Report<R::Move>>,
}

impl<R: Rules> Reviewer<R> {
    pub(super) fn new(game: &Game<R>, method: Method<R>) -> Self {
        let played = game.played().to_vec();
        let skipped = played.len().saturating_sub(method.most_moves);
        let mut waiting = Vec::new();
        for (index, played) in played.iter().enumerate().skip(skipped) {
            if *played == R::UNDO { _ = waiting.pop() } else { waiting.push(index) }
        }
        Self {
            method,
            played,
            skipped,
            replay: Game::new(game.level().clone()),
            positions: Vec::new(),
            to_judge: waiting.len(),
            waiting,
            trial: None,
            found: Vec::new(),
            spent_judging: 0,
            report: None,
        }
    }

    fn before(&self, index: usize) -> &R {
        &self.positions[index - self.skipped]
    }

    /// Notes the position and plays the next move. Gives the cost, or nothing once all are noted.
    fn collect(&mut self) -> Option<u64> {
        let done = self.replay.played().len();
        if self.skipped + self.positions.len() > self.played.len() {
            return None;
        }
        if done >= self.skipped {
            self.positions.push(self.replay.position().clone());
        }
        let cost = self.played.get(done).map(|next| self.replay.play_quietly(next.clone()));
        Some(cost.and_then(Result::ok).unwrap_or(1))
    }

    /// Says whether any move is left to judge.
    fn judge(&mut self, spent: &mut u64) -> bool {
        if let Some((index, trial)) = &mut self.trial {
            let before = *spent;
            if let Some(verdict) = trial.advance(spent) {
                self.found.extend(verdict.map(|improvement| (*index, improvement)));
                self.trial = None;
            }
            self.spent_judging += *spent - before;
        } else if self.spent_judging < STEP_LIMIT
            && let Some(index) = self.waiting.pop()
        {
            *spent += 1;
            let trial = (self.method.judge)(self.before(index), &self.played[index]);
            self.trial = trial.map(|trial| (index, trial));
        } else {
            return false;
        }
        true
    }

    /// The first slip of a slide is blamed nearly as much as its worst, because that is where the
    /// player could have stopped it with room to spare. `found` runs from the last move back.
    fn blame_onsets(&self, found: &mut [(usize, Improvement<R::Move>)]) {
        let is_one_slide = self.method.is_one_slide;
        for slide in found.chunk_by_mut(|a, b| is_one_slide(self.before(b.0), self.before(a.0))) {
            let worst = slide.iter().map(|(_, slip)| slip.cost).max().unwrap_or(0);
            if let [_, .., (_, onset)] = slide {
                onset.cost = onset.cost.max(worst / 4 * 3);
            }
        }
    }

    fn conclude(&mut self) -> Report<R::Move> {
        let is_lost = self.replay.status() == Status::Lost;
        let mut found = std::mem::take(&mut self.found);
        self.blame_onsets(&mut found);
        found.sort_by_key(|(index, improvement)| (Reverse(improvement.cost), *index));
        let mut mistakes: Vec<Mistake<R::Move>> = Vec::new();
        for (keep, improvement) in found {
            let (before, played) = (self.before(keep), self.played[keep].clone());
            let least = match (is_lost, mistakes.is_empty()) {
                (true, true) => LEAST_COST,
                (true, false) => WORTH_MENTIONING_IN_A_LOSS,
                (false, _) => WORTH_MENTIONING,
            };
            let repeats = |other: &Mistake<_>| other.keep.abs_diff(keep) < self.method.spacing;
            if improvement.cost >= least
                && mistakes.len() < MOST_MISTAKES
                && !mistakes.iter().any(repeats)
            {
                let is_clear = (self.method.is_clear)(before, &improvement);
                let Improvement { better, reason, .. } = improvement;
                let place = mistakes.partition_point(|earlier| earlier.keep < keep);
                mistakes.insert(place, Mistake { keep, played, better, reason, is_clear });
            }
        }
        let is_thorough = self.waiting.is_empty() && self.skipped == 0;
        let has_luck = (self.method.has_luck)(self.replay.level());
        Report {
            unlucky: is_lost && mistakes.is_empty() && is_thorough && has_luck,
            mistakes,
            skipped: self.skipped,
            graph: self.positions.iter().map(self.method.measure).collect(),
        }
    }
}

impl<R: Rules> Job for Reviewer<R> {
    type Output = Report<R::Move>;

    fn advance(&mut self, spent: &mut u64) -> Option<Self::Output> {
        if self.report.is_none() {
            match self.collect() {
                Some(cost) => *spent += cost,
                None if self.judge(spent) => {}
                None => self.report = Some(self.conclude()),
            }
        }
        self.report.clone()
    }

    fn progress(&self) -> u16 {
        let begun = self.to_judge - self.waiting.len();
        let judged = per_mille(begun as u64, self.to_judge as u64 + 1);
        if self.report.is_some() { 1000 } else { judged }
    }
}
