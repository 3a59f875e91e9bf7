//! How far the night market has been rebuilt, and the stars that pay for it.

use serde::{Deserialize, Serialize};

use super::{GameName, Profile};

const FIRST_COST: u64 = 2;
/// Each stage costs a star more than the one before, up to this.
const HIGHEST_COST: u64 = 25;

/// Stages are built in one order, so a count says which stand and what they have cost. Of two saves
/// the higher count holds, and the stars that paid for it come with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub struct Market {
    built: u32,
}

impl Market {
    pub const STALLS: usize = 12;
    pub const STAGES_EACH: usize = 3;
    pub const STAGES: usize = Self::STALLS * Self::STAGES_EACH;

    /// The stages that stand. A later release may have counted more than there are here.
    pub fn built(self) -> usize {
        (self.built as usize).min(Self::STAGES)
    }

    /// How many of one stall's stages stand.
    pub fn stages_of(self, stall: usize) -> usize {
        self.built().saturating_sub(stall * Self::STAGES_EACH).min(Self::STAGES_EACH)
    }

    pub fn open_stalls(self) -> usize {
        self.built() / Self::STAGES_EACH
    }

    pub fn is_complete(self) -> bool {
        self.built() == Self::STAGES
    }

    /// In stars, of the stage with this index.
    pub fn cost(stage: usize) -> u64 {
        (FIRST_COST + stage as u64).min(HIGHEST_COST)
    }

    fn cost_of_first(stages: usize) -> u64 {
        (0..stages).map(Self::cost).sum()
    }
}

impl Profile {
    pub fn market(&self) -> Market {
        self.market
    }

    /// The stars of both Journeys, and one for each puzzle that was solved at first sight.
    fn stars_earned(&self) -> u64 {
        let of = |game| {
            let progress = self.progress(game);
            progress.journey.total_stars().saturating_add(progress.puzzles.counts().solved())
        };
        GameName::ALL.map(of).into_iter().fold(0, u64::saturating_add)
    }

    pub fn stars_to_spend(&self) -> u64 {
        self.stars_earned().saturating_sub(Market::cost_of_first(self.market.built()))
    }

    /// How many more stages the stars would pay for.
    pub fn affordable_stages(&self) -> usize {
        let (earned, counts) = (self.stars_earned(), self.market.built() + 1..=Market::STAGES);
        counts.take_while(|&stages| Market::cost_of_first(stages) <= earned).count()
    }

    /// Builds up to this many stages, as far as the stars go.
    pub fn build(&mut self, stages: usize) {
        self.market.built += stages.min(self.affordable_stages()) as u32;
    }
}
