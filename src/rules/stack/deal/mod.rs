//! Deals levels that can be won, as hard as their mode asks.

mod band;
mod proof;

use band::{Aim, GAMES, Miss};
use proof::Pressure;

use super::bot::offers_triple;
use super::cover::Cover;
use super::job::per_mille;
use super::options::Size;
use super::{Bot, Job, Level, Options, Rater, Rating};
use crate::rules::rng::Rng;
use crate::rules::{Mode, OptionError};

/// After this many steps the dealer tries no new deal, and settles for the nearest so far.
const PATIENCE: u64 = 400_000;

/// A dealt level and how hard it measured.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deal {
    /// The level, with its [solution](Level::solution).
    pub level: Level,
    /// How the casual bot fared on it.
    pub casual: Rating,
    /// Whether that is within [`Options::band`]. Custom sizes may not be able to get there.
    pub in_band: bool,
}

/// A [`Job`] that deals a level. It always ends, and the level can always be won with no tool.
pub struct Dealer {
    options: Options,
    size: Size,
    aim: Aim,
    rng: Rng,
    pressure: Pressure,
    phase: Phase,
    nearest: Option<(Shortfall, Level)>,
    spent: u64,
}

enum Phase {
    Laying,
    /// Is it as hard as it should be?
    Rating(Level, Rater),
    /// Can it be won from what shows?
    Vetting(Level, Rater, Rating),
    /// Nothing passed, so the nearest gets a full rating.
    Settling(Level, Rater),
    Done(Deal),
}

/// Why a deal was dropped, the mildest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shortfall {
    SkilledBotLost,
    OffBy(u32),
    NoBait,
}

impl Dealer {
    /// Starts a deal, unless the options cannot fit.
    pub fn new(options: &Options) -> Result<Self, OptionError> {
        let mut rng = Rng::new(options.seed);
        let pressure = Pressure::halves(match options.mode {
            _ if options.trap => 10,
            Mode::Easy => 3,
            Mode::Normal | Mode::Hard => 4,
            Mode::Expert => 5,
        });
        Ok(Self {
            options: options.clone(),
            size: options.size(&mut rng)?,
            aim: Aim::within(options.band()),
            rng,
            pressure,
            phase: Phase::Laying,
            nearest: None,
            spent: 0,
        })
    }

    /// The phase that follows, if this piece of work ends the present one.
    fn work(&mut self) -> Option<Phase> {
        Some(match &mut self.phase {
            Phase::Laying => self.lay(),
            Phase::Rating(level, rater) => {
                let finished = rater.advance(&mut self.spent);
                if let Some(miss) = self.aim.miss(rater.so_far()) {
                    let level = level.clone();
                    return Some(self.adjust(level, miss));
                }
                let casual = finished?;
                let vetter = Rater::new(level, Bot::Skilled, 1, self.rng.next_seed());
                Phase::Vetting(level.clone(), vetter, casual)
            }
            Phase::Vetting(level, rater, casual) => {
                let won = rater.advance(&mut self.spent)?.wins > 0;
                let (level, casual) = (level.clone(), *casual);
                if won {
                    self.done(level, casual)
                } else {
                    self.reject(level, Shortfall::SkilledBotLost)
                }
            }
            Phase::Settling(level, rater) => {
                let casual = rater.advance(&mut self.spent)?;
                let level = level.clone();
                self.done(level, casual)
            }
            Phase::Done(_) => return None,
        })
    }

    fn lay(&mut self) -> Phase {
        let seed = self.rng.next_seed();
        if let Some((_, level)) = self.nearest.take_if(|_| self.spent >= PATIENCE) {
            let rater = Rater::new(&level, Bot::Casual, GAMES, seed);
            return Phase::Settling(level, rater);
        }
        let level = proof::lay(&self.size, self.pressure, &mut self.rng);
        self.spent += Cover::cost(level.tiles().len()) + level.tiles().len() as u64;
        if self.options.trap && !offers_triple(&level) {
            return self.reject(level, Shortfall::NoBait);
        }
        let rater = Rater::new(&level, Bot::Casual, GAMES, seed);
        Phase::Rating(level, rater)
    }

    fn adjust(&mut self, level: Level, miss: Miss) -> Phase {
        let (pressure, off_by) = match miss {
            Miss::TooEasy(by) => (self.pressure.raised(self.size.tray), by),
            Miss::TooHard(by) => (self.pressure.lowered(), by),
        };
        self.pressure = pressure;
        self.reject(level, Shortfall::OffBy(off_by))
    }

    fn reject(&mut self, level: Level, shortfall: Shortfall) -> Phase {
        if self.nearest.as_ref().is_none_or(|(least, _)| shortfall < *least) {
            self.nearest = Some((shortfall, level));
        }
        Phase::Laying
    }

    fn done(&self, level: Level, casual: Rating) -> Phase {
        let level = level.with_seed(self.options.seed).with_relaxed(self.options.relaxed);
        let in_band = self.options.band().contains(&casual.per_mille());
        Phase::Done(Deal { level, casual, in_band })
    }
}

impl Job for Dealer {
    type Output = Deal;

    fn advance(&mut self, spent: &mut u64) -> Option<Deal> {
        let before = self.spent;
        if let Some(next) = self.work() {
            self.phase = next;
        }
        *spent += self.spent - before;
        match &self.phase {
            Phase::Done(deal) => Some(deal.clone()),
            _ => None,
        }
    }

    fn progress(&self) -> u16 {
        match self.phase {
            Phase::Done(_) => 1000,
            // Most deals end long before the dealer's patience does, so this starts fast.
            _ => per_mille(self.spent, self.spent + PATIENCE / 16),
        }
    }
}
