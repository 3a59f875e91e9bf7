//! Each game's board on screen, behind the two traits that the play screen works through.
//!
//! [`GameView`] reads gestures and shows events. [`GameRules`] says how a game is timed, scored and
//! coached. Neither pauses, saves or ends a game.

mod marks;
pub mod names;
mod paw;
mod progress;
pub mod reasons;
mod rules;
pub mod sketch;
pub mod stack;
pub mod swap;
mod view;

use std::rc::Rc;

pub use progress::Progress;
pub use rules::{Advice, Effort, Figure, GameRules, Question, Rescue, Score, Search, Timing};
pub use sketch::sketch_thumbnail;
pub use view::{GameView, MoveOf, Pointing, Response, ViewOptions};

use crate::rules::Record;
use crate::ui::Drawing;

/// Makes a function that draws a small picture of a game's board.
pub fn thumbnail(record: &Record) -> Drawing {
    match record {
        Record::Swap(game) => {
            let thumbnail = swap::Thumbnail::new(game.position());
            Rc::new(move |canvas, rect| thumbnail.draw(canvas, rect))
        }
        Record::Stack(game) => {
            let thumbnail = stack::Thumbnail::new(game.position());
            Rc::new(move |canvas, rect| thumbnail.draw(canvas, rect))
        }
    }
}
