//! Deals a draft again and again, until a deal is proved and as hard as it should be.

use std::ops::RangeInclusive;

use super::band::{Aim, GAMES, Miss};
use super::fill::fill;
use super::proof::Pressure;
use super::trial::{Shortfall, Trial};
use crate::rules::make::{Finished, Hints, Prover, Terms};
use crate::rules::rng::Rng;
use crate::rules::stack::draft::Draft;
use crate::rules::stack::{Bot, Kind, Level, Move, Options, Rater, Stack};
use crate::rules::{Game, Job, Mode, Record};

/// The steps after which the nearest deal will do: if no difficulty was asked for, for a mode, and
/// for a drawing's own rates, which are narrower.
const PATIENCE: [u64; 3] = [400_000, 2_000_000, 10_000_000];
/// A tiny level has few deals, so each counts for at least this much of the patience.
const LEAST_STEPS_A_DEAL: u64 = 3_000;
/// The solver's steps for each deal whose fixed kinds have blocked its order.
const QUICK_SEARCH: u64 = 10_000;
/// The games by which a drawing's `skilled` is judged.
const SKILLED_GAMES: u32 = 20;
/// Two kinds could never fill a tray.
const FEWEST_KINDS: usize = 3;
/// Leaning further to the hard side makes deals easier again.
const LEANS: (i32, i32) = (-30, 8);

pub(crate) struct Finisher {
    draft: Draft,
    aim: Aim,
    /// The casual bot's win rates that were asked for, if any were. Only then is a miss worth telling.
    asked: Option<RangeInclusive<u16>>,
    patience: u64,
    search_limit: u64,
    rng: Rng,
    pressure: Pressure,
    lean: i32,
    /// How many kinds to deal, where the draft leaves that open.
    variety: usize,
    phase: Phase,
    nearest: Option<(Shortfall, Level)>,
    deals: u64,
    spent: u64,
}

enum Phase {
    Filling,
    /// The search is the last if it has the full limit.
    Proving {
        level: Level,
        prover: Box<Prover<Stack>>,
        is_last: bool,
    },
    Trying(Box<Trial>),
    /// Nothing passed, so the nearest gets a full rating.
    Settling(Level, Box<Rater>),
}

impl Finisher {
    pub(crate) fn new(mut draft: Draft, terms: Terms) -> Self {
        let seed = terms.seed.unwrap_or(draft.level.seed());
        draft.level = draft.level.with_seed(seed);
        let mode = terms.mode.unwrap_or_default();
        let casual = draft.casual.filter(|_| terms.mode.is_none());
        let has_rates = casual.is_some() || draft.skilled.is_some();
        let band = Options { mode, ..Options::default() }.band();
        Self {
            aim: casual.map_or_else(|| Aim::within(band.clone()), Aim::near),
            asked: casual
                .map(|rate| rate.saturating_sub(50)..=rate + 50)
                .or(terms.mode.map(|_| band)),
            patience: PATIENCE[if has_rates {
                2
            } else {
                usize::from(terms.mode.is_some() && !terms.is_hurried)
            }],
            search_limit: terms.search_limit,
            rng: Rng::new(seed),
            pressure: Pressure::halves(4),
            lean: 0,
            variety: match mode {
                Mode::Easy => 6,
                Mode::Normal => 9,
                Mode::Hard => 12,
                Mode::Expert => 15,
            },
            phase: Phase::Filling,
            nearest: None,
            deals: 0,
            spent: 0,
            draft,
        }
    }

    /// Aims for these rates of the casual bot, and settles for the nearest after so many steps.
    pub(crate) fn aimed(self, band: RangeInclusive<u16>, patience: u64) -> Self {
        Self { aim: Aim::within(band), asked: None, patience, ..self }
    }

    pub(crate) fn advance(&mut self, spent: &mut u64) -> Option<Finished> {
        let before = self.spent;
        let finished = self.work();
        *spent += self.spent - before;
        finished
    }

    pub(crate) fn proved_so_far(&self) -> Option<&Level> {
        match &self.phase {
            Phase::Trying(trial) => Some(&trial.level),
            Phase::Settling(level, _) => Some(level),
            Phase::Filling | Phase::Proving { .. } => self.nearest.as_ref().map(|(_, level)| level),
        }
    }

