//! A level file or a share code. It brings its own level, and earns nothing.

use crate::assets::{Strings, Text};
use crate::play::{GameMode, LevelSource, label};
use crate::rules::Label;
use crate::screen::Context;

pub struct File;

impl GameMode for File {
    fn caption(&self, strings: &Strings) -> String {
        strings.get(Text::SharedLevel).to_owned()
    }

    fn caption_of(&self, label: &Label, strings: &Strings) -> String {
        label::caption(label).unwrap_or_else(|| self.caption(strings))
    }

    fn level(&self, _context: &mut Context) -> Option<LevelSource> {
        None
    }
}
