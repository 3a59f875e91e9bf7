//! One level of a Journey, and how the player stands with it.

use super::chapter::Chapter;
use crate::assets::{Campaign, Text};
use crate::games::Figure;
use crate::rules::{Record, road};
use crate::save::{GameName, Origin, Profile};
use crate::screen::Context;

/// A written level, or past those a level of the endless road.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JourneyLevel {
    game: GameName,
    index: usize,
}

/// What a level's progress is saved under.
#[derive(Clone, Copy)]
enum Key {
    Name(&'static str),
    Number(u32),
}

fn campaign(game: GameName) -> Campaign {
    match game {
        GameName::Swap => Campaign::Swap,
        GameName::Stack => Campaign::Stack,
    }
}

impl JourneyLevel {
    /// The written levels.
    pub fn all(game: GameName) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator {
        (0..campaign(game).names().len()).map(move |index| Self { game, index })
    }

    pub fn named(game: GameName, name: &str) -> Option<Self> {
        Self::all(game).find(|level| level.name() == Some(name))
    }

    /// The level that an origin names, if this release has it.
    pub fn of(game: GameName, origin: &Origin) -> Option<Self> {
        match origin {
            Origin::Journey(name) => Self::named(game, name),
            Origin::Road(number) => Some(Self::nearest(game, number.checked_sub(1)? as usize))
                .filter(|level| level.origin() == *origin),
            _ => None,
        }
    }

    /// The level at this index, or else the last.
    pub fn nearest(game: GameName, index: usize) -> Self {
        Self { game, index: index.min(road::LAST as usize - 1) }
    }

    pub fn first_of_road(game: GameName) -> Self {
        Self { game, index: Self::all(game).len() }
    }

    /// The level to offer: the first not yet won, or else the last.
    pub fn current(game: GameName, profile: &Profile) -> Self {
        Self::all(game).find(|level| level.stars(profile) == 0).unwrap_or_else(|| {
            let wins = profile.progress(game).journey.road.wins();
            let in_a_row = wins.fold(Self::all(game).len(), |count, (number, _)| {
                count + usize::from(number as usize == count + 1)
            });
            Self::nearest(game, in_a_row)
        })
    }

    /// The last level of the endless road that is open, or else its first.
    pub fn furthest(game: GameName, profile: &Profile) -> Self {
        let last_won = profile.progress(game).journey.road.wins().next_back();
        let index = last_won.map_or(0, |(number, _)| number as usize);
        Self::nearest(game, index.max(Self::all(game).len()))
    }

    pub fn game(self) -> GameName {
        self.game
    }

    pub fn campaign(self) -> Campaign {
        campaign(self.game)
    }

    pub fn index(self) -> usize {
        self.index
    }

    /// As the player counts.
    pub fn number(self) -> u64 {
        self.index as u64 + 1
    }

    /// Only a written level has one.
    pub fn name(self) -> Option<&'static str> {
        self.campaign().names().get(self.index).copied()
    }

    pub fn next(self) -> Option<Self> {
        Some(Self::nearest(self.game, self.index + 1)).filter(|&next| next != self)
    }

    /// Whether it is the last of the written levels.
    pub fn leads_to_moon(self) -> bool {
        self.next() == Some(Self::first_of_road(self.game))
    }

    pub fn is_on_road(self) -> bool {
        self.name().is_none()
    }

    pub fn chapter_name(self) -> Text {
        Chapter::of(self.game, self.index / Chapter::LEVELS).name
    }

    /// Whether it is the first of a written chapter, which brings in something new.
    pub fn opens_chapter(self) -> bool {
        self.index.is_multiple_of(Chapter::LEVELS) && !self.is_on_road()
    }

    pub fn stars(self, profile: &Profile) -> u8 {
        let journey = &profile.progress(self.game).journey;
        match self.key() {
            Key::Name(name) => journey.stars(name),
            Key::Number(number) => journey.road.stars(number),
        }
    }

    pub fn best(self, profile: &Profile) -> Option<Figure> {
        let journey = &profile.progress(self.game).journey;
        let best = match self.key() {
            Key::Name(name) => journey.best(name),
            Key::Number(number) => journey.road.best(number),
        };
        best.map(|best| Figure::of(self.game, best))
    }

    pub fn tries(self, profile: &Profile) -> u64 {
        let journey = &profile.progress(self.game).journey;
        match self.key() {
            Key::Name(name) => journey.tries(name),
            Key::Number(number) => journey.road.tries(number),
        }
    }

    pub fn add_try(self, profile: &mut Profile) {
        let journey = &mut profile.progress_mut(self.game).journey;
        match self.key() {
            Key::Name(name) => journey.count_try(name),
            Key::Number(number) => journey.road.count_try(number),
        }
    }

    /// A win that had help has no figure.
    pub fn add_win(self, stars: u8, figure: Option<u64>, profile: &mut Profile) {
        match self.key() {
            Key::Name(name) => profile.submit_level(self.game, name, stars, figure),
            Key::Number(number) => profile.submit_road(self.game, number, stars, figure),
        }
    }

    /// A level that has been won stays open, even if a new one is put before it.
    pub fn is_open(self, profile: &Profile) -> bool {
        let is_won = |index| Self { index, ..self }.stars(profile) > 0;
        self.index == 0 || is_won(self.index - 1) || is_won(self.index)
    }

    pub fn origin(self) -> Origin {
        match self.key() {
            Key::Name(name) => Origin::Journey(name.to_owned()),
            Key::Number(number) => Origin::Road(number),
        }
    }

    /// The level of a first try, once its bundle has loaded or it [has been made](Self::make).
    pub fn record(self, context: &Context) -> Option<Record> {
        if let Key::Number(number) = self.key() {
            return context.road.get((self.game, number)).cloned();
        }
        let file = context.levels.file(self.campaign(), self.index)?;
        Record::read(file.as_bytes()).ok()
    }

    /// Works on it for about so many steps, if it is a level of the road that is not yet made.
    pub fn make(self, steps: u32, context: &mut Context) {
        if let Key::Number(number) = self.key() {
            context.road.work((self.game, number), steps);
        }
    }

    pub fn is_made(self, context: &Context) -> bool {
        match self.key() {
            Key::Name(_) => true,
            Key::Number(number) => context.road.get((self.game, number)).is_some(),
        }
    }

    fn key(self) -> Key {
        self.name().map_or(Key::Number(self.number() as u32), Key::Name)
    }
}