    fn work(&mut self) -> Option<Finished> {
        match &mut self.phase {
            Phase::Filling => {
                let gives_up = self.spent.max(self.deals * LEAST_STEPS_A_DEAL) >= self.patience;
                self.phase = match self.nearest.take_if(|_| gives_up) {
                    None => self.fill(gives_up),
                    Some((Shortfall::SkilledBotLost, level)) if self.draft.skilled.is_some() => {
                        return Some(Finished { misses_aim: true, ..proved(level) });
                    }
                    Some((_, level)) if self.asked.is_none() => return Some(proved(level)),
                    Some((_, level)) => {
                        let rater = Rater::new(&level, Bot::Casual, GAMES, self.rng.next_seed());
                        Phase::Settling(level, Box::new(rater))
                    }
                };
            }
            Phase::Settling(level, rater) => {
                let rate = rater.advance(&mut self.spent)?.per_mille();
                let misses_aim = self.asked.as_ref().is_some_and(|band| !band.contains(&rate));
                return Some(Finished { misses_aim, ..proved(level.clone()) });
            }
            Phase::Proving { level, prover, is_last } => {
                let proof = prover.advance(&mut self.spent)?;
                let level = match &proof {
                    Ok(line) => level.with_proof(line, self.draft.hints.teach),
                    Err(_) => level.clone(),
                };
                let follows_lesson =
                    proof.as_ref().is_ok_and(|line| line.starts_with(self.draft.hints.opening()));
                if *is_last {
                    let record = Record::Stack(Game::new(level));
                    return Some(Finished::new(record, proof.map(drop)));
                } else if follows_lesson {
                    self.phase = Phase::Trying(Box::new(self.trial(level)));
                } else {
                    self.adjust(Miss::TooHard(0));
                }
            }
            Phase::Trying(trial) => {
                let outcome = trial.advance(&self.aim, &mut self.spent)?;
                let level = trial.level.clone();
                let Err(shortfall) = outcome else { return Some(proved(level)) };
                if self.nearest.as_ref().is_none_or(|(least, _)| shortfall.size() < least.size()) {
                    self.nearest = Some((shortfall, level));
                }
                match shortfall {
                    Shortfall::Band(miss) => self.adjust(miss),
                    Shortfall::SkilledBotLost | Shortfall::NoBait => self.phase = Phase::Filling,
                }
            }
        }
        None
    }

    fn fill(&mut self, gives_up: bool) -> Phase {
        let deck = self.draft.open_kinds(self.variety);
        let (level, order) = fill(&self.draft, deck, self.pressure, self.lean, &mut self.rng);
        self.spent += 2 * order.len() as u64;
        self.deals += 1;
        let is_open = self.draft.is_open();
        let is_last = gives_up || !is_open;
        let hints = match is_open {
            true => Hints { solution: order, ..self.draft.hints.clone() },
            false => self.draft.hints.clone(),
        };
        let limit = if is_last { self.search_limit } else { QUICK_SEARCH };
        Phase::Proving { prover: Box::new(Prover::new(&level, hints, limit)), level, is_last }
    }

    fn trial(&mut self, level: Level) -> Trial {
        let seed = self.rng.next_seed();
        match self.draft.skilled {
            Some(rate) => {
                let wins = (SKILLED_GAMES * u32::from(rate)).div_ceil(1000);
                Trial::with_skilled_games(level, seed, SKILLED_GAMES, wins)
            }
            None => Trial::new(level, seed),
        }
    }

    /// Sets up the next deal to miss by less.
    fn adjust(&mut self, miss: Miss) {
        let tray = self.draft.level.tray();
        (self.pressure, self.lean, self.variety) = match miss {
            Miss::TooEasy(_) => (self.pressure.raised(tray), self.lean + 2, self.variety + 1),
            Miss::TooHard(_) => (self.pressure.lowered(), self.lean - 2, self.variety - 1),
        };
        self.lean = self.lean.clamp(LEANS.0, LEANS.1);
        self.variety = self.variety.clamp(FEWEST_KINDS, Kind::COUNT.into());
        self.phase = Phase::Filling;
    }
}

fn proved(level: Level) -> Finished {
    Finished::new(Record::Stack(Game::new(level)), Ok(()))
}

impl Level {
    /// The level with a line that the prover has seen to win, of which `teach` picks are taught.
    fn with_proof(&self, line: &[Move], teach: usize) -> Self {
        let picks = line.iter().filter_map(|played| match played {
            Move::Pick(tile) => Some(*tile),
            Move::Use(_) | Move::ShuffleTo(_) => None,
        });
        let proved =
            self.clone().with_solution(picks).and_then(|it| it.with_teach(teach.min(line.len())));
        proved.unwrap_or_else(|_| self.clone())
    }
}
