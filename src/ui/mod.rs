//! Widgets, their look, and the units that screens are laid out in.

pub mod badge;
mod button;
mod calendar;
mod canvas;
mod chart;
mod comfort;
mod context;
mod dialog;
mod focus;
mod graph;
pub mod hud;
mod input;
pub mod logo;
mod notice;
pub mod ornament;
mod outline;
mod page;
mod press;
mod qr_code;
pub mod rabbit;
mod scroll;
mod slider;
pub mod sparks;
pub mod style;
mod tally;
mod text_field;
mod trim;
mod viewport;
mod widgets;

pub use button::{Button, Shape, Tone};
pub use calendar::{Calendar, Day};
pub use canvas::Canvas;
pub use chart::Chart;
pub use comfort::Comfort;
pub use context::UiContext;
pub use dialog::{Dialog, Response};
pub use focus::Focus;
pub use graph::{GraphMark, LineGraph};
pub use input::{Direction, Input, Shortcut};
pub use outline::{Key, Node, Outline, Part, Role};
pub use page::Row;
pub use press::Press;
pub use qr_code::QrCode;
pub use scroll::Scroll;
pub use slider::Slider;
pub use tally::Tally;
pub use text_field::{Motion, TextEdit, TextField};
pub use trim::Trim;
pub use viewport::{Insets, Viewport};
pub use widgets::{Control, Drawing, Widgets};

// The variants of `Input` hold these.
pub use crate::engine::input::{Phase, Pointer, PointerId, Wheel};

/// The least side of a button, in units. It is 44 px on the smallest screen, 320x568.
pub const TARGET: f32 = 50.0;
