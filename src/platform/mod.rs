//! Where the app meets a window, a clock, files and a sound device.

mod clock;
mod events;
mod frame;
mod keys;
#[cfg(not(target_arch = "wasm32"))]
pub mod native;
mod pad;
mod surface;
#[cfg(target_arch = "wasm32")]
mod web;

pub use clock::{FrameClock, wall_clock};
pub use events::Translator;
pub use frame::render;
pub use pad::Pad;
pub use surface::{Surface, SurfaceError};
