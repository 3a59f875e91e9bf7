//! What a player does, free of any windowing library.

use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Pointer(Pointer),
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

impl Pointer {
    /// Where the pointer rests after this event. A lifted finger rests nowhere.
    pub fn hover(&self) -> Option<Vec2> {
        (self.id == PointerId::Mouse && self.phase != Phase::Cancel).then_some(self.position)
    }
}
