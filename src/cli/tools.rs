//! The options for people who work on the engine or on levels.

use std::path::{Path, PathBuf};

use clap::Args;

use super::Failure;
use crate::engine::profiler::Trace;
use crate::engine::runner::watch::Watch;
use crate::platform::native::warn;

#[derive(Args)]
#[command(next_help_heading = "Options for profiling and editing")]
pub struct Tools {
    /// Open with the profiler's overlay, which F3 toggles
    #[arg(long, global = true)]
    pub profile: bool,
    /// Write a Chrome trace, which Perfetto opens
    #[arg(long, global = true, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Reload the level file, and the shaders in DIR, when they are saved [default: shaders]
    #[arg(long, global = true, value_name = "DIR", num_args = 0..=1, require_equals = true)]
    watch: Option<Option<PathBuf>>,
}

/// What a command can use these options on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Draws {
    Nothing,
    Frames,
    Window,
}

impl Tools {
    pub fn check(&self, draws: Draws) -> Result<(), Failure> {
        let refused = match draws {
            Draws::Nothing if self.trace.is_some() => "--trace is for `play`, `stress` and `bench`",
            Draws::Window => return Ok(()),
            _ if self.profile => "--profile needs a window: it is for `play` and `stress`",
            _ if self.watch.is_some() => "--watch needs a window: it is for `play` and `stress`",
            _ => return Ok(()),
        };
        Err(Failure::Usage(refused.into()))
    }

    pub fn trace(&self) -> Result<Option<Trace>, Failure> {
        Ok(self.trace.as_deref().map(Trace::create).transpose()?)
    }

    pub fn watch(&self, level: Option<&Path>) -> Result<Option<Watch>, Failure> {
        let Some(named) = &self.watch else { return Ok(None) };
        let (folder, mut watch) =
            (named.as_deref().unwrap_or("shaders".as_ref()), Watch::default());
        let no_shaders = format!("there is no sprite.wgsl or blur.wgsl in {}", folder.display());
        match (watch.add_shaders(folder), level) {
            (true, _) => {}
            (false, Some(_)) if named.is_none() => warn("watching the level file alone"),
            (false, Some(_)) => return Err(Failure::Fault(no_shaders)),
            (false, None) => {
                let advice = "Give a level file, or name the shaders' folder with --watch=DIR";
                return Err(Failure::Fault(format!("nothing to watch: {no_shaders}\n{advice}")));
            }
        }
        level.inspect(|path| watch.add_file(path));
        Ok(Some(watch))
    }
}
