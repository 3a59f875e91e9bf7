//! Translates winit's events into a scene's.

use glam::Vec2;
use winit::dpi::PhysicalPosition;
use winit::event::{MouseButton, MouseScrollDelta, TouchPhase, WindowEvent};
use winit::keyboard::PhysicalKey;

use crate::engine::input::{Event, KeyCode, KeyPress, Modifiers, Phase, Pointer, PointerId, Wheel};

/// What must be remembered from one event to the next.
#[derive(Default)]
pub struct InputState {
    pub has_focus: bool,
    pub modifiers: Modifiers,
    /// winit reports a click without its place.
    cursor: Vec2,
    dragging: bool,
}

impl InputState {
    /// `scale` takes the window's pixels to the scene's.
    pub(super) fn translate(&mut self, event: &WindowEvent, scale: f32) -> Option<Event> {
        let place = |at: &PhysicalPosition<f64>| Vec2::new(at.x as f32, at.y as f32) * scale;
        let pointer = |id, phase, position| Some(Event::Pointer(Pointer { id, phase, position }));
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
            WindowEvent::MouseWheel { delta, .. } => Some(Event::Wheel(match delta {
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
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if let PhysicalKey::Code(code) = event.physical_key
                    && let Some(code) = KeyCode::of(code) =>
            {
                let (modifiers, is_repeat) = (self.modifiers, event.repeat);
                let press = Event::Key(KeyPress { code, modifiers, is_repeat });
                Some(if event.state.is_pressed() { press } else { Event::KeyUp(code) })
            }
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = Modifiers::of(modifiers.state());
                None
            }
            // Some systems tell a new window that it has no focus before they give it any.
            WindowEvent::Focused(focused) => (std::mem::replace(&mut self.has_focus, *focused)
                && !focused)
                .then_some(Event::FocusLost),
            WindowEvent::Occluded(true) => Some(Event::FocusLost),
            WindowEvent::Resized(size) if size.width == 0 || size.height == 0 => {
                Some(Event::FocusLost)
            }
            _ => None,
        }
    }
}
