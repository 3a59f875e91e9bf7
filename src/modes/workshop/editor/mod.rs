//! The level editor: its screen, its popups, and the mode of a test play.
//!
//! The sketch, its history and its proof are in [`Context::editing`], and `games::sketch` draws it.

mod board_form;
mod easel;
mod extras_form;
mod goals_form;
mod layout;
mod new_level;
mod panel;
mod proof_form;
mod screen;
mod status;

pub use board_form::BoardForm;
pub use extras_form::ExtrasForm;
pub use goals_form::GoalsForm;
pub use new_level::NewLevel;
pub use proof_form::ProofForm;
pub use screen::Editor;

use crate::assets::{Art, Strings, Text};
use crate::engine::timing::{self, Work};
use crate::play::{Exit, GameMode, LevelSource};
use crate::rules::edit::{Board, SLICE, Sketch};
use crate::rules::{Label, Record};
use crate::save::{Attempt, GameName, LevelId, Origin};
use crate::screen::{Context, Route, Standing};

/// Adds a draft to the library, and gives the way to it.
pub fn new_draft(sketch: &Sketch, label: &Label, context: &mut Context) -> Route {
    let game = match sketch.board {
        Board::Swap(_) => GameName::Swap,
        Board::Stack(_) => GameName::Stack,
    };
    Route::Editor(context.player.new_draft(game, label, sketch.to_toml()))
}

/// The way to a new draft that starts as this level does.
pub fn copy_of(record: &Record, context: &mut Context) -> Option<Route> {
    // The library's entry holds the title and the author.
    let level = record.labelled(Label::default());
    let sketch = Sketch::read(&level.to_toml()).ok()?;
    Some(new_draft(&sketch, record.label(), context))
}

/// Does a frame's share of the live proof.
fn prove(context: &mut Context) {
    timing::scope!(Work::Search);
    context.edit_draft(|session| session.work(SLICE));
}

/// A test play of a draft. It leads back to the editor.
pub struct Trial(pub LevelId);

impl Trial {
    fn attempt(self, level: &Record) -> Attempt {
        Attempt::new(GameName::of(level), Origin::Trial(self.0))
    }
}

impl GameMode for Trial {
    fn caption(&self, strings: &Strings) -> String {
        strings.get(Text::TestPlay).to_owned()
    }

    fn level(&self, _context: &mut Context) -> Option<LevelSource> {
        None
    }

    fn is_trial(&self) -> bool {
        true
    }

    fn exit(&self, _standing: Standing) -> Exit {
        Exit { name: Text::Editor, icon: Art::IconEdit, route: Route::Editor(self.0) }
    }
}
