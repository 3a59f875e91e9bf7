//! What reaches the window's loop from other threads.

use std::path::PathBuf;
use std::sync::Mutex;

use mundy::{Interest, Preferences, Subscription};
use winit::event_loop::EventLoop;

use super::gamepads;
use crate::ui::Input;

pub enum Message {
    Gamepad(Input),
    /// The file dialog has closed.
    FilesChosen(Vec<PathBuf>),
    ScreenReader(accesskit_winit::Event),
    ReducedMotion(bool),
    /// The last of the files that were dropped together has come.
    Dropped,
    ThemeRead,
}

impl From<accesskit_winit::Event> for Message {
    fn from(event: accesskit_winit::Event) -> Self {
        Self::ScreenReader(event)
    }
}

/// Follows gamepads, and for as long as the result is kept, the system's wish for less motion.
pub fn listen(events: &EventLoop<Message>) -> Subscription {
    let proxy = events.create_proxy();
    gamepads::listen(move |input| proxy.send_event(Message::Gamepad(input)).is_ok());
    // On some systems a proxy may be sent to a thread, but not shared.
    let proxy = Mutex::new(events.create_proxy());
    Preferences::subscribe(Interest::ReducedMotion, move |wishes: Preferences| {
        if let Ok(proxy) = proxy.lock() {
            _ = proxy.send_event(Message::ReducedMotion(wishes.reduced_motion.is_reduce()));
        }
    })
}
