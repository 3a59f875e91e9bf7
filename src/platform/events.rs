//! From winit's events to the app's input.

use glam::Vec2;
use winit::dpi::PhysicalPosition;
use winit::event::{
    ElementState, KeyEvent, MouseButton, MouseScrollDelta, TouchPhase, WindowEvent,
};
use winit::keyboard::{KeyCode, ModifiersState, PhysicalKey};

use super::keys;
use crate::app::App;
use crate::ui::{Input, Phase, Pointer, PointerId, Wheel};

#[derive(Default)]
pub struct Translator {
    /// winit reports a click without its place.
    cursor: Vec2,
    dragging: bool,
    had_focus: bool,
    pub modifiers: ModifiersState,
}

/// The key that is down, by its place on the keyboard, and whether it is repeating.
fn pressed(event: &WindowEvent) -> Option<(KeyCode, bool)> {
    match *event {
        WindowEvent::KeyboardInput {
            event:
                KeyEvent {
                    physical_key: PhysicalKey::Code(key),
                    state: ElementState::Pressed,
                    repeat,
                    ..
                },
            is_synthetic: false,
            ..
        } => Some((key, repeat)),
        _ => None,
    }
}

impl Translator {
    /// Gives the app what an event means to it. `scale` takes the window's pixels to the surface's,
    /// where the surface had to be smaller.
    pub fn deliver(&mut self, event: &WindowEvent, scale: f32, app: &mut App) {
        let struck = pressed(event).filter(|(_, is_repeat)| !is_repeat);
        if let Some(command) = struck.and_then(|(key, _)| keys::profiler_command(key)) {
            app.control_profiler(command);
        } else if let Some(input) = self.input(event, scale) {
            app.input(input);
        } else if matches!(event, WindowEvent::Resized(_) | WindowEvent::Occluded(false)) {
            app.wake();
        }
    }

    pub fn has_focus(&self) -> bool {
        self.had_focus
    }

    pub fn input(&mut self, event: &WindowEvent, scale: f32) -> Option<Input> {
        let place = |at: &PhysicalPosition<f64>| Vec2::new(at.x as f32, at.y as f32) * scale;
        let pointer = |id, phase, position| Some(Input::Pointer(Pointer { id, phase, position }));
        match event {
            WindowEvent::CursorMoved { position, .. } => {
                self.cursor = place(position);
                pointer(PointerId::Mouse, Phase::Move, self.cursor)
            }
            // A drag goes on outside the window.
            WindowEvent::CursorLeft { .. } if !self.dragging => {
                pointer(PointerId::Mouse, Phase::Cancel, self.cursor)
            }
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                self.dragging = state.is_pressed();
                pointer(
                    PointerId::Mouse,
                    if self.dragging { Phase::Down } else { Phase::Up },
                    self.cursor,
                )
            }
            WindowEvent::MouseWheel { delta, .. } => Some(Input::Wheel(match delta {
                MouseScrollDelta::LineDelta(x, y) => Wheel::Notches(Vec2::new(*x, *y)),
                MouseScrollDelta::PixelDelta(by) => Wheel::Pixels(place(by)),
            })),
            WindowEvent::Touch(touch) => {
                let phase = match touch.phase {
                    TouchPhase::Started => Phase::Down,
                    TouchPhase::Moved => Phase::Move,
                    TouchPhase::Ended => Phase::Up,
                    TouchPhase::Cancelled => Phase::Cancel,
                };
                pointer(PointerId::Finger(touch.id), phase, place(&touch.location))
            }
            WindowEvent::KeyboardInput { .. } => pressed(event)
                .and_then(|(key, is_repeat)| keys::input(key, self.modifiers, is_repeat)),
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                None
            }
            // Some systems tell a new window that it has no focus before they give it any.
            WindowEvent::Focused(focused) => (std::mem::replace(&mut self.had_focus, *focused)
                && !focused)
                .then_some(Input::FocusLost),
            WindowEvent::Occluded(true) => Some(Input::FocusLost),
            WindowEvent::Resized(size) if size.width == 0 || size.height == 0 => {
                Some(Input::FocusLost)
            }
            _ => None,
        }
    }
}
