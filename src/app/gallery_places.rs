//! Any game in any chapter's place, for a picture of it.

use crate::assets::{Place, Strings};
use crate::games::stack::StackView;
use crate::games::swap::SwapView;
use crate::modes::journey::Chapter;
use crate::play::{GameMode, LevelSource, PlayScreen};
use crate::rules::Record;
use crate::save::{Attempt, GameName};
use crate::screen::{Context, Screen};

struct Visit(&'static Chapter);

impl GameMode for Visit {
    fn caption(&self, strings: &Strings) -> String {
        strings.get(self.0.name).to_owned()
    }

    fn level(&self, _context: &mut Context) -> Option<LevelSource> {
        None
    }

    fn place(&self) -> Option<Place> {
        Some(self.0.place)
    }
}

pub fn screen(game: GameName, chapter: usize, attempt: Attempt, record: Record) -> Box<dyn Screen> {
    let mode = Box::new(Visit(Chapter::of(game, chapter)));
    match record {
        Record::Swap(game) => Box::new(PlayScreen::<SwapView>::new(attempt, mode, game)),
        Record::Stack(game) => Box::new(PlayScreen::<StackView>::new(attempt, mode, game)),
    }
}
