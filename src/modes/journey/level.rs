//! One level of a Journey, and how the player stands with it.

use super::chapter::Chapter;
use crate::assets::{Campaign, Text};
use crate::games::Figure;
use crate::rules::Record;
use crate::save::{GameName, Origin, Profile};
use crate::screen::Context;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JourneyLevel {
    game: GameName,
    index: usize,
}

fn campaign(game: GameName) -> Campaign {
    match game {
        GameName::Swap => Campaign::Swap,
        GameName::Stack => Campaign::Stack,
    }
}

impl JourneyLevel {
    pub fn all(game: GameName) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator {
        (0..campaign(game).names().len()).map(move |index| Self { game, index })
    }

    pub fn named(game: GameName, name: &str) -> Option<Self> {
        Self::all(game).find(|level| level.name() == name)
    }

    /// The level at this index, or else the last.
    pub fn nearest(game: GameName, index: usize) -> Self {
        Self { game, index: index.min(Self::all(game).len().saturating_sub(1)) }
    }

    pub fn first_unwon(game: GameName, profile: &Profile) -> Option<Self> {
        Self::all(game).find(|level| level.stars(profile) == 0)
    }

    /// The level to offer: the first not yet won, or else the last.
    pub fn current(game: GameName, profile: &Profile) -> Self {
        Self::first_unwon(game, profile).unwrap_or(Self::nearest(game, usize::MAX))
    }

    pub fn game(self) -> GameName {
        self.game
    }

    pub fn index(self) -> usize {
        self.index
    }

    /// As the player counts.
    pub fn number(self) -> u64 {
        self.index as u64 + 1
    }

    /// What its progress is saved under.
    pub fn name(self) -> &'static str {
        campaign(self.game).names()[self.index]
    }

    pub fn next(self) -> Option<Self> {
        Self::all(self.game).nth(self.index + 1)
    }

    pub fn chapter_name(self) -> Text {
        Chapter::of(self.game, self.index / Chapter::LEVELS).name
    }

    /// Whether it is the first of its chapter, which brings in something new.
    pub fn opens_chapter(self) -> bool {
        self.index.is_multiple_of(Chapter::LEVELS)
    }

    pub fn stars(self, profile: &Profile) -> u8 {
        profile.progress(self.game).journey.stars(self.name())
    }

    pub fn best(self, profile: &Profile) -> Option<Figure> {
        let best = profile.progress(self.game).journey.best(self.name());
        best.map(|best| Figure::of(self.game, best))
    }

    pub fn tries(self, profile: &Profile) -> u64 {
        profile.progress(self.game).journey.tries(self.name())
    }

    /// A level that has been won stays open, even if a new one is put before it.
    pub fn is_open(self, profile: &Profile) -> bool {
        let is_won = |index| Self { index, ..self }.stars(profile) > 0;
        self.index == 0 || is_won(self.index - 1) || is_won(self.index)
    }

    pub fn origin(self) -> Origin {
        Origin::Journey(self.name().to_owned())
    }

    /// The level as it is written, once its bundle has loaded.
    pub fn record(self, context: &Context) -> Option<Record> {
        let file = context.levels.file(campaign(self.game), self.index)?;
        Record::read(file.as_bytes()).ok()
    }
}

/// A whole Journey in figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub levels: u64,
    pub won: u64,
    pub stars: u64,
}

impl Summary {
    pub fn of(game: GameName, profile: &Profile) -> Self {
        JourneyLevel::all(game).map(|level| level.stars(profile)).fold(
            Self::default(),
            |sum, stars| Self {
                levels: sum.levels + 1,
                won: sum.won + u64::from(stars > 0),
                stars: sum.stars + u64::from(stars),
            },
        )
    }

    /// Such as "31 / 180".
    pub fn stars_line(self) -> String {
        format!("{} / {}", self.stars, 3 * self.levels)
    }

    pub fn levels_line(self) -> String {
        format!("{} / {}", self.won, self.levels)
    }
}
