//! What a mouse, a finger or a keyboard tells a scene.

use glam::Vec2;
pub use winit::keyboard::{KeyCode, ModifiersState};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Pointer(Pointer),
    Wheel(Wheel),
    Key(KeyPress),
    /// The window has lost the focus, or has been covered or minimised.
    FocusLost,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub id: PointerId,
    pub phase: Phase,
    /// In pixels, until the scene converts it to units of its own.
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
    /// The pointer is gone, so any gesture that it began must be dropped.
    Cancel,
}

impl Pointer {
    /// Where the mouse rests after this event. `None` for a finger, which cannot hover.
    pub fn hover(&self) -> Option<Vec2> {
        (self.id == PointerId::Mouse && self.phase != Phase::Cancel).then_some(self.position)
    }
}

/// How far a wheel or a touchpad would move the content, to the right and down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wheel {
    Notches(Vec2),
    Pixels(Vec2),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KeyPress {
    /// The key's place on the keyboard, whatever is printed on it.
    pub code: KeyCode,
    pub modifiers: ModifiersState,
    pub is_repeat: bool,
}
