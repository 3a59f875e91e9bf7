//! A probability with no floats in it.

/// A chance of winning, worked out over every line of play and kept to 112 binary places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Odds(u128);

impl Odds {
    /// Leaves room to add up the odds of every move of a position.
    const PLACES: u32 = 112;
    pub(super) const CERTAIN: Self = Self(1 << Self::PLACES);
    pub(super) const EVEN: Self = Self(1 << (Self::PLACES - 1));

    /// The `n` of "one game in `n`", to the nearest whole number.
    pub fn one_in(self) -> u128 {
        (Self::CERTAIN.0 + self.0 / 2) / self.0.max(1)
    }

    /// The odds as a numerator and a denominator.
    pub fn fraction(self) -> (u128, u128) {
        (self.0, Self::CERTAIN.0)
    }

    /// The share of `whole` that the odds of losing are, rounded down.
    pub(super) fn losing_share(self, whole: u8) -> u32 {
        (((Self::CERTAIN.0 - self.0) * u128::from(whole)) >> Self::PLACES) as u32
    }

    /// The odds of a choice at random among moves with these odds.
    pub(super) fn mean(choices: impl Iterator<Item = Self>) -> Self {
        let add = |(sum, count), odds: Self| (sum + odds.0, count + 1);
        let (sum, count) = choices.fold((0, 0), add);
        Self(sum.checked_div(count).unwrap_or(0))
    }

    /// How many times certainty must be halved to come to these odds, in sixteenths. It follows a
    /// straight line between whole numbers.
    pub(super) fn halvings_in_sixteenths(self) -> u32 {
        let odds = self.0.max(1);
        let whole = odds.ilog2();
        let sixteenths = ((odds << 4) >> whole) as u32 - 16;
        16 * (Self::PLACES - whole) - sixteenths
    }
}
