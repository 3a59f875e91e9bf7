//! Whether a measured win rate is safely inside a band.

use std::ops::RangeInclusive;

use crate::rules::stack::Rating;

/// The games that a full rating takes.
pub(super) const GAMES: u32 = 1000;
/// A rating is judged after every so many games, so that a poor deal is dropped early.
const BATCH: u32 = 25;

/// On which side of the band a rating falls, and by how many wins in a thousand.
#[derive(Clone, Copy)]
pub(super) enum Miss {
    TooEasy(u32),
    TooHard(u32),
}

/// The middle of a band: a deal rated within it will all but surely be in the band when it is
/// rated again.
pub(super) struct Aim {
    low: u32,
    high: u32,
}

impl Aim {
    pub(super) fn within(band: RangeInclusive<u16>) -> Self {
        let (low, high) = (u32::from(*band.start()), u32::from(*band.end()));
        Self { low: low + 3 * spread(low, GAMES), high: high - 3 * spread(high, GAMES) }
    }

    /// As close to one rate as ratings can tell, give or take a point.
    pub(super) fn near(rate: u16) -> Self {
        let (rate, slack) = (u32::from(rate), 10 + spread(rate.into(), GAMES));
        Self { low: rate.saturating_sub(slack), high: (rate + slack).min(1000) }
    }

    /// How a rating misses, once it has games enough to show that.
    pub(super) fn miss(&self, rating: Rating) -> Option<Miss> {
        if rating.games == 0 || !rating.games.is_multiple_of(BATCH) {
            return None;
        }
        let doubt = |edge| if rating.games < GAMES { 2 * spread(edge, rating.games) } else { 0 };
        let rate = u32::from(rating.per_mille());
        if rate > self.high + doubt(self.high) {
            Some(Miss::TooEasy(rate - self.high))
        } else if rate + doubt(self.low) < self.low {
            Some(Miss::TooHard(self.low - rate))
        } else {
            None
        }
    }
}

/// The standard deviation of a win rate measured over `games`. Both are in thousandths.
fn spread(rate: u32, games: u32) -> u32 {
    (rate * (1000 - rate) / games).isqrt()
}
