//! Tells whether a level that has come from elsewhere is a daily.

use super::{Date, Stage, Which};
use crate::rules::stack::Dealer;
use crate::rules::{Game, Job, Record};

/// A [`Job`] that names the daily that a level is, or gives `None` if it is none.
///
/// The level's seed says which daily it could be. That one is then dealt and compared, as anyone
/// can give a level that seed.
pub struct Finder {
    level: Record,
    /// The daily that has the level's seed.
    daily: (Date, Which),
    /// Swap is dealt at once, and needs none.
    dealer: Option<Box<Dealer>>,
}

impl Finder {
    /// Looks among the dailies up to `latest`. Nearly every level is ruled out at once, with `None`.
    pub fn new(record: &Record, latest: Date) -> Option<Self> {
        let mut dates = std::iter::successors(Some(latest), |date| date.add_days(-1));
        let (daily, dealer) = match record {
            Record::Swap(game) => {
                let date = dates.find(|&date| super::swap(date).seed == game.level().seed())?;
                ((date, Which::Swap), None)
            }
            Record::Stack(game) => {
                let of = |date| {
                    let climb = |stage| ((date, Which::Climb(stage)), super::climb(date, stage));
                    let stack = ((date, Which::Stack), super::stack(date));
                    [stack, climb(Stage::Opener), climb(Stage::Tower)]
                };
                let (daily, options) =
                    dates.flat_map(of).find(|(_, options)| options.seed == game.level().seed())?;
                (daily, Some(Box::new(Dealer::new(&options).ok()?)))
            }
        };
        Some(Self { level: record.without_moves(), daily, dealer })
    }
}

impl Job for Finder {
    type Output = Option<(Date, Which)>;

    fn advance(&mut self, spent: &mut u64) -> Option<Self::Output> {
        let dealt = match &mut self.dealer {
            Some(dealer) => Some(Record::Stack(Game::new(dealer.advance(spent)?.level))),
            None => super::swap(self.daily.0).deal().ok().map(|it| Record::Swap(Game::new(it))),
        };
        Some((dealt.as_ref() == Some(&self.level)).then_some(self.daily))
    }

    fn progress(&self) -> u16 {
        self.dealer.as_ref().map_or(1000, |dealer| dealer.progress())
    }
}
