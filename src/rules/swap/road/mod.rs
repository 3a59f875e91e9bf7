//! Swap's endless road: draws a board, then has the bots set its move limit, seed and stars.

mod design;
mod games;
mod motifs;
mod paths;
mod plan;

use std::ops::RangeInclusive;

use design::{HEAVIEST, Weight};
use games::{Games, Luck};

use super::{Bot, Level, Move, Rating, Way};
use crate::rules::job::per_mille;
use crate::rules::road::{Curve, Generated, Order};
use crate::rules::{Game, Record};

pub(in crate::rules) const CURVE: Curve = Curve {
    rates: [660, 580, 500, 430, 320, 620, 520, 440, 370, 270],
    places: design::PLACES.len(),
};

/// What drawing a board and reading it costs, in steps.
const DESIGN_COST: u64 = 150;
/// The move limits that a design must need after its first games, and then after more.
const LIMITS: [(u32, RangeInclusive<u32>); 2] = [(12, 15..=32), (40, 17..=30)];
const COUNTING_GAMES: u32 = 240;
/// After so many games, how far a seed's rate may be from the one asked for.
const SEED_CHECKS: [(u32, u16); 5] = [(16, 200), (40, 120), (80, 80), (160, 55), (320, 42)];
const SKILLED_GAMES: u32 = 3;
/// A level whose seeds all miss is given up.
const MOST_SEEDS: u32 = 16;

pub(in crate::rules) struct Tuner {
    order: Order,
    /// The seed of the design in hand, and the weights at which it may still suit.
    design: (u64, RangeInclusive<Weight>),
    phase: Phase,
}

enum Phase {
    Drawing,
    /// The casual bot shows how many moves a retry needs.
    Counting(Games),
    /// It looks for a seed whose first try is as hard as the retries. Holds their rate, and the
    /// number of seeds that have missed.
    Seeding(Games, u16, u32),
    /// The skilled bot shows that skill wins, and what it scores.
    Scoring(Games, u16, Rating),
}

impl Tuner {
    pub(in crate::rules) fn new(mut order: Order) -> Self {
        let design = (order.rng.next_seed(), 0..=HEAVIEST);
        Self { order, design, phase: Phase::Drawing }
    }

    pub(in crate::rules) fn advance(&mut self, spent: &mut u64) -> Option<Generated> {
        let wanted = self.order.rate;
        self.phase = match &mut self.phase {
            Phase::Drawing => {
                *spent += DESIGN_COST;
                let moves = *LIMITS[0].1.end();
                match design::draw(&self.order, self.design.0, self.weight(), moves) {
                    Some(level) => Phase::Counting(self.games(level, Bot::Casual, Luck::Other)),
                    None => self.redraw(),
                }
            }
            Phase::Counting(games) => {
                let rating = games.advance(spent)?;
                let needed = rating.moves_needed(u32::from(wanted) / 10).unwrap_or(u32::MAX);
                match LIMITS.iter().find(|(games, _)| *games == rating.games()) {
                    Some((_, limits)) if needed < *limits.start() => self.reweigh(true),
                    Some((_, limits)) if needed > *limits.end() => self.reweigh(false),
                    _ if rating.games() < COUNTING_GAMES => return None,
                    _ => {
                        let level = games.level.clone();
                        self.set_limit(level, &rating)
                    }
                }
            }
            Phase::Seeding(games, retries, missed) => {
                let rating = games.advance(spent)?;
                let check = SEED_CHECKS.iter().position(|&(games, _)| games == rating.games())?;
                let miss = per_mille(rating.wins().into(), rating.games().into()).abs_diff(wanted);
                let (level, retries, missed) = (games.level.clone(), *retries, *missed);
                if miss > SEED_CHECKS[check].1 {
                    self.try_seed(&level, retries, missed + 1)
                } else if check + 1 == SEED_CHECKS.len() {
                    let best = std::mem::take(&mut games.best);
                    let mut games = self.games(level, Bot::Skilled, Luck::Own);
                    games.best = best;
                    Phase::Scoring(games, retries, rating)
                } else {
                    return None;
                }
            }
            Phase::Scoring(games, retries, casual) => {
                let skilled = games.advance(spent).filter(|it| it.games() == SKILLED_GAMES)?;
                if let Some(level) = finished(&games.level, &games.best, casual, &skilled) {
                    return Some(self.order.filled(Record::Swap(Game::new(level)), *retries));
                }
                self.redraw()
            }
        };
        None
    }

    fn weight(&self) -> Weight {
        let (lightest, heaviest) = self.design.1.clone().into_inner();
        lightest + (heaviest - lightest) / 2
    }

    fn games(&mut self, level: Level, bot: Bot, luck: Luck) -> Games {
        Games::new(level, bot, luck, self.order.rng.next_seed())
    }

    fn redraw(&mut self) -> Phase {
        self.design = (self.order.rng.next_seed(), 0..=HEAVIEST);
        Phase::Drawing
    }

    /// Tries the same design with more to do or with less, if there is such a weight left.
    fn reweigh(&mut self, is_too_light: bool) -> Phase {
        let (weight, (lightest, heaviest)) = (self.weight(), self.design.1.clone().into_inner());
        self.design.1 = match is_too_light {
            true if weight < heaviest => weight + 1..=heaviest,
            false if weight > lightest => lightest..=weight - 1,
            _ => return self.redraw(),
        };
        Phase::Drawing
    }

    fn set_limit(&mut self, level: Level, casual: &Rating) -> Phase {
        let rate = |limit| per_mille(casual.wins_within(limit).into(), casual.games().into());
        let miss = |&limit: &u32| rate(limit).abs_diff(self.order.rate);
        match LIMITS[0].1.clone().min_by_key(miss).filter(|limit| miss(limit) <= 35) {
            Some(limit) => {
                self.try_seed(&Level { way: Way::Moves { limit }, ..level }, rate(limit), 0)
            }
            None => self.redraw(),
        }
    }

    fn try_seed(&mut self, level: &Level, retries: u16, missed: u32) -> Phase {
        if missed == MOST_SEEDS {
            return self.redraw();
        }
        let level = level.reseeded(self.order.rng.below(1_000_000).into());
        Phase::Seeding(self.games(level, Bot::Casual, Luck::Own), retries, missed)
    }
}

/// The level with stars as the written ones have them, and the best win as its solution. There is
/// none if the skilled bot lost most of its games, as the level then turns on luck.
fn finished(
    level: &Level,
    (best, line): &(u64, Vec<Move>),
    casual: &Rating,
    skilled: &Rating,
) -> Option<Level> {
    let rounded = |score: u64| score - score % 50;
    let expert = skilled.winning_score(50).filter(|_| 2 * skilled.wins() > skilled.games())?;
    let two = rounded(casual.winning_score(35)?);
    let three = rounded(casual.winning_score(75)?.midpoint(expert).max(two + two / 5).min(*best));
    let stars = [rounded(two / 2), two, three];
    (0 < stars[0] && two < three).then(|| Level {
        stars: Some(stars),
        solution: line.clone(),
        ..level.clone()
    })
}
