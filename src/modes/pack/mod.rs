//! A pack's levels, played one after another. Each keeps its best stars.

pub mod levels;

use crate::assets::{Art, Strings, Text};
use crate::games::Score;
use crate::play::{Exit, GameMode, LevelSource, label};
use crate::rules::Label;
use crate::rules::pack::Pack;
use crate::save::{Attempt, GameName, LevelId, Origin, PackLevel, PlayerData};
use crate::screen::{Context, Purpose, Route, Standing};

/// The way into a level of a pack, unless the library no longer holds the pack.
pub fn read_level(pack: LevelId, index: usize, context: &Context) -> Option<Route> {
    let saved = context.player.library().get(pack)?;
    let record = Pack::unchecked_level(&saved.text, index)?;
    let origin = Origin::Pack(PackLevel { pack, index, count: saved.stars.len() });
    Some(Route::Read(
        record.to_toml().into(),
        Purpose::Start(Attempt::new(GameName::of(&record), origin)),
    ))
}

impl GameMode for PackLevel {
    fn caption(&self, strings: &Strings) -> String {
        format!("{}/{}", strings.count(Text::LevelNumber, self.index as u64 + 1), self.count)
    }

    fn caption_of(&self, label: &Label, strings: &Strings) -> String {
        let numbered = |title| format!("{}. {title}", self.index + 1);
        label::caption(label).map_or_else(|| self.caption(strings), numbered)
    }

    fn level(&self, _context: &mut Context) -> Option<LevelSource> {
        None
    }

    fn submit(&self, _attempt: &Attempt, score: Score, player: &mut PlayerData) -> Standing {
        player.submit_to_library(self.pack, self.index, score.stars, None);
        Standing::Unranked
    }

    fn exit(&self, _standing: Standing) -> Exit {
        Exit { name: Text::Levels, icon: Art::IconMap, route: Route::Pack(self.pack) }
    }

    fn onward(&self, _standing: Standing) -> Option<(Text, Route)> {
        Some(match self.index + 1 {
            next if next < self.count => (Text::NextLevel, Route::PackLevel(self.pack, next)),
            _ => (Text::AllLevels, Route::Pack(self.pack)),
        })
    }
}
