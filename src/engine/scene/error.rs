//! What can go wrong in loading a file or running a scene.

use std::fmt;

use crate::engine::runner::RunError;

/// Why a file was refused, or a scene could not be run. Each holds the cause in words.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A picture is damaged, too large, or in an unknown format.
    #[error("a picture could not be loaded: {0}")]
    Picture(String),
    /// A font is in an unknown format.
    #[error("a font could not be loaded: {0}")]
    Font(String),
    /// A sound is damaged, too long, or in an unknown format.
    #[error("a sound could not be loaded: {0}")]
    Sound(String),
    /// A trace or a snapshot could not be written, or a shader could not be used.
    #[error("{0}")]
    File(String),
    /// There is no display or no graphics adapter, or one of them failed for good.
    #[error("{0}")]
    Graphics(String),
    /// The scene panicked in a window, which has been closed.
    #[error("{0}")]
    Panic(String),
}

/// The message, since this is what a `main` that returns the error prints.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Error {
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn file(cause: impl ToString) -> Self {
        Self::File(cause.to_string())
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn of_gpu(error: crate::engine::gfx::GpuError) -> Self {
        Self::Graphics(error.to_string())
    }

    pub(super) fn of_run(error: RunError) -> Self {
        match error {
            RunError::Program(cause) => Self::Panic(cause.to_string()),
            RunError::Display(_) | RunError::DisplayLost | RunError::Surface(_) => {
                Self::Graphics(error.to_string())
            }
        }
    }
}
