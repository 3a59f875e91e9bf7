//! Deals levels that can be won, as hard as their mode asks.

mod band;
mod fill;
mod finisher;
mod proof;
mod trial;

use band::{Aim, GAMES, Miss};
pub(crate) use finisher::Finisher;
use proof::Pressure;
use trial::{Shortfall, Trial};

use super::bot::offers_triple;
use super::cover::Cover;
use super::options::Size;
use super::{Bot, Job, Level, Options, Rater, Rating};
use crate::rules::job::per_mille;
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
    Trying(Box<Trial>),
    /// Nothing passed, so the nearest gets a full rating.
    Settling(Level, Box<Rater>),
    Done(Deal),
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
            Phase::Trying(trial) => {
                let outcome = trial.advance(&self.aim, &mut self.spent)?;
                let level = trial.level.clone();
                match outcome {
                    Ok(casual) => self.done(level, casual),
                    Err(shortfall) => self.reject(level, shortfall),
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
            return Phase::Settling(level, Box::new(rater));
        }
        let level = proof::lay(&self.size, self.pressure, &mut self.rng);
        self.spent += Cover::cost(level.tiles().len()) + level.tiles().len() as u64;
        if self.options.trap && !offers_triple(&level) {
            return self.reject(level, Shortfall::NoBait);
        }
        Phase::Trying(Box::new(Trial::new(level, seed)))
    }

    fn reject(&mut self, level: Level, shortfall: Shortfall) -> Phase {
        self.pressure = match shortfall {
            Shortfall::Band(Miss::TooEasy(_)) => self.pressure.raised(self.size.tray),
            Shortfall::Band(Miss::TooHard(_)) => self.pressure.lowered(),
            Shortfall::SkilledBotLost | Shortfall::NoBait => self.pressure,
        };
        if self.nearest.as_ref().is_none_or(|(least, _)| shortfall.size() < least.size()) {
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
        if let Phase::Done(deal) = &self.phase { Some(deal.clone()) } else { None }
    }

    fn progress(&self) -> u16 {
        if let Phase::Done(_) = self.phase {
            return 1000;
        }
        // Most deals end long before the dealer's patience does, so this starts fast.
        per_mille(self.spent, self.spent + PATIENCE / 16)
    }
}
