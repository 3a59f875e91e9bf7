//! The player's rating. The save holds results and not the rating, so two saves join by putting
//! their results in order, and Glicko-2 then gives one rating for them all.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::save::LevelId;

/// How many results are kept one by one.
const KEPT: usize = 500;
/// Below Glicko's usual 1,500, at which a casual player would fail nearly every puzzle.
const FIRST: Glicko2Rating = Glicko2Rating { rating: 1000.0, ..Glicko2Rating::new() };
/// How unsure a puzzle's own rating is taken to be.
const PUZZLE_DEVIATION: f64 = 80.0;
/// A rating that is less sure than this is provisional.
const SETTLED_DEVIATION: f64 = 110.0;
/// A checkpoint counts in these parts of a point, so that it is exact in JSON.
const PARTS: f64 = 1e6;

/// When a puzzle was dealt and its level, which together name it; its rating; and a success.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Rated(pub u64, pub LevelId, pub u16, pub bool);

impl Rated {
    fn name(self) -> (u64, LevelId) {
        (self.0, self.1)
    }
}

/// A result, and the rating, deviation and volatility that it left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Checkpoint(Rated, [u64; 3]);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlayerRating(Glicko2Rating);

impl PlayerRating {
    /// Within these bounds Glicko-2 always converges, whatever a save holds.
    fn bounded(rating: f64, deviation: f64, volatility: f64) -> Self {
        Self(Glicko2Rating {
            rating: rating.clamp(100.0, 3500.0),
            deviation: deviation.clamp(30.0, FIRST.deviation),
            volatility: volatility.clamp(0.01, 0.1),
        })
    }

    pub fn points(self) -> u16 {
        self.0.rating.round() as u16
    }

    pub fn is_provisional(self) -> bool {
        self.0.deviation > SETTLED_DEVIATION
    }

    /// The rating after one more puzzle, which has the rating `puzzle`.
    pub fn after(self, puzzle: u16, is_solved: bool) -> Self {
        let rating = puzzle.min(3500).into();
        let puzzle = Glicko2Rating { rating, deviation: PUZZLE_DEVIATION, ..FIRST };
        let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
        let (next, _) = glicko2(&self.0, &puzzle, &outcome, &Glicko2Config::new());
        Self::bounded(next.rating, next.deviation, next.volatility)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ratings {
    /// In the order in which the puzzles were dealt.
    recent: Vec<Rated>,
    before_recent: Option<Checkpoint>,
}

impl Ratings {
    /// The rating before the results that are kept, and after each of them.
    pub fn history(&self) -> impl Iterator<Item = PlayerRating> {
        let first = self.before_recent.map_or(PlayerRating(FIRST), |Checkpoint(_, parts)| {
            let [rating, deviation, volatility] = parts.map(|parts| parts as f64 / PARTS);
            PlayerRating::bounded(rating, deviation, volatility)
        });
        let mut results = self.recent.iter();
        std::iter::successors(Some(first), move |rating| {
            results.next().map(|&Rated(_, _, puzzle, is_solved)| rating.after(puzzle, is_solved))
        })
    }

    pub fn now(&self) -> PlayerRating {
        self.history().last().unwrap_or(PlayerRating(FIRST))
    }

    pub(super) fn last_dealt_ms(&self) -> u64 {
        self.recent.last().map_or(0, |result| result.0)
    }

    pub(super) fn has(&self, dealt_ms: u64, level: LevelId) -> bool {
        self.recent.iter().any(|result| result.name() == (dealt_ms, level))
    }

    pub(super) fn add(&mut self, result: Rated) {
        self.recent.push(result);
        self.tidy();
        let surplus = self.recent.len().saturating_sub(KEPT);
        let folded = self.history().nth(surplus).filter(|_| surplus > 0);
        if let Some(PlayerRating(Glicko2Rating { rating, deviation, volatility })) = folded {
            let parts = [rating, deviation, volatility].map(|it| (it * PARTS).round() as u64);
            self.before_recent = Some(Checkpoint(self.recent[surplus - 1], parts));
            self.tidy();
        }
    }

    pub(super) fn join(&mut self, other: Self) {
        self.recent.extend(other.recent);
        self.before_recent = self.before_recent.max(other.before_recent);
        self.tidy();
    }

    /// A puzzle that was failed in one copy and solved in another counts as failed, or a second
    /// window would be a free try.
    fn tidy(&mut self) {
        let folded = self.before_recent.map(|Checkpoint(last, _)| last.name());
        self.recent.retain(|result| Some(result.name()) > folded);
        self.recent.sort();
        self.recent.dedup_by_key(|result| result.name());
    }
}
