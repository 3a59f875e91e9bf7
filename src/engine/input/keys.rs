//! The keyboard.

use winit::keyboard::{self, ModifiersState};

/// A key going down, or repeating while it is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KeyPress {
    /// Which key.
    pub code: KeyCode,
    /// What is held with it.
    pub modifiers: Modifiers,
    /// Whether it was down already.
    pub is_repeat: bool,
}

impl KeyPress {
    /// A first press, with nothing held.
    pub fn new(code: KeyCode) -> Self {
        Self { code, modifiers: Modifiers::default(), is_repeat: false }
    }
}

/// The keys that change what others mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Modifiers {
    /// Shift.
    pub shift: bool,
    /// Ctrl.
    pub control: bool,
    /// Alt, or Option.
    pub alt: bool,
    /// The Windows key, or Command.
    pub logo: bool,
}

impl Modifiers {
    pub(crate) fn of(state: ModifiersState) -> Self {
        let (shift, control) = (state.shift_key(), state.control_key());
        Self { shift, control, alt: state.alt_key(), logo: state.super_key() }
    }

    /// Whether a key with these belongs to the system or the browser.
    pub(crate) fn is_chord(self) -> bool {
        self.control || self.alt || self.logo
    }
}

macro_rules! key_codes {
    ($($key:ident)*) => {
        /// A key's place on the keyboard, whatever is printed on it. The names are those of the
        /// web's `KeyboardEvent.code`, after the keys of an American keyboard.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum KeyCode {
            $(#[doc = concat!("`", stringify!($key), "`")] $key),*
        }

        impl KeyCode {
            pub(crate) fn of(code: keyboard::KeyCode) -> Option<Self> {
                match code {
                    $(keyboard::KeyCode::$key => Some(Self::$key),)*
                    _ => None,
                }
            }
        }
    };
}

key_codes! {
    KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM
    KeyN KeyO KeyP KeyQ KeyR KeyS KeyT KeyU KeyV KeyW KeyX KeyY KeyZ
    Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9
    F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
    ArrowUp ArrowDown ArrowLeft ArrowRight PageUp PageDown Home End Insert Delete
    Space Enter Escape Tab Backspace
    Minus Equal BracketLeft BracketRight Backslash Semicolon Quote Backquote Comma Period Slash
    ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight
    Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9
    NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal NumpadEnter
}
