//! A level file or a share code. It brings its own level, and earns nothing.

use crate::assets::{Strings, Text};
use crate::play::{GameMode, LevelSource};
use crate::screen::Context;

pub struct File;

impl GameMode for File {
    fn caption(&self, strings: &Strings) -> String {
        strings.get(Text::SharedLevel).to_owned()
    }

    fn level(&self, _context: &mut Context) -> Option<LevelSource> {
        None
    }
}
