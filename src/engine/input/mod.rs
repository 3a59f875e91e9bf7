//! What a mouse, a finger or a keyboard tells a scene.

mod keys;

use glam::Vec2;
pub use keys::{KeyCode, KeyPress, Modifiers};

/// One thing that the player has done.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// The mouse or a finger.
    Pointer(Pointer),
    /// A wheel or a touchpad.
    Wheel(Wheel),
    /// A key has gone down, or repeats.
    Key(KeyPress),
    /// A key has come up.
    KeyUp(KeyCode),
    /// The window has lost the focus, or has been covered or minimised. Treat every key as up.
    FocusLost,
}

/// The mouse with its left button, or a finger.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pointer {
    /// Which pointer.
    pub id: PointerId,
    /// What it has done.
    pub phase: Phase,
    /// Where it is.
    pub position: Vec2,
}

/// Tells one pointer from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PointerId {
    /// The mouse.
    Mouse,
    /// A finger, which keeps its number until it lifts.
    Finger(u64),
}

/// What a pointer has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// It has pressed or touched.
    Down,
    /// It has moved. The mouse also moves with its button up.
    Move,
    /// It has let go.
    Up,
    /// It is gone, so any gesture that it began must be dropped.
    Cancel,
}

impl Pointer {
    /// For a test that plays a scene.
    pub fn new(id: PointerId, phase: Phase, position: Vec2) -> Self {
        Self { id, phase, position }
    }

    /// Where the mouse rests after this event. `None` for a finger, which cannot hover.
    pub(crate) fn hover(&self) -> Option<Vec2> {
        (self.id == PointerId::Mouse && self.phase != Phase::Cancel).then_some(self.position)
    }
}

/// How far a wheel or a touchpad would move the content, to the right and down.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Wheel {
    /// In a wheel's steps.
    Notches(Vec2),
    /// As a touchpad measures it.
    Pixels(Vec2),
}
