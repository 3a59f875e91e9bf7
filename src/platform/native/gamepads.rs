//! Gamepads, on a thread that sleeps until one is touched, plugged in or pulled out.

use gilrs::{Axis, Button, EventType, Gilrs};
use glam::{Vec2, vec2};
use web_time::Instant;

use super::warn;
use crate::platform::gamepad::Gamepad;
use crate::ui::Input;

/// In the order of the web's standard layout.
const BUTTONS: [Button; 16] = [
    Button::South,
    Button::East,
    Button::West,
    Button::North,
    Button::LeftTrigger,
    Button::RightTrigger,
    Button::LeftTrigger2,
    Button::RightTrigger2,
    Button::Select,
    Button::Start,
    Button::LeftThumb,
    Button::RightThumb,
    Button::DPadUp,
    Button::DPadDown,
    Button::DPadLeft,
    Button::DPadRight,
];

/// Starts the thread, which ends once `send` returns false. A failure is only a warning.
pub fn listen(send: impl Fn(Input) -> bool + Send + 'static) {
    let thread =
        std::thread::Builder::new().name("gamepads".into()).spawn(move || match Gilrs::new() {
            Ok(gilrs) => relay(gilrs, send),
            Err(error) => warn(format_args!("gamepads cannot be used ({error})")),
        });
    if let Err(error) = thread {
        warn(format_args!("gamepads cannot be used ({error})"));
    }
}

fn relay(mut gilrs: Gilrs, send: impl Fn(Input) -> bool) {
    let mut pad = Gamepad::default();
    loop {
        let patience = pad.next_repeat().map(|due| due.saturating_duration_since(Instant::now()));
        let event = gilrs.next_event_blocking(patience).map(|event| event.event);
        let (mut held, mut stick) = (0, Vec2::ZERO);
        for (_, gamepad) in gilrs.gamepads() {
            for (number, button) in BUTTONS.into_iter().enumerate() {
                held |= u32::from(gamepad.is_pressed(button)) << number;
            }
            stick += vec2(gamepad.value(Axis::LeftStickX), -gamepad.value(Axis::LeftStickY));
        }
        // Unplugging pauses the game, as the player may have nothing left to play with.
        let unplugged = (event == Some(EventType::Disconnected)).then_some(Input::FocusLost);
        if !pad.update(held, stick, Instant::now()).chain(unplugged).all(&send) {
            return;
        }
    }
}
