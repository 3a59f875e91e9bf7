//! The screens and popups, and the way between them.

mod background;
mod context;
mod ending;
mod gallery;
pub(crate) mod home;
mod journey;
mod layer;
pub(crate) mod load;
mod navigation;
pub(crate) mod outcome;
mod outside;
pub(crate) mod popups;
pub(crate) mod replay;
mod result;
mod saving;
pub(crate) mod setup;
mod stress;

use std::any::Any;
use std::time::Duration;

pub use context::Context;
pub use gallery::Exhibit;
pub use journey::Map;
pub use navigation::{Navigation, Start};
pub use outcome::{Figure, Outcome, Standing};
pub use outside::{Errand, WallClock};
pub use replay::Replay;
pub use result::ResultScreen;
pub use setup::Setup;
pub use stress::Stress;

use crate::assets::Bundle;
use crate::engine::anim;
use crate::rules::Record;
use crate::rules::stack::Tool;
use crate::ui::{Canvas, Input, Outline};
pub(crate) use crate::{games::names, ui::hud};

/// A screen or a popup.
///
/// Navigation loads its `bundles`, calls `resize` and `show`, and from then on `update`, `input`
/// and `draw` until `hide`. While a popup covers it, between `pause` and `resume`, it is only drawn.
pub trait Screen: Any {
    fn name(&self) -> &'static str;

    /// Whatever it needs beyond the preload and common bundles.
    fn bundles(&self) -> &'static [Bundle] {
        &[]
    }

    /// Lays the screen out. Also called when the language changes.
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

    /// How far the background is darkened, from 0 to 1, so that a board stands out.
    fn dusk(&self) -> f32 {
        0.0
    }

    fn has_background(&self) -> bool {
        true
    }

    fn activity(&self) -> Activity {
        Activity::Idle
    }

    /// Its tweens and queued steps, for the profiler.
    fn motion(&self) -> anim::TimelineStats {
        anim::TimelineStats::default()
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

/// Where to go next.
pub enum Go {
    To(Box<dyn Screen>),
    Open(Box<dyn Screen>),
    /// Closes the top popup.
    Close,
    /// Closes every popup, and passes this to the screen.
    Answer(Answer),
}

impl Go {
    pub fn to(screen: impl Screen) -> Self {
        Self::To(Box::new(screen))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Restart,
    /// The same way and mode, with another deal.
    NewGame,
    Use(Tool),
    Review,
    ShowMe,
}
