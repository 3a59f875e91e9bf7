//! The game as a scene that the engine can run, and what its keys mean.

use std::time::Duration;

use glam::UVec2;

use crate::app::App;
use crate::engine::gfx::{Atlas, DrawList};
use crate::engine::input::{Event, KeyCode, KeyPress};
use crate::engine::profiler::Profiler;
use crate::engine::runner::{FrameSource, Pace};
use crate::ui::{Direction, Input, Shortcut};

impl FrameSource for App {
    fn resize(&mut self, pixels: UVec2, scale_factor: f32) {
        App::resize(self, pixels, scale_factor);
    }

    fn input(&mut self, event: Event) {
        let input = match event {
            Event::Pointer(pointer) => Some(Input::Pointer(pointer)),
            Event::Wheel(wheel) => Some(Input::Wheel(wheel)),
            Event::Key(key) if self.active_field().is_some() && !leaves_field(key.code) => None,
            Event::Key(key) => meaning(key),
            Event::KeyUp(_) => None,
            Event::FocusLost => Some(Input::FocusLost),
        };
        input.into_iter().for_each(|input| App::input(self, input));
    }

    fn update(&mut self, elapsed: Duration) {
        App::update(self, elapsed);
    }

    fn draw(&mut self) -> (&DrawList, &mut Atlas) {
        App::draw(self)
    }

    fn profiler(&mut self) -> &mut Profiler {
        &mut self.profiler
    }

    fn lose_graphics(&mut self) {
        App::lose_graphics(self);
    }

    fn pace(&self) -> Pace {
        App::pace(self)
    }

    fn wake(&mut self) {
        App::wake(self);
    }

    fn name(&self) -> &'static str {
        self.screen_name()
    }
}

/// Every other key types or edits.
fn leaves_field(code: KeyCode) -> bool {
    use KeyCode::{ArrowDown, ArrowUp, Enter, Escape, NumpadEnter, Tab};
    matches!(code, ArrowUp | ArrowDown | Tab | Enter | NumpadEnter | Escape)
}

fn meaning(KeyPress { code, modifiers, is_repeat }: KeyPress) -> Option<Input> {
    // Undo and redo are the only chords that the hand expects.
    if modifiers.is_chord() && (modifiers.alt || !matches!(code, KeyCode::KeyZ | KeyCode::KeyY)) {
        return None;
    }
    Some(match code {
        KeyCode::ArrowUp | KeyCode::KeyW => Input::Step(Direction::Up),
        KeyCode::ArrowLeft | KeyCode::KeyA => Input::Step(Direction::Left),
        KeyCode::ArrowDown | KeyCode::KeyS => Input::Step(Direction::Down),
        KeyCode::ArrowRight | KeyCode::KeyD => Input::Step(Direction::Right),
        KeyCode::Tab if modifiers.shift => Input::Previous,
        KeyCode::Tab => Input::Next,
        KeyCode::Equal | KeyCode::NumpadAdd => Input::Shortcut(Shortcut::ZoomIn),
        KeyCode::Minus | KeyCode::NumpadSubtract => Input::Shortcut(Shortcut::ZoomOut),
        _ if is_repeat => return None,
        KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space => Input::Confirm,
        KeyCode::Escape => Input::Back,
        KeyCode::KeyP => Input::Shortcut(Shortcut::Pause),
        KeyCode::KeyY => Input::Shortcut(Shortcut::Redo),
        KeyCode::KeyZ if modifiers.shift => Input::Shortcut(Shortcut::Redo),
        KeyCode::KeyZ => Input::Shortcut(Shortcut::Undo),
        KeyCode::KeyH => Input::Shortcut(Shortcut::Hint),
        KeyCode::KeyF => Input::Shortcut(Shortcut::Peek),
        KeyCode::KeyR => Input::Shortcut(Shortcut::Read),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::input::Modifiers;

    #[test]
    fn only_moves_repeat_and_most_chords_are_left_alone() {
        let input = |code, modifiers, is_repeat| meaning(KeyPress { code, modifiers, is_repeat });
        let (none, up) = (Modifiers::default(), Some(Input::Step(Direction::Up)));
        assert_eq!(input(KeyCode::KeyW, none, true), up);
        assert_eq!(input(KeyCode::Space, none, false), Some(Input::Confirm));
        assert_eq!(input(KeyCode::Space, none, true), None);
        assert_eq!(
            input(KeyCode::Tab, Modifiers { shift: true, ..none }, false),
            Some(Input::Previous)
        );
        assert_eq!(input(KeyCode::Tab, Modifiers { alt: true, ..none }, false), None);
        let control = Modifiers { control: true, ..none };
        assert_eq!(input(KeyCode::KeyW, control, false), None);
        assert_eq!(input(KeyCode::KeyZ, control, false), Some(Input::Shortcut(Shortcut::Undo)));
    }
}
