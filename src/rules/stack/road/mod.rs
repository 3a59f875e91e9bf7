//! Stack's endless road: draws a heap, deals it, and has the bots check the deal.

mod design;
mod figures;
mod heap;
mod mechanics;

use super::{Bot, Finisher, Kind, Level, Rater};
use crate::rules::make::Terms;
use crate::rules::rng::Rng;
use crate::rules::road::{Curve, Generated, Order};
use crate::rules::{Game, Job, Mode, Record};

pub(in crate::rules) const CURVE: Curve = Curve {
    rates: [540, 460, 390, 330, 240, 500, 420, 340, 280, 200],
    places: design::PLACES.len(),
};

/// What drawing a heap costs, in steps.
const DESIGN_COST: u64 = 2_000;
/// A picture that has not reached its rate in so many designs gives way to the next.
const DESIGNS_OF_A_PICTURE: usize = 6;
/// The steps for which one heap is dealt again and again.
const PATIENCE: u64 = 120_000;
const CASUAL_GAMES: u32 = 1000;
/// The deal is dropped unless the skilled bot wins half of these, as it then turns on luck.
const SKILLED_GAMES: u32 = 2;
/// How far the rate may be from the one asked for, in thousandths.
const MOST_MISS: u16 = 65;

pub(in crate::rules) struct Tuner {
    order: Order,
    weight: usize,
    designs: usize,
    phase: Phase,
}

enum Phase {
    Drawing,
    /// Holds the kind of the heap's accent.
    Dealing(Box<Finisher>, Option<Kind>),
    Casual(Level, Box<Rater>),
    /// Holds the casual bot's rate.
    Skilled(Level, Box<Rater>, u16),
}

impl Tuner {
    pub(in crate::rules) fn new(order: Order) -> Self {
        let weight = design::HEAVIEST - usize::from(order.rate / 200).min(design::HEAVIEST);
        Self { order, weight, designs: 0, phase: Phase::Drawing }
    }

    pub(in crate::rules) fn advance(&mut self, spent: &mut u64) -> Option<Generated> {
        let seed = self.order.number.into();
        self.phase = match &mut self.phase {
            Phase::Drawing => {
                *spent += DESIGN_COST;
                let turn = self.order.number as usize + self.designs / DESIGNS_OF_A_PICTURE;
                self.designs += 1;
                let design = design::draw(&mut self.order, turn, self.weight)?;
                let (mode, seed) = (Some(Mode::Hard), Some(self.order.rng.below(1_000_000).into()));
                let terms = Terms { mode, seed, search_limit: PATIENCE, is_hurried: true };
                let finisher =
                    Finisher::new(design.draft, terms).aimed(self.order.band(), PATIENCE);
                Phase::Dealing(Box::new(finisher), design.accent)
            }
            Phase::Dealing(finisher, accent) => {
                match repainted(finisher.advance(spent)?.record, *accent, &mut self.order.rng) {
                    Some(level) => {
                        let rater = Rater::new(&level, Bot::Casual, CASUAL_GAMES, seed);
                        Phase::Casual(level, Box::new(rater))
                    }
                    None => self.reweigh(false),
                }
            }
            Phase::Casual(level, rater) => match rater.advance(spent)?.per_mille() {
                rate if rate.abs_diff(self.order.rate) > MOST_MISS => {
                    self.reweigh(rate > self.order.rate)
                }
                rate => {
                    let rater = Rater::new(level, Bot::Skilled, SKILLED_GAMES, seed);
                    Phase::Skilled(level.clone(), Box::new(rater), rate)
                }
            },
            Phase::Skilled(level, rater, rate) => {
                if 2 * rater.advance(spent)?.wins >= SKILLED_GAMES {
                    return Some(self.order.filled(Record::Stack(Game::new(level.clone())), *rate));
                }
                Phase::Drawing
            }
        };
        None
    }

    fn reweigh(&mut self, is_too_light: bool) -> Phase {
        self.weight = match is_too_light {
            true => (self.weight + 1).min(design::HEAVIEST + 1),
            false => self.weight.saturating_sub(1),
        };
        Phase::Drawing
    }
}

/// The same deal in other pictures, since a deal always uses the first kinds. There is none if it
/// has no proof.
fn repainted(deal: Record, accent: Option<Kind>, rng: &mut Rng) -> Option<Level> {
    let Record::Stack(game) = deal else { return None };
    let (level, mut kinds) = (game.level(), Vec::from_iter(Kind::all()));
    rng.shuffle(&mut kinds);
    kinds.sort_by_key(|&kind| Some(kind) != accent);
    let painted = level.with_kinds(level.tiles().iter().map(|tile| kinds[tile.kind.index()]));
    painted.with_solution(level.solution()?.iter().copied()).ok()
}
