//! What every screen and popup is made of: the [`Screen`] and [`Form`] traits, the [`Context`] that
//! they share, and the [`Route`]s by which they name one another.

mod context;
mod editing;
mod form;
mod picture;
mod puzzle_supply;
mod road_supply;
mod route;
pub mod rows;

use std::any::Any;
use std::time::Duration;

pub use context::{Context, Device, Platform, PlatformRequest};
pub use editing::Editing;
pub use form::{Form, popup};
pub use picture::{Outlet, PICTURE_PIXELS, Picture};
pub use puzzle_supply::{PuzzleOrder, PuzzleSupply};
pub use road_supply::RoadSupply;
pub use route::{
    Answer, Arrival, Duel, EditorPage, Explanation, Go, HelpPage, Outcome, Purpose, Route, Shared,
    SpritePath, Standing, Viewing,
};

use crate::assets::{Bundle, Place};
use crate::engine::gfx::Rect;
use crate::rules::Record;
use crate::ui::{Canvas, Input, Outline, TextField};

/// A screen or a popup.
///
/// Navigation loads its `bundles`, calls `resize` and `show`, and from then on `update`, `input`
/// and `draw` until `hide`. While a popup covers it, between `pause` and `resume`, it is only drawn.
pub trait Screen: Any {
    /// For `data-screen`, traces and `tercet shot`. No code may branch on it.
    fn name(&self) -> &'static str;

    /// Whatever it needs beyond the preload and common bundles.
    fn bundles(&self) -> &'static [Bundle] {
        &[]
    }

    /// Lays the screen out. Also called when the settings or the profile change.
    fn resize(&mut self, context: &mut Context);

    fn show(&mut self, _context: &mut Context) {}

    /// Writes any game in progress to the profile. It comes before `hide` and `pause`, and at exit.
    fn save(&mut self, _context: &mut Context) {}

    fn hide(&mut self, _context: &mut Context) {}

    fn pause(&mut self, _context: &mut Context) {}

    fn resume(&mut self, _context: &mut Context) {}

    fn update(&mut self, _elapsed: Duration, _context: &mut Context) -> Option<Go> {
        None
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Option<Go>;

    /// Its text fields, which the app edits as the player types.
    fn text_fields(&mut self) -> &mut [TextField] {
        &mut []
    }

    /// Answers a phone's Back button with one step towards Home. That is usually what Escape does.
    fn back(&mut self, context: &mut Context) -> Option<Go> {
        self.input(Input::Back, context)
    }

    /// Whether Back leaves the game from here.
    fn is_root(&self) -> bool {
        false
    }

    /// Whether the player is between games here, so that a notice interrupts nothing.
    fn is_menu(&self) -> bool {
        false
    }

    /// Acts on what the player chose in a popup that this screen opened.
    fn answer(&mut self, _answer: Answer, _context: &mut Context) -> Option<Go> {
        None
    }

    fn draw(&self, canvas: &mut Canvas);

    /// Says what is on it, for the focus and for screen readers.
    fn outline(&self, outline: &mut Outline, context: &Context);

    /// The game that it shows, as it stands.
    fn record(&self) -> Option<Record> {
        None
    }

    /// Whether the player only waits for it to give way to the next.
    fn is_wait(&self) -> bool {
        false
    }

    /// How long it takes to show what must be seen before any of its buttons is pressed.
    fn entrance(&self) -> Duration {
        Duration::ZERO
    }

    /// Where a notice hides least, if that is not at the top.
    fn notice_area(&self) -> Option<Rect> {
        None
    }

    /// How far the background is darkened, from 0 to 1, so that a board stands out.
    fn dusk(&self) -> f32 {
        0.0
    }

    /// Where it is set, if not in the night market.
    fn place(&self) -> Option<Place> {
        None
    }

    fn has_background(&self) -> bool {
        true
    }

    fn activity(&self) -> Activity {
        Activity::Idle
    }
}

/// What a screen needs frames for, beyond ambient motion and its answers to input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Idle,
    /// A clock is running, and must not stop when the player looks away.
    Ticking,
    Busy,
}
