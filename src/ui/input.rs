//! What a player does, free of any windowing library.

use glam::Vec2;

use super::{Key, Viewport};

/// Units that one notch of a wheel scrolls.
const NOTCH: f32 = 70.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Pointer(Pointer),
    Wheel(Wheel),
    /// Escape: pause, or close what is open.
    Back,
    Shortcut(Shortcut),
    /// The window has lost the player's attention.
    FocusLost,

    // The focus turns these into those below, which are all that a screen is given.
    /// Enter: press what has the focus or, until that shows, the main button.
    Confirm,
    Step(Direction),
    /// Tab, and Shift with Tab.
    Next,
    Previous,

    /// The focus has come to this node.
    Focus(Key),
    Press(Key),
    /// An arrow on a slider or a chosen piece.
    Nudge(Key, Direction),
    /// A screen reader gives a slider this percentage.
    Set(Key, u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Pause,
    Undo,
    Hint,
    /// Have a screen reader say how things stand.
    Read,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Left,
    Down,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    pub fn vector(self) -> Vec2 {
        match self {
            Self::Up => Vec2::NEG_Y,
            Self::Left => Vec2::NEG_X,
            Self::Down => Vec2::Y,
            Self::Right => Vec2::X,
        }
    }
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
