//! What keys mean. They go by their place on the keyboard, whatever is printed on them.

use winit::keyboard::{KeyCode, ModifiersState};

use crate::engine::profiler::Command;
use crate::ui::{Direction, Input, Shortcut};

pub fn input(key: KeyCode, modifiers: ModifiersState, is_repeat: bool) -> Option<Input> {
    // These belong to the system or the browser.
    if !(modifiers - ModifiersState::SHIFT).is_empty() {
        return None;
    }
    Some(match key {
        KeyCode::ArrowUp | KeyCode::KeyW => Input::Step(Direction::Up),
        KeyCode::ArrowLeft | KeyCode::KeyA => Input::Step(Direction::Left),
        KeyCode::ArrowDown | KeyCode::KeyS => Input::Step(Direction::Down),
        KeyCode::ArrowRight | KeyCode::KeyD => Input::Step(Direction::Right),
        KeyCode::Tab if modifiers.shift_key() => Input::Previous,
        KeyCode::Tab => Input::Next,
        _ if is_repeat => return None,
        KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space => Input::Confirm,
        KeyCode::Escape => Input::Back,
        KeyCode::KeyP => Input::Shortcut(Shortcut::Pause),
        KeyCode::KeyZ => Input::Shortcut(Shortcut::Undo),
        KeyCode::KeyH => Input::Shortcut(Shortcut::Hint),
        KeyCode::KeyR => Input::Shortcut(Shortcut::Read),
        _ => return None,
    })
}

pub fn profiler_command(key: KeyCode) -> Option<Command> {
    Some(match key {
        KeyCode::F3 => Command::Toggle,
        KeyCode::Digit1 => Command::NextView,
        KeyCode::Digit2 => Command::Slower,
        KeyCode::Digit3 => Command::Pause,
        KeyCode::Digit4 => Command::Step,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_moves_repeat_and_chords_are_left_alone() {
        let (none, up) = (ModifiersState::empty(), Some(Input::Step(Direction::Up)));
        assert_eq!(input(KeyCode::KeyW, none, true), up);
        assert_eq!(input(KeyCode::Space, none, false), Some(Input::Confirm));
        assert_eq!(input(KeyCode::Space, none, true), None);
        assert_eq!(input(KeyCode::Tab, ModifiersState::SHIFT, false), Some(Input::Previous));
        assert_eq!(input(KeyCode::Tab, ModifiersState::ALT, false), None);
        assert_eq!(input(KeyCode::KeyW, ModifiersState::CONTROL, false), None);
    }
}
