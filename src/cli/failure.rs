//! Why a command stopped, and what the person can do about it.

use std::fmt::Display;
use std::process::ExitCode;

use crate::app::options::DealError;
use crate::engine::gfx::{GpuError, ShaderError};
use crate::engine::profiler::TraceError;
use crate::engine::runner::{RunError, SurfaceError};
use crate::platform::native::{alert, warn};
use crate::rules::OptionError;

const GET_A_DRIVER: &str = "Tercet needs Vulkan, Metal, DirectX 12 or OpenGL ES 3. Install or update \
    the graphics driver. On Debian and Ubuntu these also work with no GPU:\n  \
    sudo apt install mesa-vulkan-drivers libvulkan1";
const GET_A_DISPLAY: &str = "Start Tercet from a desktop: on Linux that sets DISPLAY or \
    WAYLAND_DISPLAY. On Debian and Ubuntu it needs:\n  \
    sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2 libx11-xcb1\n\
    `tercet shot` draws pictures with no display.";

pub enum Failure {
    /// The command line is wrong.
    Usage(String),
    Fault(String),
}

impl Failure {
    pub fn fault(cause: impl Display) -> Self {
        Self::Fault(cause.to_string())
    }

    pub fn report(self, in_dialog: bool) -> ExitCode {
        let (message, code) = match self {
            Self::Usage(message) => (message, 2),
            Self::Fault(message) => (message, 1),
        };
        warn(&message);
        if in_dialog {
            alert(&message);
        }
        ExitCode::from(code)
    }
}

impl From<OptionError> for Failure {
    fn from(error: OptionError) -> Self {
        DealError::from(error).into()
    }
}

impl From<DealError> for Failure {
    fn from(error: DealError) -> Self {
        Self::Usage(format!("--{error}"))
    }
}

impl From<TraceError> for Failure {
    fn from(error: TraceError) -> Self {
        Self::fault(error)
    }
}

impl From<ShaderError> for Failure {
    fn from(error: ShaderError) -> Self {
        Self::fault(error)
    }
}

impl From<GpuError> for Failure {
    fn from(error: GpuError) -> Self {
        match error {
            GpuError::TooLarge { .. } => Self::fault(error),
            GpuError::NoAdapter(_) | GpuError::NoDevice(_) | GpuError::Failed(_) => {
                Self::Fault(format!("{error}\n{GET_A_DRIVER}"))
            }
        }
    }
}

impl From<RunError> for Failure {
    fn from(error: RunError) -> Self {
        match error {
            RunError::Display(_) => Self::Fault(format!("{error}\n{GET_A_DISPLAY}")),
            RunError::Surface(SurfaceError::Gpu(error)) => error.into(),
            RunError::Surface(_) => Self::Fault(format!("{error}\n{GET_A_DRIVER}")),
            RunError::DisplayLost | RunError::Program(_) => Self::fault(error),
        }
    }
}
