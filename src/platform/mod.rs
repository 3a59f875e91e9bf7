//! Where the app meets a window, a clock, files and a sound device.

mod events;
#[cfg(not(target_arch = "wasm32"))]
pub mod native;
mod surface;

pub use events::Translator;
pub use surface::{Surface, SurfaceError};
