//! A level of the library in play. It keeps its stars and its best, and leads on to another.

use crate::assets::{Art, Strings, Text};
use crate::games::{Figure, Score};
use crate::modes::journey::JourneyLevel;
use crate::play::{Exit, GameMode, LevelSource, label};
use crate::rules::Label;
use crate::save::{Attempt, GameName, LevelId, LibraryEntry, Origin, PlayerData};
use crate::screen::{Context, Purpose, Route, Standing};

pub struct LibraryLevel {
    id: LevelId,
    is_mine: bool,
    /// What follows a received level.
    next: Route,
}

impl LibraryLevel {
    /// `None` unless the attempt is at a level that the library holds.
    pub fn of(attempt: &Attempt, player: &PlayerData) -> Option<Self> {
        let (Origin::File(level), library) = (&attempt.origin, player.library()) else {
            return None;
        };
        let id = library.holding(*level)?;
        let is_waiting = |entry: &LibraryEntry| {
            !entry.is_mine
                && !entry.is_pack()
                && entry.level != *level
                && entry.first_unwon().is_some()
        };
        let next = library.latest_first(&is_waiting).first().map_or_else(
            || {
                let journey = JourneyLevel::current(attempt.game, player.profile());
                Route::Start(Attempt::new(attempt.game, journey.origin()), None)
            },
            |&next| Route::PlayEntry(next),
        );
        Some(Self { id, is_mine: library.get(id)?.is_mine, next })
    }
}

/// The way into a level of the library, unless it is a draft that cannot be played yet.
pub fn play(id: LevelId, player: &PlayerData) -> Option<Route> {
    let entry = player.library().get(id)?;
    let record = entry.record()?;
    let attempt = Attempt::new(GameName::of(&record), Origin::File(entry.level));
    Some(Route::Read(record.to_toml().into(), Purpose::Start(attempt)))
}

impl GameMode for LibraryLevel {
    fn caption(&self, strings: &Strings) -> String {
        strings.get(if self.is_mine { Text::Untitled } else { Text::SharedLevel }).to_owned()
    }

    fn caption_of(&self, label: &Label, strings: &Strings) -> String {
        label::caption(label).unwrap_or_else(|| self.caption(strings))
    }

    fn level(&self, _context: &mut Context) -> Option<LevelSource> {
        None
    }

    fn submit(&self, attempt: &Attempt, score: Score, player: &mut PlayerData) -> Standing {
        let Origin::File(level) = attempt.origin else { return Standing::Unranked };
        let best = |player: &PlayerData| player.library().get(self.id)?.best;
        let (before, figure) = (best(player), score.is_ranked.then(|| score.figure.as_number()));
        // A copy of a draft is the same level, until it is edited.
        let holders = player.library().iter().filter(|(_, entry)| entry.level == level);
        for id in Vec::from_iter(holders.map(|(id, _)| id)) {
            player.submit_to_library(id, 0, score.stars, figure);
        }
        match best(player) {
            _ if !score.is_ranked => Standing::Assisted,
            best if best != before => Standing::NewBest,
            best => {
                best.map_or(Standing::Unranked, |it| Standing::Best(Figure::of(attempt.game, it)))
            }
        }
    }

    fn exit(&self, standing: Standing) -> Exit {
        // A friend who has followed a link and has no result yet knows nothing of the Workshop.
        if !self.is_mine && standing == Standing::Unranked {
            return Exit { name: Text::Home, icon: Art::IconHome, route: Route::Home };
        }
        Exit { name: Text::Workshop, icon: Art::IconPack, route: Route::Workshop(Some(self.id)) }
    }

    fn onward(&self, _standing: Standing) -> Option<(Text, Route)> {
        (!self.is_mine).then(|| (Text::NextLevel, self.next.clone()))
    }
}
