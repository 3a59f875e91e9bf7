//! Widgets, their look, and the units that screens are laid out in.

mod button;
mod calendar;
mod canvas;
mod chart;
mod dialog;
mod input;
pub mod ornament;
mod scroll;
pub mod style;
mod tally;
mod viewport;
mod widgets;

pub use button::{Button, Shape, Tone};
pub use calendar::{Calendar, Day};
pub use canvas::Canvas;
pub use chart::Chart;
pub use dialog::{Dialog, Response, Row};
pub use input::{Input, Phase, Pointer, PointerId, Wheel};
pub use scroll::Scroll;
pub use tally::Tally;
pub use viewport::{Insets, Viewport};
pub use widgets::{Control, Slider, Widgets};

/// The least side of anything that is pressed. It is 44 px on the smallest screen, 320x568.
pub const TARGET: f32 = 50.0;
