//! Makes a puzzle by changing a draft a little at a time, and keeping each change that brings its
//! measured rating nearer to the one asked for.

use super::analyser::{Answer, Search};
use super::bot_check::BotCheck;
use super::graph::{MoveCode, Space};
use super::{Rating, Unrated};
use crate::rules::job::per_mille;
use crate::rules::rng::Rng;
use crate::rules::{Job, Record, stack, swap};

/// What drawing or changing a draft costs, in steps.
const DRAFT_COST: u64 = 10;
/// A draft is given up after this many changes in a row that do not improve it.
const PATIENCE: u32 = 40;
/// A puzzle this near to the rating asked for is good enough at once.
const FIRST_TOLERANCE: u64 = 30;
/// The tolerance grows by a point in this many steps, so the search always ends.
const STEPS_FOR_A_POINT: u64 = 6_000;
/// Progress is counted against this many steps, which few puzzles take.
const LONG_SEARCH: u64 = 600_000;

/// How far a draft is from the puzzle that is wanted: in points of rating, if it is a puzzle at all.
type Distance = u32;

/// Added to what an unwinnable draft leaves undone, so that any puzzle is nearer.
const UNWINNABLE: Distance = 10_000;
const UNUSABLE: Distance = Distance::MAX;

/// A level that may become a puzzle.
pub(in crate::rules) trait Draft: Send {
    /// The same shape with a small change in what lies on it.
    fn varied(&self, rng: &mut Rng) -> Box<dyn Draft>;

    /// Its lines of play, unless it is not fit to be played.
    fn space(&self) -> Option<Box<dyn Space>>;

    /// It is dropped if following its lines takes more steps than this. Such drafts are slow to
    /// measure, and seldom make harder puzzles than those with few lines.
    fn search_limit(&self) -> u64;

    /// The finished level, unless that solution does not suit it.
    fn finish(&self, solution: &[MoveCode], rating: Rating) -> Option<Record>;
}

/// What a [`Maker`] made.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The level, which holds the rating and a solution, with no move played.
    pub record: Record,
    /// As measured, so it is near to the one asked for but seldom the same.
    pub rating: Rating,
}

/// A [`Job`] that makes a proved puzzle. Within a release, a rating and a seed give the same puzzle
/// on every platform.
pub struct Maker {
    wanted: Rating,
    draw: fn(Rating, &mut Rng) -> Box<dyn Draft>,
    rng: Rng,
    spent: u64,
    /// The draft that changes are tried on.
    kept: Option<Kept>,
    /// The nearest puzzle so far that the bots have not refuted.
    best: Option<Puzzle>,
    phase: Phase,
}

struct Kept {
    draft: Box<dyn Draft>,
    distance: Distance,
    /// How many changes have been tried since it last improved.
    tries: u32,
}

enum Phase {
    Drafting,
    Searching(Box<dyn Draft>, Search),
    Checking(Puzzle, BotCheck),
    Done(Puzzle),
}

impl Maker {
    /// Makes a board of Swap that must be cleared in so many moves, with no refill.
    pub fn swap(rating: Rating, seed: u64) -> Self {
        Self::new(rating, seed, swap::puzzle::draft)
    }

    /// Makes an open heap of 12 to 36 tiles of Stack, with a tray of 4 to 7 and no tools.
    pub fn stack(rating: Rating, seed: u64) -> Self {
        Self::new(rating, seed, stack::puzzle::draft)
    }

    fn new(wanted: Rating, seed: u64, draw: fn(Rating, &mut Rng) -> Box<dyn Draft>) -> Self {
        // One seed at two ratings would otherwise often give the same shape.
        let rng = Rng::new(Rng::new(seed).next_seed() ^ u64::from(wanted.get()));
        Self { wanted, draw, rng, spent: 0, kept: None, best: None, phase: Phase::Drafting }
    }

    fn work(&mut self, spent: &mut u64) {
        self.phase = match std::mem::replace(&mut self.phase, Phase::Drafting) {
            Phase::Drafting => {
                *spent += DRAFT_COST;
                self.next_trial()
            }
            Phase::Searching(draft, mut search) => match search.advance(spent) {
                Some(answer) => {
                    self.judge(draft, answer);
                    Phase::Drafting
                }
                None => Phase::Searching(draft, search),
            },
            Phase::Checking(puzzle, mut check) => match check.advance(&puzzle.record, spent) {
                Some(true) => Phase::Done(puzzle),
                Some(false) => {
                    // What is like a refuted puzzle would mostly be refuted too.
                    self.kept = None;
                    Phase::Drafting
                }
                None => Phase::Checking(puzzle, check),
            },
            done @ Phase::Done(_) => done,
        };
    }

    fn next_trial(&mut self) -> Phase {
        let (wanted, tolerance) = (self.wanted, FIRST_TOLERANCE + self.spent / STEPS_FOR_A_POINT);
        let is_near = |best: &mut Puzzle| u64::from(distance(best.rating, wanted)) <= tolerance;
        if let Some(best) = self.best.take_if(is_near) {
            let check = BotCheck::new(best.rating.max(wanted));
            return Phase::Checking(best, check);
        }
        self.kept.take_if(|kept| kept.tries >= PATIENCE);
        let draft = match &mut self.kept {
            Some(kept) => {
                kept.tries += 1;
                kept.draft.varied(&mut self.rng)
            }
            None => (self.draw)(wanted, &mut self.rng),
        };
        let search = draft.space().map(|space| Search::new(space, draft.search_limit()));
        search.map_or(Phase::Drafting, |search| Phase::Searching(draft, search))
    }

    fn judge(&mut self, draft: Box<dyn Draft>, answer: Answer) {
        let mut found = UNUSABLE;
        match answer {
            Ok(analysis) => {
                if let Some(record) = draft.finish(&analysis.solution, analysis.rating) {
                    found = distance(analysis.rating, self.wanted);
                    if self.best.as_ref().is_none_or(|it| found < distance(it.rating, self.wanted))
                    {
                        self.best = Some(Puzzle { record, rating: analysis.rating });
                    }
                }
            }
            Err((Unrated::Unwinnable, least_left)) => found = UNWINNABLE.saturating_add(least_left),
            Err((Unrated::TooLarge | Unrated::Over, _)) => {}
        }
        // A change that does no harm is kept too, which lets the search cross level ground.
        let tries = match &self.kept {
            _ if found == UNUSABLE => return,
            Some(kept) if found > kept.distance => return,
            Some(kept) if found == kept.distance => kept.tries,
            Some(_) | None => 0,
        };
        self.kept = Some(Kept { draft, distance: found, tries });
    }
}

fn distance(one: Rating, other: Rating) -> Distance {
    one.get().abs_diff(other.get()).into()
}

impl Job for Maker {
    type Output = Puzzle;

    fn advance(&mut self, spent: &mut u64) -> Option<Puzzle> {
        if let Phase::Done(puzzle) = &self.phase {
            return Some(puzzle.clone());
        }
        let before = *spent;
        self.work(spent);
        self.spent += *spent - before;
        None
    }

    fn progress(&self) -> u16 {
        match self.phase {
            Phase::Done(_) => 1000,
            Phase::Drafting | Phase::Searching(..) | Phase::Checking(..) => {
                per_mille(self.spent, LONG_SEARCH).min(999)
            }
        }
    }
}
