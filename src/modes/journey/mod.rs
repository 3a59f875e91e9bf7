//! The Journey: each game's levels in order, along a map. The written ones end at the moon, and the
//! endless road goes on from there.
//!
//! `trail` says where things lie, `terrain` draws them over the `sky`, `walk` moves the rabbit, and
//! `map` is the screen that scrolls over it all.

mod bar;
pub mod card;
mod chapter;
pub mod ending;
mod level;
pub mod map;
mod nodes;
mod sky;
mod summary;
mod terrain;
mod trail;
pub mod wait;
mod walk;

pub use chapter::Chapter;
pub use level::JourneyLevel;
pub use summary::Summary;

use crate::assets::{Art, Place, Strings, Text};
use crate::games::Score;
use crate::play::{Exit, GameMode, LevelSource, SLICE};
use crate::rules::invitation::LevelName;
use crate::rules::swap;
use crate::save::{Attempt, GameName, PlayerData};
use crate::screen::{Arrival, Context, Route, Standing};

impl JourneyLevel {
    fn map(self, standing: Standing, goes_on: bool) -> Route {
        let is_first_win = matches!(standing, Standing::FirstWin(_));
        Route::Map(self.game(), Some(Arrival { level: self.index(), is_first_win, goes_on }))
    }
}

impl GameMode for JourneyLevel {
    fn caption(&self, strings: &Strings) -> String {
        strings.count(Text::LevelNumber, self.number())
    }

    fn level(&self, context: &mut Context) -> Option<LevelSource> {
        Some(LevelSource::Ready(Box::new(self.record(context)?)))
    }

    /// Later tries have other luck, so that a level is not learnt by heart. A lesson stays as written.
    fn reseeds(&self, level: &swap::Level, player: &PlayerData) -> bool {
        level.teach() == 0 && self.tries(player.profile()) > 0
    }

    fn place(&self) -> Option<Place> {
        Some(Chapter::of(self.game(), self.index() / Chapter::LEVELS).place)
    }

    fn retry_text(&self) -> Text {
        Text::TryAgain
    }

    fn count_try(&self, player: &mut PlayerData) {
        self.add_try(player.profile_mut());
    }

    fn submit(&self, _attempt: &Attempt, score: Score, player: &mut PlayerData) -> Standing {
        let profile = player.profile_mut();
        let (is_first, old_best) = (self.stars(profile) == 0, self.best(profile));
        let figure = score.is_ranked.then(|| score.figure.as_number());
        self.add_win(score.stars, figure, profile);
        match self.best(profile) {
            _ if is_first => Standing::FirstWin(self.next().map(Self::number)),
            best if best != old_best => Standing::NewBest,
            best => best.map_or(Standing::Assisted, Standing::Best),
        }
    }

    fn try_number(&self, _attempt: &Attempt, player: &PlayerData) -> Option<u64> {
        Some(self.tries(player.profile()).max(1))
    }

    /// Only a written level has one.
    fn level_name(&self) -> Option<LevelName> {
        let name = self.name()?.to_owned();
        Some(match self.game() {
            GameName::Swap => LevelName::SwapJourney(name),
            GameName::Stack => LevelName::StackJourney(name),
        })
    }

    fn is_reached(&self, player: &PlayerData) -> bool {
        self.is_open(player.profile())
    }

    fn exit(&self, standing: Standing) -> Exit {
        Exit { name: Text::Map, icon: Art::IconMap, route: self.map(standing, false) }
    }

    fn onward(&self, standing: Standing) -> Option<(Text, Route)> {
        let text = if self.leads_to_moon() { Text::ToTheMoon } else { Text::NextLevel };
        self.next().map(|_| (text, self.map(standing, true)))
    }

    fn make_ahead(&self, context: &mut Context) {
        self.next().inspect(|next| next.make(SLICE, context));
    }
}
