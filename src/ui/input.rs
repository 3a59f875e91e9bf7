//! What a player does, free of any windowing library.

use glam::Vec2;

use super::Key;
use crate::engine::input::{Pointer, Wheel};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Pointer(Pointer),
    Wheel(Wheel),
    /// Escape: pause, or close what is open.
    Back,
    Shortcut(Shortcut),
    /// The window has lost the focus or been hidden, or a gamepad has been unplugged.
    FocusLost,

    // `Focus::steer` turns the next four into the last four, so screens never see them.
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
    Redo,
    Hint,
    /// Fan the layers of an open level of Stack out, or close them.
    Peek,
    ZoomIn,
    ZoomOut,
    /// Have a screen reader read out the whole screen.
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
