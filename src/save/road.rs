//! How far the endless road of one game's Journey has come.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Results by a level's number, which outlasts any change to the generator.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Road(BTreeMap<u32, Results>);

/// Stars, the best figure and tries. A list takes little room in a save that holds thousands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Results(u8, Option<u64>, u64);

impl Results {
    fn stars(self) -> u8 {
        self.0.min(3)
    }
}

impl Road {
    /// From 1 to 3 once the level has been won.
    pub fn stars(&self, number: u32) -> u8 {
        self.results(number).stars()
    }

    /// Swap's score, or Stack's time in milliseconds.
    pub fn best(&self, number: u32) -> Option<u64> {
        self.results(number).1
    }

    /// Games in which a move was made.
    pub fn tries(&self, number: u32) -> u64 {
        self.results(number).2
    }

    /// The number and the stars of each level that has been won, in order.
    pub fn wins(&self) -> impl DoubleEndedIterator<Item = (u32, u8)> {
        let all = self.0.iter().map(|(&number, results)| (number, results.stars()));
        all.filter(|&(_, stars)| stars > 0)
    }

    pub fn count_try(&mut self, number: u32) {
        let Results(.., tries) = self.0.entry(number).or_default();
        *tries = tries.saturating_add(1);
    }

    /// Stars and the figure are each kept if they are the best so far.
    pub(super) fn add(
        &mut self,
        number: u32,
        stars: u8,
        figure: Option<u64>,
        better: fn(u64, u64) -> u64,
    ) {
        self.join(Self([(number, Results(stars, figure, 0))].into()), better);
    }

    pub(super) fn join(&mut self, other: Self, better: fn(u64, u64) -> u64) {
        for (number, Results(stars, best, tries)) in other.0 {
            let own = self.0.entry(number).or_default();
            let best = own.1.into_iter().chain(best).reduce(better);
            *own = Results(own.0.max(stars), best, own.2.max(tries));
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn results(&self, number: u32) -> Results {
        self.0.get(&number).copied().unwrap_or_default()
    }
}
