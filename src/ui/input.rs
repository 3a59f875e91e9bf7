//! What a player does, free of any windowing library.

use glam::Vec2;

use super::Viewport;

/// Units that one notch of a wheel scrolls.
const NOTCH: f32 = 70.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Pointer(Pointer),
    Wheel(Wheel),
    /// Escape: pause, or close what is open.
    Back,
    /// Enter: press the main button.
    Confirm,
    /// The window has lost the player's attention.
    FocusLost,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub id: PointerId,
    pub phase: Phase,
    /// The app is given pixels, and passes on layout units.
    pub position: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerId {
    Mouse,
    Finger(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    /// The pointer is gone, and whatever it began should come to nothing.
    Cancel,
}

/// How far a wheel or a touchpad would move the content, to the right and down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wheel {
    Notches(Vec2),
    Pixels(Vec2),
}

impl Wheel {
    pub fn units(self, viewport: &Viewport) -> Vec2 {
        match self {
            Self::Notches(notches) => notches * NOTCH,
            Self::Pixels(pixels) => pixels / viewport.pixels_per_unit,
        }
    }
}

impl Pointer {
    /// Where the pointer rests after this event. A lifted finger rests nowhere.
    pub fn hover(&self) -> Option<Vec2> {
        (self.id == PointerId::Mouse && self.phase != Phase::Cancel).then_some(self.position)
    }
}
